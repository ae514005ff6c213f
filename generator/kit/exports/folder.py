"""One export in one language."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Where
from generator.files import shown
from generator.i18n.text import Text
from generator.kit.job import Job
from generator.kit.plans import PicturePlan, Printout, page_each
from generator.kit.records import Record
from generator.pdf.pen import Piece
from generator.pieces.back import back
from generator.pieces.faces import face

_UPLOADED = (".png", ".jpg", ".pdf")


@dataclass(frozen=True)
class ExportFolder:
    """The folder that an export fills for one language, with the pieces and records that its targets share."""

    job: Job
    name: str  # within the folder of its language
    out: Path
    base_url: str | None = None  # where the user will put it on the web

    @property
    def path(self) -> Path:
        return self.out / self.job.edition.words.code / self.name

    @property
    def faces(self) -> list[Piece]:
        return [face(self.job.edition, entry) for entry in self.job.edition.spec.deck]

    @property
    def back(self) -> Piece:
        return back(self.job.edition)

    def record(self, kind: str, name: str) -> Record:
        return self.job.record(kind, f"{self.name}/{name}")

    def card_records(self, suffix: str) -> list[Record]:
        """Gives a record for each face, and one for the back. The names of the faces sort in the deck's order."""
        deck = self.job.edition.spec.deck
        digits = len(str(len(deck)))
        names = [f"faces/{number:0{digits}}-{entry.id}.{suffix}" for number, entry in enumerate(deck, 1)]
        faces = [self.record("face", name) for name in names]
        return [*faces, self.record("back", f"back.{suffix}")]

    def pages(self, *pieces: Piece) -> Printout:
        """Lays out a page for each piece, to be rendered as a picture."""
        return page_each(self.job, pieces, Text.of(self.name))

    def picture(self, kind: str, name: str, piece: Piece, longest_side: int) -> PicturePlan:
        """Plans a picture of one piece. `longest_side` is in pixels."""
        pixels = piece.size.pixels(longest_side / max(piece.size))
        return PicturePlan(self.job, [self.record(kind, name)], self.pages(piece), pixels)

    def warn_of_leftovers(self, current: Iterable[Record]) -> None:
        """Warns of pictures and PDFs in the folder that are not of this export.

        No output is ever deleted, so a card that is gone from the game would be uploaded with the rest.
        """
        found = {path for path in self.path.rglob("*") if path.suffix in _UPLOADED}
        if leftovers := sorted(found - {self.out / record.path for record in current}):
            names = ", ".join(path.relative_to(self.path).as_posix() for path in leftovers)
            message = f"this folder also holds files that are not of this export: {names}"
            self.job.edition.report.warn(message, "Delete them before you upload the folder.", Where(shown(self.path)))
