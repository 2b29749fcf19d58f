"""Animals at War, as its rulebook tells it. Seat 0 deals first, and a turn is one bout."""

HAND = 4


class Game:
    """Where every card is."""

    def __init__(self, table):
        self.table = table
        self.deck = table.items("deck")
        self.hands = [[] for _ in table.players]
        self.discards = []
        self.unbeaten = []  # the card that a wolf answered, until the truce
        self.shown = []  # the hand that the attacker showed to lead a senior, in this bout
        self.is_opening = True  # a game's first defender attacks next, even after taking
        self.wolf_player = None

    def left_of(self, seat):
        return (seat + 1) % len(self.hands)

    def clockwise(self, first):
        return [(first + step) % len(self.hands) for step in range(len(self.hands))]

    def ask(self, seat, options, decision):
        """A player sees their own hand, the discards and a shown hand, and can count the other cards."""
        return self.table.choose(
            seat,
            options,
            decision,
            hand=self.hands[seat],
            discards=self.discards,
            shown=self.shown,
            deck=len(self.deck),
            rivals=[len(self.hands[rival]) for rival in self.clockwise(seat)[1:]],
        )


def of_rank(cards, rank):
    return [card for card in cards if card["rank"] == rank]


def deal(game, dealer):
    """One at a time, starting on the dealer's left, as far as the cards go."""
    for seat in game.clockwise(game.left_of(dealer)) * HAND:
        if game.deck:
            game.hands[seat].append(game.table.draw(game.deck))


def lead(game, attacker):
    """A junior; with no junior, a senior, after showing the hand; or a wolf instead."""
    hand = game.hands[attacker]
    game.shown = []
    cards = (of_rank(hand, "junior") or of_rank(hand, "senior")) + of_rank(hand, "truce")
    card = game.ask(attacker, list(dict.fromkeys(cards)), "lead")  # two copies are one option
    if card["rank"] == "senior":
        game.shown = list(hand)
    hand.remove(card)
    return card


def answer(game, defender, card):
    """Beat the card, take it, or play a wolf. Nobody has to beat a card: no rival could check."""
    hand = game.hands[defender]
    seniors = [held for held in hand if held["kind"] == card["beaten_by"]]
    wolves = of_rank(hand, "truce")
    options = (["beat"] if seniors else []) + ["take"] + (["wolf"] if wolves else [])
    reply = game.ask(defender, options, "answer")
    if reply == "beat":
        hand.remove(seniors[0])
        game.discards += [card, seniors[0]]
    elif reply == "take":
        hand.append(card)
    else:
        hand.remove(wolves[0])
        game.discards.append(wolves[0])
        game.unbeaten.append(card)
        game.wolf_player = defender
    return reply


def throws_in(game, attacker, defender, card):
    """The attacker may add a junior's second copy, unless the defender has no cards left."""
    hand = game.hands[attacker]
    allowed = card["rank"] == "junior" and card in hand and game.hands[defender]
    if allowed and game.ask(attacker, ["throw", "keep"], "throw in") == "throw":
        hand.remove(card)
        return True
    return False


def refill(game, seat):
    while game.deck and len(game.hands[seat]) < HAND:
        game.hands[seat].append(game.table.draw(game.deck))


def bout(game, attacker):
    """Returns the seat that attacks next, or None if a wolf ended the bout."""
    defender = game.left_of(attacker)
    card = lead(game, attacker)
    if card["rank"] == "truce":
        game.discards.append(card)
        game.wolf_player = attacker
        return None
    replies = [answer(game, defender, card)]
    if "wolf" not in replies and throws_in(game, attacker, defender, card):
        replies.append(answer(game, defender, card))
    if "wolf" in replies:
        return None
    for seat in (attacker, defender):
        if not any(has_every_animal(game, one) for one in (attacker, defender)):  # that wins at once
            refill(game, seat)
    return game.left_of(defender) if "take" in replies and not game.is_opening else defender


def truce(game):
    """All hands and any unbeaten card go back into the deck. Returns the new dealer, who has dealt."""
    for cards in [*game.hands, game.unbeaten]:
        game.deck += cards
        cards.clear()
    dealer = game.left_of(game.wolf_player)
    deal(game, dealer)
    return dealer


def has_every_animal(game, seat):
    return len(set(of_rank(game.hands[seat], "senior"))) == game.table.claims["animals"]["distinct"]["kind"]


def winner(game, first):
    """Every different senior wins, and else an empty hand; of several, the first clockwise. None if nobody has won."""
    seats = game.clockwise(first)
    winners = [seat for seat in seats if has_every_animal(game, seat)] or [s for s in seats if not game.hands[s]]
    return winners[0] if winners else None


def after_wolf(game):
    """A wolf that was its player's last card wins; any other brings a truce. Returns the attacker and any winner."""
    if not game.hands[game.wolf_player]:
        return None, game.wolf_player
    dealer = truce(game)
    return dealer, winner(game, dealer)


def play(table):
    game = Game(table)
    attacker = 0
    deal(game, attacker)
    won = winner(game, attacker)
    largest_hand = HAND
    while won is None:
        table.turn(attacker)
        next_attacker = bout(game, attacker)
        game.is_opening = False
        if next_attacker is None:
            attacker, won = after_wolf(game)
        else:
            attacker, won = next_attacker, winner(game, attacker)
        largest_hand = max(largest_hand, *map(len, game.hands))
    table.note("truces", len(of_rank(game.discards, "truce")))
    table.note("largest hand", largest_hand)
    table.note("won with four seniors", 1 if game.hands[won] else 0)
    return won


def is_losing(seen):
    """While the deck lasts, a rival with a large hand may collect the seniors; after it, a small hand runs out."""
    if seen["deck"]:
        return max(seen["rivals"]) > HAND and len(set(of_rank(seen["hand"], "senior"))) < 3
    return min(seen["rivals"]) < len(seen["hand"]) - 1


def careful(decision, options, seen, random):
    """Sheds what is hardest to beat, and plays a wolf when a rival is closer to winning."""
    hand, losing = seen["hand"], is_losing(seen)
    if decision == "throw in":
        # As the deck runs out, a second beaten pair would leave the defender close to an empty hand.
        was_beaten = seen["discards"] and seen["discards"][-2:][0] in of_rank(hand, "junior")
        return "keep" if was_beaten and seen["deck"] <= HAND and seen["rivals"][0] <= len(hand) else "throw"
    if decision == "answer":
        return "wolf" if "wolf" in options and (losing or len(hand) == 1) else options[0]
    known = [card["kind"] for card in hand + seen["discards"]]

    def worth(card):
        if card["rank"] == "truce":
            return 100 if losing else -100
        # A pair goes in one bout, and a spare senior is no loss. A senior seen is not in the defender's hand.
        return 2 * hand.count(card) + known.count(card["beaten_by"])

    return max(options, key=worth)


STRATEGIES = {"careful": careful}
