import numpy as np
import pypdf
import pytest

from tests.helpers.pdfs import letters, pixels

PER_MM = 6


@pytest.mark.parametrize(("kind", "page"), [("poster", 0), ("box", 0), ("rulebook", 0), ("cards", 0), ("cards", 1)])
def test_no_bright_star_lies_behind_white_text(color, kind, page):
    without_text = pypdf.PdfWriter(clone_from=color["en", kind])
    without_text.remove_objects_from_page(without_text.pages[page], pypdf.ObjectDeletionFlag.TEXT)
    without_text.write("bare.pdf")
    ground = pixels("bare.pdf", page, PER_MM).min(axis=2)

    def whitest(letter):
        left, top, right, bottom = (round(PER_MM * side) for side in letter[1:5])
        return np.max(ground[top - 1 : bottom + 1, left - 1 : right + 1])

    white = [letter for letter in letters(color["en", kind], page) if min(letter.color) > 220 and letter.size >= 9]
    assert white
    assert [letter for letter in white if whitest(letter) > 170] == []
