"""A picture of each piece, and of the built one if that differs, all within the size of a mail."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from generator.kit import Progress
from generator.kit.job import Job
from generator.layout.geometry import Rect, Size
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.pdf.raster import data_url, data_url_of_part
from generator.proofreading.pieces import Earlier, Group

_BYTES_FOR_A_LANGUAGE = 4_400_000  # of data URLs; two languages with their texts then stay under 10 MB
_BYTES_PER_PIXEL = 0.2  # of a data URL, at the least
_PER_MM = 4.0  # pixels
_LONGEST_SIDE = 1000  # pixels
_SCALES = (1, 0.8, 0.64, 0.5, 0.4, 0.3, 0.2)
_AT_ONCE = 2  # while pdfium renders one piece, Python writes the PDF of the next


class Picture(NamedTuple):
    url: str
    width: int  # as the page shows it; it has fewer pixels if the game is very large
    height: int


class Look(NamedTuple):
    """One piece in one language."""

    code: str
    name: str
    now: Picture | None
    before: Picture | None  # only if it differs, and the built file shows it whole
    is_changed: bool


class _Wanted(NamedTuple):
    """A piece whose pictures are still to be taken."""

    job: Job
    name: str
    piece: Piece | None
    earlier: Earlier | None
    is_changed: bool

    @property
    def area_before(self) -> Rect | None:
        """The piece's area in the built PDF, if the piece has changed and one page shows it whole."""
        if self.is_changed and self.earlier and self.earlier.shown.area:
            return Rect(*self.earlier.shown.area)
        return None

    @property
    def sizes(self) -> list[Size]:
        """The size of each picture to take, in millimeters."""
        return [thing.size for thing in (self.piece, self.area_before) if thing]


def looks_of(jobs: Sequence[Job], groups: Mapping[str, Mapping[str, Group]], progress: Progress) -> list[Look]:
    """Takes the pictures of all pieces, with the most pixels at which they fit in a mail. `groups` are by language."""
    wanted = [
        _wanted(job, group, name)
        for job in jobs
        for group in groups[job.edition.words.code].values()
        for name in {**group.now, **(group.before or {})}
    ]
    room = _BYTES_FOR_A_LANGUAGE * max(len(jobs), 2)
    pixels = sum(size.width * size.height * _per_mm(size) ** 2 for item in wanted for size in item.sizes)
    may_fit = [scale for scale in _SCALES if pixels * scale**2 * _BYTES_PER_PIXEL <= room]
    scales = may_fit or [min(_SCALES)]
    for scale in scales:
        looks = []
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            for look in pool.map(_look, wanted, [scale] * len(wanted)):
                looks.append(look)
                progress(len(looks), len(wanted))
        if _bytes_in_page(looks) <= room:
            break
    return looks


def _bytes_in_page(looks: Sequence[Look]) -> int:
    """Gives the size of the pictures' data URLs. Languages in which a piece looks alike share its pictures."""
    shown = {(look.name, look.now, look.before) for look in looks}
    return sum(len(picture.url) for _, *pictures in shown for picture in pictures if picture)


def _wanted(job: Job, group: Group, name: str) -> _Wanted:
    piece = group.now.get(name)
    if group.before is None:
        return _Wanted(job, name, piece, earlier=None, is_changed=False)
    earlier = group.before.get(name)
    is_same = piece is not None and earlier is not None and piece.drawing.fingerprint == earlier.shown.look
    return _Wanted(job, name, piece, earlier, is_changed=not is_same)


def _look(wanted: _Wanted, scale: float) -> Look:
    """Takes the pictures of one piece. `scale` is the share of the full resolution."""
    job = wanted.job
    now = before = None
    if piece := wanted.piece:
        url = data_url(job.document([Page.of(piece)]), scale * _per_mm(piece.size), job.run.studio)
        now = Picture(url, *piece.size.pixels(_per_mm(piece.size)))
    area = wanted.area_before
    if area and wanted.earlier:
        shown, file = wanted.earlier
        url = data_url_of_part(file.pdf, file.contents.digest, shown.page, area, shown.turn, scale * _per_mm(area.size))
        before = Picture(url, *area.size.turned_by(shown.turn).pixels(_per_mm(area.size)))
    return Look(job.edition.words.code, wanted.name, now, before, wanted.is_changed)


def _per_mm(size: Size) -> float:
    """Gives the full resolution for a piece of this size, in pixels per millimeter."""
    return round(min(_PER_MM, _LONGEST_SIDE / max(size)), 3)
