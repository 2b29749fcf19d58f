"""A PDF's text operators, which turn strings into the outlines of their letters."""

from collections.abc import Sequence
from typing import Any

import pikepdf

from pnp.art.pdf.state import State, read_matrix
from pnp.graphics.geometry import IDENTITY, Matrix, Outline, Segment, chain, transformed, translation

TEXT_OPERATORS = frozenset(["BT", "Tc", "Tw", "Tz", "TL", "Ts", "Tr", "Td", "TD", "Tm", "T*", "Tj", "TJ", "'", '"'])
# The operators that only set a number, with its name in the state.
_NUMBERS = {"Tc": "letter_gap", "Tw": "word_gap", "TL": "leading", "Ts": "rise"}


class TextCursor:
    """Follows where the line starts, and where the next letter goes."""

    def __init__(self) -> None:
        self._line_start: Matrix = IDENTITY
        self._position: Matrix = IDENTITY

    def run(self, operator: str, operands: Sequence[Any], state: State) -> Outline:
        """Runs one of the TEXT_OPERATORS, and returns the letters that it shows, if any."""
        if operator in _NUMBERS:
            setattr(state, _NUMBERS[operator], float(operands[0]))
        elif operator == "Tz":
            state.text_stretch = float(operands[0]) / 100
        elif operator == "Tr":
            state.text_mode = int(operands[0])
        elif operator in ("BT", "Tm"):
            self._line_start = self._position = read_matrix(operands or IDENTITY)
        elif operator in ("Td", "TD"):
            if operator == "TD":
                state.leading = -float(operands[1])
            self._new_line(float(operands[0]), float(operands[1]))
        elif operator in ("T*", "'", '"'):
            self._new_line(0, -state.leading)
        if operator == '"':
            state.word_gap = float(operands[0])
            state.letter_gap = float(operands[1])
        if operator in ("Tj", "TJ", "'", '"'):
            return self._shown(operands[0] if operator == "TJ" else operands[-1:], state)
        return ()

    def _new_line(self, x: float, y: float) -> None:
        self._line_start = self._position = chain(translation(x, y), self._line_start)

    def _shown(self, parts: Sequence[Any], state: State) -> Outline:
        """Returns the outlines of the parts' letters. A part is a string, or a step back in thousandths of an em."""
        letters: list[Segment] = []
        size = state.font_size
        along = 0.0
        for part in parts:
            if not isinstance(part, pikepdf.String):
                along -= float(part) / 1000 * size * state.text_stretch
                continue
            for code, outline, advance in state.font.glyphs(bytes(part)):
                place = (size * state.text_stretch, 0, 0, size, along, state.rise)
                letters += transformed(outline, chain(place, self._position))
                gap = state.letter_gap
                if code == ord(" ") and state.font.code_bytes == 1:
                    gap += state.word_gap
                along += (advance * size + gap) * state.text_stretch
        self._position = chain(translation(along, 0), self._position)
        return tuple(letters)
