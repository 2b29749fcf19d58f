import pytest

import pnp
from tests.support import deck

BOARDS = {
    "grid": ("grid: {size: 10mm}", "id,row,column\na,1,1\nb,1,2\nc,1,3\nd,2,1\n"),
    "map": (
        "map: {size: 8mm, links: [{from: a, to: b}, {from: c, to: b}, {from: b, to: a, bend: 5}]}",
        "id,x,y\na,10,20\nb,30,20\nc,50,20\nd,30,60\n",
    ),
    "track": ("map: {size: 8mm, along: M 10 10 V 70}", "id\na\nb\nc\nd\n"),
}


def played(tmp_path, kind, *lines):
    component, places = BOARDS[kind]
    play = "def play(table):\n    a, b, c, d = table.items('cards')\n" + "".join(f"    {line}\n" for line in lines)
    game = deck(tmp_path, face="- background: white", component=component, files={"cards.csv": places, "play.py": play})
    return pnp.playtest(game, games=2, jobs=1, compare=False)


def notes(result):
    (run,) = result.runs
    return {name: figure.mean for name, figure in run.notes.items()}


@pytest.mark.parametrize("kind", BOARDS)
def test_around_gives_the_tables_own_items(tmp_path, kind):
    result = played(
        tmp_path,
        kind,
        "table.around('cards', b).clear()",
        "left, right = table.around('cards', b)",
        "table.note('same', left is a and right is c and table.around('cards', 'b') == [a, c])",
        "table.note('diagonal', d in table.around('cards', b, diagonals=True))",
    )
    assert notes(result) == {"same": 1, "diagonal": kind == "grid"}


@pytest.mark.parametrize(
    ("call", "words"), [("'chart', a", "no board 'chart'"), ("'cards', 'z'", "no place of 'cards'")]
)
def test_asking_for_what_is_not_there_is_an_error_at_its_line(tmp_path, call, words):
    with pytest.raises(pnp.GameError) as raised:
        played(tmp_path, "map", f"table.around({call})")
    (finding,) = raised.value.findings
    assert (finding.file, finding.line) == ("play.py", 3)
    assert words in finding.message and finding.hint
