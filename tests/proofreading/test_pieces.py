"""How pieces are grouped, labeled and pictured."""

from types import SimpleNamespace

import pytest

from generator.i18n.words import Words
from generator.kit.records import Contents, Shown
from generator.layout.geometry import Size
from generator.proofreading.page import _label
from generator.proofreading.pictures import _per_mm
from generator.proofreading.pieces import _built_groups, _group_of
from tests.helpers.records import record_of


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


def test_a_group_is_taken_from_the_newest_file_in_whichever_order_they_come():
    def built(run_number):
        contents = Contents("", (), {"back": Shown(f"look {run_number}", (), 0, None, 0)})
        return SimpleNamespace(record=record_of("cards", run_number=run_number), contents=contents)

    assert _built_groups([built(2), built(1)])["back"]["back"].shown.look == "look 2"
