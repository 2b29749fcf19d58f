"""Thrones: the council, the armies and the nights. The talk between players is left out.

So the bots make no leagues and tell no lies, and every army is placed in time, without sight of the others.
A seat is one player, and a winning family shares the win, its dead too. A turn is a day with its night.
Families sit together, and the first seat of each is its head.
"""

from collections import Counter

LAST_NIGHT = 10
QUIET_PHASES = 4  # two days and two nights in a row with no death end the war
MARCHES = 2  # in a day, at most
HOSTS_HELPER = 26  # of this many players, the last helps the host and can't win
DIG_IN, HOLD_BACK = "dig in", "hold back"
DROGO, FOURTH_STARK = "drogo", "stark-4"
BALANCE = "balance-of-power"
FEWEST_BALANCED = 4  # families
MOST_BALANCED = 24  # players; any more need the Tullys, who are only two


class Realm:
    """The host's log. A player goes by the id of their badge, such as "tully-2"."""

    def __init__(self, badges):
        self.seat = {badge.id: seat for seat, badge in enumerate(badges)}
        self.house = {badge.id: badge["house"] for badge in badges}
        self.living = dict(self.house)  # player: house
        self.families = {}  # house: players, the head first
        for player, house in self.house.items():
            self.families.setdefault(house, []).append(player)
        self.professions = {house: {} for house in self.families}  # each family knows only its own
        self.patients = {}  # healer: whom they healed last night
        self.day = 0
        self.fire = 0  # what Drogo's death adds to the Targaryen army

    def head(self, house):
        return self.seat[self.families[house][0]]

    def survivors(self):
        """How many are alive in each family that is not out."""
        return Counter(self.living.values())

    def bury(self, dead):
        self.living = {player: house for player, house in self.living.items() if player not in dead}


# Setting up


def set_up_balanced(table):
    """Three characters in every family. Where it has only two players, its head plays the third too."""
    players, size = len(table.players), table.claims["families"]["count"]
    count = max(FEWEST_BALANCED, -(-players // 3))
    houses = sorted(size, key=lambda house: (house != "targaryen", house == "tully", house == "stark"))[:count]
    badges = [badge for badge in table.items("characters") if badge["house"] in houses]
    realm = Realm([badge for badge in badges if badge.id != FOURTH_STARK])
    seats = iter(table.players)
    for index, (first, second, third) in enumerate(realm.families.values()):
        realm.seat[first], realm.seat[second] = next(seats), next(seats)
        realm.seat[third] = next(seats) if index < players - 2 * count else realm.seat[first]
    return realm


def set_up(table):
    """Give each seat a badge, by the rulebook's table of players and families."""
    if table.variant(BALANCE) and len(table.players) <= MOST_BALANCED:
        return set_up_balanced(table)
    players = len(table.players) - (len(table.players) == HOSTS_HELPER)
    size = table.claims["families"]["count"]
    # The Targaryens come first, so that their power can be tried with any number of players.
    threes = sorted((house for house in size if size[house] == 3), key=lambda house: house != "targaryen")
    houses = [[], ["stark"], ["tully"]][players % 3]
    if not houses and (players > 3 * len(threes) or table.variant("starks-and-tullys")):
        houses = ["stark", "tully"]
    houses += threes[: (players - sum(size[house] for house in houses)) // 3]
    badges = table.items("characters")
    return Realm([badge for house in houses for badge in badges if badge["house"] == house])


def council(table, realm):
    cards = [skill.id for skill in table.items("skills")]
    for player, house in realm.house.items():
        family = realm.professions[house]
        family[player] = table.choose(realm.seat[player], cards, "profession", professions=family)


# The day


def strength(realm, house):
    commanders = sum(job == "commander" and player in realm.living for player, job in realm.professions[house].items())
    return 1 + commanders + (realm.fire if house == "targaryen" else 0)


def march(table, realm, dug_in):
    """Where each army stands: on a rival's cell, or dug in."""
    armies = dict.fromkeys(dug_in, DIG_IN)
    survivors = realm.survivors()
    for house in survivors:
        if house not in dug_in:
            head = realm.head(house)
            cells = [player for player, other in realm.living.items() if other != house]
            seen = {"house": house, "living": realm.living, "survivors": survivors, "strength": strength(realm, house)}
            armies[house] = table.choose(head, [DIG_IN, *cells], "march", **seen)
    return armies


def battle(table, realm, armies):
    """Who dies, or None if there were attacks and all were beaten off."""
    # 1. Add up the attack on each player.
    attacks, attackers = Counter(), Counter()
    for house, target in armies.items():
        if target != DIG_IN:
            attacks[target] += strength(realm, house)
            attackers[realm.house[target]] += 1
    if not attacks:
        return []
    # 2. Find the defence of each dug-in family. A family that marched has none.
    defence = Counter({house: strength(realm, house) + attackers[house] for house in armies if armies[house] == DIG_IN})
    # 3. Set aside any attack that is weaker than the defence it meets.
    left = {target: attack for target, attack in attacks.items() if attack >= defence[realm.house[target]]}
    if not left:
        return None
    # 4. Only the strongest on the whole map counts. Any tie goes to the Coin of Fate.
    strongest = max(left.values())
    targets = [target for target in left if left[target] == strongest]
    if len(targets) == 1 and strongest > defence[realm.house[targets[0]]]:
        return targets
    return [target for target in targets if table.draw(["skull", "tree"]) == "skull"]


def day(table, realm):
    """Dawn, then one march and battle, or two. Returns the dead."""
    realm.day += 1
    table.turn(0)
    if table.variant("fire-and-blood") and DROGO in realm.house and DROGO not in realm.living:
        realm.fire += 1
    dug_in = []
    for _ in range(MARCHES):
        armies = march(table, realm, dug_in)
        dead = battle(table, realm, armies)
        if dead is not None:
            return dead
        dug_in = [house for house in armies if armies[house] == DIG_IN]
    return []


# The night


def night_targets(table, realm, player, order, slip):
    """Whom this player may name tonight."""
    if order == "heal":
        last = realm.patients.get(player) if table.variant(BALANCE) else None
        return [patient for patient in realm.living if patient != last]
    victims = [target for other, target in slip if other == "strike" and target != HOLD_BACK]
    return [HOLD_BACK, *(victims[:1] if victims and table.variant(BALANCE) else realm.living)]


def write_slip(table, realm, house, survivors):
    """One family's orders, as (order, target). Each player sees the lines above their own."""
    slip = []
    seen = {"house": house, "living": realm.living, "survivors": survivors, "professions": realm.professions[house]}
    for player, job in realm.professions[house].items():
        if player in realm.living and job != "commander":
            order = "heal" if job == "healer" else "strike"
            options = night_targets(table, realm, player, order, slip)
            target = table.choose(realm.seat[player], options, order, slip=tuple(slip), **seen)
            slip.append((order, target))
            if order == "heal":
                realm.patients[player] = target
    if (
        house == "targaryen"
        and table.variant("fire-and-blood")
        and DROGO in realm.living
        and table.choose(realm.head(house), [False, True], "sacrifice", **seen)
        and table.choose(realm.seat[DROGO], [False, True], "consent", **seen)
    ):
        slip.append(("sacrifice", DROGO))
    return slip


def night(table, realm):
    """All orders take effect together, and each healing cancels one strike. Returns the dead."""
    survivors = realm.survivors()
    orders = Counter(order for house in survivors for order in write_slip(table, realm, house, survivors))
    return [
        player
        for player in realm.living
        if orders.get(("strike", player), 0) > orders.get(("heal", player), 0) or ("sacrifice", player) in orders
    ]


# The end


def war(table, realm):
    """Days and nights alternate. Returns the families that take the throne."""
    quiet = 0
    for phase in [day, night] * LAST_NIGHT:
        before = realm.survivors()
        realm.bury(phase(table, realm))
        survivors = realm.survivors()
        if phase is night and realm.day == 1:
            table.note("alive after night 1, %", 100 * len(realm.living) / len(realm.house))
        if len(survivors) <= 1:
            return list(survivors or before)  # the last families share it if they all die at once
        quiet = quiet + 1 if survivors == before else 0
        if quiet == QUIET_PHASES:
            break
    return [house for house in survivors if survivors[house] == max(survivors.values())]


def play(table):
    realm = set_up(table)
    council(table, realm)
    winners = war(table, realm)
    table.note("days", realm.day)  # a family needs one slip for each, at most
    table.note("families on the throne", len(winners))
    table.note("death markers", table.claims["players"]["count"] - len(realm.living))  # absent families' cells too
    # A seat's share is split with its kin, which hides how much a larger family is ahead. These means show it.
    for house, family in realm.families.items():
        table.note(f"wins of a family of {len(family)}, %", 100 * (house in winners) / len(winners))
    return sorted({realm.seat[player] for house in winners for player in realm.families[house]})


# The bots


def any_rival(rivals, seen, random):
    return random.choice(rivals)


def largest_rival(rivals, seen, random):
    size = {player: seen["survivors"][seen["living"][player]] for player in rivals}
    most = max(size.values())
    return random.choice([player for player in rivals if size[player] == most])


def bot(aim):
    """A player who heals their own, and attacks the rival that `aim` picks."""

    def choose(decision, options, seen, random):
        if decision == "profession":
            return random.choice(["assassin", "assassin", "commander", "healer"])
        house, living, survivors = seen["house"], seen["living"], seen["survivors"]
        if decision in ("sacrifice", "consent"):
            return survivors[house] == len(seen["professions"])  # only while the family is whole
        named = [target for _, target in seen.get("slip", ())]
        if decision == "heal":
            kin = [player for player in options if living[player] == house]
            return random.choice([player for player in kin if player not in named] or kin or options)
        if decision == "march":
            # The one largest family draws the most armies, so it stays at home.
            leads = all(count < survivors[house] for other, count in survivors.items() if other != house)
            if leads and len(survivors) > 2:
                return DIG_IN
        rivals = [player for player in options[1:] if living[player] != house]
        if not rivals:
            return HOLD_BACK  # the family's one victim is kin
        return aim([player for player in rivals if player not in named] or rivals, seen, random)

    return choose


# Schemers all turn on the leader, as if in league, which hides a large family's edge. Raiders don't.
STRATEGIES = {"raider": bot(any_rival), "schemer": bot(largest_rival)}
