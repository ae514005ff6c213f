"""The figures and bars of `ashes simulate`."""

import re

from generator.cli.play import _chart, _histogram
from generator.rules.simulation import Summary
from tests.helpers.command import ashes
from tests.helpers.projects import write_small_spec


def test_a_histogram_has_a_row_for_each_value_or_else_for_each_range():
    assert _histogram([3, 5, 5, 5]) == {"3": 0.25, "4": 0, "5": 0.75}
    assert _histogram([10, 11, 14, 18]) == {"10-11": 0.5, "12-13": 0, "14-15": 0.25, "16-17": 0, "18-19": 0.25}


def test_the_largest_value_has_the_longest_bar(capsys):
    _chart("Title", {"a": 1, "b": 4}, "d")
    assert [len(line.split()[-1]) for line in capsys.readouterr().out.splitlines()[2:]] == [6, 24]


def test_only_several_games_give_a_margin_of_error_and_only_a_solo_game_ranks():
    write_small_spec()
    means = [re.search("Turns per game.*", ashes("simulate", "--games", games).out)[0] for games in (1, 2)]
    assert ["±" in line for line in means] == [False, True]
    assert "solo_ranks" not in ashes("simulate", "--games", 1, "--json").json


def test_solo_results_come_the_worst_first():
    assert Summary(3, 1, 0, 0, (1, 1, 1), (9, 2, 5), {}, 0, (3,), 0).solo_results == [1, 4, 8]


def test_ranks_of_any_number_span_the_same_results():
    def suggested(*names):
        write_small_spec(solo_ranks=[{"name": name, "at_least": index} for index, name in enumerate(names)])
        ranks = ashes("simulate", "--players", 1, "--games", 19, "--json").json["solo_ranks"]
        return [rank["at_least"] for rank in ranks]

    lowest, _, middle, _, highest = suggested()
    assert (suggested("A", "B"), suggested("A")) == ([lowest, highest], [middle])
    assert lowest < highest
