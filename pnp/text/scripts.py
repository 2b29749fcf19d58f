"""What the world's scripts need: which run right to left, join, stand tall or have no spaces, and fonts for them."""

import re
import unicodedata
from functools import cache
from itertools import accumulate

# Below this are Latin, Greek, Cyrillic and Armenian, which need none of it.
FIRST_COMPLEX = "\u0590"
_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202b\u202e\u2067"
)
_IDEOGRAPHIC = "\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff"
# Thai, Lao, Tibetan, Burmese and Khmer.
_SOUTH_EAST_ASIAN = "\u0e00-\u109f\u1780-\u17ff"
_KINDS = {
    "right-to-left": _RIGHT_TO_LEFT,
    "ideographic": _IDEOGRAPHIC,
    "unspaced": _IDEOGRAPHIC + _SOUTH_EAST_ASIAN,
    # Arabic, Syriac, N'Ko, the scripts of north India with a head line, and Mongolian.
    "joined": "\u0600-\u077f\u07c0-\u07ff\u0860-\u0a7f\u1800-\u18af\ufb50-\ufdcf\ufe70-\ufefc",
    # Marks stack above and below the letters of Arabic, and of India and South-East Asia.
    "tall": "\u0600-\u0dff" + _SOUTH_EAST_ASIAN,
}
_OLDER_EMOJI = (
    "⌚⌛⏩⏪⏫⏬⏰⏳☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⭐⭕"
)
_IDEOGRAPH_FONTS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hk": "HK", "zh-hant": "TC"}
_SCRIPT_FONTS = {"Hira": "JP", "Kana": "JP", "Hang": "KR", "Bopo": "TC", "Nkoo": "NKo"}


def has(kind: str, text: str) -> bool:
    """Says whether the text has a character of that kind of script."""
    if max(text, default="") < FIRST_COMPLEX:
        return False
    return any(kind in _kinds_of(character) for character in set(text))


@cache
def _kinds_of(character: str) -> set[str]:
    # As regular expressions, such wide ranges would take 10 ms each to compile.
    kinds = set()
    for kind, ranges in _KINDS.items():
        for first, last in re.findall("(.)(?:-(.))?", ranges):
            if first <= character <= (last or first):
                kinds.add(kind)
    return kinds


def script_of(character: str) -> str:
    """Returns the ISO 15924 code: empty for digits, signs and marks, and `Latn` for all Europe's alphabets."""
    if not character.isalpha():
        return ""
    if character < FIRST_COMPLEX or "\u1d00" <= character < "\u2e00":
        return "Latn"
    from fontTools.unicodedata import script

    code: str = script(character)
    return "" if code in ("Zyyy", "Zinh") else code


def breaks_without_spaces(text: str, language: str) -> set[int]:
    """Returns the offsets at which a line may start in Chinese, Japanese, Thai and the like."""
    if not has("unspaced", text):
        return set()
    import icu

    # An icon breaks as an ideograph does, so it keeps its punctuation.
    text = re.sub("[\ufffc\ud800-\udfff]", "\u4e00", text)
    locale = language.split("-")[0] if language.startswith(("ja", "zh")) else "en"
    breaker = icu.BreakIterator.createLineInstance(icu.Locale(f"{locale}@lb=strict"))
    breaker.setText(text)
    boundaries = set(breaker)
    starts = (index for index, offset in enumerate(utf16_offsets(text)) if offset in boundaries)
    return {start for start in starts if has("unspaced", text[start - 1 : start + 1])}


def utf16_offsets(text: str) -> list[int]:
    """Returns where ICU finds each character. It counts in UTF-16, where an emoji takes two places."""
    lengths = (2 if character > "\uffff" else 1 for character in text)
    return list(accumulate(lengths, initial=0))[:-1]


def letters(text: str) -> list[str]:
    """Splits the text into the smallest parts that must share a font: a letter with its marks, or a whole emoji."""
    clusters: list[str] = []
    for character in text:
        if clusters and _continues(clusters[-1], character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _continues(letter: str, character: str) -> bool:
    """Says whether the character belongs to the letter before it."""
    if _is_flag_half(character):
        return len(letter) == 1 and _is_flag_half(letter)
    return (
        unicodedata.category(character)[0] == "M"
        or character in "\u200c\u200d"
        # Skin tones, and the tags that spell a region's flag.
        or "\U0001f3fb" <= character <= "\U0001f3ff"
        or "\U000e0020" <= character <= "\U000e007f"
        or (letter[-1] == "\u200d" and unicodedata.category(character) in ("So", "Sm", "Cn"))
    )


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def is_emoji(letter: str) -> bool:
    """Says whether the letter asks to be drawn in colour."""
    is_usually_emoji = "\U0001f1e6" <= letter[0] <= "\U0001faff" or letter[0] in _OLDER_EMOJI
    return "\ufe0e" not in letter and ("\ufe0f" in letter or is_usually_emoji)


def is_sign(letter: str) -> bool:
    """Says whether a font of symbols may set the letter. One for mathematics has Arabic, but can't join it."""
    return script_of(letter[0]) in ("", "Latn")


def font_to_add(letter: str, language: str) -> str:
    """Returns the name of a free font that has the letter, or an empty name if none is known."""
    from fontTools.unicodedata import script, script_name

    code = script(letter[0])
    if is_emoji(letter):
        return "Noto Color Emoji"
    if code in _SCRIPT_FONTS:
        return f"Noto Sans {_SCRIPT_FONTS[code]}"
    if has("ideographic", letter):
        tag = language.lower()
        regions = (region for start, region in _IDEOGRAPH_FONTS.items() if tag.startswith(start))
        return f"Noto Sans {next(regions, 'SC')}"
    if code in ("Latn", "Grek", "Cyrl"):
        return "Noto Sans"
    if code in ("Zyyy", "Zinh", "Zzzz"):
        return ""
    return f"Noto Sans {script_name(code)}"
