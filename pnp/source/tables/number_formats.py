"""A number as Excel shows it under a format code."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from pnp.source.tables.cells import number_text
from pnp.source.tables.date_formats import shown_date
from pnp.source.tables.format_codes import Section, Token, sections_of

# Enough digits for the largest number under the longest code.
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)
# What a placeholder shows where the number has no digit for it.
_PADDING = {"0": "0", "#": "", "?": " "}


def shown_number(number: float, code: str, language: str) -> str:
    """Returns the number as its cell shows it, without the spaces that line up a column.

    Months are named in `language`, unless the code states its own.
    """
    section, needs_minus = _section_for(number, sections_of(code))
    if section is None:
        return _signed(_general(abs(number)), number < 0)
    if section.is_date:
        return (shown_date(number, section, language) or number_text(number)).strip()
    size = Decimal(f"{abs(number):.15g}")
    tokens = section.tokens
    if "digit" not in section.kinds or "general" in section.kinds:
        shown = "".join(_general(abs(number)) if token.kind in ("general", "@") else token.text for token in tokens)
        return _signed(shown.strip(), needs_minus and "general" in section.kinds)
    size = size.scaleb(2 * sum(token.kind == "%" for token in tokens))
    if _is_fraction(section):
        shown, is_zero = _fraction(size, tokens)
    elif "exponent" in section.kinds:
        shown = _scientific(size, tokens)
        is_zero = not size
    else:
        shown, is_zero = _fixed(size, tokens)
    return _signed(re.sub(" {2,}", " ", shown.strip()), needs_minus and not is_zero)


def _is_fraction(section: Section) -> bool:
    """Says whether the section has a slash between two digits' places."""
    signs = "".join(token.text[:1] or " " for token in section.tokens)
    return "/" in section.kinds and bool(re.search(r"[0#?]/[0-9#?]", signs))


def _signed(digits: str, is_negative: bool) -> str:
    return f"-{digits}" if is_negative else digits


def shown_text(words: str, code: str) -> str:
    section = sections_of(code)[-1]
    # Each @ repeats the text, and no real code has many.
    if not 0 < sum(token.kind == "@" for token in section.tokens) <= 2:
        return words
    shown = "".join(words if token.kind == "@" else token.text for token in section.tokens)
    return words if shown.strip() == words.strip() else shown.strip()


def _section_for(number: float, sections: Sequence[Section]) -> tuple[Section | None, bool]:
    """Returns the section that applies, and whether it leaves the minus sign to us."""
    sections = [section for section in sections[:3] if "@" not in section.kinds]
    if not sections:
        return None, False
    if not any(section.condition for section in sections):
        # The sections are for numbers above 0, below 0, and 0 itself.
        if number < 0 and len(sections) > 1:
            return sections[1], False
        if number == 0 and len(sections) > 2:
            return sections[2], False
        return sections[0], number < 0
    for index, section in enumerate(sections):
        is_for_negatives = index == 1 and len(sections) > 2 and not section.condition
        if section.takes(number) and not (is_for_negatives and number >= 0):
            has_own_sign = is_for_negatives or _takes_only_negatives(section)
            return section, number < 0 and not has_own_sign
    return None, False


def _takes_only_negatives(section: Section) -> bool:
    if section.condition is None:
        return False
    test, bound = section.condition
    if test == "<":
        return bound <= 0
    return test in ("<=", "=") and bound < 0


def _general(size: float) -> str:
    return f"{Decimal(number_text(size)):f}" if 1e-10 < size < 1 else number_text(size).upper()


def _fixed(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    """Returns the text, and whether the number rounds to 0."""
    point = next((index for index, token in enumerate(tokens) if token.kind == "."), len(tokens))
    digits = [index for index, token in enumerate(tokens) if token.kind == "digit"]
    kept = list[Token]()
    is_grouped = False
    follows_digit = False
    for index, token in enumerate(tokens):
        if token.kind != "," or not follows_digit:
            kept.append(token)
            follows_digit = token.kind == "digit"
        elif any(index < digit < point for digit in digits):
            is_grouped = True
        else:
            # A comma after the last digit counts in thousands.
            size = size.scaleb(-3)
    point = next((index for index, token in enumerate(kept) if token.kind == "."), len(kept))
    before = kept[:point]
    after = kept[point + 1 :]
    size = size.quantize(Decimal(1).scaleb(-_places(after)), context=_EXACT)
    whole, _, decimals = f"{size:f}".partition(".")
    decimals = _decimals(decimals, after)
    # Excel would leave a bare point after 7 under 0.#, and LibreOffice doesn't.
    has_point = point < len(kept) and (not _places(after) or decimals != "")
    shown = _whole(whole.lstrip("0"), before, is_grouped)
    shown += f".{decimals}" if has_point else decimals
    return shown, size == 0


def _places(tokens: Sequence[Token]) -> int:
    return sum(token.kind == "digit" for token in tokens)


def _whole(digits: str, tokens: Sequence[Token], is_grouped: bool = False) -> str:
    """Returns the digits in their placeholders, filled from the right. The first takes all that are left over."""
    parts = []
    left = list(digits)
    places = _places(tokens)
    written = 0
    if not places:
        return "".join(token.text for token in tokens) + digits
    for token in reversed(tokens):
        if token.kind != "digit":
            parts.append(token.text)
            continue
        places -= 1
        for _ in range(1 if places else max(1, len(left))):
            digit = left.pop() if left else _PADDING[token.text]
            ends_a_group = is_grouped and digit.isdigit() and written > 0 and written % 3 == 0
            parts.append(f"{digit}," if ends_a_group else digit)
            if digit.isdigit():
                written += 1
    return "".join(reversed(parts))


def _decimals(digits: str, tokens: Sequence[Token]) -> str:
    left = iter(digits.rstrip("0"))
    return "".join(next(left, _PADDING[token.text]) if token.kind == "digit" else token.text for token in tokens)


def _scientific(size: Decimal, tokens: Sequence[Token]) -> str:
    at = next(index for index, token in enumerate(tokens) if token.kind == "exponent")
    point = next((index for index, token in enumerate(tokens[:at]) if token.kind == "."), at)
    # With several places before the point, the exponent goes in steps of that many.
    step = max(1, _places(tokens[:point]))
    power = size.adjusted() // step * step if size else 0
    if size.scaleb(-power).quantize(Decimal(1).scaleb(-_places(tokens[point:at])), context=_EXACT) >= 10**step:
        power += step
    # E+ shows either sign, and E- only a minus.
    letter = tokens[at].text[0]
    stated_sign = tokens[at].text[1]
    sign = "-" if power < 0 else stated_sign.strip("-")
    mantissa, _ = _fixed(size.scaleb(-power), tokens[:at])
    return mantissa + letter + sign + _whole(str(abs(power)), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    """Returns the number as a fraction such as 1 1/2, and whether it rounds to 0."""
    start = bar = next(index for index, token in enumerate(tokens) if token.kind == "/")
    while start and tokens[start - 1].kind == "digit":
        start -= 1
    end = bar + 1
    while end < len(tokens) and re.fullmatch("[0-9#?]", tokens[end].text):
        end += 1
    below = "".join(token.text for token in tokens[bar + 1 : end])
    has_whole = _places(tokens[:start]) > 0
    if re.fullmatch("[1-9][0-9]*", below):
        denominator = int(below)
        numerator = int((size * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        numerator, denominator = Fraction(size).limit_denominator(max(1, 10 ** len(below) - 1)).as_integer_ratio()
    whole = 0
    if has_whole:
        whole, numerator = divmod(numerator, denominator)
    lead = [token for token in tokens[:start] if token.kind != ","]
    is_grouped = len(lead) < start
    rest = "".join(token.text for token in tokens[end:])
    if has_whole and not numerator:
        return _whole(str(whole), lead, is_grouped).rstrip() + rest, whole == 0
    shown_whole = _whole(str(whole) if whole else "", lead, is_grouped)
    return f"{shown_whole}{numerator}/{denominator}{rest}", numerator == 0
