import codecs
import contextlib
import unicodedata
from pathlib import Path
from typing import Annotated

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from generator.diagnostics import InputError, Report
from generator.files import File
from generator.spec.fields import Model, Name, Translatable
from generator.spec.load import load_model, load_spec
from generator.spec.settings import Shop
from generator.spec.texts import ShortText
from generator.validator import validate
from tests.helpers.command import ashes
from tests.helpers.projects import GAME, ROOT, SMALL_GAME, SPEC_TEXT, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def load(report=None):
    return load_spec(File.read(Path("cards.yaml")), report or Report())


def test_the_model_is_frozen_and_knows_its_lines():
    planet = GAME.planets[5]
    assert SPEC_TEXT.splitlines()[planet.where("name").line - 1].strip() == f"name: {planet.name}"
    with pytest.raises(ValidationError):
        planet.name = "Other"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("name: Altair", "nmae: Altair", "Did you mean 'name'?"),
        ("  hand_limit: 7", "  handlimit: 7", "Did you mean 'hand_limit'?"),
        ("look: ocean", "name: Twice", "duplicate key 'name'"),
        ("id: A2", "id: a1", "duplicate id 'a1'"),
        ("order: 7", "order: 06", "duplicate order"),
        ("ships: 7", "ships: seven", "'ships' must be a whole number, not 'seven'"),
        ("ships: 7", "ships: true", "must be a whole number"),
        ("ships: 7", "ships: 0", "greater than or equal to 1"),
        ("name: Altair", "name: [a, b]", "'name' must be text, not a list"),
        ("kind: shuttle", "kind: shutle", "Did you mean 'shuttle'?"),
        ("id: A1", "id: AA1", "is no planet id"),
        ("id: shuttle-1", "id: ../../evil", "is no joker id"),
        ("    name: Altair", "\tname: Altair", "indented with a tab"),
        ("name: Altair", "name: Altair: the first", "colon"),
        ("name: Altair", "name: {{7*7}}", "quotes"),
        ("name: Altair", "name: *x* y", "quotes"),
        ("name: Altair", "name: !!python/name:os.system", "tags"),
        ("name: Altair", "name: Al\x07tair", "control character"),
        ("name: Altair", "name: #ff0000", "unquoted #"),
        ('color: "#ff5f57"', 'color: "red"', "is no color"),
        ('color: "#ff5f57"', "color: #ff5f57", "unquoted #"),
        ("[A1, A2, A3, A4]", "[A1, A2, A3, J1]", "There is no sector J"),
        ("format: 1", "format: 2", "newer"),
        ("format: 1", "format:\xa01", "no-break space"),
        ("name: Altair", 'image: "C:\\Users\\a.jpg"', "backslash"),
        ("name: Altair", 'image: "pictures\\new\\a.png"', "a backslash starts an escape"),
        ("publisher: CSPP, Bonn", "publisher: {de: A, en: B}", "cannot be given by language"),
        ("width: 700", "width: 2001", "2000"),
        ("{true_jokers: 6}", "{planets: 6}", "`planets` and `same` go together"),
        ("{true_jokers: 6}", "{true_jokers: 1}", "this pattern has 1 cards"),
        ("id: shuttle-1", "id: orbit", "the name of another kind of joker"),
        ("seed: 7", "<<: 7", "<< merges keys"),
        ("name: Altair", 'name: ""', "'name' is empty\n    Give it a value."),
        ("ships: 7", "ships:", "'ships' is empty"),
        ("ships: 7", "ships: {a: b}", "not keys with values"),
        ("width: 700", "width: wide", "must be a number, not 'wide'"),
        ("look: ocean", "de: Erde", "A language stands below the key of its text"),
        ("[A1, A2, A3, A4]", "[A1, A2, A3, A5]", "Sector A has A1, A2, A3, A4."),
        ("look: ocean", "keep: top", "It stands in braces with its picture"),
        ("look: ocean", "image: {file: a.png, de: b.png}", "A picture cannot be given by language"),
        ("name: Altair", 'name: "{de: Erde}"', "would print its language codes"),
        ("name: Altair", "name: {en: Earth, de}", "Write {de: Erde, en: Earth}."),
        ("name: Altair", "name: {en: Earth, de: , fr: Terre, neu}", "'de' has no text"),
        ("name: Altair", f"name: de:{'x' * 2000}", "Put one there."),
        ("look: ocean", "image: {file: a.png, keep:top}", "a space is missing after the colon"),
        ("{true_jokers: 6}", "{planets: 2, same: digit, orbits: 1}", "any_jokers"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, expected):
    line = write_spec((old, new))
    message = ashes("check", status=1).err
    assert f"cards.yaml:{line}: " in message
    assert expected in message


def test_all_mistakes_come_at_once():
    write_spec(
        ("ships: 7", "ships: x"), ("id: A2", "id: A1"), ("look: ice", "lok: ice"), ("seed: 7", "seed: 7\nseed: 8")
    )
    assert len(ashes("check", "--json", status=1).json["problems"]) == 4


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + SPEC_TEXT.encode(),
        SPEC_TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + SPEC_TEXT.encode("utf-16-be"),
        SPEC_TEXT.replace("\n", "\r\n").encode(),
        SPEC_TEXT.replace("id: A1", 'id: " a1 "').replace("kind: orbit", "kind: Orbit").encode(),
        SPEC_TEXT.replace("points: 7", 'points: "7"').replace("width: 700", "width: 700,0 mm").encode(),
        SPEC_TEXT.replace("- id: shuttle-1", "- &first\n    id: shuttle-1")
        .replace("shuttle-2\n    kind: shuttle", "shuttle-2\n    <<: *first")
        .encode(),
        SPEC_TEXT.replace("[A1, A2, A3, A4]", "a1 A2, A3 a4").encode(),
        SPEC_TEXT.replace("width: 700", "width: 70 cm").encode(),
        SPEC_TEXT.replace("# fonts:", "fonts:").encode(),
        f"---\n{SPEC_TEXT}---\n".encode(),
        SPEC_TEXT.replace("look: ocean", "look: ocean\n    image: null")
        .replace("# fonts:", "fonts: {text: ~}")
        .encode(),
        SPEC_TEXT.replace("  ships: 7", "  <<: [{ships: 7}, {ships: 1}]").encode(),
    ],
    ids=[
        "bom",
        "utf-16",
        "big-endian",
        "crlf",
        "case",
        "quoted numbers",
        "merge",
        "spaced cards",
        "centimeters",
        "empty optional key",
        "between two lines of dashes",
        "null for no file",
        "merged list",
    ],
)
def test_files_as_people_save_them_give_the_same_game(saved):
    Path("cards.yaml").write_bytes(saved)
    report = Report()
    assert load(report).model_dump() == GAME.model_dump()
    assert report.problems == []


@pytest.mark.parametrize(
    ("saved", "first_bad"),
    [
        (SPEC_TEXT.encode("cp1250"), "Großpietsch"),
        (SPEC_TEXT.replace("\n", "\r").encode("mac-roman"), "Großpietsch"),
        (f"# Printed with charset=koi8-r\n{SPEC_TEXT.partition(chr(10))[2]}".encode("cp1252"), "Großpietsch"),
        (SPEC_TEXT.encode("utf-8-sig").replace(b"Eclipse", b"\xc9clipse"), "Eclipse"),
        (SPEC_TEXT.encode("utf-16-le"), "#"),
    ],
    ids=["cp1250", "mac roman", "a charset in a comment", "one stray byte", "utf-16 without its mark"],
)
def test_what_is_not_utf_8_is_refused_at_the_first_bad_byte(saved, first_bad):
    Path("cards.yaml").write_bytes(saved)
    line = SPEC_TEXT.partition(first_bad)[0].count("\n") + 1
    assert ashes("check", status=1).err.startswith(f"cards.yaml:{line}: this is not UTF-8\n    Save the file as UTF-8")


@pytest.mark.parametrize("name", ["No", "1984", "010", "1:30", "null", "1e3", "2001-05-20", "Mühle"])
def test_names_stay_as_typed(name):
    write_spec(("name: Altair", f"name: {unicodedata.normalize('NFD', name)}"))
    assert load().planets[0].name.source == name


@pytest.mark.parametrize(("typed", "sign"), [("Station #9", "#"), ("! marks it", "!"), ("&Co Ltd", "&")])
def test_a_text_that_loses_a_part_to_a_sign_is_a_warning(typed, sign):
    line = write_spec(("name: Altair", f"name: {typed}"))
    assert f"cards.yaml:{line}: warning: an unquoted {sign}" in ashes("score", "A1").err


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
DEEP_ALIASES = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SPEC_TEXT + "#" * 1_000_000, "1 MB"),
        ("a: " + "[" * 200_000, "limit of 32"),
        (DEEP_ALIASES, "limit of 32"),
        (BOMB, "100,000 nodes"),
        ("a: [" + "1," * 200_000 + "]", "100,000 nodes"),
        ("a: &a [*a]", "no finished anchor"),
        ("a: 1\n" * 40_000, "more."),
        ("", "the file is empty\n    `ashes init` writes a complete one."),
        ("a: 1\n---\nb: 2", "second YAML document"),
    ],
    ids=[
        "size",
        "depth",
        "depth by aliases",
        "alias bomb",
        "nodes",
        "cycle",
        "a flood of mistakes",
        "empty",
        "two documents",
    ],
)
def test_limits(text, expected):
    write_spec(text=text)
    assert expected in ashes("check", status=1).err


def gives_a_model_or_a_diagnostic(text):
    report = Report()
    try:
        spec = load_spec(File(Path("fuzz.yaml"), text.encode(errors="replace")), report)
    except InputError as error:
        return bool(error.problems) and all(problem.where for problem in error.problems)
    return validate(spec, report) is not None


YAMLISH = st.text("ab1-:#&*!<>[]{},?|'\"\\ \n\t%é", max_size=30) | st.text(max_size=10)


@given(YAMLISH)
def test_fuzz_any_text(text):
    assert gives_a_model_or_a_diagnostic(text)


@given(st.integers(0, SPEC_TEXT.count("\n") - 1), YAMLISH | st.sampled_from(["0", "9", "[]", "{}", "A1", "[orbit]"]))
def test_fuzz_any_value(line, value):
    lines = SPEC_TEXT.splitlines()
    lines[line] = f"{lines[line].partition(':')[0]}: {value}"
    assert gives_a_model_or_a_diagnostic("\n".join(lines))


@given(st.lists(st.text(max_size=4) | st.sampled_from(["a1", " K4", "ORBIT", "J1", "A0", "joker-3"]), max_size=5))
def test_fuzz_the_card_parser(typed):
    with contextlib.suppress(InputError):
        cards = GAME.read_cards(typed)
        assert len(cards) == len(typed)
        assert set(cards) <= set(GAME.rules.deck)


@pytest.mark.parametrize(
    ("data", "expected"),
    [(b"title: !%ED%A0%80 x", "cards.yaml:1: "), (b"title: \x81\x8d\xff\n", "Save the file as UTF-8")],
)
def test_what_is_no_text_is_refused(data, expected):
    Path("cards.yaml").write_bytes(data)
    assert expected in ashes("check", status=1).err


def test_a_text_field_is_translatable_by_its_mark_alone():
    class Moon(Model):
        name: Annotated[ShortText, Translatable("The moon of {planet}.")]
        planet: Name

    class Sky(Model):
        moons: tuple[Moon, ...]

    texts = Sky(moons=[{"name": "Io", "planet": "A1"}]).texts()
    assert [(field.text.source, field.note) for field in texts] == [("Io", "The moon of A1.")]


@pytest.mark.parametrize(("around", "is_refused"), [(11, False), (12, True)])
def test_an_alias_is_as_deep_as_its_deepest_item(around, is_refused):
    deep = "[flat, " + "[" * 19 + "]" * 19 + "]"
    write_spec(text=f"a: &deep {deep}\nb: {'[' * around}*deep{']' * around}\n")
    assert ("deeper than the limit of 32" in ashes("check", status=1).err) == is_refused


def test_a_joker_may_have_its_own_kind_as_its_id():
    write_spec(("id: orbit-1", "id: orbit"))
    assert "orbit" in [joker.id for joker in load().jokers]


def test_the_table_is_in_the_sequence_of_its_orders_however_it_is_listed():
    game = yaml.safe_load(SPEC_TEXT)
    write_spec(text=yaml.safe_dump(game | {"melds": game["melds"][::-1]}))
    assert load().rules.orders == GAME.rules.orders


@pytest.mark.parametrize("safe", [{"safe_width": 800}, {"safe_height": 1100}], ids=str)
def test_a_shops_safe_area_lies_within_its_cut_both_ways(safe):
    profile = yaml.safe_load((ROOT / "templates/shops/makeplayingcards.yaml").read_text("utf-8"))
    with pytest.raises(InputError, match="the safe area is larger"):
        load_model(Shop, File(Path("shop.yaml"), yaml.safe_dump(profile | safe).encode()), Report())


def test_mistakes_come_in_the_order_of_their_lines():
    write_spec(text="seed: x\ntitle: []\nformat: y\n" + SPEC_TEXT[SPEC_TEXT.index("credits:") :].replace("seed: 7", ""))
    assert [problem["line"] for problem in ashes("check", "--json", status=1).json["problems"]] == [1, 2, 3]


def test_the_planets_of_a_sector_are_in_the_order_of_their_digits():
    write_small_spec(planets=SMALL_GAME["planets"][::-1])
    assert [planet.id for planet in load().planets_of("A")] == ["A1", "A2"]


@pytest.mark.parametrize(
    ("authors", "original"), [("Frank Pukrop, Harald Topf", str(GAME.title)), ("Harald Topf", None)]
)
def test_a_game_is_an_edition_of_ours_only_if_it_names_both_authors(authors, original):
    write_small_spec(credits=SMALL_GAME["credits"] | {"authors": authors.split(", ")})
    assert load().other_original("en") == original


@pytest.mark.parametrize(("second", "below"), [("<<: *first", 0), ("name: X\n    id: A1", 1)])
def test_a_duplicate_id_is_named_where_the_second_card_has_it(second, below):
    line = write_spec(("- id: A2\n    name: Antares", f"- {second}"), ("- id: A1", "- &first\n    id: A1")) + 1
    assert f"cards.yaml:{line + below}: duplicate id" in ashes("check", status=1).err


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("planets: [A1, A2]", "'planets' must be keys with values, not 'A1'"),
        (f"house_rules: {['Rule'] * 999}", "out of range: 999 items"),
    ],
    ids=["no mappings", "too many"],
)
def test_a_list_of_the_wrong_items_is_described(typed, expected):
    write_spec(text=yaml.safe_dump({key: SMALL_GAME[key] for key in SMALL_GAME if key not in typed}) + typed)
    assert expected in ashes("check", status=1).err
