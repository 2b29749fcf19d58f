"""The words that tables have for yes and no. A value that is one of them carries its meaning with it."""

from typing import Any

from pnp.source.values import Map, Seq, Text, answer

# A spreadsheet's words for false and true, and the language's own.
_WORDS = {
    "": ("n - – — −", "y"),
    "be": ("хлусня не", "праўда так"),
    "bg": ("невярно не", "вярно да"),
    "ca": ("fals", "cert sí"),
    "cs": ("nepravda ne", "pravda ano"),
    "da": ("falsk nej", "sand ja"),
    "de": ("falsch nein", "wahr ja"),
    "el": ("ψευδές ψευδες όχι οχι", "αληθές αληθες ναι"),
    "es": ("falso", "verdadero sí si"),
    "et": ("väär ei", "tõene jah"),
    "fi": ("epätosi ei", "tosi kyllä"),
    "fr": ("faux non", "vrai oui"),
    "he": ("לא", "כן"),
    "hr": ("ne", "da"),
    "hu": ("hamis nem", "igaz igen"),
    "id": ("salah tidak", "benar ya"),
    "it": ("falso", "vero sì si"),
    "ja": ("いいえ", "はい"),
    "ko": ("아니요 아니오", "예"),
    "lt": ("ne", "taip"),
    "lv": ("nē", "jā"),
    "nb": ("usann nei", "sann ja"),
    "nl": ("onwaar nee", "waar ja"),
    "no": ("usann nei", "sann ja"),
    "pl": ("fałsz nie", "prawda tak"),
    "pt": ("falso não nao", "verdadeiro sim"),
    "ro": ("fals nu", "adevărat da"),
    "ru": ("ложь нет", "истина да"),
    "sk": ("nepravda nie", "pravda áno"),
    "sl": ("ne", "da"),
    "sr": ("ne не", "da да"),
    "sv": ("falskt nej", "sant ja"),
    "tr": ("yanlış yanliş hayır hayir", "doğru evet"),
    "uk": ("хибність ні", "істина так"),
    "zh": ("否", "是"),
}
LONGEST_ANSWER = 12


def answer_words(languages: tuple[str, ...]) -> dict[str, bool]:
    """Returns the words for yes and no in these languages, besides the English ones."""
    codes = ["", *(code.partition("-")[0] for code in languages)]
    words: dict[str, bool] = {}
    for code in codes:
        for_no, for_yes = _WORDS.get(code, ("", ""))
        words |= dict.fromkeys(for_yes.split(), True)
        words |= dict.fromkeys(for_no.split(), False)
    return words


def with_answers(value: Any, words: dict[str, bool]) -> Any:
    """Marks the words for yes and no in a copy of the value, since the original is cached."""
    if type(value) is Text:
        is_yes = words.get(value.strip().lower())
        return value if is_yes is None else answer(value, is_yes, value.place)
    if isinstance(value, Map):
        marked = Map(value.place)
        for key, inner in value.items():
            marked.put(key, with_answers(inner, words), value.places[key])
        return marked
    return Seq(value.place, [with_answers(inner, words) for inner in value]) if isinstance(value, Seq) else value
