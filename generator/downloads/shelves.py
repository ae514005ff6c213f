"""Where on the page each file stands, and with which decks.

A file's section is usually the `shelf` of its kind: "tonight" (enough for a first game), "kit", "shop" or "other".
The remaining sections are "spare", and on the site those of the remedies: "sleeves", "margins" and "calibration".
"""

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
        places = _with_remedies(deck, files) if is_site else _places(deck)
        for place in places:
            choices.setdefault(place, []).extend(deck.choices)
    in_reach = set()  # without a way to pick, only the choices of the first deck can be made
    for (file, _), leading_there in choices.items():
        if any(can_pick or choice.picked is None for choice in leading_there):
            in_reach.add(file)
    shelved = {place: choices[place] for place in sorted(choices, key=_printing_order)}
    return shelved | {(file, "other"): [] for file in files if file not in in_reach}


def _places(deck: PrintedDeck) -> Iterator[Place]:
    for file in deck.records:
        yield file, _section(file, deck)


def _section(file: Record, deck: PrintedDeck) -> str:
    """Gives the section for a file of the deck. The file is a spare if the deck's cards hold its pieces already."""
    if file.is_reprint:
        return "spare" if "cards" in deck.kinds else "other"
    if file.kind in deck.included:
        return "spare"
    return LISTINGS[file.kind].shelf


def _with_remedies(deck: PrintedDeck, files: Sequence[Record]) -> Iterator[Place]:
    """Yields the places of a deck's files on the site, with those of its remedies.

    The remedies are the box for sleeves, the files with wide margins, and the calibration sheets. A build's page shows
    commands for them, but a visitor of the site cannot run any, so the site has the files.
    """
    for file, section in _places(deck):
        yield file, "sleeves" if file.options.sleeves else section
    with_wide_margins = gather(deck.options.but(margin=WIDE_MARGIN), files)
    for file, section in _places(with_wide_margins):
        if file not in deck.records:
            yield file, "spare" if section == "spare" else "margins"
    for file in files:
        if file.kind == "calibration" and goes_with(deck.options, file.kind, file.options):
            yield file, "calibration"


def _printing_order(place: Place) -> tuple[bool, int, bool]:
    """Gives a sort key: first the files for playing tonight, then by kind, and fronts before their backs."""
    file, _ = place
    can_wait = LISTINGS[file.kind].shelf != "tonight"
    is_backs = file.options.printer.layout == "backs"
    return can_wait, list(LISTINGS).index(file.kind), is_backs
