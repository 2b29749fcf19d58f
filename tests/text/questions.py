"""Answers a question as a designer would."""


def answer(game, finding, number):
    """Retypes the finding's line as that one of its choices says."""
    choice, lines = finding.choices[number], (game / finding.file).read_text("utf-8").split("\n")
    assert choice.old in lines[finding.line - 1]
    lines[finding.line - 1] = lines[finding.line - 1].replace(choice.old, choice.new, 1)
    (game / finding.file).write_text("\n".join(lines), "utf-8")
