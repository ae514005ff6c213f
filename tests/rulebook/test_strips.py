"""Where blocks may be parted, and how figures share their room."""

import pytest

from generator.i18n.text import Span, Text
from generator.layout.geometry import Size
from generator.pdf.color import BLACK
from generator.pdf.pen import Piece
from generator.pdf.steps import Fill, Stroke
from generator.pdf.typeset import Style
from generator.pieces.small_card import NARROWEST_CARD
from generator.rulebook.blocks import Figure, Heading, Items, Paragraph, Table
from generator.rulebook.diagrams import Diagrams
from generator.rulebook.figures import Figures
from generator.rulebook.filler import _elastic
from generator.rulebook.hands import CardGroup, Hands
from generator.rulebook.pages import _cost_of_count
from generator.rulebook.strips import Break, Strip, TextColumn
from generator.rules.cards import Joker, Planet
from tests.helpers.jobs import edition
from tests.helpers.projects import write_small_spec, write_spec

WORDS = Text.of("Some words.")


@pytest.fixture
def game():
    write_small_spec()
    return edition()


def column(game, **options):
    return TextColumn(Size(100, 100), game.theme.pages, game.typesetter, lambda text: text, **options)


def figure(game, height=5, alt="A figure", **options):
    return Figure(Piece("figure", Size(50, height), lambda pen: None, game.pen), Text.of(alt), **options)


def is_tied(game, *blocks):
    return [strip.break_above is Break.NEVER for strip in column(game).flow(blocks)[1:]]


def test_a_head_stays_with_its_first_row_and_other_rows_may_part(game):
    rows = [figure(game, alt=alt, is_table_row=True) for alt in ("", "One", "Two")]
    assert is_tied(game, *rows) == is_tied(game, Table(((WORDS,),) * 3)) == [True, False]


def test_a_paragraph_stays_with_the_list_that_it_introduces(game):
    items = Items(False, (WORDS,))
    assert is_tied(game, Paragraph(WORDS), items, Paragraph(WORDS, is_inner=True), items) == [True, False, False]


def test_a_figure_without_a_description_is_no_head_of_a_table(game):
    assert [figure(game, alt="", is_table_row=True).is_table_head, figure(game, alt="").is_table_head] == [True, False]
    assert not figure(game, is_table_row=True).is_table_head


def test_in_the_leaflet_figures_join_up_to_half_a_column_but_no_table_joins_them(game):
    def count(*figures):
        return len(column(game, is_compact=True).flow([figure(game), *figures]))

    assert [count(figure(game)), count(figure(game, 60)), count(figure(game, is_table_row=True))] == [1, 2, 2]


def test_the_gap_below_a_heading_is_fixed_and_a_wide_gap_stretches_only_so_far():
    assert _elastic(Strip(5, print, 2, Break.NEVER)) == 0
    assert _elastic(Strip(5, print, 1)) == 1 < _elastic(Strip(5, print, 99)) < 99


def test_a_booklet_pays_for_a_sheet_that_it_has_only_begun():
    assert _cost_of_count(4) > _cost_of_count(7) > _cost_of_count(3)


def test_of_two_equal_cards_the_last_is_raised():
    assert CardGroup([Joker.TRUE, Joker.ORBIT, Joker.TRUE], "", raised=[Joker.TRUE]).are_raised == [False, False, True]


def test_groups_that_wrap_have_their_sign_before_the_first_run_and_their_label_below_the_last(game):
    group = CardGroup([Planet(letter, digit) for letter in "AB" for digit in (1, 2)], "Label")
    runs = Hands(game, 40)._runs([group, group], "arrow", Size(10, 14))
    assert [(run.sign, str(run.label)) for run in runs] == [("", ""), ("", "Label"), ("arrow", ""), ("", "Label")]


def test_a_figure_on_the_web_is_as_wide_as_its_cards_and_has_its_label_as_text(game):
    group = CardGroup([Planet("A", 1)], "Label")
    (on_paper,), (on_the_web,) = (Hands(game, 100, is_web=is_web).groups(group) for is_web in (False, True))
    assert (on_paper.piece.size.width, on_paper.caption, str(on_the_web.caption)) == (100, None, "Label")
    assert on_the_web.piece.size.width < 20
    assert "Label" not in [str(text) for _, text in on_the_web.piece.drawing.texts]


def test_a_figure_of_ships_names_each_sector_and_no_column_of_jokers():
    write_small_spec(jokers=[{"id": "comet", "kind": "joker", "name": "Comet"}])
    (ships,) = Diagrams(edition(), 100)._sectors("AB", [Joker.TRUE], [])
    assert str(ships.alt) == "Ships on the board. Sector A: 1 and Sector B: 1"


def test_in_a_table_numbers_take_little_room_and_the_rest_goes_by_the_longest_cells(game):
    columns = [tuple(map(Text.of, cells)) for cells in (("No.", "1234567"), ("A", "a b c d e f g h"), ("A", "a b"))]
    style = Style(9, BLACK)
    numbers, long, short = column(game)._column_widths(columns, style, [style] * 3)
    assert numbers + long + short == pytest.approx(100)
    assert numbers < 20 < short * 2 < long


def test_a_row_is_as_tall_as_its_tallest_cell(game):
    short, tall = (column(game).flow([Table(((WORDS, Text.of("word " * count)),))])[0] for count in (1, 40))
    assert tall.height > 2 * short.height


@pytest.mark.parametrize(("style", "expected"), [("color", [[], [Fill], []]), ("mono", [[], [Stroke], [Stroke]])])
def test_rows_are_told_apart_by_bands_or_in_black_alone_by_lines(game, style, expected):
    game = edition(style=style)
    drawings = [game.pen.record(strip.draw, "") for strip in column(game).flow([Table(((WORDS,),) * 3)])]
    assert [[type(step) for step in drawing.steps[:-1]] for drawing in drawings] == expected


def test_a_figure_of_the_board_is_no_wider_than_its_column(game):
    (board,) = Figures(game, 40).board("")
    assert board.piece.size == (40, 40)


def test_a_column_of_the_scoring_table_that_is_not_full_has_a_head_too():
    write_spec()
    heads, *_ = Diagrams(edition(), 200).scoring(columns=3)
    assert [str(text) for _, text in heads.piece.drawing.texts].count("Points") == 3


def test_sectors_that_wrap_leave_the_odd_one_in_the_first_row():
    write_spec()
    rows = Diagrams(edition(), 6 * (NARROWEST_CARD + 1))._sectors("A", [Joker.TRUE], [])
    assert [str(row.alt).count("Sector") for row in rows] == [6, 4]


def test_the_labels_of_a_row_all_have_room(game):
    def height(*labels):
        (row,) = Hands(game, 100).groups(
            *(CardGroup([Planet("A", digit)], label) for digit, label in enumerate(labels, 1))
        )
        return row.piece.size.height

    assert height("One", "Two\nlines") > height("One", "Two") > height("", "")


def test_a_chapter_is_the_owners_even_if_a_template_adds_to_its_title():
    assert Heading(1, Text((Span("More: "), Span("Mine", is_owners_title=True)))).is_owners
