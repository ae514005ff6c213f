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
from generator.kit.kinds import CALIBRATION
from generator.kit.options import Options
from generator.kit.records import Record
from generator.shell import command_line

_OF_CARDS = (*traits.OF_CARD_SHEETS, traits.only, traits.style)


@dataclass(frozen=True)
class Commands:
    """As they can be pasted into a terminal, in the folder that this run was started in."""

    out: Path
    spec: str  # the --spec of the newest files

    def renewing(self, record: Record) -> str:
        return self._typed(record.arguments, record.source)

    def for_set(self, files: FileSet, lang: str, card: str) -> dict[str, str]:
        """Each keeps the set's options. `card` is the example for a reprint."""
        options, language = files.options, ["--lang", lang]
        wide = max(options.printer.margin, WIDE_MARGIN)
        sleeved = traits.arguments(traits.OF_A_BUILD, replace(options, sleeves=True, stack_height=None))

        def build(parts: Sequence[str], shaping: Sequence[traits.Trait], options: Options) -> str:
            halves = (replace(options, printer=replace(options.printer, layout=layout)) for layout in files.layouts)
            lines = (["build", *parts, *traits.arguments(shaping, half), *language] for half in halves)
            return "; ".join(self._typed(line, self.spec) for line in lines)

        return {
            "build": build([], traits.OF_A_BUILD, options),
            "reprint": build(["cards"], _OF_CARDS, replace(options, only=(card,), decks=1)),
            "two_decks": build([], traits.OF_A_BUILD, replace(options, decks=2)),
            "wide": build([], traits.OF_A_BUILD, replace(options, printer=replace(options.printer, margin=wide))),
            "sleeves": self._typed(["build", "extras", *sleeved, *language], self.spec),
            "calibrate": self._typed(["calibrate", *traits.arguments(CALIBRATION.traits, options), *language], ""),
        }

    def _typed(self, arguments: Sequence[str], spec: str) -> str:
        places = [
            *(["--spec", spec] if spec else []),
            *(["--out", str(self.out)] if self.out != Path("output") else []),
        ]
        return command_line([*self._program, *arguments, *places])

    @cached_property
    def _program(self) -> list[str]:
        script = shutil.which("ashes", path=sysconfig.get_path("scripts"))
        path, *module = [script] if script else [sys.executable, "-m", "generator"]
        relative = shown(Path(path))
        return [relative if os.sep in relative else path, *module]  # a bare name would be looked for on the PATH
