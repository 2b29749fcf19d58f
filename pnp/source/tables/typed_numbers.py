"""Columns of numbers that were typed or exported as text: 1,5 and 1 200, 1.5E+03, $1.50 and 50%.

Each prints as it was typed. Reading it as a number only lets sums and comparisons use it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from pnp.core.findings import Problem, Question
from pnp.core.patterns import pattern
from pnp.source.tables.options import Labels, Questions, TableOptions
from pnp.source.values import Decimal, Map, Styled, number, unclear_number

_THOUSANDS = pattern(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
# A pattern for each decimal sign. The other sign, a space or an apostrophe may stand between thousands.
_NUMBER_PATTERNS = {
    point: (
        rf"(?P<sign>[-+−]?)[$€£¥₽]? ?(?P<whole>[1-9][0-9]{{0,2}}(?:[{other} '’][0-9]{{3}}){{1,5}}|[0-9]{{1,18}})"
        rf"(?:\{point}(?P<part>[0-9]{{1,18}}))?(?P<power>E[-+][0-9][0-9])?(?: ?(?P<unit>[%$€£¥₽]))?"
    )
    for point, other in (".,", ",.")
}
_LONGEST_NUMBER = 50


def columns_of_typed_numbers(records: Sequence[Map], options: TableOptions, has_semicolons: bool) -> Iterator[str]:
    """Yields the columns in which every cell is a number, and some cell needs more than a plain reading."""
    if options.decimal not in ("", ",", "."):
        message = f"'{options.decimal}' is not a decimal sign"
        raise Problem("bad-value", message, 'Write `decimal: ","` or `decimal: "."`.')
    # A spreadsheet parts cells with semicolons where the comma is the decimal sign.
    may_group_with_points = options.decimal == "," or (has_semicolons and not options.decimal)
    if not records:
        return
    for field in records[0]:
        if field == "id" or not all(_is_number(record[field]) for record in records):
            continue
        values = [record[field] for record in records]
        if _texts(values) or (may_group_with_points and _could_be_thousands(values)):
            yield field


def _is_number(value: object) -> bool:
    if isinstance(value, int | float) or value == "":
        return True
    if not isinstance(value, str) or isinstance(value, Styled) or len(value) > _LONGEST_NUMBER:
        return False
    return any(map(str.isdigit, value)) and any(_value(value, point) is not None for point in ".,")


def _texts(values: list[object]) -> list[str]:
    return [value for value in values if isinstance(value, str) and value != ""]


def _typed_fractions(values: list[object]) -> list[Decimal]:
    """Returns the fractions that were typed as text. A workbook's own numbers say nothing about the decimal sign."""
    return [value for value in values if isinstance(value, Decimal) and not value.is_shown]


def _could_be_thousands(values: list[object]) -> bool:
    fractions = _typed_fractions(values)
    return bool(fractions) and all(_THOUSANDS.fullmatch(str(value)) for value in fractions)


def read_typed_numbers(records: Sequence[Map], field: str, options: TableOptions, questions: Questions) -> None:
    """Turns the column's cells into numbers."""
    values = [record[field] for record in records]
    texts = _texts(values)
    signs = [sign for sign in options.decimal or ".," if all(_value(text, sign) is not None for text in texts)]
    if not signs:
        return
    if len(signs) > 1 and _typed_fractions(values) and not _could_be_thousands(values):
        signs = ["."]
    has_plain_number = any(isinstance(value, int | float) for value in values)
    for record in records:
        value = record[field]
        typed = str(value)
        if isinstance(value, Decimal) and not value.is_shown and _THOUSANDS.fullmatch(typed):
            if options.decimal == ",":
                record[field] = number(_value(typed, ",") or 0, typed, value.place)
            elif "," in signs:
                questions.findings.add(_which_sign(typed, record, questions))
        elif isinstance(value, str) and value != "":
            amounts = {_value(typed, sign) or 0 for sign in signs}
            if len(amounts) > 1:
                record[field] = unclear_number(typed, _which_sign(typed, record, questions), record.place)
            # With `cells: values`, a column of 50% or $2 may be text that a layout takes apart.
            elif has_plain_number or options.cells != "values" or re.fullmatch(r"[-+]?\d+,\d+", typed):
                record[field] = number(amounts.pop(), typed, record.place)


def _which_sign(typed: str, record: Map, questions: Questions) -> Question:
    labels: Labels = {sign: f"It is {_value(typed, sign):g}" for sign in ".,"}
    message = f"'{typed}' may be a fraction or thousands"
    return questions.about("ambiguous-number", "decimal", message, labels, record.place)


def _value(typed: str, point: str) -> float | None:
    # The compatible form has plain digits for full-width ones, and plain spaces for no-break ones.
    parts = re.fullmatch(_NUMBER_PATTERNS[point], unicodedata.normalize("NFKC", typed))
    if not parts:
        return None
    whole = re.sub("[^0-9]", "", parts["whole"])
    amount = float(f"{whole}.{parts['part'] or 0}{parts['power'] or ''}")
    if parts["sign"] in ("-", "−"):
        amount = -amount
    return amount / 100 if parts["unit"] == "%" else amount
