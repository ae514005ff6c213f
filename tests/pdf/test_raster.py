import base64
import io

import pytest
from PIL import Image

from generator.art.studio import Studio
from generator.cache import digest
from generator.diagnostics import Report
from generator.layout.geometry import Rect, Size
from generator.pdf.document import Document, Page
from generator.pdf.pen import Pen
from generator.pdf.raster import data_url_of_part, encoded
from generator.pdf.typeset import Typesetter


@pytest.mark.parametrize(
    ("name", "dpi", "kind"), [("a.png", 300, "PNG"), ("a.jpg", 300, "JPEG"), ("a.png", None, "PNG")]
)
def test_a_picture_has_the_format_of_its_name_and_a_resolution_only_if_it_was_given_one(name, dpi, kind):
    with Image.open(io.BytesIO(encoded(Image.new("RGB", (2, 2)), name, dpi, 90))) as image:
        assert (image.format, round(image.info.get("dpi", [0])[0])) == (kind, dpi or 0)


def test_a_part_of_a_page_has_the_size_of_that_part():
    pdf = Document([Page(Size(100, 100), lambda pen: None)], Pen(Typesetter({}, Report()))).pdf(Studio())
    url = data_url_of_part(pdf, digest(pdf), 0, Rect(10, 20, 30, 40), 0, 1)
    with Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) as image:
        assert image.size == pytest.approx((30, 40), abs=2)
