"""The tuck box, flat, and its cut and fold lines."""

from dataclasses import replace
from functools import partial

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.layout.shapes import box, rounded, segments
from generator.layout.tuckbox import NOTCH, TuckBox
from generator.pdf.color import BLACK, GUIDE, WHITE
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.cover import draw_key_art, lettered_parts
from generator.pieces.edition import Edition, card_scale
from generator.pieces.faces import SMALLEST_TYPE, face, headline
from generator.pieces.photos import draw_users_picture
from generator.pieces.scenery import draw_sky, title_nebula

BOX_BLEED = 1.5
FOLD_MARK = 5.0  # how far the marks for the folds reach beyond the pattern
_FAN_ANGLE = 44


def tuck_box(edition: Edition, pattern: TuckBox, decks: int, bleed: float = BOX_BLEED) -> Piece:
    """Its bleed follows its outline, which spares the ink around it."""
    draw = partial(_draw_box, edition=edition, pattern=pattern, decks=decks, bleed=bleed)
    return Piece("box", pattern.size, draw, edition.pen)


def die_lines(edition: Edition, pattern: TuckBox) -> Piece:
    """The cut and the folds, which a shop gets on a page of their own."""

    def draw(pen: Pen) -> None:
        pen.stroke(segments(pattern.folds), BLACK, 0.18, dash=(0.8, 1.6))
        pen.stroke(pattern.outline, BLACK, 0.25)

    return Piece("die_lines", pattern.size, draw, edition.pen)


def box_guides(edition: Edition, pattern: TuckBox) -> Piece:
    """For scissors and ruler. They lie on the waste alone: the cut along its edge, and each fold's line beyond it."""
    area = pattern.size.rect.inset(-FOLD_MARK)
    lines = dict.fromkeys(
        ((round(x, 3), area.y), (round(x, 3), area.bottom))
        if x == end[0]
        else ((area.x, round(y, 3)), (area.right, round(y, 3)))
        for (x, y), end in pattern.folds
    )

    def draw(pen: Pen) -> None:
        with pen.clipped(box(area) + pattern.outline):
            pen.stroke(segments(lines), GUIDE, 0.18, dash=(1.2, 0.8))
            pen.stroke(pattern.outline, GUIDE, 0.5)

    return Piece("die_lines", pattern.size, draw, edition.pen)


def _draw_box(pen: Pen, edition: Edition, pattern: TuckBox, decks: int, bleed: float) -> None:
    _, colors, scale = edition.words.gettext, edition.colors, card_scale(edition.card_size)
    pen.stroke(pattern.outline, colors.ground, 2 * bleed)
    with pen.clipped(pattern.outline):
        glows = title_nebula(edition, pattern.front) + title_nebula(edition, pattern.back.moved(0, -10))[:2]
        lettered = [pattern.back.rows(2)[1], *lettered_parts(pattern.front), *pattern.sides, *pattern.lids]
        draw_sky(pen, edition, pattern.size.rect, glows, dpi=200, starless=lettered)
        pen.fill(box(pattern.glue_tab), WHITE)  # glue holds better on bare paper
    with pen.clipped(box(pattern.front.inset(0, -bleed))):
        draw_users_picture(pen, edition, "cover", pattern.front)
    with pen.turned(pattern.glue_tab.inset(0.5, 6), 270) as tab:
        pen.text(_("Glue here"), tab, Style(8, BLACK, align=0.5, floor=SMALLEST_TYPE))

    with pen.turned(pattern.front, 0, min(1, pattern.width / 58, pattern.height / 89)) as front:
        draw_key_art(pen, edition, Rect.between(0, NOTCH - 2, front.right, front.bottom - 1), _("The card game"))
    with pen.turned(pattern.back, 0, min(scale, pattern.height / 88)) as panel:
        _draw_blurb(pen, edition, panel.inset(5), decks)
    title = headline(15, colors.text, leading=1.05)
    for panel, turn in (*((side, 90) for side in pattern.sides), *((lid, 180) for lid in pattern.lids)):
        with pen.turned(panel.inset(2), turn) as label:
            pen.text(edition.title, label, title if turn == 90 else replace(title, size=12))


def _draw_blurb(pen: Pen, edition: Edition, area: Rect, decks: int) -> None:
    _, colors, deck = edition.words.gettext, edition.colors, edition.spec.deck
    _draw_cluster(pen, edition, area._replace(height=36))
    blurb = _(
        "The empire lies in ashes. Place your ships before you see the cards, discover lost planets and collect "
        "them in clusters. Who will score the most?"
    )
    text = Rect.between(area.x, area.y + 37, area.right, area.bottom - 11)
    pen.text(blurb, text, Style(9.5, colors.text, align=0.5, leading=1.3, floor=SMALLEST_TYPE))
    players = decks * edition.spec.rulings.players_per_deck
    for_whom = edition.words.ngettext("for %(num)s player", "for 1 to %(num)s players", players)
    facts = Text.join(" · ", (wording.cards(edition.words, decks * len(deck)), for_whom))
    footer = Rect.between(area.x, text.bottom, area.right, area.bottom)
    pen.text(facts, footer, headline(9, colors.accent, leading=1.1))


def _draw_cluster(pen: Pen, edition: Edition, area: Rect) -> None:
    """The first meld of the scoring table, fanned, above its points."""
    colors, meld = edition.colors, edition.spec.example_melds[0]
    card, count = Rect.around((0, -36), *edition.card_size.scaled(27 / edition.card_size.height)), len(meld.cards)
    for index, entry in enumerate(edition.spec.entries(meld.cards)):
        with pen.moved((area.center[0], area.y + 50), _FAN_ANGLE * (index / (count - 1) - 0.5)):
            pen.place(face(edition.at_usual_size, entry), card, window=rounded(card, 1.2))
            pen.stroke(rounded(card, 1.2), colors.muted, 0.2)
    style = headline(11, colors.accent)
    pen.text(wording.points(edition.words, meld.order.points), Rect(area.x, area.bottom - 4.5, area.width, 5.5), style)
