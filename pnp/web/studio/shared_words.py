"""Words that are written once for all languages. Typing over them in another language may be a translation."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.web.studio.decisions import EVERYWHERE, ONLY_HERE, decided

_TEMPLATE_OR_ICON = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{[\w-]+\}", re.DOTALL)


def is_translating(
    asked: Mapping[str, Any], old: Any, subject: str, called: str, language: str, languages: Sequence[str]
) -> bool:
    """Says whether typing over `old` is a translation, so that `old` is to stay in the other languages.

    The designer is asked once for each `subject`. `called` is how the question names it.
    """
    if language not in languages[1:] or not _is_words(old):
        return False
    question = f"{called} is written once for all languages. Is this a translation?"
    labels = {ONLY_HERE: f"Yes, change it only in {language}", EVERYWHERE: "No, change it in all languages"}
    return decided(asked, subject, question, labels) == ONLY_HERE


def _is_words(value: Any) -> bool:
    if not isinstance(value, str) or value.lower().endswith(PICTURE_SUFFIXES):
        return False
    return any(map(str.isalpha, _TEMPLATE_OR_ICON.sub("", value)))
