"""CMYK, rule by rule. An ink card is written as in its corner, "C/Y": the background, then the text."""

START_INK, START_TOKENS = 2, 1
POSITIONS, PLACES = 3, 6
ACTIONS, WARM_UP_ACTIONS = 2, 1
DUEL_INK = 2  # needed to start a duel
ATTACK_PRICE, BLOCK_PRICE, INTERFERENCE_PRICE = 2, 1, 1
TRANSFERRED_INK = 2
MALWARE_ROUNDS = (5, 10)  # a free transfer at the start would knock out players who have had no time to collect ink
RECYCLING_ROUND = 11  # the first in which a table of four would run short
BEATS = {"C": "M", "M": "Y", "Y": "K", "K": "C"}
PAIRS = [f"{background}/{text}" for background in BEATS for text in BEATS if background != text]
MATCHING = {card: {other for other in PAIRS if card[0] == other[0] or card[-1] == other[-1]} for card in PAIRS}


class Player:
    def __init__(self, seat, ink):
        self.seat, self.ink, self.tokens = seat, ink, START_TOKENS
        self.tasks = []  # the difficulty of each completed task
        self.attacks = []
        self.jammed = False


class Game:
    """Setting up. Seat 0 takes the badge."""

    def __init__(self, table):
        self.table = table
        self.deck = [f"{card['background']}/{card['text']}" for card in table.items("ink")]
        self.attacks = [card["kind"] for card in table.items("attacks")]
        self.under = []  # cyberattacks put under their deck come up last, in order
        self.task_decks = {}
        for task in table.items("tasks"):
            self.task_decks.setdefault(task["difficulty"], []).append(task)
        self.tasks = {difficulty: table.draw(deck) for difficulty, deck in self.task_decks.items()}
        self.wants = {difficulty: tuple(task["wants"]) for difficulty, task in self.tasks.items()}
        self.dried = []
        self.recycled = []  # ink put under its deck comes up last, in order
        self.round = 1
        self.tokens_in_box = table.claims["tokens"]["count"]
        self.duels = self.cyberattacks = 0
        self.players = [Player(seat, deal(table, self.deck, START_INK)) for seat in table.players]
        self.clockwise = [self.players[seat + 1 :] + self.players[:seat] for seat in table.players]
        self.mat = [deal(table, self.deck, PLACES)] + [[] for _ in range(POSITIONS - 1)]
        self.most_tokens = tokens_held(self)

    def ask(self, player, decision, options, **seen):
        """Nothing is secret but the order of the decks, and that isn't settled until a card is drawn."""
        return self.table.choose(player.seat, options, decision, game=self, me=player, **seen)


def deal(table, pile, count):
    return [table.draw(pile) for _ in range(min(count, len(pile)))]


def distinct(cards):
    return sorted(set(cards))


def tokens_held(game):
    return sum([player.tokens for player in game.players])


def rivals(game, player):
    """The others who are still in, clockwise. A player with no ink is out."""
    return [other for other in game.clockwise[player.seat] if other.ink]


def play(table):
    game = Game(table)
    administrator = game.players[0]
    while True:
        rounds_played = game.round
        order = [administrator, *rivals(game, administrator)]
        if len(order) == 2:  # a third turn keeps two players alternating when the badge passes
            order.append(administrator)
        for player in order:
            if player.ink and rivals(game, player):
                take_turn(game, player)
        if sum(1 for player in game.players if player.ink) == 1:
            break
        administrator = rivals(game, administrator)[0]
        move_ink(game)
        if not any(game.mat):
            break
        if table.variant("malware"):
            spread_malware(game, administrator)
    table.note("rounds", rounds_played)
    table.note("duels", game.duels)
    table.note("cyberattacks", game.cyberattacks)
    table.note("players out", sum(1 for player in game.players if not player.ink))
    table.note("most tokens held", game.most_tokens)
    return winners(game)


def move_ink(game):
    """The new administrator's three steps."""
    game.dried += game.mat.pop()
    game.round += 1
    if game.round == RECYCLING_ROUND:
        # Making up for the starting hands gives 12 full rounds of ink, which 2, 3 or 4 administrators share equally.
        game.recycled = deal(game.table, game.dried, START_INK * len(game.players))
    fresh = deal(game.table, game.deck, PLACES)
    while game.recycled and len(fresh) < PLACES:
        fresh.append(game.recycled.pop(0))
    game.mat.insert(0, fresh)


def spread_malware(game, administrator):
    if game.round in MALWARE_ROUNDS:
        for player in [administrator, *rivals(game, administrator)]:
            if game.attacks or game.under:
                draw_attack(game, player)


def winners(game):
    scores = {
        player.seat: (sum(player.tasks) + player.tokens, len(player.ink)) for player in game.players if player.ink
    }
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def take_turn(game, player):
    game.table.turn(player.seat)
    if player.jammed:
        player.jammed = False
        game.under.append("jam")
        return
    # With two actions in round 1, three players would take all six cards before the fourth had a turn.
    for left in range(ACTIONS if game.round > 1 else WARM_UP_ACTIONS, 0, -1):
        action = game.ask(player, "action", [*possible_actions(game, player), "pass"], left=left)
        if action == "pass":
            return
        DO[action](game, player, game.ask(player, action, WAYS[action](game, player)))
        if not player.ink or not rivals(game, player):
            return


def possible_actions(game, player):
    actions = ["take"] if any(game.mat) else []
    if tasks_ready(game, player):
        actions.append("complete")
    if player.tasks and min(player.tasks) <= game.tokens_in_box - tokens_held(game):
        actions.append("swap")
    if game.round > 1:
        for rival in game.clockwise[player.seat]:
            if can_duel(player, rival):
                actions.append("duel")
                break
    if player.tokens >= ATTACK_PRICE and (game.attacks or game.under):
        actions.append("buy")
    if player.attacks and attack_targets(game, player):
        actions.append("attack")
    return actions


def open_ink(game, _):
    return [(position, card) for position, cards in enumerate(game.mat, 1) for card in distinct(cards)]


def tasks_ready(game, player):
    held = set(player.ink)  # no task wants the same card twice
    return [hard for hard, wants in game.wants.items() if len(player.ink) > hard and held.issuperset(wants)]


def tasks_to_swap(game, player):
    supply = game.tokens_in_box - tokens_held(game)
    return [difficulty for difficulty in distinct(player.tasks) if difficulty <= supply]


def duel_targets(game, player):
    return [rival.seat for rival in rivals(game, player) if can_duel(player, rival)]


def attack_targets(game, player):
    return attacks_on(player, rivals(game, player))


def take_ink(game, player, choice):
    position, card = choice
    game.mat[position - 1].remove(card)
    player.ink.append(card)


def discard(game, player, card):
    player.ink.remove(card)
    game.dried.append(card)


def complete_task(game, player, difficulty):
    for card in game.wants[difficulty]:
        discard(game, player, card)
    player.tasks.append(difficulty)
    if game.task_decks[difficulty]:
        game.tasks[difficulty] = game.table.draw(game.task_decks[difficulty])
        game.wants[difficulty] = tuple(game.tasks[difficulty]["wants"])
    else:
        del game.tasks[difficulty], game.wants[difficulty]


def swap_task(game, player, difficulty):
    player.tasks.remove(difficulty)
    player.tokens += difficulty
    game.most_tokens = max(game.most_tokens, tokens_held(game))


def buy_attack(game, player, _):
    player.tokens -= ATTACK_PRICE
    draw_attack(game, player)


def draw_attack(game, player):
    player.attacks.append(game.table.draw(game.attacks) if game.attacks else game.under.pop(0))


def can_duel(attacker, defender):
    if len(attacker.ink) >= DUEL_INK:
        for mine in attacker.ink:
            if not MATCHING[mine].isdisjoint(defender.ink):
                return True
    return False


def matches(attacker, defender):
    """The pairs of cards that may duel: those with the same background or the same text."""
    targets = distinct(defender.ink)
    return [(mine, theirs) for mine in distinct(attacker.ink) for theirs in targets if theirs in MATCHING[mine]]


def wheel(mine, theirs):
    """1 for a win, -1 for a loss and 0 for a draw, between the two colours that don't match."""
    a, b = (mine[-1], theirs[-1]) if mine[0] == theirs[0] else (mine[0], theirs[0])
    return (BEATS[a] == b) - (BEATS[b] == a)


def start_duel(game, attacker, seat):
    defender = game.players[seat]
    fought = duel(game, attacker, defender)
    if (
        fought
        and can_duel(defender, attacker)
        and game.ask(defender, "counter", [True, False], rival=attacker, is_counter=True)
    ):
        duel(game, defender, attacker, is_counter=True)


def duel(game, attacker, defender, is_counter=False):
    """Returns False if a bystander calls it off. Of two like cards, a bystander takes the one that isn't duelling."""
    cards = mine, theirs = game.ask(
        attacker, "cards", matches(attacker, defender), rival=defender, is_counter=is_counter
    )
    for bystander in rivals(game, attacker):
        if bystander is not defender:
            changed = interfere(game, bystander, [attacker, defender]) == "change"
            if changed or mine not in attacker.ink or theirs not in defender.ink or len(attacker.ink) < DUEL_INK:
                return False
    defence = game.ask(defender, "defend", range(defender.tokens + 1), rival=attacker, cards=cards)
    bid = game.ask(attacker, "bid", range(attacker.tokens + 1), rival=defender, cards=cards, defence=defence)
    defender.tokens -= defence
    attacker.tokens -= bid
    result = bid - defence if bid or defence else wheel(mine, theirs)
    game.duels += 1
    if result > 0:
        discard(game, attacker, mine)
        seize(game, attacker, defender, theirs)
    return True


def seize(game, taker, victim, card):
    """Whoever takes a player's last card gets their tokens and tasks."""
    victim.ink.remove(card)
    taker.ink.append(card)
    if not victim.ink:
        taker.tokens += victim.tokens
        taker.tasks += victim.tasks
        game.under += victim.attacks + ["jam"] * victim.jammed
        victim.tokens, victim.tasks, victim.attacks, victim.jammed = 0, [], [], False


def attacks_on(player, targets):
    """Each cyberattack in hand with each seat that it may hit. A cartridge change hits everyone."""
    kinds = distinct(player.attacks)
    aimed = [
        (kind, t.seat) for kind in kinds for t in targets if kind == "transfer" or (kind == "jam" and not t.jammed)
    ]
    return aimed + [("change", "all")] * ("change" in kinds)


def play_attack(game, player, choice):
    """Returns the kind of cyberattack, unless it is blocked."""
    kind, seat = choice
    targets = rivals(game, player) if kind == "change" else [game.players[seat]]
    for target in targets:
        if target.tokens >= BLOCK_PRICE and game.ask(target, "block", [True, False], kind=kind):
            target.tokens -= BLOCK_PRICE
            return None  # its owner keeps the card
    player.attacks.remove(kind)
    game.cyberattacks += 1
    if kind == "jam":
        targets[0].jammed = True  # the card stays before them
        return kind
    if kind == "transfer":
        for _ in range(min(TRANSFERRED_INK, len(targets[0].ink))):
            seize(game, player, targets[0], game.ask(player, "transfer", distinct(targets[0].ink)))
    else:
        change_cartridges(game, [player, *targets])
    game.under.append(kind)
    return kind


def change_cartridges(game, players):
    pool = [card for player in players for card in player.ink]
    share = len(pool) // len(players)
    for player in players:
        player.ink = deal(game.table, pool, share)
    game.dried += pool
    pool = [card for cards in game.mat for card in cards]
    game.mat = [deal(game.table, pool, PLACES) for _ in range(POSITIONS)]


def interfere(game, bystander, duellists):
    if bystander.tokens < INTERFERENCE_PRICE or not bystander.attacks:
        return None
    choice = game.ask(bystander, "interfere", ["no", *attacks_on(bystander, duellists)])
    if choice == "no":
        return None
    bystander.tokens -= INTERFERENCE_PRICE
    return play_attack(game, bystander, choice)


WAYS = {
    "take": open_ink,
    "complete": tasks_ready,
    "swap": tasks_to_swap,
    "duel": duel_targets,
    "buy": lambda game, player: ["top card"],
    "attack": attack_targets,
}
DO = {
    "take": take_ink,
    "complete": complete_task,
    "swap": swap_task,
    "duel": start_duel,
    "buy": buy_attack,
    "attack": play_attack,
}


# The strategies. Every worth below is a rough guess in points.

SAFE_INK = 3  # one more than an ink transfer takes
ANY_CARD, SCARCITY, COUNTER_RISK, KNOCK_OUT = 0.4, 1.5, 3, 9
WORTHLESS = dict.fromkeys(PAIRS, 0)
VICTIMS = {card: [other for other in sorted(MATCHING[card]) if wheel(card, other) > 0] for card in PAIRS}


def worths(game, player):
    """What each card means to a player, held or missing: most of all, the last that a hard task lacks."""
    worth, held = WORTHLESS.copy(), set(player.ink)
    for difficulty, wants in game.wants.items():
        missing = difficulty - len(held.intersection(wants))
        for card in wants:
            worth[card] += difficulty / (missing + (card in held))
    return worth


def gain(me, worth, card):
    return 0 if card in me.ink else worth[card]


def loss(me, worth, card):
    return worth[card] if me.ink.count(card) == 1 else 0


def invites_counter(me, rival, mine, theirs):
    """Whether the rival, having lost this card, could win one back."""
    kept, left = [*me.ink, theirs], list(rival.ink)
    kept.remove(mine)
    left.remove(theirs)
    return len(left) >= DUEL_INK and any(victim in kept for card in left for victim in VICTIMS[card])


def best_duel(game, me, rival, worth, is_counter=False):
    """The worth of the best duel that can be won, and its cards."""
    if len(rival.ink) == 1 and me.tokens > rival.tokens and can_duel(me, rival):
        return KNOCK_OUT, max(matches(me, rival), key=lambda cards: wheel(*cards))
    harm = KNOCK_OUT if len(rival.ink) == 1 and not rival.tokens else ANY_CARD / (len(game.players) - 1)
    best = 0, None
    for mine in me.ink:
        for theirs in VICTIMS[mine]:
            if theirs in rival.ink and (value := gain(me, worth, theirs) - loss(me, worth, mine) + harm) > best[0]:
                if not is_counter and invites_counter(me, rival, mine, theirs):
                    value -= COUNTER_RISK
                if value > best[0]:
                    best = value, (mine, theirs)
    return best


def is_exposed(player):
    """An ink transfer would put them out."""
    return len(player.ink) <= TRANSFERRED_INK and not player.tokens


def attack_worth(game, me, kind, seat):
    if kind == "change":
        hands = [len(player.ink) for player in game.players if player.ink]
        return ANY_CARD * (sum(hands) // len(hands) - len(me.ink))
    target = game.players[seat]
    lead = sum(target.tasks) / 100  # of two targets, the one who is ahead
    if kind == "jam":
        return 0.6 + lead
    worth = worths(game, me)
    loot = sum(sorted(gain(me, worth, card) for card in set(target.ink))[-TRANSFERRED_INK:])
    return KNOCK_OUT if is_exposed(target) else 2 * ANY_CARD + loot + lead


def safe_tasks(game, me):
    """Near the end a token guards the hand in place of the third card."""
    is_ending = not game.deck and not game.recycled
    keep = SAFE_INK - 1 if is_ending and me.tokens else SAFE_INK
    return [hard for hard in tasks_ready(game, me) if len(me.ink) - hard >= keep]


def best_action(game, me, possible, left):
    others = rivals(game, me)
    safe = safe_tasks(game, me) if "complete" in possible else []
    if safe and all(len(rival.ink) > TRANSFERRED_INK for rival in others):
        return "complete"  # nothing but a knock-out is better
    worth = worths(game, me)
    values = {"pass": 0}
    if "take" in possible:
        wanted = max([worth[card] for cards in game.mat for card in cards if card not in me.ink], default=0)
        values["take"] = ANY_CARD + wanted + (len(me.ink) < SAFE_INK)
    if safe:
        values["complete"] = 3 + max(safe)
    if "duel" in possible:
        value = max(best_duel(game, me, rival, worth)[0] for rival in others)
        if "take" in possible:  # a duel adds no card, and cards are scarcer at a full table
            value -= SCARCITY * (len(others) - 1)
        values["duel"] = value if len(me.ink) >= SAFE_INK or value > KNOCK_OUT / 2 else 0
    if "attack" in possible:
        values["attack"] = max(attack_worth(game, me, *way) for way in attacks_on(me, others))
    # One cyberattack in three is a transfer, so buy for a prize of three times the price.
    may_buy = "buy" in possible and left == ACTIONS and "transfer" not in me.attacks
    if may_buy and any(is_exposed(rival) and sum(rival.tasks) >= 2 * ATTACK_PRICE for rival in others):
        values["buy"] = 3
    if "swap" in possible:  # it loses no points, so it is a good use for an idle action
        values["swap"] = ANY_CARD + 0.3 if not me.tokens else 0.2 if me.tokens <= ATTACK_PRICE else 0
    return max(values, key=values.get)


def careful(decision, options, seen, random):
    """Collects what the open tasks need, keeps three ink and a token, and fights when that gains more than taking."""
    game, me, rival = seen["game"], seen["me"], seen.get("rival")
    if decision == "action":
        return best_action(game, me, options, seen["left"])
    if decision == "complete":
        return max(safe_tasks(game, me))
    if decision == "swap":
        return min(options, key=lambda difficulty: abs(me.tokens + difficulty - SAFE_INK))
    if decision == "attack":
        return max(options, key=lambda way: attack_worth(game, me, *way))
    if decision == "interfere":  # only a transfer repays the token
        ways = [way for way in options[1:] if attack_worth(game, me, *way) > 3]
        return max(ways, key=lambda way: attack_worth(game, me, *way), default="no")
    if decision == "block":
        return seen["kind"] == "transfer"
    if decision == "bid":
        needed = seen["defence"] + 1 if seen["defence"] or wheel(*seen["cards"]) < 1 else 0
        return needed if needed <= me.tokens and len(rival.ink) == 1 else 0
    if decision == "defend" and len(me.ink) == 1:
        return min(me.tokens, rival.tokens + 1)
    worth = worths(game, me)
    if decision == "defend":  # a token is a point, so few cards are worth one
        return int(wheel(*seen["cards"]) > 0 and loss(me, worth, seen["cards"][1]) >= 2)
    if decision == "take":  # failing a wanted card, a new pair, from the ink that dries soonest
        return max(options, key=lambda way: (gain(me, worth, way[1]), way[1] not in me.ink, way[0]))
    if decision == "transfer":
        return max(options, key=lambda card: gain(me, worth, card))
    if decision == "duel":
        return max(options, key=lambda seat: best_duel(game, me, game.players[seat], worth)[0])
    value, cards = best_duel(game, me, rival, worth, seen["is_counter"])
    return value > 0 if decision == "counter" else cards or options[0]


def peaceful(decision, options, seen, random):
    """As careful, but never starts a fight. It shows what fighting is worth."""
    if decision == "action":
        options = [action for action in options if action not in ("duel", "buy", "attack")]
    return "no" if decision == "interfere" else careful(decision, options, seen, random)


STRATEGIES = {"careful": careful, "peaceful": peaceful}
