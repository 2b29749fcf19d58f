"""Takes out of a Markdown file what is not meant for paper, before Jinja sees it. Every line keeps its number."""

import re
from collections.abc import Callable

from pnp.core.findings import Choice, Place, Problem, Question
from pnp.core.patterns import pattern

# What a heading's {#id} becomes, since Jinja would take that for a comment.
ID_MARK = pattern("\ufdd4([^\ufdd4\n]*)\ufdd4")
Report = Callable[[Problem], None]
_KEY = r"[\w\"'][^\n:]*:(?:[ \t][^\n]*)?\n"
_OTHER_YAML = r"(?:[ \t#][^\n]*|- [^\n]*)?\n"
# It must look like YAML, since a document may also start with a rule.
_FRONT_MATTER = rf"(?m)---[ \t]*\n(?:#[^\n]*\n)*{_KEY}(?:{_KEY}|{_OTHER_YAML})*+(?:---|\.\.\.)[ \t]*$"
# A terminal's colour codes, and control characters other than white space.
_CONTROLS = pattern("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_HEADING_ID = r"\{(?:: ?)?\#[\w][^\n{}\#]*\}(?=[^\S\n]*+\#*+[^\S\n]*+$)"
# Code and Jinja are matched only to be passed over. What is never closed runs to the end, so no text is read twice.
_PARTS = rf"""(?msx)
      ^[ \t>]*+(?P<fence>`{{3,}}+(?=[^`\n]*+$)|~{{3,}}+).*?(?:^[ \t>]*+(?P=fence)[`~]*+[ \t]*+$|\Z)
    | (?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*\n).)*?(?<!`)(?P=ticks)(?!`)
    | \\[\\<`]
    | (?P<id>{_HEADING_ID})
    | \{{%[-+]?\s*raw\s*-?%\}}.*?(?:\{{%[-+]?\s*endraw|\Z)
    | \{{\{{.*?(?:\}}\}}|\Z) | \{{%.*?(?:%\}}|\Z) | \{{\#.*?(?:\#\}}|\Z)
    | (?P<hashes>^[ >]*+\#{{1,6}}+)(?:[\u00a0\u2000-\u200a\u202f\u3000]+|(?=\S)(?:(?P<title>[^\n\#{{<`]++)\#++[ ]*+$)?)
    | (?P<comment><!--.*?(?:(?P<closed>-->)(?P<blanks>[ \t]*+$)?|\Z))
    """
# Most files have none of these, and are spared compiling the pattern above.
_MAY_CHANGE = r"<!--|\{(?:: ?)?#\w|#[^\n #]"
_HEADING = pattern(r"[ >]*#{1,6}\s|[^\n]*\n[ >]*(?:=+|-+)[ \t]*$", re.MULTILINE)
_COLOUR = pattern(r"(?:[0-9a-fA-F]{3}){1,2}\b")
# Far enough back to find the start of any heading or indent.
_LONGEST_LOOK_BACK = 1000


def without_unprinted(source: str, file: str, report: Report) -> str:
    """Drops front matter, comments and control characters, marks headings' ids, and puts a space after their #."""
    source = _CONTROLS.sub("", source)
    front_matter = re.match(_FRONT_MATTER, source) if source.startswith("---") else None
    if front_matter:
        source = "\n" * front_matter[0].count("\n") + source[front_matter.end() :]
    if not re.search(_MAY_CHANGE, source):
        return source
    return re.sub(_PARTS, lambda part: _replacement(part, file, report), source)


def _replacement(part: re.Match[str], file: str, report: Report) -> str:
    """Returns what one match of `_PARTS` becomes."""
    if part["hashes"]:
        return f"{part['hashes']} {part['title'] or ''}" if _is_heading(part) else part[0]
    if part["id"]:
        if not _HEADING.match(part.string, _line_start(part)):
            return part[0]
        heading_id = part["id"].partition("#")[2].removesuffix("}").split()[0]
        return f"\ufdd4{heading_id}\ufdd4"
    if part["closed"]:
        # As a Jinja comment. Alone on its lines it takes them along, so it can stand inside a table or a list.
        starts_line = not part.string[_line_start(part) : part.start()].strip()
        breaks = "\n" * part[0].count("\n")
        ends_line = part["blanks"] is not None
        if starts_line and ends_line:
            return "{# " + breaks + " #}"
        return "{#+ " + breaks + " +#}"
    if part["comment"]:
        rest_of_line = part[0].partition("\n")[0].rstrip()
        choices = [
            Choice("To print it", old=rest_of_line, new=f"\\{rest_of_line}"),
            Choice("To end it on this line", old=rest_of_line, new=f"{rest_of_line} -->"),
        ]
        report(Question("markdown", "this comment is never closed", choices, _place(file, part)))
    return part[0]


def _is_heading(part: re.Match[str]) -> bool:
    """Says whether hashes with no plain space after them start a heading. Those of #1 and #c0ffee don't."""
    start = part.end("hashes")
    first = part.string[start]
    if first.isspace() or part["hashes"].count("#") > 1:
        return first != "#"
    if not first.isalpha() or _COLOUR.match(part.string, start):
        return False
    starts_block = part.start() == 0 or part.string.endswith("\n\n", 0, part.start())
    return starts_block or not first.islower()


def _line_start(part: re.Match[str]) -> int:
    earliest = max(0, part.start() - _LONGEST_LOOK_BACK)
    return max(earliest, part.string.rfind("\n", earliest, part.start()) + 1)


def _place(file: str, part: re.Match[str]) -> Place:
    return Place(file, part.string.count("\n", 0, part.start()) + 1)
