"""The commands that a build's page shows. Each has a deck's options, with one of them changed."""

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
    """As they can be pasted into a terminal, in the folder that this run was started in."""

    out: Path | None  # without one, every command is empty
    spec: str
    lang: str
    is_for_others: bool = False  # they then name no folder outside the working directory

    def renewing(self, record: Record, decks: Sequence[PrintedDeck]) -> str:
        """Only the whole part makes a rulebook, so it gets the options of a deck that it goes with."""
        if record.kind == "rulebook" and record.request:
            return self._build(["rulebook"], next((deck for deck in decks if record in deck.records), record).options)
        return self._typed(record.request) if record.request else ""

    def for_deck(self, deck: PrintedDeck, some_cards: str) -> dict[str, object]:
        """By the names that templates know. A command that the deck has no use for is empty."""
        options, printer, parts = deck.options, deck.options.printer, parts_for(deck.options)

        def build(names: Sequence[str], *, with_zip: bool = False, **changes: object) -> str:
            return self.for_halves(names, options.but(**changes), with_zip=with_zip)

        is_whole, cards = not parts, ["cards", *({"reference"} & (deck.kinds | deck.included))]
        reprints = [self._build(["cards"], half.but(decks=1), only=(some_cards,)) for half in _halves(options)]
        is_zipped = deck.is_zipped and printer.layout != "backs"  # or each half would get a zip file
        calibrate = Request("calibrate", (), traits.shaping(CALIBRATION.traits, options), (self.lang,))
        return {
            "build": build(parts, with_zip=is_zipped),
            "zip": self._for_a_friend(parts, options),
            "reprint": "; ".join(filter(None, reprints)),
            "reprints": reprints,
            # Only a user's own template still shows this one.
            "two_decks": build([*cards, *["box"] * is_whole], decks=2) if options.decks == 1 else "",
            "wide": build(parts, with_zip=is_zipped, margin=WIDE_MARGIN) if printer.margin < WIDE_MARGIN else "",
            "sleeves": build(["box"], sleeves=True, stack_height=None) if is_whole and not options.sleeves else "",
            "calibrate": self._typed(calibrate) if is_whole and printer.prints_reverse else "",
            "offset": build(cards, back_offset=_AN_OFFSET) if is_whole and printer.prints_reverse else "",
        }

    def _for_a_friend(self, parts: Sequence[str], deck: Options) -> str:
        """Packs the deck in one piece, and without what was measured for one printer or one stack."""
        layout = "duplex" if deck.printer.layout == "backs" else deck.printer.layout
        theirs = deck.but(layout=layout, back_offset=None, sleeves=None, stack_height=None)
        # In this folder, another deck would take the place of the sender's on the page.
        out = self.out / _FRIEND if self.out and theirs != deck else self.out
        return replace(self, out=out)._build(parts, theirs, with_zip=True)

    def for_halves(
        self, names: Sequence[str], deck: Options, only: tuple[str, ...] = (), *, with_zip: bool = False
    ) -> str:
        """Gives one line that builds these parts or kinds, also for a deck whose fronts and backs are apart."""
        return "; ".join(dict.fromkeys(self._build(names, half, only, with_zip=with_zip) for half in _halves(deck)))

    def _build(self, names: Sequence[str], deck: Options, only: tuple[str, ...] = (), *, with_zip: bool = False) -> str:
        shaping = {trait for kind in kinds_of(names) for trait in kind.traits}
        if traits.layout in shaping:  # the leaflet and the rulebook would name another layout or paper
            shaping &= set(traits.OF_A_BUILD)
        options = replace(traits.shaping(shaping, deck), only=only)
        return self._typed(Request("build", tuple(names), options, (self.lang,), zip=with_zip))

    def _typed(self, request: Request) -> str:
        if not self.out:
            return ""
        as_shown = shown_to_others if self.is_for_others else str
        out = ["--out", as_shown(str(self.out))] if self.out != Path("output") else []
        return command_line([*self._program, *replace(request, spec=as_shown(self.spec)).arguments(), *out])

    @cached_property
    def _program(self) -> list[str]:
        script = shutil.which("ashes", path=sysconfig.get_path("scripts"))
        path, *module = [script] if script else [sys.executable, "-m", "generator"]
        relative = shown(Path(path))
        program = relative if os.sep in relative else path  # a bare name would be looked for on the PATH
        return ["ashes"] if self.is_for_others and Path(program).is_absolute() else [program, *module]


def _halves(deck: Options) -> list[Options]:
    return [deck.but(layout="fronts"), deck] if deck.printer.layout == "backs" else [deck]
