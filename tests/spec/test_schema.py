"""An editor marks as wrong what the loader refuses, and nothing that it takes."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.diagnostics import InputError, Report
from generator.files import File
from generator.spec.load import load_spec
from generator.spec.schema import json_schema
from tests.helpers.projects import ROOT, write_spec

SCHEMA = json.loads((ROOT / "cards.schema.json").read_text("utf-8"))
EDITOR = Draft202012Validator(SCHEMA)
NAME, LOOK, SEED, CARDS = "name: Altair", "look: ocean", "seed: 7", "cards: [A1, A2, A3, A4]"
RIGHT = [
    (SEED, SEED),
    *((SEED, typed) for typed in ('seed: "7"', "seed:", "house_rules: Be kind.", "house_rules:\n  - Tip: play fair")),
    *((SEED, typed) for typed in ("chapters: {title: 1984, text: {de: A}, place: Front}", "fonts: {fallback: a.ttf}")),
    (SEED, "pictures: {back: {file: a.jpg, keep: Whole}, cover: b.jpg, board: }"),
    *(("width: 700", f"width: {typed}") for typed in ("70cm", "27.5 in", '"700"', "700,0 mm")),
    *((CARDS, typed) for typed in ("cards: A1 A2 A3 A4", "cards: a1, a2, a3, a4")),
    *((LOOK, typed) for typed in ("look: Ocean", "look:", "image: a.jpg", "image: {file: a.jpg, keep: top}")),
    *((NAME, f"name: {typed}") for typed in ("1984", "No", "{de-AT: Erde, EN: Earth}", "{ca-valencia: Terra}")),
    ("id: A1", "id: a1"),
    ("kind: shuttle", "kind: Shuttle"),
    ("[C, D, E, F]", "c d e f"),
    ("  sleeves: false", "  #"),
    ("sleeves: false", 'sleeves: "true"'),
    ("year: 2001", "year: 2001\n  title: Ashes\n  edited_by: Oma"),
]
WRONG = [
    *(
        (NAME, typed)
        for typed in ("name: {deutsch: Erde}", "name: {Deutsch: Erde}", "name: {}", "name: [a]", "nmae: A")
    ),
    *((LOOK, typed) for typed in ("look: oceans", "image: {keep: top}", "image: {file: a.jpg, keep: up}")),
    *((SEED, typed) for typed in ("seed: seven", "seed: -1", "chapters: {title: T, text: P, place: middle}")),
    *(("width: 700", f"width: {typed}") for typed in ("wide", "2001", "70 km")),
    ("id: A1", "id: A10"),
    ("id: shuttle-1", "id: my shuttle"),
    ('color: "#ff5f57"', "color: red"),
    (CARDS, "cards: []"),
]


def test_the_schema_is_current():
    assert json.loads(json_schema()) == SCHEMA, "run: ashes init DIR, and copy DIR/cards.schema.json here"
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize(("old", "new"), [*RIGHT, *WRONG])
def test_the_editor_and_the_loader_agree(old, new):
    write_spec((old, new))
    try:
        is_loaded = bool(load_spec(File.read(Path("cards.yaml")), Report()))
    except InputError:
        is_loaded = False
    is_unmarked = EDITOR.is_valid(yaml.load(Path("cards.yaml").read_text("utf-8"), yaml.CSafeLoader))
    assert is_loaded == is_unmarked == ((old, new) in RIGHT)
