"""What proofread says to print again is what real builds show to differ."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from generator.downloads.commands import Commands
from generator.downloads.decks import PrintedDeck
from generator.kit.kinds import LISTINGS
from generator.kit.options import Options
from generator.kit.records import Record
from generator.proofreading.files import _unbuilt, pairs_of
from generator.proofreading.reprint import Reprint, Sheets
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, paste, proofread
from tests.helpers.jobs import open_job
from tests.helpers.pdfs import page_sizes, pixels, placed
from tests.helpers.projects import SMALL_GAME, snapshot, write_small_spec
from tests.helpers.records import record_of
from tests.helpers.releases import open_project
from tests.helpers.stand_ins import skip_pdfs

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pdfs")]

PER_MM = 2
JOKER = {"id": "comet", "kind": "joker", "name": "Comet"}
REWORDINGS = [
    "Points",
    "Ships",
    "Your turn",
    "Glue here",
    "fronts",
    "Credits",
    "The youngest player begins. Take turns clockwise.",
]


def renamed(**names):
    return [planet | {"name": names.get(planet["id"], planet["name"])} for planet in SMALL_GAME["planets"]]


def edit(kind, dice):
    """Gives the changes to the small game, or makes them elsewhere."""
    planets = renamed()
    match kind:
        case "name":
            return {"planets": renamed(**{dice.choice(["A1", "A2", "B1", "B2"]): "Vega"})}
        case "picture":
            Image.new("RGB", (600, 600), "olive").save("own.png")
            dice.choice(planets)["image"] = "own.png"
            return {"planets": planets}
        case "message":
            write_catalog("en", dict.fromkeys(dice.sample(REWORDINGS, 2), "Other words"))
            return {}
        case "chapter":
            return {"chapters": [{"title": "More", "text": "Some words. " * dice.choice([9, 700])}]}
        case "credits":
            return {"credits": SMALL_GAME["credits"] | {"publisher": "Another"}}
    return {"jokers": [JOKER | {"name": "Nova"}]}


def differs(a, b):
    return a.shape != b.shape or abs(a - b).max() > 60


def cards_on(pdf):
    """Gives the pixels of each card's face, without its edge."""
    found = {}
    for page in range(0, len(page_sizes(pdf)), 2):
        image = pixels(pdf, page, PER_MM)
        for name, *edges, _ in placed(pdf, page):
            left, top, right, bottom = (round(PER_MM * edge) for edge in edges)
            found.setdefault(name, image[top + 3 : bottom - 3, left + 3 : right - 3])
    return {name.removeprefix("card."): image for name, image in found.items() if name.startswith("card.")}


def sheets_that_differ(before, after, is_two_sided):
    if before.read_bytes() == after.read_bytes():
        return []
    had, has = len(page_sizes(before)), len(page_sizes(after))
    pages = [n for n in range(has) if n >= had or differs(pixels(before, n, PER_MM), pixels(after, n, PER_MM))]
    pages += [has] if had > has and has % 2 and is_two_sided else []  # its reverse is now blank
    return sorted({(page // 2 if is_two_sided else page) + 1 for page in pages})


@pytest.mark.parametrize("seed", range(6))
def test_the_list_is_complete_and_has_nothing_needless(seed, fresh_pdfs, monkeypatch):
    dice, kinds = Random(seed), ["name", "picture", "message", "chapter", "credits", "joker"]
    write_small_spec(jokers=[JOKER])
    with monkeypatch.context() as patch:
        skip_pdfs(patch, is_read=lambda name: True)  # so that all seeds share these PDFs
        before = build()
    write_small_spec(**{"jokers": [JOKER]} | edit(kinds[seed], dice) | edit(dice.choice(kinds[2:]), dice))
    said, after = proofread("--lang", "en")["en"], build("--out", "after")

    old, new = cards_on(before["cards"]), cards_on(after["cards"])
    assert set(said["cards"]) - {"reference"} == {card for card in new if differs(old[card], new[card])}
    sheets = {}
    for kind in after.keys() - {"cards", "index", "rulebook-html"}:
        is_two_sided = kind in ("rulebook", "booklet", "leaflet", "reference")
        if numbers := sheets_that_differ(before[kind], after[kind], is_two_sided):
            sheets[f"en/{after[kind].name}"] = numbers
    assert {path: numbers for path, numbers in said["sheets"].items() if "cards-" not in path} == sheets
    assert sheets or said["cards"], "the edit shows"
    assert ("reference" in said["cards"]) == (f"en/{after['reference'].name}" in sheets)


def test_the_command_prints_just_those_cards_to_match_the_deck_and_edits_add_up(fresh_pdfs):
    write_small_spec()
    build("cards")
    build("cards", "--card-size", "bridge", "--back-offset", "1,0", "--style", "mono", "--decks", "2")
    write_small_spec(planets=renamed(A2="Vega"))
    assert proofread("--lang", "en")["en"]["cards"] == ["A2"]
    write_small_spec(planets=renamed(A2="Vega", B1="Mira"))
    before = snapshot("output")
    command = proofread("--lang", "en")["en"]["command"]
    assert {name for name, data in snapshot("output").items() if before[name] != data} == {"proofread.html"}
    paste(command)
    reprint = Path("output/en/cards-a4-duplex-bridge-offset+1+0-2decks-only-A2-B1-mono.pdf")
    assert [piece.name for piece in placed(reprint)] == ["card.A2", "card.B1"] * 2
    assert proofread("--lang", "en")["en"]["cards"] == ["A2", "B1"]


@pytest.mark.parametrize("layouts", [["duplex"], ["fold"], ["fronts", "backs"]])
def test_another_back_means_all_cards(layouts, fresh_pdfs):
    write_small_spec()
    for layout in layouts:
        build("cards", "--layout", layout)
    write_small_spec(title="Other", planets=renamed(A1="Vega"))
    said = proofread("--lang", "en")["en"]
    assert (said["all_cards"], said["cards"], "--only" in said["command"]) == (True, [], False)
    assert said["command"].count(" build cards") == len(layouts)


def test_a_new_card_is_printed_and_one_that_is_gone_is_taken_out(fresh_pdfs):
    write_small_spec(jokers=[JOKER])
    build("cards")
    write_small_spec(jokers=[JOKER | {"id": "nova"}])
    said = proofread("--lang", "en")["en"]
    assert (said["cards"], said["removed_cards"]) == (["nova"], ["comet"])
    assert "<li>comet · Comet · True joker</li>" in Path("output/proofread.html").read_text("utf-8")


def test_each_language_follows_its_own_last_deck_and_says_what_it_leaves_out(fresh_pdfs):
    write_small_spec()
    ashes("build", "cards", "poster")
    build("cards", "--paper", "letter")
    write_small_spec(planets=renamed(A1="Vega"))
    said = proofread()
    assert [(said[code]["cards"], "letter" in said[code]["command"]) for code in said] == [
        (["A1"], False),
        (["A1"], True),
    ]
    assert ashes("proofread").err.count("other options are not compared") == 1


def test_changed_reference_cards_are_named_even_if_the_last_sheet_has_no_room_for_them_now(fresh_pdfs):
    write_small_spec()
    build("cards")
    write_small_spec(jokers=[JOKER | {"id": f"joker-{n}"} for n in range(5)])
    assert "reference" in proofread("--lang", "en")["en"]["cards"]


@pytest.mark.parametrize(
    "options", ["--card-size poker --margin 5 --bleed 0", "--paper 215.9x279.4 --card-size 57x89mm"]
)
def test_nothing_has_changed_however_the_options_were_typed(options):
    write_small_spec()
    build(*options.split())
    assert "en: nothing has changed" in ashes("proofread", "--lang", "en").err


def test_a_language_is_compared_only_if_it_was_built():
    write_small_spec()
    assert [said["built"] for said in proofread().values()] == [False, False]
    assert list(snapshot("output")) == ["proofread.html"]
    build("leaflet", lang="de")
    message = ashes("proofread").err
    assert ("de: nothing has changed" in message, "en: nothing was built" in message) == (True, True)


@pytest.mark.parametrize("how", ["1.0", "1.4", "altered", "of a later release"])
def test_a_file_that_cannot_be_compared_is_named_and_never_called_unchanged(how):
    if how.startswith("1."):
        open_project(how)
        shutil.rmtree("templates")
    write_small_spec()
    if how == "altered":
        build("cards")["cards"].write_bytes(b"mine")
    elif how == "of a later release":
        build("cards")
        (record,) = Path("output/.index/en").iterdir()
        record.write_text(json.dumps(json.loads(record.read_text()) | {"release": "9.0"}))
    (earlier,) = Path("output").glob("*/*.pdf")
    message = ashes("proofread", "--lang", earlier.parent.name).err
    page = Path("output/proofread.html").read_text("utf-8")
    assert ("cannot be compared" in message, "cannot be compared" in page, earlier.name in page) == (True, True, True)
    assert "othing has changed" not in message + page


def test_the_card_of_ships_is_named_by_its_sheet_unless_all_cards_are_printed_again(fresh_pdfs):
    write_small_spec()
    build("cards", "markers")
    write_catalog("en", {"Ships": "Boats"})
    assert proofread("--lang", "en")["en"]["sheets"] == {"en/cards-a4-duplex.pdf": [1], "en/markers-a4.pdf": [1]}
    write_small_spec(title="Other")
    assert list(proofread("--lang", "en")["en"]["sheets"]) == ["en/markers-a4.pdf"]


def test_a_card_of_ships_that_the_built_deck_lacks_need_not_be_printed(fresh_pdfs):
    write_small_spec(jokers=[JOKER | {"id": f"joker-{n}"} for n in range(5)])
    build("cards")
    write_small_spec()
    assert proofread("--lang", "en")["en"]["sheets"] == {}


def test_a_calibration_sheet_is_no_build():
    write_small_spec()
    ashes("calibrate", "--lang", "en")
    assert not proofread("--lang", "en")["en"]["built"]


def test_a_deck_on_small_paper_is_shown_without_the_files_that_it_has_no_room_for():
    write_small_spec()
    build("cards", "--paper", "148x210")
    assert "note" not in ashes("proofread", "--lang", "en").err
    page = Path("output/proofread.html").read_text("utf-8")
    assert ('data-piece="card.A1"' in page, 'data-piece="poster"' in page) == (True, False)


def test_pictures_that_fit_at_no_size_get_the_smallest(monkeypatch):
    write_small_spec()
    monkeypatch.setattr("generator.proofreading.pictures._BYTES_FOR_A_LANGUAGE", 1)
    ashes("proofread", "--lang", "en")
    assert 'data-piece="card.A1"' in Path("output/proofread.html").read_text("utf-8")


def test_a_reprint_is_not_held_against_the_game_and_each_half_has_its_own_options():
    write_small_spec()
    build("cards", "--layout", "fronts")
    build("cards", "--layout", "backs")
    build("cards", "--layout", "fronts", "--only", "A1")
    assert "en: nothing has changed\n" in ashes("proofread", "--lang", "en").err


def test_a_card_that_two_halves_or_two_files_show_is_named_once(fresh_pdfs):
    write_small_spec()
    for layout in ("fronts", "backs"):
        build("cards", "--layout", layout)
    write_catalog("en", {"Points": "Score"})
    write_small_spec(planets=renamed(A1="Vega"))
    assert sorted(proofread("--lang", "en")["en"]["cards"]) == ["A1", "reference"]
    assert "Reference cards" in Path("output/proofread.html").read_text("utf-8").partition('class="cards"')[2][:600]


def test_pages_for_a_print_dialog_are_named_only_for_a_two_sided_file():
    pages = [Sheets(Record("booklet", "en", "a.pdf", flip=flip), [1, 3], []).pages for flip in ("short", None)]
    assert pages == ["1-2, 5-6", ""]


def test_a_piece_is_held_against_the_newest_file_that_shows_it(fresh_pdfs):
    write_small_spec()
    build("reference")
    write_catalog("en", {"Points": "Score"})
    build("cards")
    ashes("proofread", "--lang", "en")
    assert "<del" not in Path("output/proofread.html").read_text("utf-8")


def test_there_is_a_command_only_for_what_has_changed():
    def commands(**changes):
        reprint, commands = Reprint(PrintedDeck(Options(), False), **changes), Commands(Path("output"), "", "en")
        return bool(reprint.for_cards(commands)), bool(reprint.for_sheets(commands))

    assert [commands(), commands(sheets=[Sheets(record_of("box"), [1], [])])] == [(False, False), (False, True)]


def test_without_a_spec_it_takes_the_one_of_the_last_build():
    write_small_spec()
    Path("cards.yaml").rename("mine.yaml")
    build("markers", "--spec", "mine.yaml")
    assert "Since the last build, in mine.yaml:\n  en: nothing has changed" in ashes("proofread", "--lang", "en").err


def test_a_reprint_is_no_file_to_compare_and_a_deck_too_small_for_a_rulebook_is_shown_without():
    write_small_spec()
    job, reprint = open_job(paper="100x150"), record_of("cards", paper="100x150", only="A1")
    pairs = pairs_of(job, PrintedDeck(job.options, False, [reprint]), Path("output"))
    assert [(pair.plan.record.kind, pair.is_built) for pair in pairs] == [("cards", False)]
    assert job.edition.report.notes == []


def test_a_kind_that_was_never_built_is_shown_only_if_it_is_a_pdf():
    write_small_spec()
    job = open_job(margin=7)
    assert [len(_unbuilt(job, LISTINGS[kind])) for kind in ("markers", "rulebook-html")] == [1, 0]
