"""The rulebook as one HTML file that needs no other."""

import base64
from collections.abc import Sequence

from generator.i18n.templating import render_template
from generator.layout.paper import A5
from generator.pdf.document import Page, render
from generator.pdf.raster import data_urls
from generator.pieces.cover import cover
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, Figure
from generator.rulebook.pages import subtitle

WEB_PAGE = A5.size  # the page that its figures are laid out for
_PIXELS_PER_MM = 9


def page_look(edition: Edition) -> dict[str, object]:
    """The fonts and colors that page.css needs."""
    fonts = {face: base64.b64encode(font.data).decode() for face, font in edition.typesetter.fonts.items()}
    return {"fonts": fonts, "colors": {name: str(color) for name, color in edition.theme.pages}}


def rulebook_html(edition: Edition, blocks: Sequence[Block]) -> bytes:
    title_picture = Figure(cover(edition.miniature, WEB_PAGE, subtitle(edition)), edition.title)
    figures = [title_picture, *(block for block in blocks if isinstance(block, Figure))]
    pdf = render([Page.of(figure.piece) for figure in figures], edition.typesetter, "", edition.words.tag)
    sizes = [figure.piece.size.pixels(4 if figure is title_picture else _PIXELS_PER_MM) for figure in figures]
    pictures = zip(data_urls(pdf, sizes), sizes, strict=True)

    def plain(block: Block) -> dict[str, object]:
        fields = {"kind": type(block).__name__.lower(), **block._asdict()}
        if fields.pop("piece", None):
            fields["url"], (fields["width"], fields["height"]) = next(pictures)
        return fields

    values = {"cover": plain(title_picture), "blocks": [plain(block) for block in blocks]}
    texts = {"title": edition.title, "subtitle": subtitle(edition)}
    html = render_template(
        "rulebook.html.jinja", values | texts | page_look(edition), edition.templates, edition.words, edition.report
    )
    return html.encode()
