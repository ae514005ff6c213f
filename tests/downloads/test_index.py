import html
import re
from dataclasses import replace
from pathlib import Path

import pytest

import generator.cache
import generator.kit.fingerprints
from generator.downloads.decks import PrintedDeck
from generator.downloads.index import Index, _awaits_backs, _deck_values, _digest_of_build, _zip_facts
from generator.i18n.words import Words
from generator.kit.kinds import LISTINGS
from generator.kit.options import PARTS, Options
from generator.kit.records import Record, Request
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build
from tests.helpers.jobs import open_job
from tests.helpers.projects import ROOT, SMALL_GAME, write_file, write_small_spec
from tests.helpers.records import record_of

pytestmark = pytest.mark.usefixtures("no_pdfs", "index_page")

INDEX = Path("output/index.html")
CHANGES = {
    "spec": lambda patch: write_small_spec(title="Other"),
    "our font": lambda patch: write_file("templates/fonts/Tektur-OFL.txt", "Mine"),
    "theme": lambda patch: write_file(
        "templates/themes/color.yaml", (ROOT / "templates/themes/light.yaml").read_text("utf-8")
    ),
    "catalog": lambda patch: write_catalog("en", {"fronts": "Sea"}),
    "font": lambda patch: Path("mine.ttf").write_bytes((ROOT / "templates/fonts/Tektur-SemiBold.ttf").read_bytes()),
    "version": lambda patch: (  # other code has a cache of its own
        patch.setattr(generator.kit.fingerprints, "__version__", "9"),
        patch.setattr(generator.cache, "_digest_of_code", str),
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_any_input_marks_the_earlier_file_and_says_how_to_renew_it(change, monkeypatch):
    Path("mine.ttf").write_bytes((ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes())
    write_small_spec(fonts={"display": "mine.ttf"})
    first = build("cards", "--only", "A1", "--back-offset=-1,0")["cards"]
    write_file("cards.yaml", Path("cards.yaml").read_text("utf-8") + "# only a comment\n")
    build("cards", "--only", "A2")
    assert "Built before" not in INDEX.read_text("utf-8")
    CHANGES[change](monkeypatch)
    build("cards", "--only", "A2")
    page = html.unescape(re.sub("</?span>", "", INDEX.read_text("utf-8")))
    assert page.count("Built before the last change") == 1
    assert "build cards --back-offset=-1,0 --only A1 --lang en</code>" in page.replace('"', "")
    first.unlink()
    build("cards", "--only", "A2")
    assert first.name not in INDEX.read_text("utf-8")


def write_french():
    write_catalog("fr", {"fronts": "Mer"})


def name_a_planet(**names):
    write_small_spec(planets=[{"id": "A1", "name": names}, *SMALL_GAME["planets"][1:]])


@pytest.mark.parametrize(
    ("change", "outdated"),
    [
        (write_french, []),
        (lambda: ashes("translate", "de"), []),
        (lambda: write_catalog("en", {"fronts": "Sea"}), []),
        (lambda: name_a_planet(de="Erde", en="Terra"), []),
        (lambda: write_file("templates/themes/light.yaml", "# mine"), []),
        (lambda: write_file("templates/shops/mine.yaml", "# mine"), []),
        (lambda: write_file("templates/rulebook.md.jinja", "Mine"), ["rulebook-html"]),
        (lambda: write_catalog("de", {}, "X-Rules: 1.2"), ["rulebook-html"]),
        (lambda: write_catalog("de", {"fronts": "Meer"}), ["cards", "rulebook-html"]),
        (lambda: name_a_planet(de="Terra", en="Earth"), ["cards", "rulebook-html"]),
    ],
)
def test_a_change_marks_only_the_files_that_it_can_have_a_part_in(change, outdated):
    name_a_planet(de="Erde", en="Earth")
    build("cards", "rulebook-html", lang="de")
    change()
    build("cards")
    page = html.unescape(re.sub("</?span>", "", INDEX.read_text("utf-8")))
    assert sorted(re.findall(r"(?s)Vor der letzten Änderung erzeugt.*?build ([\w-]+)", page)) == outdated


@pytest.mark.parametrize("damage", [lambda page: b"", lambda page: page[:5000]])
def test_a_damaged_index_is_written_anew(damage):
    write_small_spec()
    whole = build("cards")["index"].read_bytes()
    INDEX.write_bytes(damage(whole))
    assert build("cards")["index"].read_bytes() == whole


@pytest.mark.parametrize(
    ("page", "encoding"), [("<p>mine", "utf-8"), ("<p>mine", "utf-16"), ("<p>\1", "utf-8"), ("<!--", "utf-8")]
)
def test_an_index_of_the_users_is_not_replaced(page, encoding):
    write_small_spec()
    write_file(INDEX, page, encoding)
    ashes("build", "cards", status=1)
    ashes("calibrate")
    ashes("export", "tts", "--lang", "en")
    assert INDEX.read_text(encoding) == page


def test_a_file_whose_bytes_are_unchanged_is_not_written_again():
    def written():
        return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in build("cards", "extras").values()}

    write_small_spec()
    before = written()
    assert written() == before
    write_file("cards.yaml", Path("cards.yaml").read_text("utf-8").replace("World A1", "Other"))
    unchanged = [name for name, stamp in written().items() if stamp == before[name]]
    assert "markers-a4.pdf" in unchanged
    assert "cards-a4-duplex.pdf" not in unchanged


def test_a_record_whose_language_is_no_code_of_ours_is_passed_over():
    write_small_spec()
    build("cards")
    (record,) = Path("output/.index/en").glob("*.json")
    write_file("output/.index/other/cards.json", record.read_text("utf-8").replace('"lang":"en"', '"lang":"de-at"'))
    write_file("output/de-at/cards-a4-duplex.pdf", "")
    build("cards")
    assert "de-at" not in INDEX.read_text("utf-8").partition("<main>")[2]


def test_languages_are_listed_by_their_codes_whatever_was_built_last():
    write_small_spec()
    for code in ("pl", "en", "fr", "de", "nl"):
        write_catalog(code, {})
        build("cards", lang=code)
    assert re.findall(r'<section id="(\w+)"', INDEX.read_text("utf-8")) == ["de", "en", "fr", "nl", "pl"]


def test_a_file_that_is_not_printed_has_no_count_of_sheets():
    write_small_spec()
    build("rulebook")
    assert not re.search(r"\b0 sheets", INDEX.read_text("utf-8"))


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ({"layout": "backs"}, True),
        ({"layout": "backs", "bleed": 1}, False),
        ({"layout": "backs", "only": "A1"}, False),
        ({"layout": "duplex"}, False),
    ],
)
def test_fronts_await_only_their_own_backs(other, expected):
    fronts = record_of("cards", layout="fronts")
    strangers = [record_of("cards", layout="backs", paper="letter"), record_of("reference", layout="backs")]
    assert _awaits_backs(fronts, [fronts, *strangers, record_of("cards", **other)]) == expected


@pytest.mark.parametrize(
    ("options", "expected"), [({"back_offset": "0,1"}, True), ({"back_offset": "1,1", "layout": "fold"}, False)]
)
def test_a_deck_has_an_offset_only_if_that_moves_its_backs(options, expected):
    assert _deck_values(PrintedDeck(Options.typed(**options), False))["has_offset"] == expected


def test_a_deck_is_playable_with_cards_and_leaflet_and_has_limits_only_with_cards():
    def values(*kinds):
        found = _deck_values(PrintedDeck(Options(), False, list(map(record_of, kinds))))
        return found["is_playable"], found["lacks_basics"], bool(found["limits"])

    assert [values("cards", "leaflet"), values("leaflet")] == [(True, False, True), (False, True, False)]


@pytest.mark.parametrize(("options", "expected"), [({}, ["the whole game"]), ({"layout": "fronts"}, [])])
def test_a_zip_file_is_the_whole_game_only_with_both_sides(options, expected):
    assert list(map(str, _zip_facts(record_of("zip", *PARTS, **options), Words()))) == expected


def test_a_build_has_one_digest_in_whichever_order_its_files_are_read():
    files = [record_of("cards"), record_of("box")]
    assert _digest_of_build(files) == _digest_of_build(files[::-1])


@pytest.mark.usefixtures("stand_ins")
def test_a_file_has_only_the_facts_that_suit_its_kind():
    write_small_spec()
    index = Index(open_job(), Path("output"))
    records = replace(record_of("box"), sheets=2, preview="data:,"), record_of("cards"), record_of("cards", only="A1")
    box, cards, reprint = (index._file_values(record, "kit", Words()) for record in records)
    assert (box["boxes"], box["layout"], box["preview"], box["limits"], box["sleeved_height"]) == (
        2,
        "",
        "data:,",
        "",
        "",
    )
    assert (cards["boxes"], cards["layout"], cards["preview"], cards["paper"]) == (0, "duplex", "", None)
    assert [str(file["purpose"]) == LISTINGS["cards"].purpose for file in (cards, reprint)] == [True, False]


@pytest.mark.usefixtures("stand_ins")
def test_a_calibration_sheet_is_never_outdated():
    write_small_spec()
    index = Index(open_job(), Path("output"))
    assert [index._is_outdated(replace(record_of(kind), fingerprint="old")) for kind in ("cards", "calibration")] == [
        True,
        False,
    ]


@pytest.mark.usefixtures("stand_ins")
def test_commands_name_the_spec_of_an_earlier_file_only_for_a_language_that_this_one_lacks():
    write_small_spec()
    earlier = Record("cards", "fr", "a.pdf", request=Request("build", spec="french.yaml"))
    assert [Index(open_job(), Path("output"))._spec_to_name(code, [earlier]) for code in ("fr", "en")] == [
        "french.yaml",
        "",
    ]
