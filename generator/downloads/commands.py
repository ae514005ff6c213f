"""The commands that a build's page shows."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.downloads.sets import WIDE_MARGIN, FileSet
from generator.files import shown
from generator.kit import traits
from generator.kit.kinds import CALIBRATION, KINDS, kinds_of
from generator.kit.options import Options
from generator.kit.records import Record
from generator.kit.request import Request
from generator.shell import command_line

NAMES = ("build", "reprint", "two_decks", "wide", "sleeves", "calibrate", "offset")
_AN_OFFSET = (1.5, -2)  # the page's script puts the reader's numbers in its place


@dataclass(frozen=True)
class Commands:
    """As they can be pasted into a terminal, in the folder that this run was started in."""

    out: Path
    spec: str
    lang: str

    def renewing(self, record: Record, sets: Sequence[FileSet]) -> str:
        """Only the whole part makes a rulebook, so it gets the options of a set that the file is in."""
        if not (request := record.request):
            return ""
        if any(record.kind == kind.name for kind in KINDS):
            in_sets = (files.options for files in sets if record in files.records and record.kind == "rulebook")
            request = self._build([record.kind], next(in_sets, request.options))
        return self._typed(request)

    def for_set(self, files: FileSet, cards: Sequence[str]) -> dict[str, str]:
        """One for each of the NAMES, or "" where the set has no use for it. `cards` are the example of a reprint."""
        options, is_whole = files.options, files.takes_whole_kit

        def build(names: Sequence[str], **changes: object) -> str:
            halves = (self._build(names, options.but(layout=layout, **changes)) for layout in files.layouts)
            return "; ".join(dict.fromkeys(map(self._typed, halves)))

        whole = [] if is_whole else ["cards"]
        deck = ["cards", *({"reference"} & (files.kinds | files.included))]
        calibrate = Request("calibrate", (), traits.shaping(CALIBRATION.traits, options), (self.lang,))
        return {
            "build": build(whole),
            "reprint": build(["cards"], only=cards, decks=1),
            "two_decks": build([*deck, *["box"] * is_whole], decks=2) if options.decks == 1 else "",
            "wide": build(whole, margin=WIDE_MARGIN) if options.printer.margin < WIDE_MARGIN else "",
            "sleeves": build(["box"], sleeves=True, stack_height=None) if is_whole and not options.sleeves else "",
            "calibrate": self._typed(calibrate) if is_whole else "",
            "offset": build(deck, back_offset=_AN_OFFSET) if is_whole and options.printer.duplex else "",
        }

    def _build(self, names: Sequence[str], options: Options) -> Request:
        shaping = {trait for kind in kinds_of(names) for trait in kind.traits}
        if traits.layout in shaping:  # the leaflet and the rulebook would name another layout or paper
            shaping &= set(traits.OF_A_BUILD)
        return Request("build", tuple(names), traits.shaping(shaping, options), (self.lang,))

    def _typed(self, request: Request) -> str:
        out = ["--out", str(self.out)] if self.out != Path("output") else []
        return command_line([*self._program, *replace(request, spec=self.spec).arguments(), *out])

    @cached_property
    def _program(self) -> list[str]:
        script = shutil.which("ashes", path=sysconfig.get_path("scripts"))
        path, *module = [script] if script else [sys.executable, "-m", "generator"]
        relative = shown(Path(path))
        return [relative if os.sep in relative else path, *module]  # a bare name would be looked for on the PATH
