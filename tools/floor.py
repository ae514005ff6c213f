"""The least that reportlab must do for a deck: a folder's JPEGs on duplex sheets, with no spec and no checks."""

import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 63 * mm, 88 * mm
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2


def draw_side(canvas: Canvas, pictures: list[Path], is_back: bool) -> None:
    for place, picture in enumerate(pictures):
        row, column = divmod(place, 3)
        x, y = LEFT + (2 - column if is_back else column) * WIDTH, BOTTOM + (2 - row) * HEIGHT
        canvas.setFillGray(0.1)
        canvas.rect(x, y, WIDTH, HEIGHT, stroke=0, fill=1)
        canvas.setFillGray(1)
        if is_back:
            canvas.circle(x + WIDTH / 2, y + HEIGHT / 2, 20 * mm, stroke=0, fill=1)
            continue
        canvas.drawImage(str(picture), x + 9 * mm, y + 25 * mm, 45 * mm, 45 * mm)
        for height in (8, 14, 74, 80):
            canvas.drawString(x + 5 * mm, y + height * mm, f"Card {picture.stem}")
    for cut in range(4):
        x, y = LEFT + cut * WIDTH, BOTTOM + cut * HEIGHT
        canvas.lines([(x, start, x, start + 4 * mm) for start in (BOTTOM - 5 * mm, A4[1] - BOTTOM + mm)])
        canvas.lines([(start, y, start + 4 * mm, y) for start in (LEFT - 5 * mm, A4[0] - LEFT + mm)])
    canvas.showPage()


def main(folder: Path) -> None:
    rl_config.useA85 = 0
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(str(folder / "floor.pdf"), A4, invariant=1, initialFontName="Vera")
    pictures = sorted(folder.glob("*.jpg"))
    for first in range(0, len(pictures), 9):
        for is_back in (False, True):
            draw_side(canvas, pictures[first : first + 9], is_back)
    canvas.save()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
