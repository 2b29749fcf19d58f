"""Requests that could mean two things. The page asks the designer, and sends the request again with the answer."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from pnp.web.serving import Refusal

# The answers to whether something that is shared should change for everything that shares it.
ONLY_HERE = "here"
EVERYWHERE = "everywhere"


def decided(asked: Mapping[str, Any], subject: str, question: str, labels: Mapping[str, str]) -> str:
    """The answer that the request brings on this subject, which is a key of `labels`. With none, the page asks."""
    answer = dict(asked.get("answers", {})).get(subject)
    if answer not in labels:
        details = {"decision": {"subject": subject, "options": list(labels.items())}}
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, question, details)
    return str(answer)
