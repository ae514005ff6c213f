"""Where on the page each file stands, and with which decks."""

from collections.abc import Iterator, Sequence

from generator.downloads.decks import WIDE_MARGIN, Choice, PrintedDeck, gather, goes_with
from generator.kit.kinds import LISTINGS
from generator.kit.records import Record

Place = tuple[Record, str]  # a file, and its section of the page


def shelve(
    decks: Sequence[PrintedDeck], files: Sequence[Record], *, is_site: bool, can_pick: bool
) -> dict[Place, list[Choice]]:
    """Gives the place of each file in printing order, with the choices that show it there.

    A file that no choice leads to comes last, and always shows. `can_pick` says whether the page lets one pick a deck.
    """
    choices: dict[Place, list[Choice]] = {}
    for deck in decks:
        for place in _with_remedies(deck, files) if is_site else _places(deck):
            choices.setdefault(place, []).extend(deck.choices)
    in_reach = set()
    for (file, _), leading_there in choices.items():
        if any(can_pick or choice.picked is None for choice in leading_there):
            in_reach.add(file)
    shelved = {place: choices[place] for place in sorted(choices, key=_printing_order)}
    return shelved | {(file, "other"): [] for file in files if file not in in_reach}


def _places(deck: PrintedDeck) -> Iterator[Place]:
    for file in deck.records:
        is_spare = "cards" in deck.kinds if file.is_reprint else file.kind in deck.included
        yield file, "spare" if is_spare else "other" if file.is_reprint else LISTINGS[file.kind].shelf


def _with_remedies(deck: PrintedDeck, files: Sequence[Record]) -> Iterator[Place]:
    """Where a build's page has commands, the site has files."""
    yield from ((file, "sleeves" if file.options.sleeves else section) for file, section in _places(deck))
    for file, section in _places(gather(deck.options.but(margin=WIDE_MARGIN), files)):
        if file not in deck.records:
            yield file, "spare" if section == "spare" else "margins"
    sheets = (file for file in files if file.kind == "calibration")
    yield from ((sheet, "calibration") for sheet in sheets if goes_with(deck.options, sheet.kind, sheet.options))


def _printing_order(place: Place) -> tuple[bool, int, bool]:
    kind, layout = place[0].kind, place[0].options.printer.layout
    return LISTINGS[kind].shelf != "tonight", list(LISTINGS).index(kind), layout == "backs"
