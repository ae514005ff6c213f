"""What a release accepted with --strict, every later one accepts: new advice is a note, and a new piece gives way."""

from pathlib import Path

import pytest

from generator import api
from tests.support import ROOT, SMALL_GAME, ashes, write_catalog, write_file, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

QUICK = ("--lang", "en", "--style", "low-ink", "--strict", "--json")


def severities(result):
    return {problem["severity"] for problem in result.json["problems"]}


@pytest.mark.parametrize("options", ["--margin 20", "--card-size 70x120", "--back-offset 6,0", "--back-offset 14,0"])
def test_extras_that_release_1_0_built_strictly(options):
    assert severities(ashes("build", "extras", *QUICK, *options.split())) == {"note"}


def test_sleeves_at_the_height_of_bare_cards():
    write_spec(("sleeves: false", "sleeves: true"))
    assert severities(ashes("build", "extras", *QUICK)) == {"note"}


def test_advice_about_the_scoring_table_is_no_problem_for_the_api():
    write_small_spec(melds=[{**SMALL_GAME["melds"][0], "patterns": SMALL_GAME["melds"][0]["patterns"] * 2}])
    assert "note: the pattern" in ashes("check", "--strict").err
    assert api.load("cards.yaml").check() == []


def test_a_new_piece_that_cannot_be_printed_is_left_out_with_the_reason():
    write_small_spec()
    write_catalog("en", {"Your turn": "★"})
    result = ashes("build", "cards", "extras", *QUICK)
    assert {file["kind"] for file in result.json["files"]} & {"cards", "box", "reference"} == {"cards", "box"}
    assert result.err.count("note: 'en' gets no reference cards: the fonts have no glyph for '★'") == 1
    assert "en.po:" in result.err
    assert "no glyph" in ashes("build", "cards", "--only", "reference", "--lang", "en", status=1).err


@pytest.mark.parametrize("target", ["pdf", "makeplayingcards"])
def test_an_export_goes_on_without_it_too(target):
    write_small_spec()
    write_catalog("en", {"Your turn": "★"})
    result = ashes("export", target, "--lang", "en", "--style", "low-ink", "--json")
    assert "reference" not in {file["kind"] for file in result.json["files"]}
    assert "gets no reference cards" in result.err
    assert "reference" not in Path(result.json["files"][-1]["path"]).read_text("utf-8")


def test_a_fault_in_the_users_own_template_of_a_new_piece_is_an_error():
    write_small_spec()
    write_file("templates/leaflet.md.jinja", (ROOT / "templates/leaflet.md.jinja").read_text("utf-8") + "{{ nothing }}")
    assert "leaflet.md.jinja:" in ashes("build", "rulebook", *QUICK, status=1).err


def test_a_fault_that_stops_an_old_piece_is_not_repeated_as_a_note():
    write_small_spec(title="★")
    assert severities(ashes("build", "rulebook", *QUICK, status=1)) == {"error"}


def test_rules_too_long_for_our_own_leaflet_leave_it_out(monkeypatch):
    monkeypatch.setattr("generator.rulebook.leaflet._MOST_SIDES", 1)
    write_small_spec(house_rules=[f"Rule {number}. " + "Play fair. " * 80 for number in range(12)])
    assert "note: 'en' gets no leaflet: the leaflet cannot hold" in ashes("build", "rulebook", *QUICK).err
