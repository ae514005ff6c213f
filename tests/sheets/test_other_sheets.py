from pathlib import Path

import numpy as np
import pytest

from tests.support import ashes, letters, page_sizes, pixels, text_of


def test_tiles_trimmed_at_their_marks_make_the_poster(color):
    tiles, poster = color["en", "board-tiles"], pixels(color["en", "poster"], 0, 4)[:2000, :2800]
    assert page_sizes(tiles) == [(210, 297)] * 8
    trimmed = []
    for page in range(8):
        image = pixels(tiles, page, 4)
        dark = image[:1120].min(axis=2) < 235
        top, left = np.flatnonzero(dark.mean(axis=1) > 0.5)[0], np.flatnonzero(dark.mean(axis=0) > 0.5)[0]
        x, y = np.flatnonzero(dark[top - 5])[1], np.flatnonzero(dark[:, left - 5])[1]  # the middle of a mark
        trimmed.append(image[y : y + 1000, x : x + 700])
        assert f"Tile {page + 1} of 8" in text_of(tiles, page)
    glued = np.vstack([np.hstack(trimmed[:4]), np.hstack(trimmed[4:])])
    assert np.abs(glued - poster).mean() < 3


def test_the_booklet_is_the_rulebook_imposed(color):
    booklet, rulebook = color["de", "booklet"], color["de", "rulebook"]
    assert page_sizes(booklet) == [(297, 210)] * 6
    for side, pair in enumerate([(12, 1), (2, 11), (10, 3), (4, 9), (8, 5), (6, 7)]):
        found = letters(booklet, side)
        for is_right, number in enumerate(pair):
            half = sorted(letter.text for letter in found if (letter.left > 148.5) == is_right)
            assert half == sorted(letter.text for letter in letters(rulebook, number - 1))


def read_calibration(pdf, flip, shift):
    """Print the back shifted, hold the sheet to the light from the back, and read it as its text says."""
    per_mm = 10
    width, height = (round(side * per_mm) for side in page_sizes(pdf)[0])
    front, back = (pixels(pdf, page, per_mm)[:height, :width, 0] < 128 for page in (0, 1))
    behind = front[:, ::-1] if flip == "long" else front[::-1]
    on_paper = np.roll(back, (round(shift[1] * per_mm), round(shift[0] * per_mm)), axis=(0, 1))
    covered = on_paper & behind
    small = [letter for letter in letters(pdf, 1) if letter.size == 8]
    readings = []
    for axis, numbers in enumerate(([n for n in small if n.top < 60], [n for n in small if n.top > 60])):
        across = np.argmax(covered.sum(axis=axis)) / per_mm - shift[axis]
        near = [n for n in numbers if abs((n.left + n.right, n.top + n.bottom)[axis] / 2 - across) < 4]
        readings.append(float("".join(n.text for n in sorted(near, key=lambda n: n.left))))
    return readings


@pytest.mark.parametrize(
    ("paper", "flip", "shift"),
    [("a4", "long", (0, 0)), ("a4", "long", (1.5, -2)), ("a4", "short", (-4, 0.5)), ("letter", "short", (3, 4))],
)
def test_the_calibration_sheet_reads_the_offset_that_undoes_a_shift(paper, flip, shift):
    ashes("calibrate", "--paper", paper, "--flip", flip, "--lang", "en")
    assert read_calibration(Path(f"output/en/calibration-{paper}-{flip}.pdf"), flip, shift) == [-shift[0], -shift[1]]
