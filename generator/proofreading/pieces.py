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
    """A piece as a built file shows it."""

    shown: Shown
    file: Built


class Group(NamedTuple):
    """Pieces whose texts are read as one: a card, or all pages of the rulebook."""

    part: str  # its title among PARTS
    now: dict[str, Piece]
    before: dict[str, Earlier] | None  # None if there is nothing to compare with


def groups_of(job: Job, pairs: Sequence[Pair]) -> dict[str, Group]:
    """Gives the pieces of a job in their groups, by the key that `_group_of` gives."""
    fronts = [card.front for card in playing_cards(job.edition)]
    placed = (
        piece for pair in pairs for sheet in pair.plan.printout.document.drawings for piece, _ in sheet.placements
    )
    now: dict[str, dict[str, Piece]] = {}
    for piece in (*fronts, back(job.edition), *placed):
        if part_of(piece.name):
            now.setdefault(_group_of(piece.name), {}).setdefault(piece.name, piece)

    before = _built_groups([pair.before for pair in pairs if pair.before])
    has_built_cards = any(card_id(key) for key in before)
    if has_built_cards:  # a card that the built deck lacks is new, so it is compared with an empty group
        before = {key: {} for key in now if card_id(key)} | before
    return {key: Group(part_of(key), now.get(key, {}), before.get(key)) for key in now | before}


def _built_groups(files: Sequence[Built]) -> dict[str, dict[str, Earlier]]:
    """Gives the built pieces in their groups. Each group is taken from the newest file that has it."""
    groups: dict[str, dict[str, Earlier]] = {}
    for file in sorted(files, key=lambda file: file.record.run_number):
        own: dict[str, dict[str, Earlier]] = {}
        for name, shown in file.contents.pieces.items():
            if part_of(name):
                own.setdefault(_group_of(name), {})[name] = Earlier(shown, file)
        groups |= own
    return groups


def part_of(name: str) -> str:
    """Gives the title of the page's part that shows the named piece. The title is empty for a guide for cutting."""
    return PARTS.get(name.partition(".")[0], "")


def _group_of(name: str) -> str:
    """Gives the key of a piece's group. Each card is its own group, and the cover goes with the rulebook's pages."""
    kind = name.partition(".")[0]
    if kind == "card":
        return name
    if kind == "cover":
        return "page"
    return kind
