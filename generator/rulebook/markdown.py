"""Turns the rendered template into blocks.

Markdown only ever sees what is typed in the template. Each message, name and figure is held back and stands in it as a
ticket, so that nothing a translator or designer typed can be read as markup.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.diagnostics import InputError, Where
from generator.i18n.text import Text
from generator.rulebook.blocks import Block, Figure, Heading, Items, Note, PageBreak, Paragraph, Table

SMALL_PRINT = Text()  # prints nothing, and makes small print of the paragraph that it begins
_TICKET = re.compile("\ufdd0([0-9]+)\ufdd1")  # noncharacters, which Unicode reserves for such internal use
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "fence"])


@dataclass
class Tickets:
    """What a template has printed, by the numbers that stand for it in the Markdown."""

    template: Where | None
    held: list[Text | Figure] = field(default_factory=list)

    def issue(self, value: object) -> str:
        if isinstance(value, str) and (_TICKET.search(value) or not value.strip()):  # a figure, or what a macro made
            return value
        self.held.append(value if isinstance(value, Figure) else Text.of(value, self.template))
        return f"\ufdd0{len(self.held) - 1}\ufdd1"

    def has(self, text: Text) -> bool:
        """Whether the template has printed this text, alone or within a longer one."""
        printed = {(span.text, span.where) for held in self.held if isinstance(held, Text) for span in held.spans}
        return all((span.text, span.where) in printed for span in text.spans)

    def blocks(self, markdown: str) -> list[Block]:
        return [block for node in SyntaxTreeNode(_PARSER.parse(markdown)).children for block in self._blocks(node)]

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[Block]:
        contents = list(self._contents(node))
        text = _joined(contents)
        match node.type:
            case "heading":
                yield Heading(min(int(node.tag[1]), 2), text)
            case "bullet_list" | "ordered_list":
                yield Items(node.type == "ordered_list", tuple(_joined(self._contents(item)) for item in node.children))
            case "table":
                rows = (row for section in node.children for row in section.children)
                yield Table(tuple(tuple(_joined(self._contents(cell)) for cell in row.children) for row in rows))
            case "blockquote":
                yield Note(text)
            case "hr":
                yield PageBreak()
            case _ if str(text).strip():
                yield Paragraph(text, is_small_print=contents[0] is SMALL_PRINT)
        yield from (item for item in contents if isinstance(item, Figure))

    def _contents(self, node: SyntaxTreeNode, bold: bool = False) -> Iterator[Text | Figure]:
        if node.type in ("link", "image") or (node.type.endswith("_list") and node.level):
            hint = "It takes headings, paragraphs, flat lists, tables, **bold**, > notes and --- page breaks."
            raise InputError.of(f"the rulebook cannot print a Markdown {node.type} here", hint, self.template)
        continues_item = node.type == "paragraph" and node.level and node.previous_sibling
        if continues_item or node.type in ("softbreak", "hardbreak"):
            yield Text.of(" ")
        if node.type in ("text", "code_inline"):
            for index, chunk in enumerate(_TICKET.split(node.content)):
                if chunk:
                    item = self.held[int(chunk)] if index % 2 else Text.of(chunk, self.template)
                    yield item.bold() if bold and isinstance(item, Text) else item
        for child in node.children:
            yield from self._contents(child, bold or node.type in ("strong", "em"))


def _joined(contents: Iterable[Text | Figure]) -> Text:
    return Text.join("", (item for item in contents if isinstance(item, Text)))
