"""The commands that a build's page shows. Most of them have a deck's options, with one option changed."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.downloads.decks import WIDE_MARGIN, PrintedDeck
from generator.files import shown, shown_to_others
from generator.kit import traits
from generator.kit.kinds import CALIBRATION, kinds_of, parts_for
from generator.kit.options import Options
from generator.kit.records import Record, Request
from generator.shell import command_line

_FRIEND = "friend"  # a folder within the output folder
_AN_OFFSET = (1.5, -2)  # the page's script puts the reader's numbers in its place


@dataclass(frozen=True)
class Commands:
    """The command lines for one language, ready to paste into a terminal in the folder where this run began.

    A command is "" if it does not apply, and the page then leaves it out.
    """

    out: Path | None  # without an output folder, every command is empty
    spec: str
    lang: str
    is_for_others: bool = False  # for a page that is passed on, which names no folder outside the working directory

    def renewing(self, record: Record, decks: Sequence[PrintedDeck]) -> str:
        """Gives the command that makes a file again, or "" if its request is not known.

        Only the rulebook needs `decks`, as its command takes the options of the deck that it goes with.
        """
        if not record.request:
            return ""
        if record.kind != "rulebook":
            return self._typed(record.request)
        # `ashes build rulebook` makes the whole part, whose other files depend on more options than this one.
        options = next((deck.options for deck in decks if record in deck.records), record.options)
        return self._build(["rulebook"], options)

    def for_deck(self, deck: PrintedDeck, some_cards: str) -> dict[str, object]:
        """Gives a deck's commands, by the names that templates know. A command that the deck has no use for is empty.

        `some_cards` is the example that a reprint shows after --only.
        """
        options = deck.options
        reprints = [self._build(["cards"], half.but(decks=1), only=(some_cards,)) for half in _halves(options)]
        return {
            "build": self._rebuilding(deck),
            "zip": self._for_a_friend(parts_for(options), options),
            "reprint": "; ".join(filter(None, reprints)),
            "reprints": reprints,
            "two_decks": self._for_two_decks(deck),  # only a user's own template still shows this command
            "wide": self._rebuilding(deck, margin=WIDE_MARGIN) if options.printer.margin < WIDE_MARGIN else "",
            "sleeves": self._for_sleeves(options),
            "calibrate": self._calibrating(options),
            "offset": self._with_an_offset(deck),
        }

    def _rebuilding(self, deck: PrintedDeck, **changes: object) -> str:
        """Gives the command that builds all files of the deck, with these options changed."""
        # With fronts and backs apart, each half would get a zip file of its own.
        with_zip = deck.is_zipped and deck.options.printer.layout != "backs"
        return self.for_halves(parts_for(deck.options), deck.options.but(**changes), with_zip=with_zip)

    def _for_a_friend(self, parts: Sequence[str], deck: Options) -> str:
        """Gives the command that zips the deck for someone else.

        Fronts and backs that were apart come in one file. The offset, the sleeves and the height of the stack of cards
        are left out, as they fit only the sender's printer and cards.
        """
        layout = "duplex" if deck.printer.layout == "backs" else deck.printer.layout
        theirs = deck.but(layout=layout, back_offset=None, sleeves=None, stack_height=None)
        # A deck that differs gets a folder of its own, or it would take the place of the sender's on the page.
        out = self.out / _FRIEND if self.out and theirs != deck else self.out
        return replace(self, out=out)._build(parts, theirs, with_zip=True)

    def _for_two_decks(self, deck: PrintedDeck) -> str:
        """Gives the command that builds the cards and the box with `--decks 2`, if the deck is a single one."""
        if deck.options.decks != 1:
            return ""
        kinds = _kinds_of_cards(deck)
        if _takes_all_parts(deck.options):
            kinds.append("box")
        return self.for_halves(kinds, deck.options.but(decks=2))

    def _for_sleeves(self, deck: Options) -> str:
        """Gives the command that builds a box for cards in sleeves, unless the deck has one or its paper is small."""
        if deck.sleeves or not _takes_all_parts(deck):
            return ""
        return self.for_halves(["box"], deck.but(sleeves=True, stack_height=None))

    def _calibrating(self, deck: Options) -> str:
        if not _can_be_calibrated(deck):
            return ""
        return self._typed(Request("calibrate", (), traits.shaping(CALIBRATION.traits, deck), (self.lang,)))

    def _with_an_offset(self, deck: PrintedDeck) -> str:
        """Gives the command that builds the cards with their backs moved by an example offset."""
        if not _can_be_calibrated(deck.options):
            return ""
        return self.for_halves(_kinds_of_cards(deck), deck.options.but(back_offset=_AN_OFFSET))

    def for_halves(
        self, names: Sequence[str], deck: Options, only: tuple[str, ...] = (), *, with_zip: bool = False
    ) -> str:
        """Gives one line that builds these parts or kinds for a deck.

        If its fronts and backs are in separate files, the line has a command for each of these two halves.
        """
        commands = [self._build(names, half, only, with_zip=with_zip) for half in _halves(deck)]
        return "; ".join(dict.fromkeys(commands))  # the two are alike if the layout shapes none of the files

    def _build(self, names: Sequence[str], deck: Options, only: tuple[str, ...] = (), *, with_zip: bool = False) -> str:
        """Gives the command that builds these parts or kinds, with just the deck's options that shape them."""
        shaping = {trait for kind in kinds_of(names) for trait in kind.traits}
        if traits.layout in shaping:
            # The deck's own layout and paper must win. The leaflet's and the rulebook's traits would put others in
            # their place, such as `--layout fold` for any layout that is one-sided.
            shaping &= set(traits.OF_A_BUILD)
        options = replace(traits.shaping(shaping, deck), only=only)
        return self._typed(Request("build", tuple(names), options, (self.lang,), zip=with_zip))

    def _typed(self, request: Request) -> str:
        """Gives the command line for a request, with this spec and this output folder."""
        if not self.out:
            return ""
        as_shown = shown_to_others if self.is_for_others else str
        out = ["--out", as_shown(str(self.out))] if self.out != Path("output") else []
        return command_line([*self._program, *replace(request, spec=as_shown(self.spec)).arguments(), *out])

    @cached_property
    def _program(self) -> list[str]:
        """The words that start this program: the installed script, or else Python with the module."""
        script = shutil.which("ashes", path=sysconfig.get_path("scripts"))
        path = script or sys.executable
        relative = shown(Path(path))
        program = relative if os.sep in relative else path  # a bare name would be looked for on the PATH
        if self.is_for_others and Path(program).is_absolute():
            return ["ashes"]
        return [program] if script else [program, "-m", "generator"]


def _halves(deck: Options) -> list[Options]:
    """Gives the options of each build that a deck takes: two if its fronts and backs are apart, or else one."""
    return [deck.but(layout="fronts"), deck] if deck.printer.layout == "backs" else [deck]


def _takes_all_parts(deck: Options) -> bool:
    """Says whether the deck's paper is large enough for more than the cards."""
    return not parts_for(deck)  # a build that names no part makes all


def _can_be_calibrated(deck: Options) -> bool:
    """Says whether the backs go on the reverse of the sheets, and the paper is large enough to calibrate on."""
    return _takes_all_parts(deck) and deck.printer.prints_reverse


def _kinds_of_cards(deck: PrintedDeck) -> list[str]:
    """Gives the kinds that make the deck's cards, with the reference cards if it has any."""
    has_references = "reference" in deck.kinds | deck.included
    return ["cards", "reference"] if has_references else ["cards"]
