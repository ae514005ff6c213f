import numpy as np
import pytest

from generator.pdf.color import Color
from tests.helpers.command import build
from tests.helpers.pdfs import pixels, placed, runs
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def first_ship(pdf, per_mm):
    ship = placed(pdf)[0]
    left, top, right, bottom = (round(per_mm * edge) for edge in ship[1:5])
    return pixels(pdf, 0, per_mm)[top:bottom, left:right]


@pytest.mark.parametrize("style", ["color", "light", "low-ink", "mono"])
def test_much_of_a_ship_stands_out_from_the_board(style):
    write_small_spec()
    files = build("markers", "board-sheet", "--style", style)
    board = Color(*np.median(pixels(files["board-sheet"], 0, 1), axis=(0, 1)).astype(int))
    ship = first_ship(files["markers"], 2).reshape(-1, 3)
    assert np.mean([Color(*pixel.astype(int)).contrast(board) > 3 for pixel in ship]) > 0.4


def test_in_one_ink_cockpit_hull_and_flame_are_apart():
    write_small_spec()
    ship = first_ship(build("markers", "--style", "mono")["markers"], 20)
    along_its_axis = np.fliplr(ship.mean(axis=2)).diagonal()[85:-85]
    assert len(runs(along_its_axis > 128)) == 3
