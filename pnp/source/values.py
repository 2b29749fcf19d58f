"""Values that print as they were typed and know where they were written."""

from typing import Any, NamedTuple, NoReturn

from pnp.core.findings import Place, Question
from pnp.core.patterns import pattern

_NUMBER = pattern(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")
_FALSE = frozenset({"", "no", "false", "0"})


class Text(str):
    # A long table has very many of these, and is read faster if they have no dictionary each.
    __slots__ = ("place",)
    place: Place

    def __bool__(self) -> bool:
        return len(self) > 8 or self.strip().lower() not in _FALSE


class Answer(Text):
    """A word that a spreadsheet or a language has for yes or no."""

    is_yes: bool
    stored = ""

    def __bool__(self) -> bool:
        return self.is_yes


class ShownText(Text):
    """A workbook's date, time or text, as its cell shows it."""

    # The value behind it.
    stored: str


class Stretch(NamedTuple):
    """A part of a workbook's cell, with the look that the cell gives it."""

    text: str
    # Any of "bold", "italic", "underlined", "struck", "raised" and "lowered".
    looks: frozenset[str] = frozenset()


class Styled(Text):
    """A workbook's cell whose parts look different. As a string it is the words of all its stretches."""

    stretches: tuple[Stretch, ...]


class UnclearNumber(Text):
    """Text such as 1,500. It prints the same whatever it means, so it asks only when it is used as a number."""

    question: Question

    def _ask(self, *_: object) -> NoReturn:
        raise self.question

    __mul__ = __rmul__ = __sub__ = __rsub__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _ask
    __neg__ = __abs__ = __round__ = __int__ = __float__ = _ask

    def _compared_or_added(self, other: object) -> Any:
        # Beside other text it is text.
        return self._ask() if isinstance(other, int | float | UnclearNumber) else NotImplemented

    __lt__ = __le__ = __gt__ = __ge__ = __radd__ = _compared_or_added

    def __add__(self, other: object) -> str:
        self._compared_or_added(other)
        return str(self) + other  # type: ignore[operator]


class _Typed:
    """A number that prints as typed, and equals its own text so that `case == "3"` means what it says."""

    typed: str
    place: Place
    # Whether a workbook holds the number, so that the text is only how it is shown.
    is_shown = False
    # The value behind a workbook's cell that shows something else.
    stored = ""

    def __str__(self) -> str:
        return self.typed

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.typed != other if isinstance(other, str) else super().__ne__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class Whole(_Typed, int):
    pass


class Decimal(_Typed, float):
    pass


class Map(dict[str, Any]):
    """A mapping. `places` has the line of each key."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def copied(self) -> "Map":
        copy = Map(self.place)
        copy.update(self)
        copy.places.update(self.places)
        return copy


class Translations(Map):
    """A row's cells in columns such as text.en and text.ru. `header` is where those are named."""

    def __init__(self, place: Place, header: Place) -> None:
        super().__init__(place)
        self.header = header


class Seq(list[Any]):
    def __init__(self, place: Place, values: Any = ()) -> None:
        super().__init__(values)
        self.place = place


Scalar = Text | Whole | Decimal
Value = Scalar | Map | Seq


def text(typed: str, place: Place) -> Text:
    value = Text(typed)
    value.place = place
    return value


def styled(stretches: tuple[Stretch, ...], place: Place) -> Styled:
    value = Styled("".join(stretch.text for stretch in stretches))
    value.stretches = stretches
    value.place = place
    return value


def unclear_number(typed: str, question: Question, place: Place) -> UnclearNumber:
    value = UnclearNumber(typed)
    value.question = question
    value.place = place
    return value


def answer(typed: str, is_yes: bool, place: Place) -> Answer:
    value = Answer(typed)
    value.is_yes = is_yes
    value.place = place
    return value


def number(amount: float, typed: str, place: Place, is_shown: bool = False) -> Whole | Decimal:
    """Returns a number that computes as `amount` and prints as `typed`."""
    value = Whole(amount) if float(amount).is_integer() and abs(amount) < 1e18 else Decimal(amount)
    value.typed = typed
    value.place = place
    value.is_shown = is_shown
    return value


def scalar(typed: str, place: Place) -> Scalar:
    """Returns a number if the text is a plain one, and otherwise a Text."""
    match = _NUMBER.fullmatch(typed) if typed[-1:].isdigit() else None
    if not match:
        words = Text(typed)
        words.place = place
        return words
    value = Decimal(typed) if match[1] else Whole(typed)
    value.typed = typed
    value.place = place
    return value


def is_by_column(value: Any) -> bool:
    """Says whether a layout's value is one that a column chooses."""
    return isinstance(value, dict) and "by" in value and "values" in value


def unstruck(value: Any) -> str:
    """Returns the value as plain letters, without what is struck out, and with ^ before what is raised."""
    # A text that carries a translation has its looks in its original.
    value = getattr(value, "original", value)
    if not isinstance(value, Styled):
        return str(value)
    kept = (stretch for stretch in value.stretches if "struck" not in stretch.looks)
    return "".join(f"^{stretch.text}" if "raised" in stretch.looks else stretch.text for stretch in kept)


def plain(value: Any) -> Any:
    """Returns the value in built-in types. A number such as 010 stays text, so that it prints as it was typed."""
    if isinstance(value, str):
        return unstruck(value) if isinstance(value, Text) else value
    if isinstance(value, Whole | Decimal):
        amount = int(value) if isinstance(value, Whole) else float(value)
        return amount if value.is_shown or str(amount) == value.typed.replace(",", ".") else value.typed
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return value
