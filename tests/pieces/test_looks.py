"""A small picture of each kind of page. After a change that is meant to show, run this file with --renew-pictures."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.helpers.command import ashes
from tests.helpers.pdfs import page_sizes, pixels

# A test that asks for a shared build only as it runs must not keep that build from making its index page.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("index_page")]

FOLDER = Path(__file__).parent / "looks"
SIDE = 400
PAGES = {
    "color": {"cards": (0, 1, 10), "rulebook": range(12), "booklet": (0,), "leaflet": (0, 1), "reference": (0, 1)}
    | dict.fromkeys(("poster", "board-tiles", "board-sheet", "box", "markers"), (0,)),
    "light": {"cards": (8, 9), "poster": (0,), "leaflet": (0,)},
    "mono": {"cards": (8, 9), "board-sheet": (0,), "rulebook": (4,)},
    "low_ink": {"cards": (0,), "box": (0,)},
}


def picture(pdf, page):
    """Rendered large and reduced, so that it depends little on how a renderer smooths edges."""
    size = page_sizes(pdf)[page]
    image = Image.fromarray(pixels(pdf, page, 3 * SIDE / max(size)).astype(np.uint8))
    return image.resize([round(side * SIDE / max(size)) for side in size], Image.Resampling.BOX)


def difference(a, b):
    """The largest in any patch of 4 × 4 pixels, from 0 to 255."""
    assert a.size == b.size
    return np.abs(np.array(a.reduce(4), int) - np.array(b.reduce(4), int)).max()


def compare(request, name, image):
    path = FOLDER / f"{name}.webp"
    if request.config.getoption("--renew-pictures"):
        image.save(path, quality=92, use_sharp_yuv=True)
    with Image.open(path) as reference:
        assert difference(image.convert("L"), reference.convert("L")) <= 10, f"{name} looks different"
        assert difference(image, reference) <= 40, f"{name} has other colors"


@pytest.mark.parametrize(
    ("style", "kind", "page"), [(s, kind, page) for s in PAGES for kind, pages in PAGES[s].items() for page in pages]
)
def test_a_page_looks_as_it_did(request, style, kind, page):
    files = request.getfixturevalue(style)
    compare(
        request, f"{style}-{kind}-{page + 1}", picture(files["en", kind] if style == "color" else files[kind], page)
    )


def test_the_calibration_sheet_looks_as_it_did(request):
    ashes("calibrate", "--lang", "en")
    compare(request, "calibration", picture("output/en/calibration-a4-long.pdf", 1))


def test_a_speck_of_three_millimeters_is_a_difference(color):
    page = picture(color["en", "rulebook"], 3).convert("L")
    marked = page.copy()
    marked.paste(0, (4, 4, 10, 10))
    assert difference(page, marked) > 10
