"""Finds a Markdown file that a layer prints in every language, although no one has said that this is meant."""

import re

from pnp.core.findings import Choice, Findings, Problem, Question
from pnp.core.patterns import pattern
from pnp.layout.piece_set import MarkdownFile, PieceSet
from pnp.model.phrases import has_words
from pnp.pipeline.job import designs_of
from pnp.source.decoding import tidied

_TEMPLATE_TAG = pattern(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
# The layer's key, and its value with or without quotes.
_AS_WRITTEN = pattern(r"""markdown:\s*("[^"]*"|'[^']*'|[^,}#\n]*[^,}#\s])""")
_ADVICE = "Or translate it, and name each language's file. Until then, build one language with --lang."


def check_markdown_files(piece_set: PieceSet) -> None:
    """Asks about each file of words that this edition prints, and the first language's prints too."""
    suspects = [file for file in piece_set.markdown_files if _may_be_untranslated(file, piece_set)]
    if not suspects:
        return
    in_first_language = _files_in_first_language(piece_set)
    for file in suspects:
        if file.name in in_first_language:
            piece_set.findings.add(_question(file, piece_set))


def _may_be_untranslated(file: MarkdownFile, piece_set: PieceSet) -> bool:
    if file.is_for_each_language:
        return False
    fields = set(file.variables)
    for component in piece_set.edition.components.values():
        if fields & component.untranslated or any(fields & set(item.translated) for item in component.items):
            return False
    source = piece_set.assets.folder.read_text(file.name, findings=Findings())
    chooses_its_language = any("language" in tag for tag in _TEMPLATE_TAG.findall(source))
    return has_words(_TEMPLATE_TAG.sub(" ", source)) and not chooses_its_language


def _files_in_first_language(piece_set: PieceSet) -> set[str]:
    """Draws the first edition to see, since a layout may choose by the language in many ways."""
    first = PieceSet(piece_set.assets.unreported(), piece_set.assets.game.edition(), piece_set.page, piece_set.markdown)
    for component, item in designs_of(first.edition):
        first.draw(component, item)
    return {file.name for file in first.markdown_files}


def _question(file: MarkdownFile, piece_set: PieceSet) -> Problem:
    message = f"'{file.name}' stands for every language"
    label = "Print it in every language as it is"
    for component in piece_set.edition.components.values():
        for field in file.variables:
            if any(item.fields.get(field) == file.name for item in component.items):
                listed = (*sorted(component.untranslated), field)
                choice = Choice(label, "untranslated", listed, ("components", component.key))
                message = f"the files in '{field}' of {component.key} stand for every language"
                return Question("missing-translation", message, [choice], component.place, _ADVICE)

    place = file.place
    lines = tidied(piece_set.assets.folder.read_text(place.file, findings=Findings())).split("\n")
    written = _AS_WRITTEN.search(lines[place.line - 1])
    if not written:
        return Problem("missing-translation", message, "Name a file for each language, or the same for each.", place)
    for_each = ", ".join(f"{language}: {written[1]}" for language in piece_set.assets.game.languages)
    choice = Choice(label, old=written[0], new=f"markdown: {{{for_each}}}")
    return Question("missing-translation", message, [choice], place, _ADVICE)
