"""The catalog leads the way: which entries a piece needs, in which order, and what is still lacking."""

import re
import shlex
from itertools import groupby
from pathlib import Path

import polib
import pytest
import yaml

from generator.i18n.sections import PIECES, SECTIONS
from generator.kit.kinds import CALIBRATION, KINDS
from tests.helpers.catalogs import SPANISH, fill, write_catalog
from tests.helpers.command import ashes, build
from tests.helpers.pdfs import text_of
from tests.helpers.projects import GAME, SPEC, SPEC_TEXT, write_file, write_small_spec, write_spec
from tests.helpers.releases import copy_templates

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

POINTS = ("%(num)s point", "%(num)s points")
PLAYABLE = set(SECTIONS[0].pieces)
ONE_CARD = ("build", "cards", "--only", "A1,joker-2", "--lang", "es")


@pytest.fixture(scope="module")
def blank_text(tmp_path_factory):
    spec = tmp_path_factory.mktemp("blank") / "cards.yaml"
    spec.write_bytes(SPEC.read_bytes())
    ashes("translate", "es", "--spec", spec)
    return (spec.parent / SPANISH).read_text("utf-8")


@pytest.fixture
def blank(blank_text):
    write_spec()
    write_file(SPANISH, blank_text)
    return polib.pofile(str(SPANISH))


def pieces_of(entry):
    noted = re.search(r"Printed on: ([^.]+)", entry.comment)
    return set(re.findall(r"\w+", noted[1])) if noted else set()


def line_of(english):
    """That of its msgstr."""
    lines = SPANISH.read_text("utf-8").splitlines()
    start = lines.index(f'msgid "{english}"')
    return next(number for number, line in enumerate(lines, 1) if number > start and line.startswith("msgstr"))


@pytest.mark.parametrize("piece", dict.fromkeys(kind.catalog_name for kind in (*KINDS, CALIBRATION)))
def test_the_entries_noted_for_a_piece_leave_no_english_on_it(blank, piece):
    fill(blank, [entry for entry in blank if piece in pieces_of(entry)])
    kinds = [kind for kind in (*KINDS, CALIBRATION) if kind.catalog_name == piece]
    command = ("build", *(kind.name for kind in kinds), "--style", "mono") if kinds[0].part else ("calibrate",)
    message = ashes(*command, "--lang", "es").err
    assert not any(piece in lacking for lacking in re.findall(r"in use, on: (.*)", message))

    as_typed = f"{GAME.credits.model_dump()} ashes build cards --paper --flip long --back-offset MIT"
    pdfs = [pdf for kind in kinds for pdf in Path("output/es").glob(f"{kind.stem}*.pdf")]
    assert pdfs
    for pdf in pdfs:
        assert [word for word in re.findall(r"[A-Za-z]{3,}", text_of(pdf)) if word not in as_typed] == []


@pytest.mark.parametrize(
    ("piece", "command"),
    [
        ("page", ("build", "cards", "--only", "A1", "--layout", "backs", "--bleed", "2")),
        ("exports", ("export", "gamecrafter", "--style", "mono")),
        ("cards", ("build", "cards", "--layout", "fold", "--paper", "letter", "--style", "mono")),
        ("cards", ("build", "cards", "--flip", "short", "--style", "mono")),
        ("cards", ("build", "cards", "--layout", "fronts", "--style", "mono")),
    ],
)
@pytest.mark.usefixtures("index_page", "no_pdfs")
def test_the_notes_hold_for_other_options_too(piece, command):
    write_small_spec()
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    fill(catalog, [entry for entry in catalog if piece in pieces_of(entry) or "Only some" in entry.comment])
    message = ashes(*command, "--lang", "es").err
    assert not any(piece in lacking for lacking in re.findall(r"in use, on: (.*)", message))


def test_the_entries_noted_for_score_answer_in_the_language(blank):
    fill(blank, [entry for entry in blank if "score" in pieces_of(entry) or "Only some" in entry.comment])
    answer = ashes("score", "--best", "A1 A2 A3 A4 K1", "--lang", "es").out
    assert not re.search("[a-z]", answer)


def test_a_playable_game_comes_first_and_the_file_says_where_to_stop(blank):
    parts = {flag: list(entries) for flag, entries in groupby(blank, key=lambda entry: entry.flags[-1])}
    assert list(parts) == ["priority:300", "priority:200", "priority:100", "priority:50"]
    first, second, third, stars = parts.values()
    assert all(pieces_of(entry) & PLAYABLE or "Only some" in entry.comment for entry in first)
    assert not any(pieces_of(entry) & PLAYABLE for entry in second + third)
    assert not any(pieces_of(entry) & {"rulebook"} for entry in third)
    assert [entry for entry in blank if "YOU MAY STOP HERE" in entry.comment] == [second[0], third[0]]
    assert {entry.msgid for entry in stars} == {
        str(GAME.title),
        "translator-credits",
        *(str(planet.name) for planet in GAME.planets),
    }
    assert len(first) < len(blank) / 2.5


def test_a_note_names_every_piece_also_for_a_template_of_the_user(blank):
    assert pieces_of(blank.find("Setup")) == {"leaflet", "rulebook", "exports"}
    assert "box" not in pieces_of(blank.find("Your turn")), "the box only counts the reference cards"
    assert "leaflet" not in pieces_of(blank.find("Cadet"))
    assert "of the kind “shuttle”, below its picture. The others are: Kestrel" in blank.find("Swift").comment
    write_small_spec()
    write_file("templates/leaflet.md.jinja", '{{ _("Glue here") }} {% if false %}{{ _("Seldom") }}{% endif %}')
    write_file("templates/unused.jinja", '{{ _("Never") }}')
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    assert pieces_of(catalog.find("Glue here")) == {"leaflet", "box", "exports"}
    assert (pieces_of(catalog.find("Seldom")), catalog.find("Seldom").flags) == (
        {"leaflet", "exports"},
        ["priority:300"],
    )
    assert pieces_of(catalog.find("Never")) == set()
    assert "Only some games or options" in catalog.find("Never").comment


def test_a_text_of_the_spec_that_is_not_ours_is_noted_for_the_pieces_of_its_field():
    write_small_spec(chapters=[{"title": "Comet", "text": "Once."}], solo_ranks=[{"name": "Pilot", "at_least": 1}])
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    assert [pieces_of(catalog.find(text)) for text in ("Once.", "Pilot")] == [{"rulebook", "exports"}] * 2
    assert "rulebook" in pieces_of(catalog.find("Comet"))
    assert "cards" in pieces_of(catalog.find("World A1"))


def test_a_spec_that_does_not_build_yet_can_be_translated():
    write_small_spec(
        examples=[{"cards": "A1 A2", "points": 99}], pictures={"back": "absent.png"}, fonts={"text": "absent.ttf"}
    )
    assert not ashes("translate", "es", "--json").json["problems"]
    assert "cards" in pieces_of(polib.pofile(str(SPANISH)).find("fronts"))


def test_plural_slots_are_labeled_by_the_rule_of_the_file(blank):
    assert blank.find(POINTS[0]).comment.splitlines()[-2:] == ["msgstr[0] is for 1", "msgstr[1] is for 0, 2, 3, 4, 5 …"]
    write_small_spec()
    write_catalog("es", {}, "Plural-Forms: nplurals=3; plural=(n > 1);")
    ashes("translate", "es")
    assert polib.pofile(str(SPANISH)).find(POINTS[0]).comment.splitlines()[-3:] == [
        "msgstr[0] is for 0, 1",
        "msgstr[1] is for 2, 3, 4, 5, 6 …",
        "msgstr[2] is for no whole number and may stay empty",
    ]


def test_a_half_filled_entry_is_named_with_its_line(blank):
    blank.find(POINTS[0]).msgstr_plural = {0: "%(num)s punto", 1: ""}
    blank.save()
    for command in (("translate", "es"), ("build", "rulebook", "--style", "mono", "--lang", "es")):
        message = ashes(*command).err
        assert f"{SPANISH}:{line_of(POINTS[0])}: warning: this entry is half filled" in message
        assert "Fill in msgstr[1], for 0, 2, 3, 4, 5 …" in message
        assert message.count("half filled") == 1


def test_progress_is_shown_by_piece(blank):
    fill(blank, [entry for entry in blank if "priority:300" in entry.flags and entry.msgid != "Black Hole"])
    shown = ashes("translate", "es", "--json")
    assert (shown.json["ok"], shown.json["problems"], shown.json["path"]) == (True, [], str(SPANISH))
    lacking = {row["piece"]: row["total"] - row["translated"] for row in shown.json["pieces"]}
    assert list(lacking) == [piece for piece in PIECES if piece in lacking]
    assert (lacking["cards"], lacking["leaflet"], lacking["reference"]) == (1, 0, 0)
    assert lacking["rulebook"] > 20
    assert re.search(r"leaflet +(\d+) of \1 ", shown.err)
    assert ashes("translate", "ar", "--json", status=1).json["ok"] is False


def test_the_warning_names_the_pieces_and_the_first_lines(blank):
    lacking = ["True joker", "fronts"]
    fill(blank, [entry for entry in blank if entry.msgid not in lacking])
    (problem,) = ashes(*ONE_CARD, "--json").json["problems"]
    first, second = sorted(map(line_of, lacking))
    assert (problem["severity"], problem["line"]) == ("warning", first)
    assert problem["message"].endswith("2 of the messages in use, on: cards")
    assert f"at line {first}, {second};" in problem["hint"]


def test_a_joker_s_name_is_missed_at_its_line_and_a_star_s_is_not(blank):
    fill(blank, [entry for entry in blank if entry.msgid not in ("Black Hole", "Altair")])
    (problem,) = ashes(*ONE_CARD, "--json").json["problems"]
    assert (problem["severity"], problem["file"]) == ("warning", "cards.yaml")
    assert problem["message"] == "'Black Hole' counts as English, and prints untranslated in 'es'"
    Path("cards.yaml").unlink()
    assert ashes(*ONE_CARD, "--json").json["problems"][0]["file"] == str(SPANISH), "the bundled spec is not the user's"


def test_a_message_of_the_user_s_template_is_not_newer_than_the_catalog():
    write_small_spec()
    write_file("templates/leaflet.md.jinja", '{{ _("A sentence of my own.") }}')
    assert "leaflet.md.jinja:1: this message has no translation into 'de'" in ashes("check", "--strict", status=1).err


def test_each_hint_keeps_the_spec_and_runs_as_shown():
    write_small_spec()
    Path("Anna’s game").mkdir()
    spec = Path("cards.yaml").rename("Anna’s game/cards.yaml")

    def run(hint):
        program, *arguments = shlex.split(hint)
        assert program == "ashes"
        return ashes(*arguments).err

    refusal = ashes("build", "--lang", "es", "--spec", spec, status=1).err
    started = run(re.search(r"start a translation: (.*)", refusal)[1])
    built = run(re.search(r"run `(.*)`", started)[1] + " cards")
    assert str(spec.parent / SPANISH) in run(re.search(r"`(ashes translate.*)`", built)[1])


def test_a_card_named_like_a_message_has_an_entry_of_its_own():
    write_spec(("name: Altair", "name: Points"))
    write_catalog("es", {"Points": "Puntuación"})
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    assert catalog.find("Points", msgctxt="name").msgstr == "Puntuación"
    catalog.find("Points", msgctxt="name").msgstr = "Marcador"
    catalog.save()
    text = text_of(build("cards", "--only", "A1,reference", lang="es")["cards"])
    assert "Marcador" in text
    assert "Puntuación" in text

    assert "Points" in text_of(build("cards", "--only", "A1", lang="de")["cards"])
    ashes("translate", "de")
    assert polib.pofile("templates/locales/de.po").find("Points", msgctxt="name").msgstr == ""


def test_a_changed_text_keeps_its_translation_as_a_draft():
    planets = [{"id": card, "name": card, "text": "The colour of rust."} for card in ("A1", "A2", "B1", "B2")]
    write_small_spec(planets=planets)
    write_catalog("es", {"The colour of rust.": "El color del óxido."})
    ashes("translate", "es")
    write_small_spec(planets=[planet | {"text": "The color of rust."} for planet in planets])
    assert "1 stale" in ashes("translate", "es").err
    entry = polib.pofile(str(SPANISH)).find("The color of rust.")
    assert (entry.fuzzy, entry.msgstr, entry.previous_msgid) == (True, "El color del óxido.", "The colour of rust.")


@pytest.mark.usefixtures("index_page")
def test_part_1_builds_all_that_it_covers_strictly_also_for_a_variant(blank):
    fill(blank, [entry for entry in blank if "priority:300" in entry.flags])
    write_spec(text=SPEC_TEXT.replace("hand_limit: 7", "hand_limit: 9") + "house_rules: {en: Hush., es: Silencio.}\n")
    result = ashes("build", "cards", "leaflet", "board", "extras", "--lang", "es", "--style", "mono", "--strict")
    assert re.findall(r"note: missing.* on: (.*)", result.err) == ["page"]
    assert "ariant" not in text_of("output/es/leaflet-a4-mono.pdf") + text_of("output/es/box-a4-mono.pdf")


@pytest.mark.parametrize("change", ["another exchange", "a template of 1.2"])
def test_part_1_also_holds_what_only_this_project_prints_on_the_leaflet(change):
    game = yaml.safe_load(SPEC_TEXT)
    if change == "another exchange":
        del game["worked_examples"]["exchanges"][0]
    else:
        copy_templates("1.2", "rules")
    write_spec(text=yaml.safe_dump(game))
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    fill(catalog, [entry for entry in catalog if "priority:300" in entry.flags])
    ashes("build", "leaflet", "--lang", "es", "--style", "mono", "--strict")


def test_a_house_rule_is_in_the_first_part():
    write_small_spec(house_rules=["The winner shuffles."])
    ashes("translate", "es")
    assert polib.pofile(str(SPANISH)).find("The winner shuffles.").flags == ["priority:300"]
