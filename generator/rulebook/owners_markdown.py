"""Reads a chapter or a house rule: paragraphs, flat lists, **bold**, and a backslash that ends a line."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.i18n.text import Text
from generator.rulebook.blocks import Items, Paragraph

_PARSER = MarkdownIt("zero").enable(["list", "emphasis", "newline"])  # so that all else stays as it is typed
_MARKER = re.compile(r"(?:[-*+]|(?P<number>\d{1,9})[.)])(?: +|$)")  # whatever Markdown would begin an item with
_SHIELD = "\ufdd0"  # a noncharacter. Before a marker, it makes plain text of it


def owners_blocks(text: Text, no_items: Collection[str] = ()) -> list[Paragraph | Items]:
    """Gives the paragraphs and lists of an owner's text.

    Lines that were only wrapped were joined when the spec was read, so each line break that is left prints.
    `no_items` are phrases that only look like numbered items, such as the German "1. Ordnung". Numbered lines are not a
    list if they all begin with one of these.
    """
    typed = str(text).split("\n")
    lines = [line.removesuffix("\\").strip(" \t") for line in typed]  # without indents, no list is within another
    # Counting from 1 gives the index of the line below each backslash.
    continued = {index for index, above in enumerate(typed, 1) if above.endswith("\\")}
    items = _bulleted(lines) | _numbered(lines, continued, tuple(no_items))
    markdown = "\n".join(_shielded(line, is_item=index in items) for index, line in enumerate(lines))

    blocks: list[Paragraph | Items] = []
    for node in SyntaxTreeNode(_PARSER.parse(markdown)).children:
        if node.type == "paragraph":
            blocks.append(Paragraph(_text(node, text)))
        else:
            texts = tuple(_text(item, text) for item in node.children)
            blocks.append(Items(node.type == "ordered_list", texts, int(node.attrs.get("start", 1))))
    return blocks


def _bulleted(lines: Sequence[str]) -> set[int]:
    """Gives the indexes of the lines that are bulleted items. A row of stars or dashes is not an item."""
    return {index for index, line in enumerate(lines) if line.startswith(("- ", "* ")) and line.strip("-* ")}


def _numbered(lines: Sequence[str], continued: set[int], no_items: tuple[str, ...]) -> set[int]:
    """Gives the indexes of the lines that are numbered items: two or more that count from 1, with no text between.

    `continued` has the indexes of the lines that continue the line above them, which ends in a backslash.
    """
    numbers = {index: _number_of(line) for index, line in enumerate(lines) if line}
    # A line that only continues an item does not interrupt the count.
    numbers = {index: number for index, number in numbers.items() if number is not None or index not in continued}
    items: set[int] = set()
    for _, indexes in groupby(numbers, key=lambda index: numbers[index] is None):
        run = list(indexes)
        is_counting = len(run) > 1 and [numbers[index] for index in run] == list(range(1, len(run) + 1))
        if is_counting and not all(lines[index].replace("\xa0", " ").startswith(no_items) for index in run):
            items.update(run)
    return items


def _number_of(line: str) -> int | None:
    """Gives the number that a line begins with, if Markdown would read it as a numbered item."""
    marker = _MARKER.match(line)
    return int(marker["number"]) if marker and marker["number"] else None


def _shielded(line: str, *, is_item: bool) -> str:
    """Puts `_SHIELD` before a marker such as "-" or "1." that begins the line, so that Markdown reads it as text.

    An item keeps its own marker, but a second one right after that is shielded, as it would begin a nested list.
    """
    marker = _MARKER.match(line)
    if not marker:
        return line
    if is_item:
        return marker[0] + _shielded(line[marker.end() :], is_item=False)
    return _SHIELD + line


def _text(node: SyntaxTreeNode, whole: Text) -> Text:
    """Gives the text of a node. It takes its line and its origin from the whole text."""
    words = ((typed.replace(_SHIELD, ""), is_bold) for typed, is_bold in _words(node, is_bold=False))
    return Text(tuple(whole.spans[0]._replace(text=typed, bold=is_bold) for typed, is_bold in words if typed))


def _words(node: SyntaxTreeNode, *, is_bold: bool) -> Iterator[tuple[str, bool]]:
    """Yields each stretch of text and whether it is bold, with a newline for each line break."""
    is_as_typed = node.type == "em" or node.markup == "__"  # only ** is markup
    if node.type == "text":
        yield node.content, is_bold
    elif node.type in ("softbreak", "hardbreak"):
        yield "\n", is_bold
    if is_as_typed:
        yield node.markup, is_bold
    for child in node.children:
        yield from _words(child, is_bold=is_bold or node.markup == "**")
    if is_as_typed:
        yield node.markup, is_bold
