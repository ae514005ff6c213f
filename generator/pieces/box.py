"""The tuck box, flat, and its cut and fold lines."""

from dataclasses import replace
from functools import partial

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect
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
    """Gives the printed side of the box. Its bleed follows its outline, which spares the ink around it."""
    draw = partial(_draw_box, edition=edition, pattern=pattern, decks=decks, bleed=bleed)
    return Piece("box", pattern.size, draw, edition.pen)


def die_lines(edition: Edition, pattern: TuckBox) -> Piece:
    """Gives the cut and the folds, which a shop gets on a page of their own."""

    def draw(pen: Pen) -> None:
        pen.stroke(segments(pattern.folds), BLACK, 0.18, dash=(0.8, 1.6))
        pen.stroke(pattern.outline, BLACK, 0.25)

    return Piece("die_lines", pattern.size, draw, edition.pen)


def box_guides(edition: Edition, pattern: TuckBox) -> Piece:
    """Gives the guides for scissors and ruler.

    They lie on the waste alone: the cut along the box's edge, and each fold's line beyond that edge.
    """
    area = pattern.size.rect.inset(-FOLD_MARK)
    lines = dict.fromkeys(_line_across(area, fold) for fold in pattern.folds)  # folds in one line share a guide

    def draw(pen: Pen) -> None:
        with pen.clipped(box(area) + pattern.outline):
            pen.stroke(segments(lines), GUIDE, 0.18, dash=(1.2, 0.8))
            pen.stroke(pattern.outline, GUIDE, 0.5)

    return Piece("die_lines", pattern.size, draw, edition.pen)


def _line_across(area: Rect, fold: tuple[Point, Point]) -> tuple[Point, Point]:
    """Gives an upright or level fold, lengthened to the edges of the area."""
    (x, y), (end_x, _) = fold
    if x == end_x:
        return (round(x, 3), area.y), (round(x, 3), area.bottom)
    return (area.x, round(y, 3)), (area.right, round(y, 3))


def _draw_box(pen: Pen, edition: Edition, pattern: TuckBox, decks: int, bleed: float) -> None:
    _ = edition.words.gettext
    colors = edition.colors
    scale = card_scale(edition.card_size)
    pen.stroke(pattern.outline, colors.ground, 2 * bleed)
    with pen.clipped(pattern.outline):
        glows = title_nebula(edition, pattern.front) + title_nebula(edition, pattern.back.moved(0, -10))[:2]
        blurb = pattern.back.rows(2)[1]
        lettered = [blurb, *lettered_parts(pattern.front), *pattern.sides, *pattern.lids]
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
    for side in pattern.sides:
        with pen.turned(side.inset(2), 90) as label:
            pen.text(edition.title, label, title)
    for lid in pattern.lids:
        with pen.turned(lid.inset(2), 180) as label:
            pen.text(edition.title, label, replace(title, size=12))


def _draw_blurb(pen: Pen, edition: Edition, area: Rect, decks: int) -> None:
    """Draws the back of the box: a meld, what the game is about, and the numbers of cards and players."""
    _ = edition.words.gettext
    colors = edition.colors
    deck = edition.spec.deck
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
    """Draws the first meld of the scoring table, fanned, above its points."""
    colors = edition.colors
    meld = edition.spec.example_melds[0]
    count = len(meld.cards)
    pivot = area.center[0], area.y + 50
    card = Rect.around((0, -36), *edition.card_size.scaled(27 / edition.card_size.height))  # as seen from the pivot
    for index, entry in enumerate(edition.spec.entries(meld.cards)):
        with pen.moved(pivot, _FAN_ANGLE * (index / (count - 1) - 0.5)):
            pen.place(face(edition.at_usual_size, entry), card, window=rounded(card, 1.2))
            pen.stroke(rounded(card, 1.2), colors.muted, 0.2)
    style = headline(11, colors.accent)
    pen.text(wording.points(edition.words, meld.order.points), Rect(area.x, area.bottom - 4.5, area.width, 5.5), style)
