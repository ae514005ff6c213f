"""Finds the values that are valid YAML, but that YAML reads otherwise than they were meant."""

import re
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import InputError, Report, Where, quote
from generator.spec.slips import (
    CODE,
    DASH_WITHOUT_SPACE,
    LONGEST_LINE,
    MISSING_SPACE,
    MISSING_SPACE_AFTER_DASH,
    QUOTE_IT,
    USE_A_BLOCK,
    with_space,
    write_instead,
)

_CODE_WITHOUT_SPACE = re.compile(rf"{CODE}:(?!//)\S")
_LOST_TO_COMMENT = re.compile(r" #[^\s#]+")
_NUMBER_LOST_TO_COMMENT = re.compile(r" # \d+")
# A line of text has the key of a text, or else it has no key and does not begin with a card.
_LINE_OF_TEXT = re.compile(
    rf" *(- +)?((name|text|title|caption|house_rules|{CODE}|[A-ZÄÖÜ]\w+): |(?![\w-]+: |[A-Z]\d?\b)\w)"
)
_KEY_OF_TEXT = re.compile(rf" *(- +)?(name|text|title|caption|{CODE}):( +#.*| *)")
_KEY_IN_A_BLOCK = re.compile(rf"^({CODE}: *[|>]?|place: (front|back))$", re.MULTILINE)
_BACKSLASH = re.compile(r"\\\n.")
# Programs wrap a text in double quotes with backslashes too, so there a backslash counts only between two sentences.
_BACKSLASH_IN_QUOTES = re.compile(r"(?<!\\)[^\W\d][!.,]?\\\n *[A-ZÄÖÜ]")
_TWO_ITEMS = re.compile(r"^ *([-*]|1\.) .*\n(.+\n)? *([-*]|2\.) ", re.MULTILINE)


@dataclass(frozen=True)
class TypedLines:
    """The lines of a YAML file, against which each value that the parser has read is held."""

    file: str
    lines: list[str]
    report: Report

    def check(self, event: Any) -> None:
        """Reports what is lost or misread in the scalar of this event of the parser."""
        if not event.style:
            self._check_unquoted(event)
        if event.style == "|":
            self._check_block(event)
        elif event.end_mark.line > event.start_mark.line:
            self._check_joined(event)

    def _check_block(self, event: Any) -> None:
        """Warns of a key that is indented so far that it has become a line of the text after a |."""
        if key := _KEY_IN_A_BLOCK.search(event.value):
            line = event.start_mark.line + 2 + event.value.count("\n", 0, key.start())
            hint = "Indent it less than the text above it: like the key that it belongs beside."
            self.report.warn(f"{quote(key[0])} is read as a line of the text above", hint, Where(self.file, line))

    def _check_joined(self, event: Any) -> None:
        """Warns if YAML joins lines that were meant to stay apart."""
        typed = "\n".join(self.lines[event.start_mark.line : event.end_mark.line + 1])
        backslash = _BACKSLASH_IN_QUOTES if event.style == '"' else _BACKSLASH
        if backslash.search(typed) or _TWO_ITEMS.search(typed):
            message = "the lines of this text are joined, with its list or its backslash"
            self.report.warn(message, USE_A_BLOCK, self._where(event))

    def _check_unquoted(self, event: Any) -> None:
        """Looks in an unquoted value for a missing space, and for text that is lost to a comment."""
        if event.end_mark.line >= len(self.lines):  # an empty value at the very end
            return
        first = self.lines[event.start_mark.line]
        last = self.lines[event.end_mark.line]
        if _CODE_WITHOUT_SPACE.match(event.value):
            raise self.missing_space(event.start_mark.line + 1, event.value.partition(":")[0])
        if event.value.startswith("-") and DASH_WITHOUT_SPACE.match(first) and not self._is_below_key_of_text(event):
            raise InputError.of(MISSING_SPACE_AFTER_DASH, write_instead(with_space(first)), self._where(event))
        rest = last[event.end_mark.column : event.end_mark.column + 60]
        number = _NUMBER_LOST_TO_COMMENT.match(rest) if _LINE_OF_TEXT.match(last) else None
        if comment := _LOST_TO_COMMENT.match(rest) or number:
            message = f"an unquoted # starts a comment, so {quote(comment[0].strip())} is not read"
            hint = f"{QUOTE_IT} For a comment, put two spaces before the #."
            self.report.warn(message, hint, self._where(event))

    def _is_below_key_of_text(self, event: Any) -> bool:
        """Says whether the value belongs to a key that takes no list, so that a dash can only be a hyphen."""
        for line in reversed(self.lines[: event.start_mark.line]):
            if line.strip() and not line.lstrip().startswith("#"):
                return bool(_KEY_OF_TEXT.fullmatch(line))
        return False

    def missing_space(self, number: int, key: str) -> InputError:
        """Gives the error for a key without a space after its colon, in the line with this number."""
        line = self.lines[number - 1]
        spaced = re.sub(rf"(?<![\w-])({re.escape(key)}|{CODE}):(?=\S)", r"\1: ", line)
        hint = write_instead(spaced) if len(line) < LONGEST_LINE else "Put one there."
        return InputError.of(MISSING_SPACE, hint, Where(self.file, number))

    def _where(self, event: Any) -> Where:
        return Where(self.file, event.start_mark.line + 1)
