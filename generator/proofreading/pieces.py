"""The pieces of one language in the order of the page, each beside the one that was built."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.i18n.words import translatable as _
from generator.kit.job import Job
from generator.kit.kinds.cards import playing_cards
from generator.kit.records import Shown
from generator.pdf.pen import Piece
from generator.pieces.back import back
from generator.pieces.faces import card_id
from generator.proofreading.files import Built, Pair

# The title of each part of the page, by the first word of a piece's name. Other pieces are guides for cutting.
PARTS = {
    **dict.fromkeys(("card", "back"), _("Cards")),
    **dict.fromkeys(("cover", "page"), _("Rulebook")),
    "leaflet": _("Leaflet"),
    "reference": _("Reference cards"),
    **dict.fromkeys(("ships", "ship"), _("Ships")),
    "poster": _("Board as a poster"),
    "small_board": _("Small board"),
    "box": _("Box"),
}


class Earlier(NamedTuple):
    shown: Shown
    file: Built


class Group(NamedTuple):
    """Pieces whose texts are read as one: a card, or all pages of the rulebook."""

    part: str  # its title among PARTS
    now: dict[str, Piece]
    before: dict[str, Earlier] | None  # None if there is nothing to compare with


def groups_of(job: Job, pairs: Sequence[Pair]) -> dict[str, Group]:
    placed = (
        piece for pair in pairs for sheet in pair.plan.printout.document.drawings for piece, _ in sheet.placements
    )
    now: dict[str, dict[str, Piece]] = {}
    for piece in (*(card.front for card in playing_cards(job.edition)), back(job.edition), *placed):
        if _part_of(piece.name):
            now.setdefault(_group_of(piece.name), {}).setdefault(piece.name, piece)

    before: dict[str, dict[str, Earlier]] = {}
    for file in sorted((pair.before for pair in pairs if pair.before), key=lambda file: -file.record.turn):
        own: dict[str, dict[str, Earlier]] = {}
        for name, shown in file.contents.pieces.items():
            if _part_of(name):
                own.setdefault(_group_of(name), {})[name] = Earlier(shown, file)
        before = own | before  # the newest file wins

    has_faces = any(map(card_id, before))
    groups = {}
    for key in now | before:
        part = _part_of(next(iter(now.get(key) or before[key])))
        is_new_card = has_faces and card_id(key)
        groups[key] = Group(part, now.get(key, {}), before.get(key, {} if is_new_card else None))
    return groups


def _part_of(name: str) -> str:
    return PARTS.get(name.partition(".")[0], "")


def _group_of(name: str) -> str:
    kind = name.partition(".")[0]
    return {"card": name, "cover": "page"}.get(kind, kind)
