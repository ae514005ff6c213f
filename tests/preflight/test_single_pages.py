"""Faults on pages that are drawn for the purpose."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from generator.layout.geometry import Size
from generator.preflight.pages import Expected, preflight
from tests.helpers.pdfs import MM

PAGE = Size(100, 100)


def faults(draw, size=PAGE):
    canvas = Canvas(file := io.BytesIO(), pagesize=size.scaled(MM))
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return " ".join(preflight(file.getvalue(), Expected(PAGE, 1, {})))


@pytest.mark.parametrize("size", [Size(100, 101), Size(101, 100)])
def test_one_wrong_side_is_a_wrong_size(size):
    assert f"is {size}" in faults(lambda canvas: None, size)


def test_a_font_that_is_not_embedded_is_found_deep_in_a_form_beside_other_things():
    def draw(canvas):
        canvas.beginForm("inner")
        canvas.rect(10, 10, 10, 10)
        canvas.drawString(20, 20, "Helvetica")
        canvas.endForm()
        canvas.doForm("inner")

    assert "not embedded" in faults(draw)


@pytest.mark.parametrize("corner", [(-50, 10), (10, -50), (250, 10), (10, 250)])
def test_a_clip_that_reaches_off_the_page_excuses_nothing(corner):
    def draw(canvas):
        clip = canvas.beginPath()
        clip.rect(*corner, 80, 80)
        canvas.clipPath(clip, stroke=0)
        canvas.rect(-500, -500, 1500, 1500, fill=1)

    assert "off the page" in faults(draw)
