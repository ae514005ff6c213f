"""What the owner writes in cards.yaml is what prints, in German and English."""

import copy
import html
import json
import re
from pathlib import Path
from string import ascii_lowercase

import jsonschema
import polib
import pytest
import yaml

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build
from tests.helpers.pdfs import text_of
from tests.helpers.projects import ROOT, SMALL_GAME, SMALL_TEXT, SPEC_TEXT, write_small_spec, write_spec
from tests.helpers.releases import copy_templates

pytestmark = pytest.mark.usefixtures("stand_ins")

MONO = ("--style", "mono")
PLANETS = SMALL_GAME["planets"]
ALL_ONES = "  - cards: [A1, B1, C1, D1, E1, F1]\n    points: 4\n"


def both(word):
    return {"de": f"{word}DE", "en": f"{word}EN"}


def with_name(name):
    write_small_spec(planets=[{"id": "A1", "name": name}, *PLANETS[1:]])


def card(lang, *options):
    result = ashes("build", "cards", "--only", "A1", "--lang", lang, *MONO, "--json", *options).json
    return text_of(result["files"][0]["path"]), result["problems"]


def web_rules(lang="en", *options):
    page = build("rulebook-html", *MONO, *options, lang=lang)["rulebook-html"].read_text("utf-8")
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page.partition("<main>")[2])).split())


def line_of(text):
    return Path("cards.yaml").read_text("utf-8").partition(text)[0].count("\n") + 1


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "other"), [("de", "en"), ("en", "de")])
@pytest.mark.usefixtures("index_page")
def test_every_text_prints_in_its_own_language_wherever_it_stands(lang, other):
    write_small_spec(
        title=both("Title"),
        planets=[{"id": "A1", "name": both("Planet"), "text": both("Flavor")}, *PLANETS[1:]],
        jokers=[{"id": "j", "kind": "joker", "name": both("Joker")}],
        solo_ranks=[{"name": both("Rank"), "at_least": 1}],
        house_rules=both("Rule"),
        examples=[*SMALL_GAME["examples"], {"cards": "B1 B2", "points": 3, "caption": both("Caption")}],
        chapters=[{"title": both("Chapter"), "text": both("Prose")}],
    )
    jsonschema.validate(
        yaml.safe_load(SPEC_TEXT)
        | {"title": both("T"), "house_rules": [both("R"), "Plain"], "chapters": [{"title": "T", "text": both("P")}]},
        json.loads((ROOT / "cards.schema.json").read_text("utf-8")),
    )
    files = build(*MONO, "--strict", lang=lang)
    texts = {kind: text_of(path) if path.suffix == ".pdf" else path.read_text("utf-8") for kind, path in files.items()}
    in_the_book = "Title Rank Rule Caption Chapter Prose"
    expected = {"cards": "Title Planet Flavor Joker", "poster": "Title Planet", "leaflet": "Title Rule", "box": "Title"}
    for kind, words in (expected | {"rulebook": in_the_book, "rulebook-html": in_the_book, "index": "Title"}).items():
        assert [word for word in words.split() if word + lang.upper() not in texts[kind]] == [], kind
    assert not re.search(
        f"(Title|Planet|Flavor|Joker|Rank|Rule|Caption|Chapter|Prose){other.upper()}", " ".join(texts.values())
    )
    ashes("export", "tts", "--lang", lang, *MONO)
    assert f"A1 Planet{lang.upper()}" in next(Path("output", lang).rglob("*.json")).read_text("utf-8")


def test_only_takes_a_name_in_any_of_its_languages():
    with_name({"de": "Neue Erde", "en": "New Earth"})
    for name in ("Neue Erde", "new earth"):
        assert build("cards", "--only", name, *MONO)["cards"].name == "cards-a4-duplex-only-A1-mono.pdf"


def test_a_language_takes_its_own_version_then_its_parents_then_its_catalogs():
    with_name({"de": "Erde", "de-ch": "Ärde", "en": "Earth"})
    for code in ("de_AT", "de_CH", "fr"):
        write_catalog(code, {"Earth": "Terre"})
    assert [re.search("Erde|Ärde|Terre", card(code)[0])[0] for code in ("de_CH", "de_AT", "fr")] == [
        "Ärde",
        "Erde",
        "Terre",
    ]


@pytest.mark.parametrize(("given", "built"), [("de", "en"), ("en", "de")])
def test_a_missing_language_is_a_warning_at_its_line(given, built):
    with_name({given: "Solo"})
    text, (problem,) = card(built)
    assert "Solo" in text
    assert (problem["severity"], problem["file"], problem["line"]) == ("warning", "cards.yaml", line_of("Solo") - 1)
    assert f"no version in '{built}'" in problem["message"]


def test_translate_offers_a_text_only_to_the_languages_that_lack_it():
    with_name({"de": "Erde", "en": "Earth"})
    for code in ("de", "fr"):
        ashes("translate", code)
    assert [bool(polib.pofile(f"templates/locales/{code}.po").find("Earth")) for code in ("de", "fr")] == [False, True]


def test_a_plain_text_is_english_and_the_german_build_shows_the_form_at_its_line():
    write_small_spec(house_rules=["Die älteste Person beginnt."])
    (problem,) = ashes("build", "leaflet", "--lang", "de", *MONO, "--json").json["problems"]
    assert (problem["severity"], problem["file"], problem["line"]) == ("warning", "cards.yaml", line_of("Die älteste"))
    assert '{de: "…", en: "…"}' in problem["hint"]


@pytest.mark.parametrize(
    ("typed", "expected", "below"),
    [
        ("{de: Erde, neu, en: Earth}", "'neu' has no text, or a comma has cut it off", 0),
        ("{deutsch: Erde}", "'deutsch' is no language code", 0),
        ("{de:Erde}", "a space is missing after the colon", 0),
        ("{Tip: play fair}", "'Tip' stands before a colon", 0),
        ("{de_AT: Erde, de-at: Erde}", "each of its languages once", 0),
        ('\n      de: "Also: wer "Bonn" legt"', "a quote within quotes", 1),
        ("{}", "each of its languages once", 0),
        ("\n      en: Earth\n      de: [Erde]", "'de' must be text", 2),
        ("\n      en: Earth\n      de: ★", "no glyph for '★'", 2),
        ("\n      en: Earth\n      de: " + "W" * 40, "does not fit", 2),
    ],
)
def test_a_mistake_in_a_text_names_its_line_in_the_spec(typed, expected, below):
    line = write_spec(("name: Altair", f"name: {typed}"))
    message = ashes("build", "cards", "--only", "A1", "--lang", "de", *MONO, status=1).err
    assert re.search(rf"cards.yaml:{line + below}: .*{re.escape(expected)}", message)


def test_a_language_without_a_catalog_is_named():
    with_name({"en": "Earth", "fr": "Terre"})
    assert (
        f"cards.yaml:{line_of('Terre')}: note: there is no catalog for 'fr'"
        in ashes("build", "cards", "--lang", "en").err
    )


def test_simulate_gives_the_ranks_back_in_all_their_languages():
    write_small_spec(solo_ranks=[{"name": both("Rank"), "at_least": 1}])
    command = ("simulate", "--players", 1, "--games", 2)
    assert yaml.safe_load(ashes(*command).out.partition("suggest:")[2])["solo_ranks"][0]["name"] == both("Rank")
    assert ashes(*command, "--json").json["solo_ranks"][0]["name"] == "RankEN"


@pytest.mark.parametrize(
    "typed",
    [
        "|\n      One\n      line.\n\n      Two.",
        ">\n      One\n      line.\n\n      Two.",
        "One\n      line.\n\n      Two.",
    ],
)
def test_an_empty_line_parts_paragraphs_in_any_style_of_yaml(typed):
    write_spec(text=SMALL_TEXT + f"chapters:\n  - title: '*Mine*'\n    text: {typed}\n")
    page = build("rulebook-html", *MONO)["rulebook-html"].read_text("utf-8")
    assert re.search(r"\*Mine\*</h2>\s*<p>One line.</p>\s*<p>Two.</p>\s*<h2 id=\"credits\">", page)


@pytest.mark.slow
@pytest.mark.parametrize("copies", [(), ("1.3", "rulebook", "shared-rules"), ("1.2", "rulebook", "rules")], ids=str)
def test_the_owners_additions_print_once_with_any_template(copies):
    additions = "house_rules: Be kind.\nchapters: {title: Setup, text: Once upon a time.}\n"
    miss = "  - {cards: A1 B2, points: 0, caption: Too few}\n"
    write_spec(("\n  # Near misses", f"{ALL_ONES}{miss}\n  # Near misses"), text=SPEC_TEXT + additions)
    if copies:
        copy_templates(*copies)
    text = web_rules()
    assert re.search(r"House rules These come first, whatever the other rules say. (◊ )?Be kind.", text)
    assert "Setup Once upon a time. Credits" in text
    assert [text.count(words) for words in ("Be kind.", "Once upon", "Too few")] == [1, 1, 1]
    page = Path("output/en/rulebook-mono.html").read_text("utf-8")
    assert page.count("A1 Altair, B1 Bellatrix, C1 Capella") == 1


def test_the_reference_card_points_to_house_rules():
    for rules, is_there in (([], False), (["Be kind."], True)):
        write_small_spec(house_rules=rules)
        assert ("House rules come first" in text_of(build("reference", *MONO)["reference"])) == is_there


@pytest.mark.parametrize(
    ("caption", "status"),
    [("{de: Gut, en: 3 points}", 0), ("{en: Good,\n    de: 4 Punkte}", 1), ("{en: Good,\n    de: Kein Cluster}", 1)],
)
def test_a_caption_is_checked_like_any_label(caption, status):
    game = yaml.safe_dump({key: value for key, value in SMALL_GAME.items() if key != "examples"})
    write_spec(text=f"{game}examples:\n  - cards: A1 A2\n    points: 3\n    caption: {caption}\n")
    message = ashes("build", "rulebook-html", "--lang", "de", *MONO, status=status).err
    assert (f"cards.yaml:{line_of('de: ')}: the figure says" in message) == bool(status)


def changed(game, values):
    """Gives a copy of the game with these values, each under its path."""
    edited = copy.deepcopy(game)
    for (*path, last), value in values.items():
        target = edited
        for step in path:
            target = target[step]
        target[last] = value
    return edited


@pytest.fixture
def game():
    game = yaml.safe_load(SPEC_TEXT) | {"house_rules": ["One.", "Two."], "chapters": [{"title": "T", "text": "P"}]}
    game["examples"] += yaml.safe_load(ALL_ONES)
    return game


@pytest.mark.slow
def test_each_text_that_is_said_to_print_does(game):
    on_cards = [(key, 3, field) for key in ("planets", "jokers") for field in ("name", "text")]
    in_the_book = [("title",), ("credits", "authors", 0), ("house_rules", 1), ("solo_ranks", 2, "name")]
    in_the_book += [("credits", key) for key in ("graphics", "publisher", "year", "based_on")]
    in_the_book += [("chapters", 0, key) for key in ("title", "text")]
    in_the_book += [("examples", index, "caption") for index in (0, 4, 9, 11)]
    words = {path: f"Qz{letter}" for path, letter in zip(on_cards + in_the_book, ascii_lowercase, strict=False)}
    write_spec(text=yaml.safe_dump(changed(game, words)))
    files = build("cards", "rulebook-html", "--only", "A4,orbit-1", *MONO)
    cards, book = text_of(files["cards"]), files["rulebook-html"].read_text("utf-8").partition("</style>")[2]
    book = re.sub(r'src="data:[^"]*', "", book)
    assert [path for path in words if words[path] not in (cards if path in on_cards else book)] == []


@pytest.mark.slow
def test_each_other_value_that_is_said_to_print_changes_what_is_printed(game):
    def printed(values):
        write_spec(text=yaml.safe_dump(changed(game, values)))
        return build("rulebook-html", *MONO)["rulebook-html"].read_bytes()

    values = {
        ("solo_ranks", 1, "at_least"): 40,
        ("rulings", "stall_rounds"): 9,
        ("examples", 0, "cards"): "B1 B2 B3 B4",
        ("examples", 4, "cards"): "A2 B2 C2 D2 E2 F2",
        ("examples", 8, "cards"): "K1 K2 joker orbit",
        ("examples", 11, "cards"): "A4 B4 C4 D4 E4 F4",
        ("worked_examples", "final_scoring", "hand"): "K1",
        ("worked_examples", "turn", "ships"): "B B C C D F G",
        ("worked_examples", "exchanges", 2, "meld"): "K1 K2 K4 shuttle",
    }
    before = printed({})
    assert [path for path, value in values.items() if printed({path: value}) == before] == []
