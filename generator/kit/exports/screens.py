"""Pictures for the web, and the game for Tabletop Simulator."""

import json
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from PIL import Image, ImageDraw

from generator.art.pictures import DPI
from generator.kit.exports import tabletop_format
from generator.kit.exports.folder import ExportFolder
from generator.kit.exports.tabletop_format import CARDS_PER_GRID
from generator.kit.plans import FilePlan, PicturePlan, TextFile, TextPlan
from generator.layout.geometry import MM_PER_INCH
from generator.pieces.board import poster
from generator.pieces.faces import mark_and_name
from generator.pieces.ships import ship

_CORNER_RADIUS = 3.0
_PIXELS_PER_MM = DPI / MM_PER_INCH


def for_web(folder: ExportFolder) -> Iterator[PicturePlan]:
    job = folder.job
    pixels, cards = job.edition.card_size.pixels(_PIXELS_PER_MM), folder.pages(*folder.faces, folder.back)
    yield PicturePlan(job, folder.card_records("png"), cards, pixels, DPI, partial(_rounded, pixels))
    yield folder.picture("board", "board.png", poster(job.edition), 2800)


def _rounded(pixels: tuple[int, int], cards: Iterator[Image.Image]) -> Iterator[Image.Image]:
    mask = Image.new("L", (4 * pixels[0], 4 * pixels[1]))  # drawn large and reduced, for a smooth edge
    radius = 4 * _CORNER_RADIUS * _PIXELS_PER_MM
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius, fill=255)
    alpha = mask.reduce(4)
    return (Image.merge("RGBA", (*card.split(), alpha)) for card in cards)


def for_tabletop(folder: ExportFolder) -> Iterator[FilePlan]:
    job, edition, faces, board = folder.job, folder.job.edition, folder.faces, poster(folder.job.edition)
    # The tag keeps the file names of editions apart, as they may share one folder on the web.
    tag = edition.words.code + folder.name.removeprefix("tts")
    slot, grids = tabletop_format.slot_size(edition.card_size, len(faces)), []
    for number, start in enumerate(range(0, len(faces), CARDS_PER_GRID), 1):
        grids.append(f"faces-{tag}-{number}.jpg")
        cards = folder.pages(*faces[start : start + CARDS_PER_GRID])
        yield PicturePlan(job, [folder.record("card-grid", grids[-1])], cards, slot, finish=tabletop_format.card_grid)
    back_file, board_file, ship_file = f"back-{tag}.png", f"board-{tag}.jpg", f"ship-{tag}.png"
    yield PicturePlan(job, [folder.record("back", back_file)], folder.pages(folder.back), slot)
    yield folder.picture("board", board_file, board, tabletop_format.MAX_SIDE)
    yield folder.picture("ship", ship_file, ship(edition), 256)

    def url(name: str) -> str:  # the game reads a local picture by its plain path
        base = folder.base_url
        return f"{base.rstrip('/')}/{quote(name)}" if base else str((folder.path / name).resolve())

    saved = tabletop_format.saved_object(
        str(edition.title),
        [str(mark_and_name(edition, entry)) for entry in edition.spec.deck],
        str(edition.words.gettext("Ship")),
        edition.spec.turn.ships,
        board.size,
        edition.card_size,
        tabletop_format.Urls([url(grid) for grid in grids], url(back_file), url(board_file), url(ship_file)),
    )
    record = folder.record("tts-object", f"seventh-ashes-{tag}.json")
    yield TextPlan(record, TextFile(json.dumps(saved, indent=2).encode()))
