"""A PDF's pages as pixels. pdfium is not thread-safe: call these from one thread only."""

import base64
import io
from collections.abc import Iterator, Sequence
from itertools import islice

import PIL
import pypdfium2
from PIL import Image

from generator.cache import cached, digest

_QUALITY = 82


def rasterize(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[Image.Image]:
    """The first pages as RGB, each at exactly its size in pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page, (width, height) in zip(islice(document, len(sizes)), sizes, strict=True):
            # page.render() takes a scale and rounds up, which can add a white row.
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            image = bitmap.to_pil().convert("RGB")
            bitmap.close()
            page.close()
            yield image


def data_urls(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> list[str]:
    """The first pages as JPEGs that a web page can hold within itself."""

    def encode(image: Image.Image) -> bytes:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=_QUALITY)
        return b"data:image/jpeg;base64," + base64.b64encode(file.getvalue())

    key = f"pages {pypdfium2.PDFIUM_INFO} {PIL.__version__} {_QUALITY} {digest(pdf)} {list(sizes)}"
    return cached(key, lambda: b" ".join(map(encode, rasterize(pdf, sizes)))).decode().split()
