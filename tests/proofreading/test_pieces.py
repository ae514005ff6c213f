"""How pieces are grouped, labeled and pictured."""

import pytest

from generator.i18n.words import Words
from generator.layout.geometry import Size
from generator.proofreading.page import _label
from generator.proofreading.pictures import _per_mm
from generator.proofreading.pieces import _group_of


@pytest.mark.parametrize(
    ("name", "group", "label"),
    [
        ("card.A1", "card.A1", "A1"),
        ("back", "back", "Back"),
        ("cover", "page", "Page 1"),
        ("page.3", "page", "Page 3"),
        ("box", "box", ""),
    ],
)
def test_a_piece_has_its_group_and_its_label(name, group, label):
    assert (_group_of(name), str(_label(name, Words()))) == (group, label)


def test_the_longer_side_of_a_large_piece_limits_its_resolution():
    assert _per_mm(Size(700, 50)) == _per_mm(Size(700, 700)) < _per_mm(Size(63, 88))
