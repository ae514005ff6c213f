"""Keeps track of which pieces print which messages."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.i18n.messages import Key
from generator.i18n.sections import PieceName


class Usage:
    """The messages that one language has been asked for so far. A run learns from it which translations are missing."""

    def __init__(self) -> None:
        self.pieces: dict[Key, set[PieceName]] = {}  # the pieces that print each message
        self._printing: PieceName = "other"

    @contextmanager
    def printing(self, piece: PieceName) -> Iterator[None]:
        """Counts each message that is asked for within this block toward that piece."""
        before = self._printing
        self._printing = piece
        try:
            yield
        finally:
            self._printing = before

    def note(self, key: Key) -> None:
        """Notes that the current piece prints the message."""
        self.pieces.setdefault(key, set()).add(self._printing)
