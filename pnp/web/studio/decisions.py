"""Requests that could mean two things. The page asks the designer, and sends the request again with the answer."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from pnp.core.findings import Choice, Finding
from pnp.web.messages import Refusal

# The answers to whether something that is shared should change for everything that shares it.
ONLY_HERE = "here"
EVERYWHERE = "everywhere"


def decided(asked: Mapping[str, Any], subject: str, question: str, labels: Mapping[str, str]) -> str:
    """Returns the request's answer on this subject, which is a key of `labels`. With none, the page is told to ask."""
    answer = asked.get("answers", {}).get(subject)
    if not isinstance(answer, str) or answer not in labels:
        details = {"decision": {"subject": subject, "options": list(labels.items())}}
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, question, details)
    return answer


def chosen_setting(asked: Mapping[str, Any], question: Finding) -> Choice:
    """Returns the designer's answer to a question about an uploaded table, which is one of the table's settings."""
    choices = {str(index): choice for index, choice in enumerate(question.choices) if choice.setting}
    labels = {index: choice.label for index, choice in choices.items()}
    return choices[decided(asked, question.choices[0].setting, f"{asked['name']}: {question.message}", labels)]
