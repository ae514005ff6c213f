"""Turns the rendered template into blocks.

Markdown only ever sees what is typed in the template. Each message, name and figure is held back and stands in it as a
ticket, so that nothing a translator or designer typed can be read as markup.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.diagnostics import InputError, Where
from generator.files import File
from generator.i18n.extract import with_imports
from generator.i18n.templating import template_line
from generator.i18n.text import Text
from generator.rulebook.blocks import Block, Figure, Heading, Items, Note, PageBreak, Paragraph, Passage, Table, listed
from generator.templates import Templates

SMALL_PRINT = Text()  # prints nothing, and makes small print of the paragraph that it begins
_TICKET = re.compile("\ufdd0([0-9]+)\ufdd1")  # noncharacters, which Unicode reserves for such internal use
_CELL_END = re.compile(r"(?<!\\)\|")
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "fence", "backticks", "reference"])


@dataclass
class Tickets:
    """What a template has printed, by the numbers that stand for it in the Markdown."""

    files: list[File]  # the templates that the user can edit, the main one first
    held: list[Text | Figure] = field(default_factory=list)
    _printed: set[tuple[str, Where | None]] = field(default_factory=set)
    _lines: list[str] = field(default_factory=list)  # of the Markdown

    @classmethod
    def of(cls, template: str, templates: Templates) -> "Tickets":
        """Gives empty tickets for a template. Their `files` are the user's own among it and its imports."""
        return cls([file for file in with_imports(template, templates).values() if templates.where(file)])

    def where(self, markdown: str) -> Where | None:
        """Gives the line of the user's templates in which this Markdown is typed.

        If no line has it, this gives the first of those templates, or None if the user has none.
        """
        between_tickets = _TICKET.split(markdown)[::2]  # the parts at odd indexes are the tickets' numbers
        typed = max(between_tickets, key=len).strip()
        if typed:
            for file in self.files:
                text = file.text()
                if typed in text:
                    return file.where(text.count("\n", 0, text.index(typed)) + 1)
        return self.files[0].where() if self.files else None

    def running(self) -> Where | None:
        """Gives the template line that is being run, or None if it is not in one of the user's templates."""
        line = template_line() if self.files else None
        return line if line and line.file in (file.where().file for file in self.files) else None

    def issue(self, value: object) -> str:
        """Holds back a value that the template prints, and gives the ticket that stands for it.

        A string is given back as it is if it is blank, or has tickets already, as the result of `show` or a macro has.
        """
        if isinstance(value, str) and (_TICKET.search(value) or not value.strip()):
            return value
        held = value if isinstance(value, Figure) else Text.of(value)
        if isinstance(held, Text) and held.spans:
            self._printed.update((span.text, span.where) for span in held.spans)
            # A text without a line gets the template's. A Passage would lose its following blocks by that.
            if not held.where and not isinstance(held, Passage) and (line := self.running()):
                held = Text(tuple(span._replace(where=line) for span in held.spans))
        self.held.append(held)
        return f"\ufdd0{len(self.held) - 1}\ufdd1"

    def has(self, text: Text) -> bool:
        """Says whether the template has printed this text, alone or within a longer one."""
        if isinstance(text, Passage) and text.following:
            return any(held is text for held in self.held)
        return all((span.text, span.where) in self._printed for span in text.spans)

    def blocks(self, markdown: str) -> list[Block]:
        """Parses the rendered template, with each ticket replaced by what it stands for."""
        self._lines = markdown.split("\n")
        return [block for node in SyntaxTreeNode(_PARSER.parse(markdown)).children for block in self._blocks(node)]

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[Block]:
        """Yields a top-level node's blocks: its own, then those that follow a `Passage` in it, then its figures."""
        contents = list(self._contents(node))
        text = _joined(contents)
        match node.type:
            case "heading":
                yield Heading(min(int(node.tag[1]), 2), text)
            case "bullet_list" | "ordered_list":
                items = (list(self._contents(item)) for item in node.children)
                numbered = node.type == "ordered_list"
                start = int(node.attrs.get("start", 1))
                yield from listed(((_joined(item), _following(item)) for item in items), numbered=numbered, start=start)
            case "table":
                rows = (row for section in node.children for row in section.children)
                yield Table(tuple(tuple(_joined(self._contents(cell)) for cell in row.children) for row in rows))
            case "blockquote":
                yield Note(text)
            case "hr":
                yield PageBreak()
            case _ if str(text).strip():
                yield Paragraph(text, is_small_print=contents[0] is SMALL_PRINT)
        if not node.type.endswith("_list"):  # in a list, `listed` has put them below their items
            yield from _following(contents)
        yield from (item for item in contents if isinstance(item, Figure))

    def _contents(self, node: SyntaxTreeNode, bold: bool = False) -> Iterator[Text | Figure]:
        """Yields the texts and figures within a node, in reading order."""
        self._refuse_loss(node)
        is_as_typed = node.type == "em" or node.markup == "__"  # only ** is markup
        continues_item = node.type == "paragraph" and node.level > 0 and node.previous_sibling
        if continues_item or node.type in ("softbreak", "hardbreak"):
            yield Text.of(" ")
        if node.type == "text":
            yield from self._redeemed(node.content, bold)
        if is_as_typed:
            yield Text.of(node.markup)
        for child in node.children:
            yield from self._contents(child, bold or node.markup == "**")
        if is_as_typed:
            yield Text.of(node.markup)

    def _redeemed(self, markdown: str, bold: bool) -> Iterator[Text | Figure]:
        """Yields the typed parts of a plain text, and what each ticket between them stands for."""
        for index, chunk in enumerate(_TICKET.split(markdown)):
            if not chunk:
                continue
            is_ticket = index % 2 == 1
            item = self.held[int(chunk)] if is_ticket else Text.of(chunk, self.where(chunk))
            if bold and isinstance(item, Text):
                item = replace(item, spans=item.bold().spans)  # unlike `bold` alone, this keeps a Passage whole
            yield item

    def _refuse_loss(self, node: SyntaxTreeNode) -> None:
        """Raises an error for Markdown that would silently be lost in print."""
        line = self._line(node)
        is_nested_list = node.type.endswith("_list") and node.level > 0
        if node.type in ("link", "image") or is_nested_list:
            hint = "It takes headings, paragraphs, flat lists, tables, **bold**, > notes and --- page breaks."
            raise InputError.of(f"the rulebook cannot print a Markdown {node.type} here", hint, self.where(line))
        if node.type == "tr" and _has_more_cells(line, len(node.children)):
            hint = "Add a head for it, or write \\| for a bar within a cell."
            raise InputError.of("this row has more cells than its table has heads", hint, self.where(line))

    def _line(self, node: SyntaxTreeNode) -> str:
        """Gives the text of the Markdown line in which the node begins. An inline node takes its parent's line."""
        if node.map:
            return self._lines[node.map[0]]
        return self._line(node.parent) if node.parent else ""


def _has_more_cells(line: str, count: int) -> bool:
    """Says whether a table's row has text beyond its first `count` cells."""
    cells = _CELL_END.split(line.strip().removeprefix("|"))
    return any(cell.strip() for cell in cells[count:])


def _joined(contents: Iterable[Text | Figure]) -> Text:
    """Joins the texts, and leaves the figures out."""
    return Text.join("", (item for item in contents if isinstance(item, Text)))


def _following(contents: Iterable[Text | Figure]) -> list[Paragraph | Items]:
    """Gives the lists and paragraphs that follow the owner's passages among the contents."""
    return [block for item in contents if isinstance(item, Passage) for block in item.following]
