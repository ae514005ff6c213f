"""The table of what a build makes, and of what else the index page lists."""

from collections.abc import Collection

from generator.commands import parts
from generator.i18n.words import translatable as _
from generator.publish.kind import Kind

_CARD_STOCK, _PLAIN = _("card stock, 200 g/m² or more"), _("plain paper")
_CUT = ("paper", "layout", "flip", "size", "bleed", "margin", "offset", "marks", "decks")

KINDS = {
    "cards": Kind(
        _("Cards"), _("The deck, with marks for cutting."), "cards", parts.cards, "cards", (*_CUT, "only"), _CARD_STOCK
    ),
    "poster": Kind(
        _("Board as a poster"),
        _("The large board in one piece, for a copy shop."),
        "board",
        parts.board,
        "board-poster",
    ),
    "board-tiles": Kind(
        _("Board in tiles"),
        _("The large board at true size, to glue together."),
        "board",
        parts.board_tiles,
        "board-tiles",
        ("paper", "margin"),
        _PLAIN,
    ),
    "board-sheet": Kind(
        _("Small board"),
        _("One flat sheet, for the ships only."),
        "board",
        parts.board_sheet,
        "board-sheet",
        ("paper", "margin"),
        _PLAIN,
    ),
    "rulebook": Kind(
        _("Rulebook"),
        _("In reading order, for a screen or a copy shop."),
        "rulebook",
        parts.rulebook,
        "rulebook",
        ("page", "size"),
    ),
    "booklet": Kind(
        _("Rulebook as a booklet"),
        _("Arranged for folding and stapling at home."),
        "rulebook",
        parts.booklet,
        "booklet",
        ("sheet", "size"),
        _PLAIN,
    ),
    "rulebook-html": Kind(
        _("Rulebook for phones"),
        _("A web page that also suits screen readers."),
        "rulebook",
        parts.web_rulebook,
        "rulebook",
        ("size",),
        suffix=".html",
    ),
    "leaflet": Kind(
        _("Leaflet"),
        _("All the rules and a small board. It folds into the box."),
        "rulebook",
        parts.leaflet,
        "leaflet",
        ("sheet", "sides", "size", "margin"),
        _PLAIN,
    ),
    "box": Kind(
        _("Box"),
        _("A tuck box for the cards, the leaflet and the ships."),
        "extras",
        parts.box,
        "box",
        ("paper", "size", "margin", "sleeves", "stack", "boxed decks"),
        _CARD_STOCK,
    ),
    "markers": Kind(
        _("Ships"),
        _("The markers, to fold and glue."),
        "extras",
        parts.markers,
        "markers",
        ("paper", "margin", "marks"),
        _PLAIN,
    ),
    "reference": Kind(
        _("Reference cards"),
        _("The turn and the scoring table, for each player."),
        "extras",
        parts.reference,
        "reference",
        _CUT,
        _CARD_STOCK,
    ),
    "calibration": Kind(
        _("Calibration"),
        _("Measures how far your printer shifts the backs."),
        make=parts.calibration,
        stem="calibration",
        traits=("paper", "edge", "offset"),
    ),
    "note": Kind(_("Export"), _("A folder of files to upload. This note says how to use them.")),
    "index": Kind(_("Download site"), _("A folder to put on a web server, or to hand over as a zip file.")),
}


def build_kinds(chosen_parts: Collection[str] = ()) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.part and (kind.part in chosen_parts or not chosen_parts)]
