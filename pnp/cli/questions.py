"""Puts a question to the person at the terminal."""

import sys

import click

from pnp.cli import console
from pnp.core.findings import Choice, Finding


def is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def ask(question: Finding) -> Choice:
    console.say(str(question), "yellow")
    by_number = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    for number, choice in by_number.items():
        console.say(f"  {number}. {choice.label}")
    while (typed := click.prompt("Type a number, or Ctrl+C to stop", err=True).strip()) not in by_number:
        pass
    return by_number[typed]
