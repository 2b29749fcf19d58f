"""The Signalman, by its rulebook. Seat 0 has the first turn. A cell is (row, column)."""

from functools import cache

STRUGGLE = 2  # turns missed for entering an obstacle without its tool
LIGHT_GAS = 1  # turns missed in that variant
BINOCULARS = 2  # tiles that they turn up
FIRST_BOOSTS = ("rope", "axe", "boots")
# Who plays, in order, and the tiles that each turns up before the first turn, to make up for a later start.
SEATING = {
    2: {"red": 0, "green": 2},
    3: {"red": 0, "ochre": 1, "green": 2},
    4: {"red": 0, "ochre": 1, "green": 2, "soot": 3},
}
TEAMS = {"red": 2, "ochre": 0, "green": 2, "soot": 0}  # red and green have a step further to go
WAYS = ("east", "south-east", "south-west", "west", "north-west", "north-east")  # clockwise


def around(cell):
    """The six places next to a cell, in the order of WAYS. Even rows are shifted right."""
    row, column = cell
    left = column - row % 2
    below, above = row + 1, row - 1
    return (row, column + 1), (below, left + 1), (below, left), (row, column - 1), (above, left), (above, left + 1)


@cache
def distance(cell, goal):
    """Steps from a cell to the nearest cell of the goal."""
    steps = []
    for row, column in goal:
        down, across = row - cell[0], column - (row + 1) // 2 - cell[1] + (cell[0] + 1) // 2
        steps.append(max(abs(down), abs(across), abs(down + across)))
    return min(steps)


class Won(Exception):
    """Ends the game at once, even in the middle of a letter."""


class Player:
    def __init__(self, seat, colour, corner):
        self.seat, self.colour, self.corner, self.cell = seat, colour, corner, corner
        self.boosts, self.markers = [], []
        self.delays, self.gassed = 0, False
        self.daze = self.partner = None  # `daze` is the way that the next step must go


class Game:
    def __init__(self, table):
        """Setting up."""
        self.table, self.light_gas = table, table.variant("light-gas")
        teams = table.variant("teams")
        if teams and len(table.players) != len(TEAMS):
            raise ValueError("two against two takes four players: add --players 4")
        cells = {(cell["row"], cell["column"]): cell for cell in table.items("board")}
        corners = {cell["player"]: at for at, cell in cells.items() if cell["player"]}
        self.board = set(cells)
        self.base = () if teams else tuple(at for at, cell in cells.items() if cell["zone"] == "base")
        self.face_down = [at for at, cell in cells.items() if cell["zone"] != "start" and at not in self.base]
        self.pile, self.face_up = table.items("hexes"), {}  # drawn as from the bag: laid tiles give the same odds
        colours = TEAMS if teams else SEATING[len(table.players)]
        self.players = [Player(seat, colour, corners[colour]) for seat, colour in enumerate(colours)]
        self.supply = [card["kind"] for card in table.items("boosts")]
        self.post, self.discards = table.items("mail"), []
        self.rounds = self.letters = self.most_delays = self.most_boosts = 0
        for player in self.players:
            player.partner = self.players[player.seat - 2] if teams else None
        for player in self.players:
            self.take(player, self.ask(player, FIRST_BOOSTS, "first boost"))
        self.head_start = colours

    def reconnoitre(self):
        for player in self.players:
            for _ in range(self.head_start[player.colour]):
                self.look(player)

    def goal(self, player):
        return (player.partner.cell,) if player.partner else self.base

    def ask(self, player, options, decision, **more):
        public = {"tiles": self.face_up, "goal": self.goal(player), "light_gas": self.light_gas}
        own = {"cell": player.cell, "corner": player.corner, "boosts": player.boosts, "markers": player.markers}
        return self.table.choose(player.seat, options, decision, **public, **own, **more)

    # Your turn

    def turn(self, player):
        self.table.turn(player.seat)
        if player.delays:
            player.delays -= 1
        else:
            self.step(player)

    def step(self, player):
        near = {way: cell for way, cell in zip(WAYS, around(player.cell), strict=True) if cell in self.board}
        way = player.daze if player.daze in near else self.ask(player, list(near), "step")
        player.daze = None
        cell, came_from = near[way], player.cell
        known = cell in self.face_up
        if not known and cell in self.face_down:
            self.turn_up(cell)
        tile = self.face_up.get(cell)  # none on a corner or the base
        if tile and tile["type"] == "obstacle":
            self.obstacle(player, cell, known)
            return
        self.move(player, cell)
        if tile and cell not in player.markers:
            if len(player.markers) == self.table.claims["markers"]["count"]:
                player.markers.remove(self.ask(player, tuple(player.markers), "move marker"))
            player.markers.append(cell)
            self.act(player, tile, way, came_from)

    def obstacle(self, player, cell, known):
        tool = self.face_up[cell]["tool"]
        options = ["spend"] * (tool in player.boosts) + ["stay"] + ["struggle"] * known
        choice = self.ask(player, options, "obstacle", obstacle=cell, board=self.board)
        if choice == "spend":
            self.spend(player, tool)
        if choice == "struggle":
            self.miss(player, STRUGGLE)
        if choice != "stay":
            self.move(player, cell)

    def act(self, player, tile, way, came_from):
        match tile["kind"]:
            case kind if tile["boost"]:
                self.take(player, kind)
            case "ration":
                self.step(player)
            case "binoculars":
                for _ in range(BINOCULARS):
                    self.look(player)
            case "mire":
                self.miss(player)
            case "wire":
                self.move(player, came_from)
                if not self.saved_by(player, "knife"):
                    self.miss(player)
            case "gas":
                if not self.saved_by(player, "mask"):
                    self.gas(player)
            case "daze":
                player.daze = WAYS[(WAYS.index(way) + 1) % len(WAYS)]
            case "mail":
                if not self.post:
                    self.post, self.discards = self.discards, []
                letter = self.table.draw(self.post)
                self.letters += 1
                self.read(player, letter.id.split("-")[0])
                self.discards.append(letter)

    def gas(self, player):
        player.gassed = True
        if self.light_gas:
            self.miss(player, LIGHT_GAS)
            if player.boosts:
                self.supply.append(self.give_up(player))
        else:
            self.move(player, player.corner)

    # Letters

    def read(self, reader, letter):
        everyone = self.players[reader.seat :] + self.players[: reader.seat]  # clockwise, from the reader
        rivals = [other for other in everyone[1:] if other is not reader.partner]
        held = [len(player.boosts) for player in everyone]
        match letter:
            case "again":
                self.turn(everyone[-1])
            case "share":
                green = next(player for player in everyone if player.colour == "green")
                self.draw_boost(everyone[1] if green is reader else green, reader)
            case "borrow":
                self.draw_boost(reader, self.pick(reader, rivals, "borrow from"))
            case "pass":
                passed = [(player, self.give_up(player)) for player in everyone if player.boosts]
                for player, boost in passed:
                    self.players[(player.seat + 1) % len(everyone)].boosts.append(boost)
            case "parcel":
                self.take_any(reader)
                self.take_any(self.pick(reader, rivals, "help"))
            case "halt":
                self.miss(self.pick(reader, rivals, "hinder"))
            case "detour":
                if movable := [rival for rival in rivals if self.passable(rival)]:
                    rival = self.pick(reader, movable, "hinder")
                    rival.daze = None
                    self.move(rival, self.ask(reader, self.passable(rival), "shift", target=self.goal(rival)))
            case "swap":
                used = {cell for player in everyone for cell in (player.cell, *player.markers)}
                free = [cell for cell in self.face_up if cell not in used]
                if free and self.face_down:
                    self.swap(reader, free, rivals)
            case "scout":
                for player in everyone:
                    self.look(player)
            case "together":
                self.step(reader)
                self.step(self.pick(reader, everyone[1:], "help"))
            case "inspection":
                for player in everyone:
                    if len(player.boosts) == max(held) > 0:
                        self.supply.append(self.give_up(player))
            case "relief":
                for player in everyone:
                    if len(player.boosts) == min(held):
                        self.take_any(player)
            case _:
                raise ValueError(f"play.py has no rule for the letter {letter}")

    def swap(self, reader, free, rivals):
        routes = [(rival.cell, self.goal(rival)) for rival in rivals]
        old = self.ask(reader, free, "swap")
        new = self.ask(reader, tuple(self.face_down), "swap with", tile=self.face_up[old], routes=routes)
        self.face_down[self.face_down.index(new)] = old
        self.face_up[new] = self.face_up.pop(old)

    def pick(self, reader, players, decision):
        cards = [len(player.boosts) for player in self.players]
        to_go = [distance(player.cell, self.goal(player)) for player in self.players]
        partner = reader.partner and reader.partner.seat
        seats = [player.seat for player in players]
        return self.players[self.ask(reader, seats, decision, cards=cards, to_go=to_go, partner=partner)]

    def passable(self, player):
        near = [cell for cell in around(player.cell) if cell in self.face_up]
        return [cell for cell in near if self.face_up[cell]["type"] != "obstacle"]

    # Pawns, tiles, tokens and boosts

    def move(self, player, cell):
        player.cell = cell
        if cell in self.base:
            raise Won(player.seat)
        if player.partner and player.partner.cell == cell:
            raise Won(player.seat, player.partner.seat)

    def turn_up(self, cell):
        self.face_down.remove(cell)
        self.face_up[cell] = self.table.draw(self.pile)

    def look(self, player):
        if self.face_down:
            self.turn_up(self.ask(player, tuple(self.face_down), "turn up"))

    def miss(self, player, turns=1):
        player.delays += turns
        self.most_delays = max(self.most_delays, sum(other.delays for other in self.players))

    def take(self, player, boost):
        wanted = 1 + sum(other.boosts.count(boost) for other in self.players)  # counted even if the pile is empty
        self.most_boosts = max(self.most_boosts, wanted)
        if boost in self.supply:
            self.supply.remove(boost)
            player.boosts.append(boost)

    def take_any(self, player):
        if self.supply:
            self.take(player, self.ask(player, sorted(set(self.supply)), "take boost"))

    def spend(self, player, boost):
        player.boosts.remove(boost)
        self.supply.append(boost)

    def saved_by(self, player, boost):
        saved = boost in player.boosts
        if saved:
            self.spend(player, boost)
        return saved

    def give_up(self, player):
        boost = self.ask(player, sorted(set(player.boosts)), "give up boost")
        player.boosts.remove(boost)
        return boost

    def draw_boost(self, player, owner):
        if owner.boosts:
            player.boosts.append(self.table.draw(owner.boosts))


def play(table):
    game = Game(table)
    game.reconnoitre()
    try:
        while True:
            game.rounds += 1
            for player in game.players:
                game.turn(player)
    except Won as won:
        table.note("rounds", game.rounds)
        table.note("tiles turned up", len(game.face_up))
        table.note("letters read", game.letters)
        table.note("delay tokens", game.most_delays)
        table.note("boosts of one kind", game.most_boosts)
        table.note("markers of one colour", max(len(player.markers) for player in game.players))
        for player in game.players:
            if player.gassed:
                table.note("wins in 100 after gas", 100 * (player.seat in won.args))
        table.note("games in 100 with gas", 100 * any(player.gassed for player in game.players))
        return sorted(won.args)


# The default bot heads for the goal, round the trouble that it can see.

NEVER = float("inf")
TURNS_LOST = {"mire": 1, "wire": 2, "daze": 0.5, "ration": -1}
WORTH = {"knife": 1.7, "rope": 2, "boots": 2, "axe": 2, "mask": 2.3}  # so close that the bot varies its choice
HARM = {"gas": 4, "wire": 2, "rock": 1.5, "forest": 1.5, "swamp": 1.5, "mire": 1, "daze": 0.5, "ration": -1.8}


def turns_left(cell, seen):
    """A guess at the turns that the journey will take after a step to this cell."""
    steps, tile = distance(cell, seen["goal"]), seen["tiles"].get(cell)
    if steps == 0 or not tile:
        return steps and steps + 0.3
    onward = steps < distance(seen["cell"], seen["goal"])
    if tile["type"] == "obstacle":
        return steps + (0.2 if tile["tool"] in seen["boosts"] else STRUGGLE) if onward else NEVER
    if cell in seen["markers"]:  # harmless, but don't pace to and fro
        return steps + (0 if onward else STRUGGLE)
    if tile["kind"] == "gas" and "mask" not in seen["boosts"]:
        return steps + 2 if seen["light_gas"] else distance(seen["corner"], seen["goal"]) + 1
    return steps + TURNS_LOST.get(tile["kind"], 0)


def ahead(options, cell, goal):
    """The nearest of these cells that lies on a shortest way to the goal."""
    now = distance(cell, goal)
    return min(options, key=lambda at: 1.1 * distance(at, (cell,)) + distance(at, goal) + (distance(at, goal) >= now))


def runner(decision, options, seen, random):
    def best(cost, doubt=0.01):
        return min(options, key=lambda option: cost(option) + random.random() * doubt)

    match decision:
        case "step":
            near = dict(zip(WAYS, around(seen["cell"]), strict=True))
            return best(lambda way: turns_left(near[way], seen))
        case "obstacle":
            onward = distance(seen["obstacle"], seen["goal"]) < distance(seen["cell"], seen["goal"])
            if "spend" in options:
                return "spend" if onward else "stay"
            # Staying costs this turn too, which is added to the best way round.
            others = [cell for cell in around(seen["cell"]) if cell in seen["board"] and cell != seen["obstacle"]]
            detour = 1 + min(turns_left(cell, seen) for cell in others)
            return "struggle" if onward and turns_left(seen["obstacle"], seen) <= detour else "stay"
        case "first boost" | "take boost":
            return best(lambda boost: 2 * seen["boosts"].count(boost) - WORTH[boost], doubt=1)
        case "give up boost":
            return best(lambda boost: WORTH[boost] - 2 * seen["boosts"].count(boost))
        case "turn up":
            return ahead(options, seen["cell"], seen["goal"])
        case "swap":
            return best(lambda cell: -abs(HARM.get(seen["tiles"][cell]["kind"], -0.5)))
        case "swap with":  # trouble goes in front of the leading rival, and anything else in front of oneself
            if seen["tile"]["type"] in ("lucky", "mail"):
                return ahead(options, seen["cell"], seen["goal"])
            return ahead(options, *min(seen["routes"], key=lambda route: distance(*route) + random.random() / 100))
        case "borrow from":
            return best(lambda seat: -seen["cards"][seat])
        case "hinder":
            return best(lambda seat: seen["to_go"][seat])
        case "help":
            return seen["partner"] if seen["partner"] in options else best(lambda seat: -seen["to_go"][seat])
        case "shift":
            return best(lambda cell: -distance(cell, seen["target"]))
    return random.choice(options)


STRATEGIES = {"runner": runner}
