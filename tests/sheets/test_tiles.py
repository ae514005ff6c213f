import numpy as np
import pytest

from generator.layout.geometry import Rect, Size
from generator.layout.tiles import Tiling
from generator.pdf.color import BLACK, WHITE
from generator.pdf.steps import Fill, Lettering
from generator.sheets.tiles import _arrows, _draw_map
from tests.helpers.command import build_only
from tests.helpers.jobs import edition
from tests.helpers.pdfs import letters, page_sizes, pixels, placed, runs, text_of
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

PER_MM = 4


def shares(tiles):
    """What each tile shows between its marks: its place on the poster, and where the poster lies on its sheet."""
    for page, (_, height) in enumerate(page_sizes(tiles)):
        image, (poster,) = pixels(tiles, page, PER_MM), placed(tiles, page)
        dark = image[: round((height - 22) * PER_MM)].min(axis=2) < 235
        top, left = (np.flatnonzero(dark.sum(axis=axis) > 200)[0] for axis in (1, 0))
        xs, ys = (
            [(a + b) / 2 / PER_MM for a, b in runs(line)]
            for line in (dark[top - 5], (image.min(axis=2) < 235)[: top + dark[:, left + 40].sum() + 60, left - 5])
        )
        yield image, poster, (xs[0] - poster.left, ys[0] - poster.top, xs[1] - poster.left, ys[1] - poster.top)


@pytest.mark.slow
def test_glued_in_their_order_the_tiles_are_the_poster_and_hide_every_mark(color):
    poster, glued = pixels(color["en", "poster"], 0, PER_MM)[:2000, :2800], np.zeros((3400, 4200, 3))
    for page, (image, origin, (left, top, _, _)) in enumerate(shares(color["en", "board-tiles"])):
        assert f"Tile {page + 1} of 12" in text_of(color["en", "board-tiles"], page)
        trimmed = image[round((top + origin.top) * PER_MM) :, round((left + origin.left) * PER_MM) :]
        y, x = max(0, round(top * PER_MM)), max(0, round(left * PER_MM))
        glued[y : y + len(trimmed), x : x + trimmed.shape[1]] = trimmed
    patches = (glued[:2000, :2800] - poster)[4:-4, 4:-4].reshape(249, 8, 349, 8, 3).mean(axis=(1, 3))
    assert np.abs(patches).mean() < 2
    assert patches.min(axis=2).max() < 70, "white paper or an arrow shows"


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ("--paper", "letter"), ("--margin", "13"), ("--paper", "a3")], ids=str)
def test_seams_run_through_no_letter_and_between_sectors_where_the_paper_allows(color, options):
    tiles, text = build_only("board-tiles", *options), letters(color["en", "poster"])
    for _, _, (left, top, right, bottom) in shares(tiles):
        inside = [
            letter
            for letter in text
            if letter.right > left and letter.left < right and letter.bottom > top and letter.top < bottom
        ]
        assert [c for c in inside if c.left < left or c.right > right or c.top < top or c.bottom > bottom] == []
        if "--margin" not in options:
            assert min(abs(top - gap) for gap in (0, 169.6, 330.4)) < 3
            assert 160 < top < 320 or min(abs(left - gap) for gap in (0, 179.4, 350, 520.6)) < 3


@pytest.mark.parametrize(("printed", "count"), [((50, 50), 0), ((60, 50), 3), ((50, 60), 3), ((60, 60), 6)])
def test_arrows_stand_only_where_another_tile_follows(printed, count):
    assert len(list(_arrows(Size(50, 50).rect, Size(*printed).rect))) == count


def test_the_map_shows_the_tile_at_hand_in_black_and_numbers_only_tiles_that_have_room():
    def steps(width, height):
        return edition().pen.record(lambda pen: _draw_map(pen, tiling, shares[1], Rect(0, 0, width, height)), "").steps

    write_small_spec()
    shares = Size(90, 30).rect.columns(3)
    tiling = Tiling(Size(40, 40), 0, Size(90, 30), shares)
    assert [step.color for step in steps(15, 5) if isinstance(step, Fill)] == [WHITE, BLACK, WHITE]
    assert [step.runs[0][1:] for step in steps(15, 5) if isinstance(step, Lettering)] == [
        ("1", BLACK),
        ("2", WHITE),
        ("3", BLACK),
    ]
    assert not any(isinstance(step, Lettering) for step in (*steps(6, 5), *steps(15, 2)))
