"""The trips that a file's sheets make through the printer: one, or two if a person turns them over."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pnp.core.records import Record

Page = TypeVar("Page")


class PrintRun(Record, Generic[Page]):
    """The pages of one trip, which are a file of their own."""

    file_part: str
    pages: Sequence[Page]
    # As for a Printout.
    sides: str


def print_runs(pages: Sequence[Page], file_part: str, sides: str) -> list[PrintRun[Page]]:
    """Divides pages that are turned by hand, each front followed by its back. Others stay together."""
    if sides != "manual":
        return [PrintRun(file_part, pages, sides)]
    return [PrintRun(f"{file_part}-fronts", pages[::2], "fronts"), PrintRun(f"{file_part}-backs", pages[1::2], "backs")]
