"""The tuck box, flat, with its cut and fold lines."""

from dataclasses import replace
from functools import partial

from generator import wording
from generator.layout.geometry import Rect
from generator.layout.shapes import box, line, rounded, together
from generator.layout.tuckbox import NOTCH, TuckBox
from generator.pdf.color import BLACK, GUIDE, WHITE
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.cover import draw_key_art, lettered_parts
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE, card_scale, face
from generator.pieces.scenery import draw_sky, house_glows

BOX_BLEED = 1.5


def tuck_box(edition: Edition) -> Piece:
    settings = edition.spec.box
    pattern = TuckBox.holding(edition.card_size, settings.stack_height, sleeved=settings.sleeves)
    return Piece("box", pattern.size, partial(_draw_box, edition=edition, pattern=pattern))


def _draw_box(pen: Pen, edition: Edition, pattern: TuckBox) -> None:
    _, colors, scale = edition.words.gettext, edition.colors, card_scale(edition.card_size)
    pen.stroke(pattern.outline, colors.ground, 2 * BOX_BLEED)
    with pen.clipped(pattern.outline):
        glows = house_glows(edition, pattern.front) + house_glows(edition, pattern.back.moved(0, -10))[:2]
        lettered = [pattern.back.rows(2)[1], *lettered_parts(pattern.front), *pattern.sides, *pattern.lids]
        draw_sky(pen, edition, pattern.size.rect, glows, dpi=200, starless=lettered)
        pen.fill(box(pattern.glue_tab), WHITE)  # glue holds better on bare paper
    with pen.turned(pattern.glue_tab.inset(0.5, 6), 270) as tab:
        pen.text(_("Glue here"), tab, Style(8, BLACK, align=0.5, floor=SMALLEST_TYPE))

    with pen.turned(pattern.front, 0, min(1, pattern.width / 58, pattern.height / 89)) as front:
        draw_key_art(pen, edition, Rect.between(0, NOTCH - 2, front.right, front.bottom - 1), _("The card game"))
    with pen.turned(pattern.back, 0, min(scale, pattern.height / 88)) as panel:
        _draw_blurb(pen, edition, panel.inset(5))
    title = Style(15, colors.text, "display", align=0.5, leading=1.05, floor=SMALLEST_TYPE)
    for panel, turn in (*((side, 90) for side in pattern.sides), *((lid, 180) for lid in pattern.lids)):
        with pen.turned(panel.inset(2), turn) as label:
            pen.text(edition.title, label, title if turn == 90 else replace(title, size=12))

    pen.stroke(together(line(*fold) for fold in pattern.folds), GUIDE, 0.18, dash=(0.8, 1.6))
    pen.stroke(pattern.outline, GUIDE, 0.25)


def _draw_blurb(pen: Pen, edition: Edition, area: Rect) -> None:
    _, colors, deck = edition.words.gettext, edition.colors, edition.spec.deck
    card = Rect.around((0, -24), *edition.card_size.scaled(28 / edition.card_size.height))
    for turn, entry in zip(
        (-21, -7, 7, 21), (deck[0], deck[len(deck) // 4], deck[len(deck) // 2], deck[-1]), strict=True
    ):
        with pen.moved((area.center[0], area.y + 40), turn):
            pen.place(face(edition.miniature, entry), card, window=rounded(card, 1.2))
            pen.stroke(rounded(card, 1.2), colors.muted, 0.2)
    blurb = _(
        "The empire has fallen. Send out your ships, rediscover its planets and lay them out in clusters "
        "before your rivals do."
    )
    text = Rect.between(area.x, area.y + 37, area.right, area.bottom - 11)
    pen.text(blurb, text, Style(9.5, colors.text, align=0.5, leading=1.3, floor=SMALLEST_TYPE))
    facts = _(
        "%(cards)s · for 1 to %(players)s players",
        cards=wording.cards(edition.words, len(deck)),
        players=edition.spec.rulings.players_per_deck,
    )
    footer = Rect.between(area.x, text.bottom, area.right, area.bottom)
    pen.text(facts, footer, Style(9, colors.accent, "display", 0.5, 1.1, SMALLEST_TYPE))
