"""A note is advice about a right result, a warning is for a page that differs, and an error for what cannot print."""

from pathlib import Path

import pytest

from generator import api
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes
from tests.helpers.projects import ROOT, SMALL_GAME, write_file, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

QUICK = ("--lang", "en", "--style", "low-ink", "--json")
ONLY_ON_THE_LEAFLET = "The rulebook adds solo play, larger groups and stuck games."


def found(result):
    return {(problem["severity"], problem["file"], problem["line"]) for problem in result.json["problems"]}


def line_of(path, text):
    return next(number for number, line in enumerate(path.read_text("utf-8").split("\n"), 1) if text in line)


def test_advice_about_the_scoring_table_is_no_problem_for_strict_or_the_api():
    write_small_spec(melds=[{**SMALL_GAME["melds"][0], "patterns": SMALL_GAME["melds"][0]["patterns"] * 2}])
    assert "note: the pattern" in ashes("check", "--strict").err
    assert api.load("cards.yaml").check() == []


@pytest.mark.parametrize(
    ("message", "command"),
    [
        (ONLY_ON_THE_LEAFLET, ["check", "--json"]),
        (ONLY_ON_THE_LEAFLET, ["build", *QUICK]),
        (ONLY_ON_THE_LEAFLET, ["export", "pdf", *QUICK]),
        ("Your turn", ["build", "cards", *QUICK]),
        ("Your turn", ["export", "makeplayingcards", *QUICK]),
        ("Ships", ["build", "cards", *QUICK]),
    ],
)
def test_a_piece_that_cannot_be_printed_is_an_error_at_its_line(message, command):
    write_small_spec()
    path = write_catalog("en", {message: "★"})
    assert found(ashes(*command, status=1)) == {("error", str(path), line_of(path, "★"))}
    assert not Path("output").exists()


def test_a_fault_in_the_leaflets_template_is_an_error():
    write_small_spec()
    write_file("templates/leaflet.md.jinja", (ROOT / "templates/leaflet.md.jinja").read_text("utf-8") + "{{ nothing }}")
    assert "leaflet.md.jinja:" in ashes("build", "rulebook", *QUICK, status=1).err


def test_rules_too_long_for_the_leaflet_are_an_error(monkeypatch):
    monkeypatch.setattr("generator.rulebook.leaflet._MOST_SIDES", 1)
    write_small_spec(house_rules=[f"Rule {number}. " + "Play fair. " * 80 for number in range(12)])
    assert "the leaflet cannot hold" in ashes("build", "rulebook", *QUICK, status=1).err


@pytest.mark.parametrize("options", ["board --back-offset 1,0", "board --only A1", "extras --back-offset 6,0"])
def test_an_option_that_is_not_followed_is_a_warning(options):
    assert found(ashes("build", *options.split(), *QUICK)) == {("warning", None, None)}
