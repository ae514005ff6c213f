import subprocess
import sys
from pathlib import Path

import pytest

from generator.api import InputError, load
from generator.diagnostics import Report
from tests.support import ROOT, page_sizes, write_small_spec, write_spec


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


@pytest.mark.parametrize("options", [{"paper": "a9"}, {"papr": "a4"}, {"decks": 21}, {"style": "x"}, {"lang": "?"}])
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


def test_importing_changes_nothing_in_the_process():
    program = """
import gc, importlib, pkgutil, sys, threading, warnings
import numpy, PIL.Image, pydantic, reportlab.rl_config as config
def state():
    ignored = [rule for rule in warnings.filters if "PIL" in str(rule)]
    python = gc.get_threshold(), sys.getswitchinterval(), threading.active_count()
    return PIL.Image.MAX_IMAGE_PIXELS, config.useA85, python, ignored
before = state()
import generator
for module in pkgutil.walk_packages(generator.__path__, "generator."):
    importlib.import_module(module.name)
assert state() == before, state()
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
