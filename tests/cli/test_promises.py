"""A program that follows the manual of a release keeps working."""

from pathlib import Path

import pytest

from tests.helpers.command import ashes
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def names_of(result):
    return {Path(file["path"]).name for file in result.json["files"]}


def test_released_options_keep_their_file_names():
    write_small_spec()
    options = "--paper letter --flip short --card-size bridge --bleed 1,5 --margin 7mm --back-offset 1,-.5 --decks 2"
    assert names_of(
        ashes("build", *options.split(), "--only", "a1", "--style", "low-ink", "--lang", "en", "--json")
    ) >= {
        "cards-letter-duplex-short-bridge-bleed1.5-margin7-offset+1-0.5-2decks-only-A1-low-ink.pdf",
        "board-poster-low-ink.pdf",
        "board-tiles-letter-margin7-low-ink.pdf",
        "board-sheet-letter-margin7-low-ink.pdf",
        "rulebook-half-letter-bridge-low-ink.pdf",
        "booklet-letter-bridge-low-ink.pdf",
        "rulebook-bridge-low-ink.html",
        "box-letter-bridge-margin7-2decks-low-ink.pdf",
        "markers-letter-margin7-low-ink.pdf",
    }


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("check", "ok problems"),
        ("build cards --lang en", "ok files problems"),
        ("export png --lang en", "ok files problems"),
        ("score A1 B2", "points left melds reason"),
        (
            "simulate --games 2",
            "games players mean_turns mean_score melds_by_order exchanges wins_by_seat ended_by_stall",
        ),
    ],
)
def test_released_json_keys(command, keys):
    write_small_spec()
    assert set(keys.split()) <= ashes(*command.split(), "--json").json.keys()
