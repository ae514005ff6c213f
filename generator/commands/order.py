"""One export in one language, and the ways in which pieces become its files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from generator.art.pixels import Format, encoded
from generator.commands.job import Job
from generator.i18n.text import Text
from generator.layout.paper import Flip
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.pdf.raster import rasterize
from generator.pieces.back import back
from generator.pieces.faces import face
from generator.publish.expected import Expected
from generator.publish.output import Output
from generator.spec.settings import Shop

if TYPE_CHECKING:
    from generator.art.press import Press

_BATCH_PIXELS = 5_000_000  # held in memory at once


@dataclass(frozen=True)
class Order:
    job: Job
    folder: str  # within that of its language
    out: Path
    base_url: str | None = None
    shop: Shop | None = None
    press: "Press | None" = None

    @property
    def faces(self) -> list[Piece]:
        return [face(self.job.edition, entry) for entry in self.job.edition.spec.deck]

    @property
    def back(self) -> Piece:
        return back(self.job.edition)

    def path(self, name: str) -> Path:
        return self.out / self.job.edition.words.code / self.folder / name

    def file(self, name: str, kind: str, data: bytes) -> Output:
        return Output(kind=kind, lang=self.job.edition.words.code, name=f"{self.folder}/{name}", data=data)

    def pdf(
        self, pieces: Sequence[Piece], bleed: float = 0, title: Text | None = None, flip: Flip | None = None
    ) -> bytes:
        """A page for each piece."""
        title = title or self.job.edition.words.gettext("Cards")
        pages = [Page.of(piece, *([] if index else [title]), bleed=bleed) for index, piece in enumerate(pieces)]
        expected = Expected(
            pieces[0].size.rect.inset(-bleed).size, len(pieces), Counter(piece.name for piece in pieces)
        )
        return self.job.pdf(self.job.document(pages), expected, title, flip, self.press)

    def picture(self, piece: Piece, longest_side: int) -> Image.Image:
        (image,) = rasterize(self.pdf([piece]), [piece.size.pixels(longest_side / max(piece.size))])
        return image

    def card_names(self) -> list[tuple[str, str]]:
        """The name and kind of the file of each face, and of the back."""
        deck = self.job.edition.spec.deck
        faces = [(f"faces/{n:0{len(str(len(deck)))}}-{entry.id}", "face") for n, entry in enumerate(deck, 1)]
        return [*faces, ("back", "back")]

    def pictures(
        self, names: Iterable[tuple[str, str]], images: Iterator[Image.Image], suffix: Format, dpi: int
    ) -> Iterator[Output]:
        files = iter(names)
        for first in images:
            batch = [first, *islice(images, _BATCH_PIXELS // (first.width * first.height))]
            for data, (name, kind) in zip(
                self.job.checked.studio.map(lambda image: encoded(image, suffix, dpi), batch), files, strict=False
            ):
                yield self.file(f"{name}.{suffix}", kind, data)
