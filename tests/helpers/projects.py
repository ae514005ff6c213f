"""Specs and files in the working directory, which is an empty folder for each test."""

from pathlib import Path

import pytest
import yaml

from generator.diagnostics import Report
from generator.files import File
from generator.spec.load import load_spec

ROOT = Path(__file__).parents[2]
SPEC = ROOT / "cards.yaml"
SPEC_TEXT = SPEC.read_text("utf-8")
GAME = load_spec(File.read(SPEC), Report())
SMALL_GAME = {
    "format": 1,
    "title": "Small",
    "credits": {"authors": ["A. Author"], "graphics": "G", "publisher": "P", "year": 2001},
    "seed": 7,
    "turn": {"ships": 2, "draw": 2, "hand_limit": 3, "cut": 1},
    "rulings": {"players_per_deck": 2, "stall_rounds": 2},
    "melds": [{"order": 1, "points": 3, "patterns": [{"planets": 2, "same": "letter"}]}],
    "examples": [{"cards": "A1 A2", "points": 3}],
    "board": {"width": 400, "height": 400, "rows": [["A"], [], ["B"]]},
    "sectors": [
        {"letter": "A", "color": "#ff5f57", "emblem": "triangle"},
        {"letter": "B", "color": "#4f9dff", "emblem": "ring"},
    ],
    "planets": [{"id": card, "name": f"World {card}"} for card in ("A1", "A2", "B1", "B2")],
    "jokers": [],
}
SMALL_TEXT = yaml.safe_dump(SMALL_GAME)


def write_spec(*changes, text=SPEC_TEXT):
    """Writes cards.yaml with each (old, new) replaced once, and returns the line of the first change."""
    line = text[: text.index(changes[0][0])].count("\n") + 1 if changes else None
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("cards.yaml").write_text(text, "utf-8")
    return line


class _AsAnOwner(yaml.SafeDumper):
    def represent_str(self, text):
        """A text of several lines stands after a |."""
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_AsAnOwner.add_representer(str, _AsAnOwner.represent_str)


def write_small_spec(**changes):
    """A game of four cards, which builds in no time."""
    write_spec(text=yaml.dump(SMALL_GAME | changes, Dumper=_AsAnOwner, allow_unicode=True))


def write_file(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


def link(path, target):
    """Makes a symbolic link, in place of any earlier one. The target starts at the link's folder."""
    Path(path).unlink(missing_ok=True)
    try:
        Path(path).symlink_to(target, target_is_directory=(Path(path).parent / target).is_dir())
    except OSError:
        pytest.skip("this account may make no links")


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }
