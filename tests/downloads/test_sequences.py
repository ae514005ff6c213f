"""After any sequence of commands, the page opens on the last deck, and is true of every deck in the folder."""

from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch
from urllib.parse import unquote

import pytest

from generator.diagnostics import InputError, Report
from generator.kit.kinds import kinds_of
from generator.kit.picking import picked_ids
from tests.helpers.browser import shown
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, words_of
from tests.helpers.projects import write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pdfs")]

PLACES = ("--spec", "game/my game.yaml", "--out", "out put", "--lang", "fr")
INDEX = Path("out put/index.html")
OPTIONS = (
    *("--paper letter", "--layout fold", "--flip short", "--card-size bridge", "--margin 13", "--bleed 1"),
    *("--back-offset=1,-1", "--marks outline", "--decks 2", "--style mono"),
)
# What stands beside each command, and the build that makes the files it promises, given the deck's options.
PROMISES = {
    "edges are cut off": "--margin 13",
    "A card is spoiled": "cards --only A1,B2 --decks 1",
    "Cards in sleeves": "box --sleeves",
    "to a friend": "--zip",
}


def deck_made_by(arguments):
    return Path(ashes(*arguments, "--json").json["files"][0]["path"]).name


def would_make(arguments):
    """Where a build would put which files. Their names carry every option that shapes them."""
    with patch("generator.api.last_answer.build", side_effect=InputError.of("stopped")) as build:
        ashes(*arguments, status=1)
    source, request, out, *_ = build.call_args.args
    options = replace(request.options, only=picked_ids(source.open(Report()).spec, request.options.only, []))
    names = [kind.stem_for(options) for kind in kinds_of(request.names)]
    return source.path, out, request.lang, request.zip, names


def check_commands(page, options):
    for beside, promise in PROMISES.items():
        codes = page.locator("details", has_text=beside).locator("div:not([hidden]) > .command code").all()
        assert len(codes) == (" ".join(promise.split()[-2:]) not in " ".join(options)), beside
        for code in codes:
            wanted = ["build", *options, *promise.split(), *PLACES]
            if promise == "--zip" and "--back-offset=1,-1" in options:  # a friend has another printer
                wanted += ["--back-offset=0,0", "--out", "out put/friend"]
            assert would_make(words_of(code.text_content())) == would_make(wanted), beside


def check_other_style(page, options):
    page.get_by_role("radio", name="Light: less ink").check()
    *wanted_places, (wanted_deck,) = would_make(["build", "cards", *options, "--style", "light", *PLACES])
    *places, names = would_make(words_of(page.locator(".note:visible code").text_content()))
    assert (places, names[0]) == (wanted_places, wanted_deck)


def each_deck(page):
    """Picks one after the other, and gives the name of its cards."""
    for radio in page.locator("[data-question=deck]").all() or [None]:
        if radio:
            radio.check()
        (cards,) = (name for name in shown(page, "tonight") if "cards" in name)
        yield cards.removeprefix("fr/")


@pytest.mark.parametrize("seed", range(3))
def test_after_any_commands_the_page_is_true_of_every_deck(visit, seed):
    dice, decks, last = Random(seed), {}, ""
    Path("project/game").mkdir(parents=True)
    with chdir("project/game"):
        write_small_spec(title="Mine")
        write_catalog("fr", {})
        Path("cards.yaml").rename("my game.yaml")
    for step in range(6):
        with chdir("project"):
            match dice.choice(["deck", "deck", "again", "reprint", "calibrate", "board"]) if step else "deck":
                case "deck":
                    options = " ".join(dice.sample(OPTIONS, dice.randint(0, 3))).split()
                    last = deck_made_by(["build", *dice.choice([["cards"], ["cards", "extras"]]), *options, *PLACES])
                    decks[last] = options
                case "again":
                    ashes("build", "cards", *decks[last := dice.choice(list(decks))], *PLACES)
                case "reprint":
                    ashes("build", "cards", *decks[last := dice.choice(list(decks))], "--only", "B2", *PLACES)
                case "calibrate":
                    ashes("calibrate", "--out", "out put", "--lang", "fr")
                case "board":
                    last = "" if len(decks) > 1 else last  # a file of no deck leads to none in particular
                    ashes("build", "board-sheet", "--margin", "9", *PLACES)
            page = visit(INDEX)
            assert page.title() == "Mine"
            assert "last change" not in page.content()
            assert shown(page, "tonight")[0].startswith(f"fr/{last}")
            assert sorted(each_deck(page)) == sorted(decks)
            linked = {unquote(link.get_attribute("href")).partition("?")[0] for link in page.locator("h3 a").all()}
            assert linked == {f"fr/{path.name}" for path in Path("out put/fr").iterdir()}

    with chdir("project"):
        for name in each_deck(page):
            check_commands(page, decks[name])
            check_other_style(page, decks[name])
