"""The rulebook as one HTML file that needs no other."""

from collections.abc import Callable, Iterable

from generator.i18n.text import anchor
from generator.layout.paper import A5
from generator.pdf.document import Page
from generator.pieces.cover import cover
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Figure, Heading, chapters_by_claim, with_references
from generator.rulebook.pages import subtitle
from generator.rulebook.source import rulebook_blocks
from generator.rulebook.webpage import web_page
from generator.validator import Proof

_WIDTH = 82  # millimeters that a figure may have: on a phone, its labels are then as large as the text
_IDS_OF_THE_FRAME = ("back", "contents", "scoring-table")  # rulebook.html.jinja uses these ids itself
_PIXELS_PER_MM = 8

PictureUrl = Callable[[Page, float], str]  # the URL of a page's picture, at so many pixels a millimeter


def rulebook_html(edition: Edition, proof: Proof, picture: PictureUrl) -> bytes:
    """Gives the rulebook as a web page. `picture` gives the URL for the cover and for each figure."""
    _ = edition.words.gettext

    def plain(block: Block, per_mm: float = _PIXELS_PER_MM) -> dict[str, object]:
        """Gives a block as plain values for the template. Its `kind` is the name of its class, in lowercase."""
        # Translators: in a web page, where the chapter's title is a link.
        block = with_references(block, lambda title: _("See “%(chapter)s”.", chapter=title))
        fields = {"kind": type(block).__name__.lower(), **vars(block)}
        if isinstance(block, Figure):
            del fields["piece"]
            fields["url"] = picture(Page.of(block.piece), per_mm)
            fields["width"], fields["height"] = block.piece.size.pixels(per_mm)
        if isinstance(block, Heading):
            fields |= {"anchor": anchor(block.text), "is_owners": block.is_owners}
        return fields

    blocks = rulebook_blocks(edition, proof, _WIDTH, is_web=True)
    values = {
        "cover": plain(Figure(cover(edition, A5.size, subtitle(edition)), edition.title), 3.5),
        "blocks": _with_own_anchors([plain(block) for block in blocks], chapters_by_claim(blocks)),
        "title": edition.title,
        "subtitle": subtitle(edition),
    }
    return web_page("rulebook.html.jinja", values, edition)


def _with_own_anchors(blocks: list[dict[str, object]], chapters: Iterable[int]) -> list[dict[str, object]]:
    """Makes the chapters' anchors unique, in place, by numbering each anchor that is taken, and gives the blocks.

    `chapters` are indexes of blocks. The earlier a chapter comes there, the better its claim to the plain anchor.
    """
    taken = set(_IDS_OF_THE_FRAME)
    for index in chapters:
        wanted = str(blocks[index]["anchor"])
        free = wanted
        number = 1
        while free in taken:
            number += 1
            free = f"{wanted}-{number}"
        taken.add(free)
        blocks[index]["anchor"] = free
    return blocks
