"""A PDF's pages as pixels."""

import base64
import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from threading import Lock

import pypdfium2
from PIL import Image

from generator.art.pictures import DPI
from generator.art.studio import Studio
from generator.cache import cached
from generator.layout.geometry import MM_PER_INCH, Rect, Size
from generator.pdf.document import Document
from generator.pdf.typeset import POINT

PDFIUM = Lock()  # pdfium is not thread-safe
DATA_URL = "data:image/jpeg;base64,"
_QUALITY = 82
_PNG_EFFORT = 4  # of 9
_BAND_PIXELS = 3_000_000  # rendered at once: pdfium needs several times their memory


def rasterize(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[Image.Image]:
    """Gives each page as an RGB image, at exactly its size in pixels."""
    for index, size in enumerate(sizes):
        yield _page(pdf, index, *size)  # the lock is not held in between, as the caller may never come back


def _page(pdf: bytes, index: int, width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width, height))
    rows = min(height, _BAND_PIXELS // width)
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document, closing(document[index]) as page:
        for top in range(0, height, rows):
            # page.render() takes a scale and rounds up, which can add a white row.
            with closing(pypdfium2.PdfBitmap.new_native(width, rows, pypdfium2.raw.FPDFBitmap_BGRx)) as band:
                band.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
                pypdfium2.raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, 0)
                image.paste(band.to_pil(), (0, top))
    return image


def data_url(document: Document, per_mm: float, studio: Studio) -> str:
    """Gives the document's one page as a JPEG in a data URL, for a web page. A page that looks the same is cached."""
    (page,) = document.pages

    def render() -> bytes:
        pdf = document.pdf(studio, zoom=per_mm * MM_PER_INCH / DPI)
        (image,) = rasterize(pdf, [page.size.pixels(per_mm)])
        return _for_web(image)

    return DATA_URL + cached(f"page {per_mm} {document.digest}", render).decode()


def data_url_of_part(pdf: bytes, pdf_digest: str, index: int, area: Rect, turn: int, per_mm: float) -> str:
    """Gives an area on a page of a finished PDF as a JPEG in a data URL.

    `turn` is the angle by which the area's content is turned on the page, in degrees. The JPEG shows it upright.
    """

    def render() -> bytes:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document, closing(document[index]) as page:
            whole = Size(*page.get_size()).scaled(POINT)
            margins = area.x, whole.height - area.bottom, whole.width - area.right, area.y
            with closing(page.render(per_mm * POINT, crop=[max(side, 0) / POINT for side in margins])) as bitmap:
                image = bitmap.to_pil().convert("RGB")
        return _for_web(image.rotate(turn, expand=True))

    return DATA_URL + cached(f"part {pdf_digest} {index} {area} {turn} {per_mm}", render).decode()


def _for_web(image: Image.Image) -> bytes:
    """Gives the image as a JPEG in Base64."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_QUALITY)
    return base64.b64encode(file.getvalue())


def encoded(image: Image.Image, name: str, dpi: int | None, quality: int) -> bytes:
    """Gives the image as PNG or JPEG, as the file's name says."""
    file = io.BytesIO()
    resolution = {"dpi": (dpi, dpi)} if dpi else {}
    kind = "PNG" if name.endswith(".png") else "JPEG"
    image.save(file, kind, quality=quality, subsampling=0, compress_level=_PNG_EFFORT, **resolution)
    return file.getvalue()
