"""Scouts, as its rulebook tells it. Seat 0 has won the roll to start. A cell is (row, column)."""

from functools import cache
from itertools import product

DIE = 6
ROLLS = range(1, DIE + 1)
ESCAPE_TRIES = 3
MAP_STEPS = 6
BY_MAP = "map"  # in place of a roll


class Scout:
    def __init__(self, seat):
        self.seat = seat
        self.cell = None  # beside the board
        self.intel = []
        self.manoeuvres = 0
        self.held = None  # the "map", "patrol" or "capture" that shapes the next turn


class Game:
    """The board, the deck and the scouts."""

    def __init__(self, table):
        self.table = table
        self.numbers = {(cell["row"], cell["column"]): cell["numbers"] for cell in table.items("board")}
        rows, columns = max(self.numbers)
        self.edge = [(row, column) for row, column in self.numbers if row in (1, rows) or column in (1, columns)]
        self.free = set(self.numbers)  # no scout and no card
        self.closed = set()
        self.bad = {kind.id for kind in table.items("kinds") if kind["closes"]}
        # The deck, from the top: None is a card still to be drawn from `unseen`; lost intel keeps its place.
        self.unseen = table.items("events")
        self.deck = [None] * len(self.unseen)
        self.scouts = [Scout(seat) for seat in table.players]
        self.retreats = 0

    def ask(self, scout, options, decision, **seen):
        return self.table.choose(scout.seat, options, decision, numbers=self.numbers, free=self.free, **seen)


@cache
def stops(cell, far):
    """Lists where a move could end: `far` cells away in a straight line, or anywhere in a map's reach."""
    row, column = cell
    if far == BY_MAP:
        offsets = product(range(-MAP_STEPS, MAP_STEPS + 1), repeat=2)
        return [(row + down, column + right) for down, right in offsets if 0 < abs(down) + abs(right) <= MAP_STEPS]
    return (row - far, column), (row + far, column), (row, column - far), (row, column + far)


def moves(free, cell, far):
    """Lists where a move may stop. It passes over anything."""
    return [stop for stop in stops(cell, far) if stop in free]


def put(game, scout, cell):
    """Moves a scout to a cell or, with None, off the board."""
    if scout.cell and scout.cell not in game.closed:
        game.free.add(scout.cell)
    game.free.discard(cell)
    scout.cell = cell


def move(game, scout, far):
    """Tells whether the scout moved. With no move, it falls back off the board."""
    start = scout.cell
    if not start:  # it counts from any edge cell, even a closed one, so there is always a way in
        options = [cell for cell in game.edge if moves(game.free, cell, far)]
        start = game.ask(scout, options, "enter", far=far)
    options = moves(game.free, start, far)
    put(game, scout, game.ask(scout, options, "move", far=far) if options else None)
    game.retreats += not options
    return bool(options)


def roll_and_move(game, scout):
    roll = game.table.roll(DIE)
    if move(game, scout, roll) and roll in game.numbers[scout.cell]:
        draw_event(game, scout)


def use_map(game, scout):
    """Up to six steps with any turns instead of a roll, and a sure draw. A scout that falls back keeps the map."""
    if move(game, scout, BY_MAP):
        scout.held = None
        draw_event(game, scout)


def escape(game, scout):
    """Up to three rolls for the ringed number, or else a manoeuvre. Once free, the scout moves as usual."""
    ringed = game.numbers[scout.cell][0]
    if any(game.table.roll(DIE) == ringed for _ in range(ESCAPE_TRIES)):
        game.closed.add(scout.cell)
    elif not cancels(game, scout, "failed escape"):
        return
    scout.held = None
    roll_and_move(game, scout)


def lose_intel(game, scout):
    """One card, unseen, goes into the middle of the deck: under the last card, if there is only one."""
    if scout.intel:
        game.deck.insert((len(game.deck) + 1) // 2, game.table.draw(scout.intel))


def cancels(game, scout, trouble):
    seen = {"trouble": trouble, "me": scout, "cards_left": len(game.deck)}
    if scout.manoeuvres and game.ask(scout, ["play", "keep"], "manoeuvre", **seen) == "play":
        scout.manoeuvres -= 1
        return True
    return False


def draw_event(game, scout):
    card = game.deck.pop(0) or game.table.draw(game.unseen)
    kind = card["kind"]
    if kind in game.bad:
        if cancels(game, scout, kind):
            return
        if kind != "capture":  # that one goes on the cell after the escape
            game.closed.add(scout.cell)
    if kind == "intel":
        scout.intel.append(card)
    elif kind == "manoeuvre":
        scout.manoeuvres += 1
    elif kind == "loss":
        lose_intel(game, scout)
    elif kind in ("map", "patrol", "capture"):
        scout.held = kind


def take_turn(game, scout):
    if scout.held == "patrol":
        scout.held = None  # a manoeuvre would do no more now than when the patrol was drawn
    elif scout.held == "capture":
        escape(game, scout)
    elif scout.held == "map":
        use_map(game, scout)
    else:
        roll_and_move(game, scout)


def play(table):
    game = Game(table)
    turns = 0
    while game.deck:
        scout = game.scouts[turns % len(game.scouts)]
        table.turn(scout.seat)
        take_turn(game, scout)
        turns += 1
    scores = [sum(card["value"] for card in scout.intel) for scout in game.scouts]
    table.note("rounds", (turns - 1) // len(game.scouts) + 1)
    table.note("closed cells", len(game.closed))
    table.note("entries again", game.retreats)
    table.note("winning score", max(scores))
    table.note("best card's holder wins, %", 100 * (scores[holder_of_best(game)] == max(scores)))
    return [seat for seat in table.players if scores[seat] == max(scores)]


def holder_of_best(game):
    return max((card["value"], scout.seat) for scout in game.scouts for card in scout.intel)[1]


LAST_CARDS = 40  # from here on, a manoeuvre may not meet anything worse than a patrol


def is_worth_a_manoeuvre(trouble, me, cards_left):
    if trouble == "patrol":
        return me.manoeuvres > 1 or cards_left < LAST_CARDS
    # A captive tries the die first.
    return trouble == "failed escape" or (trouble == "loss" and bool(me.intel))


def keen(decision, options, seen, random):
    """Draws as often as it can, and saves its manoeuvres for cards that do harm."""
    if decision == "manoeuvre":
        return "play" if is_worth_a_manoeuvre(seen["trouble"], seen["me"], seen["cards_left"]) else "keep"
    numbers, free, far = seen["numbers"], seen["free"], seen["far"]

    def drawing_rolls(cell, rolls=ROLLS):
        """How many of these rolls would draw an event, starting from the cell."""
        count = 0
        for roll in rolls:
            for stop in stops(cell, roll):
                if stop in free and roll in numbers[stop]:
                    count += 1
                    break
        return count

    if decision == "enter":
        return max(options, key=lambda cell: (drawing_rolls(cell, [far]), random.random()))
    if far != BY_MAP:  # a map draws anywhere
        options = [cell for cell in options if far in numbers[cell]] or options
    return max(options, key=drawing_rolls) if len(options) > 1 else options[0]


STRATEGIES = {"keen": keen}
