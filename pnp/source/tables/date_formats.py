"""A date or a time as Excel shows it under a format code. A workbook keeps it as a number of days."""

import datetime
import re
from functools import lru_cache
from locale import windows_locale
from typing import TYPE_CHECKING

from pnp.source.tables.format_codes import Section, Token

if TYPE_CHECKING:
    from babel import Locale

_SECONDS = {"h": 3600, "m": 60, "s": 1}


def moment_of(days: float, places: int = 3) -> datetime.datetime | None:
    """Returns the moment with its seconds rounded to `places`, or None if the calendar doesn't reach it."""
    # Excel counts a 29 February 1900, which never was.
    start = datetime.datetime(1899, 12, 30 if days >= 60 else 31)
    try:
        return start + datetime.timedelta(seconds=round(days * 86_400, places))
    except OverflowError:
        return None


def shown_date(days: float, section: Section, language: str) -> str | None:
    tokens = section.tokens
    places = min(3, sum(token.kind == "digit" for token in tokens))
    has_seconds = any(_unit(token) == "s" for token in tokens)
    moment = moment_of(abs(days) if section.is_duration else days, places if has_seconds else 0)
    if moment is None:
        return None
    language = windows_locale.get(section.locale, language)
    minute_tokens = _minute_tokens(tokens)
    has_day = any(_unit(token) == "d" for token in tokens)
    hour = (moment.hour - 1) % 12 + 1 if "noon" in section.kinds else moment.hour
    clock = {"h": hour, "m": moment.minute, "s": moment.second}
    parts = ["-"] if section.is_duration and days < 0 else []
    decimals = iter(f"{moment:%f}")
    for index, token in enumerate(tokens):
        unit = _unit(token)
        width = len(token.text)
        if token.kind == "elapsed":
            seconds = round(abs(days) * 86_400, places)
            parts.append(f"{int(seconds // _SECONDS[unit]):0{width}}")
        elif unit in ("h", "s") or (index in minute_tokens and width < 3):
            parts.append(f"{clock[unit]:0{min(width, 2)}}")
        elif unit:
            parts.append(_calendar_part(moment, unit, width, language, has_day))
        elif token.kind == "noon":
            half = token.text.split("/")[0 if moment.hour < 12 else 1]
            parts.append(half.upper() if len(half) > 1 else half)
        elif token.kind == "/" and section.locale:
            # It stands for the sign that the code's own language has in dates.
            separator = re.search(r"[./-]", _locale(language).date_formats["short"].pattern)
            parts.append(separator[0] if separator else "/")
        elif token.kind == "local":
            parts.append(_local_date(moment, token.text, language))
        else:
            parts.append(next(decimals, "0") if token.kind == "digit" else token.text)
    return "".join(parts)


def _minute_tokens(tokens: tuple[Token, ...]) -> set[int]:
    """Returns the indexes at which an m means minutes: after hours or before seconds. Elsewhere it is the month."""
    indexes = [index for index, token in enumerate(tokens) if _unit(token)]
    units = ["", *(_unit(tokens[index]) for index in indexes), ""]
    return {
        index
        for position, index in enumerate(indexes, 1)
        if units[position] == "m" and (units[position - 1] == "h" or units[position + 1] == "s")
    }


def _unit(token: Token) -> str:
    return token.text[0].lower() if token.kind in ("date", "elapsed") else ""


def _calendar_part(moment: datetime.datetime, unit: str, width: int, language: str, has_day: bool) -> str:
    if unit == "y":
        return str(moment.year) if width > 2 else f"{moment.year % 100:02}"
    if width < 3:
        return f"{moment.day if unit == 'd' else moment.month:0{width}}"
    length = "abbreviated" if width == 3 else "wide"
    if unit == "m" and width == 5:
        length = "narrow"
    if unit == "d":
        return str(_locale(language).days["format"][length][moment.weekday()])
    # Russian has one form of a month after a day, and another alone.
    return str(_locale(language).months["format" if has_day else "stand-alone"][length][moment.month])


def _local_date(moment: datetime.datetime, length: str, language: str) -> str:
    from babel.dates import format_date

    locale = _locale(language)
    pattern = locale.date_formats["short" if length == "short" else "full"].pattern
    return format_date(moment, re.sub("y+", "yyyy", pattern), locale)


@lru_cache(maxsize=20)
def _locale(language: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")
