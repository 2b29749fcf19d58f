"""Pairs the texts of items, layouts and game.yaml with their translations in a phrasebook."""

from collections.abc import Callable, Collection
from typing import Any, cast

from pnp.core.findings import SettingsPath
from pnp.core.records import replace
from pnp.model.game import Item
from pnp.model.keys import as_list
from pnp.model.languages import Translator, names_a_file
from pnp.model.phrases import Phrasebook, has_words, translatable
from pnp.model.plurals import example_numbers
from pnp.model.po_entries import FORM_SEPARATOR, phrase_for
from pnp.source.values import Map, Seq, Text, UnclearNumber, is_by_column, text

# The keys of a layer whose values may be printed as words.
_WORDED_KEYS = ("text", "markdown", "let", "with")
_NEVER_TRANSLATED = ("id", "count")
# The keys of game.yaml whose texts are printed, with their contexts. A star stands for every key.
_PRINTED_SETTINGS = {
    ("title",): "game title",
    ("credits",): "credits",
    ("components", "*", "name"): "component name",
    ("components", "*", "stock"): "stock",
    ("booklets", "*", "name"): "booklet name",
    ("bands", "*", "name"): "band name",
    ("variants", "*"): "variant",
    ("words", "*"): "words",
}


class PhrasebookTranslator(Translator):
    """Takes from the phrasebook whatever the game's own files don't write in its language."""

    phrasebook: Phrasebook

    def __init__(self, plain: Translator, phrasebook: Phrasebook, untranslated: Collection[str] = ()) -> None:
        """`untranslated` has the fields, as OWNER.FIELD, that print the same in every language."""
        super().__init__(plain.language, plain.languages, plain.findings, plain.known)
        self.phrasebook = phrasebook
        self._untranslated = untranslated

    def falls_back(self, value: Any) -> bool:
        if not self.is_translation(value) or value.get(self.language, "") != "":
            return False
        original = value.get(self.languages[0], "")
        # A rulebook or a picture has no entry to translate it by.
        return original != "" and not names_a_file(original)

    def pick(self, value: Any, what: str) -> Any:
        return value[self.languages[0]] if self.falls_back(value) else super().pick(value, what)

    def _paired(self, picked: Any, written: Any, pair: Callable[[Text], Any]) -> Any:
        """Applies `pair` to each text in the picked value that was not written for this language."""
        if self.is_translation(written):
            if not self.falls_back(written):
                return picked
            return self._paired(picked, written[self.languages[0]], pair)
        if isinstance(picked, Map):
            result = picked.copied()
            for key, inner in picked.items():
                if key != "by" or not is_by_column(picked):
                    result[key] = self._paired(inner, written[key], pair)
            return result
        if isinstance(picked, Seq):
            return Seq(picked.place, [self._paired(*both, pair) for both in zip(picked, written, strict=True)])
        is_text = isinstance(picked, Text) and not isinstance(picked, UnclearNumber)
        return pair(picked) if is_text else picked

    def item(self, item: Item, path: SettingsPath) -> Item:
        entry = item.entry
        if entry is None or entry.origin.is_for_one_language:
            return item
        owner = path[1]
        written = {**entry.fields, **dict(zip(item.varied, item.chosen, strict=True))}
        fields = dict(item.fields)
        for name, value in item.fields.items():
            listed = entry.each.get(name)
            has_own_list = self.is_translation(listed) and not self.falls_back(listed)
            if name in _NEVER_TRANSLATED or has_own_list or f"{owner}.{name}" in self._untranslated:
                continue
            fields[name] = self._field(name, value, written.get(name, value), f"{owner}: {item.id}")
        return replace(item, fields=fields)

    def _field(self, name: str, value: Any, written: Any, owner: str) -> Any:
        def pair(original: Text) -> Text:
            if not has_words(original) or names_a_file(original):
                return original
            phrase = phrase_for(self.phrasebook, name, original, owner)
            translation = original if phrase.translation is None else phrase.translation
            return translatable(original, translation, [phrase], translation.place)

        return self._paired(value, written, pair)

    def layers(self, written: Any, is_stock: bool) -> Any:
        return self._with_layers_paired(self.deep(written, "layers"), written, is_stock)

    def _with_layers_paired(self, picked: Any, written: Any, is_stock: bool, is_own: bool = False) -> Any:
        """Returns the layers with their texts paired. `is_own` says that they were written for this language."""
        if self.is_translation(written):
            is_own = is_own or not self.falls_back(written)
            return self._with_layers_paired(picked, self.pick(written, "layers"), is_stock, is_own)
        if isinstance(picked, Seq):
            pairs = zip(picked, written, strict=True)
            return Seq(picked.place, [self._with_layers_paired(*both, is_stock, is_own) for both in pairs])
        if not isinstance(picked, Map):
            return picked
        layer = picked.copied()
        for key, value in picked.items():
            if key not in _WORDED_KEYS:
                layer[key] = self._with_layers_paired(value, written[key], is_stock, is_own)
                continue
            if key == "markdown" and isinstance(value, str) and _is_document_name(value):
                continue
            if not is_stock and not is_own:
                value = self._paired(value, written[key], self._template)
            # Even a template that needs no translation prints values that do.
            layer[key] = self._paired(value, value, _as_its_own_translation)
        return layer

    def _template(self, source: Text) -> Text:
        if names_a_file(source) or not _template_has_words(source):
            return source
        phrase = phrase_for(self.phrasebook, "layout", source, source.place.file, is_template=True)
        translation = source if phrase.translation is None else phrase.translation
        return translatable(source, translation, [phrase], translation.place)

    def settings(self, top: Map) -> Map:
        symbols = self.pick(top.get("symbols"), "symbols")
        if isinstance(symbols, Map):
            self.phrasebook.symbols = [symbol for symbol in symbols if symbol.strip()]
        for pattern, context in _PRINTED_SETTINGS.items():
            top = self._with_replaced(top, pattern, (), context, self._setting)
        top = self._with_replaced(top, ("components", "*", "counted"), (), "counted", self._counted)
        return cast(Map, self._with_replaced(top, ("keywords",), (), "keyword", self._keywords))

    def _with_replaced(
        self,
        value: Any,
        pattern: tuple[str, ...],
        path: tuple[str, ...],
        context: str,
        translate: Callable[[Any, str, str], Any],
    ) -> Any:
        """Returns a copy of the value, with what the pattern leads to translated."""
        if not pattern:
            if self.is_translation(value) and not self.falls_back(value):
                return value
            return translate(self.pick(value, path[-1]), context, ".".join(path))
        if not isinstance(value, Map):
            return value
        result = value.copied()
        for key, inner in value.items():
            if pattern[0] in ("*", key):
                result[key] = self._with_replaced(inner, pattern[1:], (*path, key), context, translate)
        return result

    def _setting(self, value: Any, context: str, owner: str, plural: str = "") -> Any:
        if not isinstance(value, Text) or not has_words(value):
            return value
        phrase = phrase_for(self.phrasebook, context, value, owner, plural)
        self.phrasebook.of_settings.append(phrase)
        return value if phrase.translation is None else phrase.translation

    def _counted(self, value: Any, context: str, owner: str) -> Any:
        forms = as_list(value)
        if not forms or not all(isinstance(form, Text) for form in forms):
            return value
        translation = self._setting(forms[0], context, owner, plural=str(forms[-1]))
        if translation is not forms[0]:
            return Seq(value.place, _forms(translation))
        # A draft prints the first language's forms, of which this language may need more.
        lacking = len(example_numbers(self.language)) - len(forms)
        return Seq(value.place, forms + [forms[-1]] * lacking)

    def _keywords(self, value: Any, context: str, owner: str) -> Any:
        if not isinstance(value, Map):
            return value
        keywords = Map(value.place)
        for word, style in value.items():
            for form in _forms(self._setting(text(word, value.places[word]), context, f"{owner}.{word}")):
                keywords.put(str(form), style, form.place)
        return keywords


def untranslated_fields(top: Map) -> set[str]:
    """Returns the fields that components list under `untranslated`, as OWNER.FIELD."""
    fields: set[str] = set()
    components = top.get("components")
    if not isinstance(components, Map):
        return fields
    for key, component in components.items():
        if isinstance(component, Map):
            for name in as_list(component.get("untranslated", [])):
                # A table's field is listed with its table's name.
                fields |= {f"{key}.{name}", str(name)}
    return fields


def _forms(translation: Text) -> list[Text]:
    return [text(form.strip(), translation.place) for form in translation.split(FORM_SEPARATOR) if form.strip()]


def _as_its_own_translation(source: Text) -> Text:
    is_bare_template = "{" in source and type(source) is Text
    return translatable(source, source, [], source.place) if is_bare_template else source


def _is_document_name(value: str) -> bool:
    return names_a_file(value) or not set(value) & set(" \n{")


def _template_has_words(source: str) -> bool:
    if "{" not in source:
        return has_words(source)
    from pnp.model.template_words import parts_of

    parts = parts_of(source)
    return parts is not None and parts.has_words
