"""Reads a chapter or a house rule: paragraphs, flat lists, **bold**, and a backslash that ends a line."""

import re
from collections.abc import Collection, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.diagnostics import Where
from generator.i18n.text import Span, Text
from generator.rulebook.blocks import Items, Paragraph

_PARSER = MarkdownIt("zero").enable(["list", "emphasis", "newline"])  # so that all else stays as it is typed
_MARKER = re.compile(r"(?:[-*+]|(?P<number>\d{1,9})[.)])(?: +|$)")  # whatever Markdown would begin an item with
_SHIELD = "\ufdd0"  # a noncharacter. Before a marker, it makes plain text of it


def owners_blocks(text: Text, no_items: Collection[str] = ()) -> list[Paragraph | Items]:
    """A line that begins with one of `no_items`, such as "1. Ordnung", is never an item of a list."""
    lines = [line.strip(" \t") for line in str(text).split("\n")]  # without indents, no list is within another
    items = _bulleted(lines) | _numbered(lines, tuple(no_items))
    markdown = "\n".join(_shielded(line, is_item=index in items) for index, line in enumerate(lines))

    blocks: list[Paragraph | Items] = []
    for node in SyntaxTreeNode(_PARSER.parse(markdown)).children:
        if node.type == "paragraph":
            blocks.append(Paragraph(_text(node, text.where)))
        else:
            texts = tuple(_text(item, text.where) for item in node.children)
            blocks.append(Items(node.type == "ordered_list", texts, int(node.attrs.get("start", 1))))
    return blocks


def _bulleted(lines: Sequence[str]) -> set[int]:
    """Gives the indexes of the items. A row of stars or dashes is none."""
    return {index for index, line in enumerate(lines) if line.startswith(("- ", "* ")) and line.strip("-* ")}


def _numbered(lines: Sequence[str], no_items: tuple[str, ...]) -> set[int]:
    """Gives the indexes of the lines that count 1, 2 and so on. Any other number merely begins its line."""
    counts: list[list[int]] = []
    for index, line in enumerate(lines):
        marker = _MARKER.match(line)
        if not marker or not marker["number"] or line.replace("\xa0", " ").startswith(no_items):
            continue
        if int(marker["number"]) == 1:
            counts.append([index])
        elif counts and int(marker["number"]) == len(counts[-1]) + 1:
            counts[-1].append(index)
    return {index for count in counts if len(count) > 1 for index in count}


def _shielded(line: str, *, is_item: bool) -> str:
    """Keeps the parser from finding an item where there is none, or one within another."""
    marker = _MARKER.match(line)
    if not marker:
        return line
    return marker[0] + _shielded(line[marker.end() :], is_item=False) if is_item else _SHIELD + line


def _text(node: SyntaxTreeNode, where: Where | None) -> Text:
    spans: list[Span] = []
    for words, is_bold in _words(node, is_bold=False):
        if words != "\n":
            spans.append(Span(words.replace(_SHIELD, ""), is_bold, where))
        elif spans and spans[-1].text.endswith("\\"):
            spans[-1] = spans[-1]._replace(text=spans[-1].text.removesuffix("\\").rstrip(" ") + "\n")
        else:
            spans.append(Span(" ", is_bold, where))
    return Text(tuple(span for span in spans if span.text))


def _words(node: SyntaxTreeNode, *, is_bold: bool) -> Iterator[tuple[str, bool]]:
    """Gives each stretch of text, and a newline for each end of a line."""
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
