"""What must be printed again, in one language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from generator.downloads.commands import Commands
from generator.downloads.decks import PrintedDeck
from generator.kit.kinds import CALIBRATION, kinds_of, parts_for
from generator.kit.kinds.cards import REFERENCE
from generator.kit.records import Contents, Record
from generator.pieces.back import BACK
from generator.pieces.edition import Edition
from generator.pieces.faces import card_id
from generator.pieces.reference import reference_cards
from generator.proofreading.files import Pair


@dataclass(frozen=True)
class Sheets:
    """The sheets of one file that have changed."""

    record: Record  # of the file as it would be built now
    numbers: list[int]  # of the sheets to print, from 1
    dropped: list[int]  # the numbers of the sheets that the file no longer has

    @property
    def pages(self) -> str:
        """The pages to type into a print dialog. The text is empty unless the file is two-sided."""
        if not self.record.flip:
            return ""
        return ", ".join(f"{2 * number - 1}-{2 * number}" for number in self.numbers)


@dataclass
class Reprint:
    """The cards and sheets of one deck that must be printed again."""

    deck: PrintedDeck
    is_built: bool = False
    has_other_files: bool = False  # the language has files for other options, which are not compared
    has_new_back: bool = False
    cards: list[str] = field(default_factory=list)  # as --only takes them
    gone: dict[str, Sequence[str]] = field(default_factory=dict)  # the words on each card that is gone, by its id
    sheets: list[Sheets] = field(default_factory=list)
    uncompared: list[Record] = field(default_factory=list)

    @property
    def is_unchanged(self) -> bool:
        changes = self.has_new_back, self.cards, self.gone, self.sheets, self.uncompared
        return self.is_built and not any(changes)

    def for_cards(self, commands: Commands) -> str:
        """Gives the command that prints the changed cards, or nothing if there are none."""
        if self.has_new_back:
            return commands.for_halves(["cards"], self.deck.options)
        return commands.for_halves(["cards"], self.deck.options, only=tuple(self.cards)) if self.cards else ""

    def for_sheets(self, commands: Commands) -> str:
        """Gives the command that renews the other files, or nothing if none has changed."""
        kinds = {sheets.record.kind for sheets in self.sheets}
        names = [kind.name for kind in kinds_of(parts_for(self.deck.options)) if kind.name in kinds]
        return commands.for_halves(names, self.deck.options) if names else ""


def what_to_reprint(deck: PrintedDeck, pairs: Sequence[Pair], records: Sequence[Record]) -> Reprint:
    """Compares the deck's built files with today's, and gives what must be printed again.

    `records` are all records of the language, since an earlier release may have left files that belong to no deck.
    """
    printed = [file for file in records if file.sheets and file.kind != CALIBRATION.name]
    if not any(pair.is_built for pair in pairs):
        earlier = [file for file in printed if not file.contents]
        return Reprint(deck, is_built=bool(earlier), uncompared=earlier)
    has_other_files = any(file not in deck.records for file in printed if not file.is_reprint)
    reprint = Reprint(deck, is_built=True, has_other_files=has_other_files)
    for pair in pairs:
        if not pair.is_built:
            continue
        if not pair.before:
            reprint.uncompared.append(pair.plan.record)
        elif pair.plan.record.kind == "cards":
            _add_cards(reprint, pair, pair.before.contents)
        else:
            _add_sheets(reprint, pair, pair.before.contents, pair.before.record.sheets)
    if reprint.has_new_back:  # all cards are printed again, so none need be named
        reprint.cards = []
        reprint.sheets = [sheets for sheets in reprint.sheets if sheets.record.kind != "cards"]
    return reprint


def _add_cards(reprint: Reprint, pair: Pair, before: Contents) -> None:
    """Adds the cards that have changed or are gone.

    Only what is cut out counts, and not its place or the label of its sheet.
    """
    now = pair.now.pieces
    changed = [name for name in now if name not in before.pieces or before.pieces[name].look != now[name].look]
    reprint.has_new_back |= BACK in changed
    reprint.cards += [card_id(name) for name in changed if card_id(name)]
    reprint.gone |= {
        card_id(name): old.words for name, old in before.pieces.items() if card_id(name) and name not in now
    }

    if REFERENCE not in reprint.cards and _has_outdated_references(before, pair.plan.job.edition):
        reprint.cards.append(REFERENCE)

    # --only has no word for a card of ships, so its whole sheet is printed. pieces/ships.py names these pieces.
    ship_cards = [name for name in changed if name.startswith("ships.") and name in before.pieces]
    sheets = {_sheet_of(now[name].page, pair) for name in ship_cards}
    if sheets:
        reprint.sheets.append(Sheets(pair.plan.record, sorted(sheets), []))


def _has_outdated_references(built: Contents, edition: Edition) -> bool:
    """Says whether the reference cards on the built file's last sheet have changed.

    They count even if they have no room there now.
    """
    # pieces/reference.py names these pieces.
    printed = {shown.look for name, shown in built.pieces.items() if name.startswith("reference.")}
    if not printed:
        return False
    current = {side.drawing.fingerprint for card in reference_cards(edition) for side in card}
    return not printed.issubset(current)


def _add_sheets(reprint: Reprint, pair: Pair, before: Contents, sheets_before: int) -> None:
    """Adds the sheets of a file that have changed or are gone."""
    record = pair.plan.record
    # A page that only one of the two has is a change too: it may be the reverse of a sheet.
    looks = zip_longest(pair.now.pages, before.pages)
    changed = {_sheet_of(page, pair) for page, (new, old) in enumerate(looks) if new != old}
    if changed:
        numbers = sorted(number for number in changed if number <= record.sheets)
        dropped = list(range(record.sheets + 1, sheets_before + 1))
        reprint.sheets.append(Sheets(record, numbers, dropped))


def _sheet_of(page: int, pair: Pair) -> int:
    """Gives the number of the sheet that a page is on. Pages count from 0, and sheets from 1."""
    pages_per_sheet = 2 if pair.plan.record.flip else 1
    return page // pages_per_sheet + 1
