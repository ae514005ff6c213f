import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import pytest

from generator.api import InputError, load
from generator.diagnostics import Report
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes
from tests.helpers.pdfs import page_sizes, text_of
from tests.helpers.projects import ROOT, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins", "index_page")


def test_the_bundled_game_scores():
    write_small_spec()
    game = load()
    assert game.score("A1 A2 A3 orbit").points == 6
    assert game.score(["A1", "A2", "A3", "A4", "K1"], best=True).points == 7
    assert game.score("A1 B2", lang="de").reason.startswith("Die Planeten")


def test_a_build_takes_the_options_of_the_command_line():
    write_small_spec()
    report = Report()
    cards, index = load("cards.yaml").build(
        "cards", out="o", lang="en", paper="letter", card_size=(57, 89), bleed=1, report=report
    )
    assert (cards.path, cards.kind, cards.lang) == (Path("o/en/cards-letter-duplex-bridge-bleed1.pdf"), "cards", "en")
    assert (page_sizes(cards.path)[0], index.kind, report.problems) == ((215.9, 279.4), "index", [])


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a9"},
        {"papr": "a4"},
        {"papr": None},
        {"only": set()},
        {"bleed": [1, 2, 3]},
        {"decks": 21},
        {"style": "x"},
        {"lang": "?"},
    ],
)
def test_a_wrong_option_is_a_value_error_that_names_it(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        load().build(**options)


def test_a_wrong_file_raises_and_a_wrong_example_is_a_problem():
    line = write_spec(("ships: 7", "ships: many"))
    with pytest.raises(InputError) as raised:
        load("cards.yaml")
    assert [problem.where.line for problem in raised.value.problems] == [line]
    write_small_spec()
    assert load("cards.yaml").check() == []
    write_small_spec(examples=[{"cards": "A1 A2", "points": 4}])
    assert ["the rules give 3" in problem.message for problem in load("cards.yaml").check()] == [True]


@pytest.mark.parametrize(
    ("parts", "options", "name"),
    [
        ([["cards"]], {"lang": ["en"]}, "en/cards-a4-duplex.pdf"),
        ([{"cards"}, None], {"lang": None, "progress": None, "out": None, "paper": None}, "de/cards-a4-duplex.pdf"),
        (["cards"], {"lang": "en", "only": {"B1", "A2", "B2", "A1"}}, "en/cards-a4-duplex-only-A1-A2-B1-B2.pdf"),
        (["cards"], {"lang": "en", "only": iter(["B1", "A2"])}, "en/cards-a4-duplex-only-B1-A2.pdf"),
    ],
)
def test_values_are_taken_as_a_script_would_give_them(parts, options, name):
    write_small_spec()
    files = load("cards.yaml").build(*parts, **options)
    assert (files[0].path, {file.kind for file in files}) == (Path("output", name), {"cards", "index"})


def test_progress_counts_the_files():
    write_small_spec()
    steps = []
    load("cards.yaml").build("box", "markers", lang="en", progress=lambda *step: steps.append(step))
    assert steps == [(1, 2), (2, 2)]


def test_each_call_stands_alone_and_its_error_reads_like_the_commands():
    write_small_spec()
    game, report = load("cards.yaml"), Report()
    write_catalog("fr", {"Sector %(letter)s": "Secteur"})
    with pytest.raises(InputError) as raised:
        game.score("A1 A2", lang="fr")
    assert str(raised.value) + "\n" == ashes("score", "A1 A2", "--lang", "fr", status=1).err
    assert game.score("A1 A2").points == game.score({"A1", "A2"}, lang=None, decks=None).points == 3
    with pytest.raises(InputError):
        game.build("cards", lang="fr", report=report)
    assert game.build("cards", lang="en", report=report)[0].path.exists()
    assert len(report.problems) == 1
    with pytest.raises(InputError, match="no cards were named"):
        game.score([])


def test_a_game_is_its_file_as_it_is_now_wherever_the_script_has_gone(monkeypatch):
    write_small_spec()
    game = load("cards.yaml")
    melds = [{"order": 1, "points": 4, "patterns": [{"planets": 2, "same": "letter"}]}]
    write_small_spec(title="Edited", melds=melds, examples=[{"cards": "A1 A2", "points": 4}])
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    write_small_spec(title="Other")
    assert game.score("A1 A2").points == 4
    assert "Edited" in text_of(game.build("cards", lang="en")[0].path)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows does not fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_builds_after_its_parent():
    write_small_spec()
    game = load("cards.yaml")
    game.build("cards", lang="en")
    child = multiprocessing.get_context("fork").Process(target=lambda: game.build("cards", lang="de"), daemon=True)
    child.start()
    child.join(60)
    assert (child.exitcode, Path("output/de/cards-a4-duplex.pdf").exists()) == (0, True)


def test_importing_changes_nothing_in_the_process():
    program = """
import gc, importlib, pkgutil, sys, threading, warnings
import numpy, PIL.Image, pydantic
def state():
    ignored = [rule for rule in warnings.filters if "PIL" in str(rule)]
    python = gc.get_threshold(), sys.getswitchinterval(), threading.active_count()
    return PIL.Image.MAX_IMAGE_PIXELS, python, ignored
before = state()
import generator
for module in pkgutil.walk_packages(generator.__path__, "generator."):
    importlib.import_module(module.name)
assert state() == before, state()
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
