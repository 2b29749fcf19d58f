"""Excel's number format codes, such as `+0;-0;0`, cut into sections and tokens."""

import operator
import re
from functools import lru_cache

from pnp.core.patterns import pattern
from pnp.core.records import Record

# Stands for the short date of whoever opens the workbook.
LOCAL_DATE = "[$-short]"
LONG_DATE = "[$-long]"
# A workbook names these by number, and doesn't spell them out.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0_);($#,##0)",
    6: "$#,##0_);($#,##0)",
    7: "$#,##0.00_);($#,##0.00)",
    8: "$#,##0.00_);($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: LOCAL_DATE,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: LOCAL_DATE + " h:mm",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);(#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);(#,##0.00)",
    41: '#,##0;(#,##0);"-"',
    42: '$#,##0;$(#,##0);$"-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '$#,##0.00;$(#,##0.00);$"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
_LONGEST_CODE = 255
_TOKEN = pattern(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|(?P<space>_.)|(?P<fill>\*.)|\[(?P<elapsed>h+|m+|s+)\]|\[(?P<bracket>[^\]]*)\]'
    r"|(?P<general>general)|(?P<noon>am/pm|a/p)|(?P<exponent>e[-+])|(?P<date>y+|m+|d+|h+|s+)|(?P<digit>[0#?])"
    r"|(?P<sign>[.,%/@;])|(?P<text>.)",
    re.IGNORECASE | re.DOTALL,
)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}


class Token(Record):
    # "text", "digit", "date", "elapsed", "noon", "local", "general", "exponent", or one of . , % / @
    kind: str
    text: str


class Section(Record):
    tokens: tuple[Token, ...]
    kinds: frozenset[str]
    # As in [>=100]
    condition: tuple[str, float] | None
    # The Windows number of the language that months are named in; 0 if none is stated.
    locale: int

    @property
    def is_date(self) -> bool:
        return not self.kinds.isdisjoint(("date", "elapsed", "noon", "local"))

    @property
    def is_duration(self) -> bool:
        return "elapsed" in self.kinds

    def takes(self, number: float) -> bool:
        return self.condition is None or bool(_TESTS[self.condition[0]](number, self.condition[1]))


@lru_cache(maxsize=500)
def sections_of(code: str) -> tuple[Section, ...]:
    """Returns the code's sections: one for all numbers, or one each for positives, negatives, zero and text."""
    code = code if 0 < len(code) <= _LONGEST_CODE else "General"
    if re.match(r"\[\$-(F800|x-sysdate)\]", code, re.IGNORECASE):
        code = LONG_DATE
    parts: list[list[re.Match[str]]] = [[]]
    for match in _TOKEN.finditer(code):
        if match[0] == ";":
            parts.append([])
        else:
            parts[-1].append(match)
    return tuple(map(_section, parts))


def _section(matches: list[re.Match[str]]) -> Section:
    tokens = []
    condition = None
    locale = 0
    for match in matches:
        kind = match.lastgroup or ""
        typed = match[kind]
        if match[0] in (LOCAL_DATE, LONG_DATE):
            tokens.append(Token("local", typed[2:]))
        elif kind == "bracket":
            if test := re.fullmatch(r"(<>|[<>]=?|=)\s*(-?\d+\.?\d*)", typed):
                condition = test[1], float(test[2])
            elif money := re.fullmatch(r"\$([^-]*)(?:-([0-9A-Fa-f]+)|-.*)?", typed):
                tokens.append(Token("text", money[1]))
                locale = int(money[2] or "0", 16) & 0xFFFF
        elif kind in ("quoted", "escaped", "space"):
            tokens.append(Token("text", " " if kind == "space" else typed))
        elif kind != "fill":
            tokens.append(Token(typed if kind == "sign" else kind, typed))
    return Section(tuple(tokens), frozenset(token.kind for token in tokens), condition, locale)
