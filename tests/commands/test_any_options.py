"""Whatever is typed, there is a file, or a refusal that names an option."""

import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image

from generator import cli
from tests.helpers.command import ashes
from tests.helpers.pdfs import page_sizes
from tests.helpers.projects import write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]


def random_options(dice):
    choices = {
        "--paper": ["a4", "letter", "a3", "legal", "tabloid", f"{dice.randint(100, 330)}x{dice.randint(140, 480)}"],
        "--layout": ["duplex", "fold", "fronts", "backs"],
        "--flip": ["long", "short"],
        "--marks": ["corners", "edges", "outline"],
        "--margin": [0, 0, 0.1, round(dice.uniform(0, 25), 1)],
        "--bleed": [0.2, 1.5, 3, round(dice.uniform(0, 10), 2)],
        "--back-offset": [f"{dice.uniform(-4, 4):.1f},{dice.uniform(-4, 4):.1f}"],
        "--card-size": ["bridge", "2.5x3.5in", f"{dice.randint(40, 75)}x{dice.randint(75, 120)}"],
        "--decks": [1, 2, 5],
        "--stack-height": [8, dice.randint(8, 100)],
    }
    return [f"{option}={dice.choice(values)}" for option, values in choices.items() if dice.random() < 0.7]


def build_at_random(seed):
    write_small_spec()
    options, parts = random_options(Random(seed)), [] if seed % 4 == 0 else ["cards", "extras"]
    result = CliRunner().invoke(
        cli.ashes, ["build", *parts, *options, "--style=mono", "--lang=de", "--json"], catch_exceptions=False
    )
    answer = json.loads(result.stdout)
    errors = [problem for problem in answer["problems"] if problem["severity"] == "error"]
    assert (result.exit_code, answer["ok"]) == ((1, False) if errors else (0, True))
    assert all("--" in error["message"] + error["hint"] and "preflight" not in error["message"] for error in errors), (
        options
    )
    assert errors or page_sizes(answer["files"][0]["path"])
    return not errors


@pytest.mark.parametrize("seed", range(30))
def test_random_options_give_files_or_a_refusal_that_names_one(seed):
    build_at_random(seed)


@pytest.mark.usefixtures("index_page")
@pytest.mark.parametrize("seed", range(30, 60))
def test_random_options_give_an_index_page_too(seed):
    is_built = build_at_random(seed)
    assert Path("output/index.html").exists() == is_built


def test_the_largest_card_can_be_printed():
    write_small_spec(planets=[{"id": card, "name": "X", "image": "x.png"} for card in ("A1", "A2", "B1")])
    Image.new("RGB", (50, 50)).save("x.png")
    files = ashes("build", "--card-size", "300x400", "--paper", "600x800", "--style", "mono", "--lang", "en", "--json")
    assert sorted(page_sizes(files.json["files"][0]["path"])[0]) == [600, 800]
