"""A layout's template in an edition that is translated by a .po file."""

from typing import Any

from pnp.core.findings import Place
from pnp.model.expressions import Scope, printed, printed_with_marks
from pnp.model.looks import unmarked
from pnp.model.phrases import Translatable, TranslatedOutput, has_words, translatable
from pnp.model.templates import Template


class TranslatedTemplate(Template):
    """Works out its text twice: as the first language has it, and with its words and values translated."""

    source: Translatable

    def __init__(self, source: Translatable) -> None:
        super().__init__(source, getattr(source.original, "place", source.place))
        self._is_translated = source.translation != source.original
        self._translation = Template(source.translation, source.place) if self._is_translated else None

    def value(self, scope: Scope) -> Any:
        if "{" not in self.source:
            return self.source
        original_scope = self._in_first_language(scope)
        if self._whole:
            original = super().value(original_scope)
            if not self.source.phrases:
                return original
            return self._paired(original, self._translation.value(scope) if self._translation else original)

        original = self.text(original_scope)
        output = TranslatedOutput(printed_with_marks)

        def show(value: Any) -> str:
            return output.show(printed(value))

        if self._translation:
            with_marks = self._translation.rendered(scope, show)
        else:
            with_marks = self.rendered(original_scope, show)
        translation = unmarked(output.finished(with_marks), self.source.place)
        sources = [*output.printed, self.source] if self.source.phrases else output.printed
        if not sources:
            return original
        phrases = [phrase for source in sources for phrase in source.phrases]
        return translatable(original, translation, phrases, max(sources, key=len).place)

    def _in_first_language(self, scope: Scope) -> Scope:
        """Returns the scope for the original template, whose own words take the first language's plurals."""
        if not self.source.phrases or "game" not in scope:
            return scope
        return {**scope, "game": {**scope["game"], "language": scope["game"]["languages"][0]}}

    def _paired(self, original: Any, translation: Any) -> Any:
        """Joins what the expression gives with what its translation gives."""
        if isinstance(original, list) and isinstance(translation, list) and len(original) == len(translation):
            return [self._paired(*pair) for pair in zip(original, translation, strict=True)]
        if isinstance(original, dict) and isinstance(translation, dict) and original.keys() == translation.keys():
            return {key: self._paired(value, translation[key]) for key, value in original.items()}
        if not isinstance(original, str) or not has_words(original):
            return original
        if isinstance(translation, Translatable):
            phrases = [*self.source.phrases, *translation.phrases]
            return translatable(original, translation.translation, phrases, translation.place)
        return translatable(original, printed(translation), self.source.phrases, self.source.place)

    def origin(self, scope: Scope, containing: str = "") -> Place:
        value = self.value(scope)
        if not isinstance(value, Translatable):
            return super().origin(self._in_first_language(scope), containing)
        texts = [phrase.translation for phrase in value.phrases if phrase.translation is not None]
        located = [text for text in texts if containing.lower() in text.lower()]
        return max(located, key=len).place if located else value.place
