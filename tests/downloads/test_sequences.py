"""After any sequence of commands, the page shows the edition that was last asked for, and its commands are true."""

import shlex
import shutil
from contextlib import chdir
from pathlib import Path
from random import Random
from urllib.parse import unquote

import pytest

from tests.support import ashes, shown, write_catalog, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

PLACES = ("--spec", "game/my game.yaml", "--out", "out put", "--lang", "fr")
INDEX = Path("out put/index.html")
OPTIONS = (
    *("--paper letter", "--layout fold", "--flip short", "--card-size bridge", "--margin 13", "--bleed 1"),
    *("--back-offset=1,-1", "--marks outline", "--decks 2", "--style mono", "--sleeves"),
)
# What stands beside each command, and the build that makes the files it promises, given the deck's options.
PROMISES = {
    "edges are cut off": "--margin 13",
    "A card is spoiled": "cards --only A1 --decks 1",
    "players?": "cards reference box --decks 2",
    "Cards in sleeves": "box --sleeves",
}


def made_by(arguments):
    files = ashes(*arguments, "--json").json["files"]
    return {Path(file["path"]).name: Path(file["path"]).read_bytes() for file in files if file["kind"] != "index"}


def typed(code):
    words = shlex.split(code.text_content().replace("\\", "/"))
    return words[next(index for index, word in enumerate(words) if word in ("build", "calibrate", "export")) :]


def check_page(page, deck, name):
    assert shown(page, "tonight")[0] == f"fr/{name}"
    linked = {unquote(link.get_attribute("href")).partition("?")[0] for link in page.locator("h3 a").all()}
    assert linked == {f"fr/{path.name}" for path in Path("out put/fr").iterdir()}

    for beside, promise in PROMISES.items():
        for code in page.locator("details", has_text=beside).locator("div:not([hidden]) > .command code").all():
            assert made_by(typed(code)) == made_by(["build", *deck, *promise.split(), *PLACES]), beside
    for code in page.locator(".note:visible code").all():
        assert made_by(typed(code))[name] == made_by(["build", "cards", *deck, *PLACES])[name]


@pytest.mark.parametrize("seed", range(5))
def test_after_each_command_the_page_is_true(visit, seed):
    dice, deck, name = Random(seed), [], ""
    Path("project/game").mkdir(parents=True)
    with chdir("project/game"):
        write_small_spec(title="Mine")
        write_catalog("fr", {})
        Path("cards.yaml").rename("my game.yaml")
    for step in range(5):
        options = " ".join(dice.sample(OPTIONS, dice.randint(0, 2))).split()
        with chdir("project"):
            match dice.choice(["deck", "deck", "reprint", "calibrate", "board"]) if step else "deck":
                case "deck":
                    deck, parts = options, dice.choice([["cards"], ["cards", "extras"]])
                    name = next(iter(made_by(["build", *parts, *deck, *PLACES])))
                case "reprint":
                    ashes("build", "cards", "--only", "B2", *options, *PLACES)
                case "calibrate":
                    ashes("calibrate", "--out", "out put", "--lang", "fr")
                case "board":
                    ashes("build", "board-sheet", *deck, "--margin", "9", *PLACES)
        with chdir(shutil.copytree("project", f"copy {step}")):
            page = visit(INDEX, locale="fr")
            assert page.title() == "Mine"
            assert "last change" not in page.content()
            check_page(page, [option for option in deck if option != "--sleeves"], name)
