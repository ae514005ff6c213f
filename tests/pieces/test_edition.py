"""What an edition tells its pieces, for cards and boards of other sizes."""

from collections import Counter

from generator.diagnostics import Report
from generator.kit.job import make_jobs
from generator.kit.options import Options
from generator.kit.project import Source
from generator.kit.run import start
from generator.layout.geometry import Rect, Size
from generator.pieces.board import has_room_for_cards
from generator.pieces.faces import smallest_type
from generator.pieces.rows import Row, share_out
from generator.pieces.small_card import card_places
from tests.helpers.projects import write_small_spec


def edition(**options):
    with start(Source.find(None).open(Report()), Report()) as run:
        run.inspect(["en"])
        return make_jobs(run, Options.typed(**options))[0].edition


def test_a_very_large_card_is_pictured_at_the_usual_size():
    write_small_spec()
    sizes = [edition(card_size=size).at_usual_size.card_size for size in ("126x176", "44x67")]
    assert sizes == [(63, 88), (44, 67)]


def test_a_sector_has_no_room_for_a_card_that_is_too_tall():
    write_small_spec()
    assert [has_room_for_cards(edition(card_size=size)) for size in ("63x88", "63x130")] == [True, False]


def test_only_a_card_that_is_drawn_reduced_needs_larger_type():
    assert [smallest_type(scale) for scale in (0.5, 1, 2)] == [14, 7, 7]


def test_an_odd_row_goes_to_the_first_frame():
    assert [len(column) for column in share_out([Row(1, print)] * 5, 2, 100)] == [3, 2]


def test_an_odd_card_goes_to_the_first_row():
    places = card_places(5, Rect(0, 0, 16, 50), Size(5, 7))
    assert list(Counter(place.y for place in places).values()) == [3, 2]
