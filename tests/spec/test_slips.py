"""A slip in YAML is refused with its cause, and following the hint gives what the user meant."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

from generator.diagnostics import InputError, Report
from generator.kit.project import Source
from generator.spec.slips import LONGEST_LINE, _other_signs, _other_starts, _slip_in_a_long_text, _with_content
from tests.helpers.catalogs import write_catalog
from tests.helpers.projects import GAME, SMALL_GAME, SPEC_TEXT, write_spec

START = yaml.safe_dump({key: value for key, value in SMALL_GAME.items() if key != "planets"})
PLANETS = "planets:\n  - {id: A2, name: X}\n  - {id: B1, name: X}\n  - id: A1\n"
BOTH = {"de": "Erde", "en": "Earth"}


def opened():
    """Gives the spec, or else None, and the errors and warnings."""
    report, spec = Report(), None
    try:
        project = Source.find(None).open(report)
        project.report_unused(report)
        spec = project.spec
    except InputError as error:
        report.add(*error.problems)
    return spec, report.problems


def follow(problem):
    """Does to the file what the hint says."""
    lines = Path("cards.yaml").read_text("utf-8").split("\n")
    at, hint = problem.where.line - 1, problem.hint
    if whole := re.fullmatch(r"Write the line like this, after (\d+) spaces: (.*)", hint):
        lines[at] = " " * int(whole[1]) + whole[2]
    elif word := re.search(r"Write '(\w+)' in its place", hint):
        wrong = re.search(r"'(\w+)'", problem.message)[1]
        at = next(index for index in range(at, len(lines)) if wrong in lines[index])
        lines[at] = lines[at].replace(wrong, word[1], 1)
    elif value := re.search(r"[Ww]rite (\{.*\})$", hint):
        lines[at] = re.match(r" *(- )?(\w+: )?", lines[at])[0] + value[1]
    else:
        assert hint.startswith("Put the whole value in quotes"), hint
        lines[at] = re.sub(r"(: )(.*)", r'\1"\2"', lines[at], count=1)
    write_spec(text="\n".join(lines))


def mended():
    """Follows each first hint until there is none. Gives the spec, and what the first message was."""
    spec, problems = opened()
    assert problems, "the slip has passed in silence"
    first = problems[0].message
    for _ in range(3):
        if problems:
            follow(problems[0])
            spec, problems = opened()
    assert problems == []
    return spec, first


@pytest.mark.parametrize(
    ("typed", "cause", "meant"),
    [
        ("name:\n      de:Erde\n      en:Earth", "a space is missing", BOTH),
        ("name:\n      de: Erde\n      en:Earth", "a space is missing", BOTH),
        ("name:\n      de:Erde\n      en: Earth", "a space is missing", BOTH),
        ("name: {de:Erde, en:Earth}", "a space is missing", BOTH),
        ("name: {de: Erde, en:Earth}", "a space is missing", BOTH),
        ("name: de:Erde, en:Earth", "a space is missing", BOTH),
        ("name:\n      DE:Erde\n      EN:Earth", "a space is missing", BOTH),
        ("name: de: Erde, en: Earth, fr: Terre", "needs braces", BOTH | {"fr": "Terre"}),
        ("name: de: Erde en: Earth", "needs braces", BOTH),
        ("name: DE: 'Erde'; EN: 'Earth'}", "needs braces", BOTH),
        ("name: deutsch: Erde, englisch: Earth", "needs braces", BOTH),
        ('name: de: Der "Blaue", en: Earth', "needs braces", {"de": 'Der "Blaue"', "en": "Earth"}),
        ("name: so: geht es", "a colon within a value", "so: geht es"),
        ("name: {de: Alle, Spieler:innen, en: All}", "cut it off", {"de": "Alle, Spieler:innen", "en": "All"}),
        ("name: {de: Zieh, zu: viel, en: Call}", "is read as a language", {"de": "Zieh, zu: viel", "en": "Call"}),
        ("name: **Oma**", "begin with an unquoted *", "**Oma**"),
        ("name: Karte Nr. # 3", "an unquoted # starts a comment", "Karte Nr. # 3"),
        ("name:Erde", "a space is missing", "Erde"),
        ("name:Erde\n    look: ice", "a space is missing", "Erde"),
        ("name: de: Erde, en: Earth", "needs braces", BOTH),
        ("name: de: Erde, neu, en: Earth  # mine", "needs braces", {"de": "Erde, neu", "en": "Earth"}),
        ("name:\n      de: Erde, en: Earth", "need braces", BOTH),
        ('name: "{de: Erde, en: Earth}"', "would print its language codes", BOTH),
        ('name: "de: Erde, en: Earth"', "would print its language codes", BOTH),
        ("name: {de: Erde, neu, en: Earth}", "a comma has cut it off", {"de": "Erde, neu", "en": "Earth"}),
        ("name: {de: Erde, also: neu, en: Earth}", "is no language code", {"de": "Erde, also: neu", "en": "Earth"}),
        ("name: {de: Erde, en: Earth, or: Terra}", "is read as a language", {"de": "Erde", "en": "Earth, or: Terra"}),
        ("name: {de: Erde, die: Welt, en: Earth}", "is read as a language", {"de": "Erde, die: Welt", "en": "Earth"}),
        ("name: {deutsch: Erde, English: Earth}", "'deutsch' is no language code", BOTH),
        ("name:\n      De: Erde\n      en: Earth", "'De' is no language code", BOTH),
        ("name: Tipp: nicht schummeln", "a colon within a value", "Tipp: nicht schummeln"),
        ("name: Take card # 3 first.", "an unquoted # starts a comment", "Take card # 3 first."),
        ("name: Station #9", "an unquoted # starts a comment", "Station #9"),
        ("name:\n      de: Erde\n       en: Earth", "a wrong indent", BOTH),
        ("name:\n      de: Erde\n     en: Earth", "a wrong indent", BOTH),
        (" name: Erde", "a wrong indent", "Erde"),
    ],
)
def test_following_the_hint_gives_the_name_that_was_meant(typed, cause, meant):
    write_spec(text=f"{START}{PLANETS}    {typed}\n")
    spec, message = mended()
    assert (spec.planets[-1].name.as_typed, cause in message) == (meant, True), message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("house_rules:\n  - de: A\n    en: B\n    de: C\n    en: D", "its '-' is missing"),
        ("house_rules:\n  - de: A\n    en: B\n  de: C\n    en: D", "its '-' is missing"),
        ("house_rules:\n  -de: A\n    en: B\n  -de: C\n    en: D", "a space is missing after the '-'"),
        ("hausregeln:\n  - {de: A, en: B}\n  - {de: C, en: D}", "unknown key 'hausregeln'"),
        ("house_rules:\n  - {de: A, en: B}\n  - de: C, en: D", "need braces"),
    ],
)
def test_following_the_hint_gives_both_house_rules(typed, cause):
    write_spec(text=f"{SPEC_TEXT}{typed}\n")
    spec, message = mended()
    assert [rule.as_typed for rule in spec.house_rules] == [{"de": "A", "en": "B"}, {"de": "C", "en": "D"}]
    assert cause in message


@pytest.mark.parametrize("first", ["-Oma beginnt.", "- Oma beginnt."])
def test_a_dash_without_its_space_is_put_right(first):
    write_spec(text=f"{SPEC_TEXT}house_rules:\n  {first}\n  -Opa mischt.\n")
    assert [str(rule) for rule in mended()[0].house_rules] == ["Oma beginnt.", "Opa mischt."]


def test_a_picture_with_its_part_gets_braces():
    write_spec(("look: ocean", "image: my photo.jpg, keep: top"))
    assert mended()[0].planets[0].image.model_dump() == {"file": "my photo.jpg", "keep": "top"}


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        ("- de: |\n    Hallo Welt\n    en: |\n    Hello", 2, "must be indented more than its key"),
        ("- de: |\n      Hallo Welt\n      en: |\n      Hello", 3, "is read as a line of the text above"),
        ("- de: Nimm eins von beiden:\n      - eine Karte\n      - zwei", 1, "needs a |"),
        ('- de: "Gruß\\\n      Oma"', 1, "the lines of this text are joined"),
        ('- Ruf: "Oma!"', 1, "is no language code"),
        ("- Tipp: Nimm Karte # 3", 1, "an unquoted # starts a comment"),
        ("- |\n    **Eure Oma**\n  - de: Tipp: mischen", 3, "a colon within a value"),
        ('- "": x', 1, "is no language code"),
    ],
)
def test_a_slip_that_no_one_line_mends_is_named(typed, line, cause):
    write_spec(text=f"{SPEC_TEXT}house_rules:\n  {typed}\n")
    (problem,) = opened()[1]
    assert (problem.where.line - SPEC_TEXT.count("\n") - 1, cause in problem.message) == (line, True), problem


def test_a_quoted_sentence_may_name_languages():
    write_spec(text=f'{SPEC_TEXT}house_rules: "Deutsch: am Sonntag. Englisch: immer."\n')
    assert opened()[1] == []


def test_a_comment_with_a_number_after_what_is_no_text_is_a_comment():
    write_spec(("look: ocean", "look: ocean # 1. Wahl"), ("- [C, D, E, F]", "- C D E F # 2. Reihe"))
    assert opened()[1] == []


def test_a_german_key_is_told_its_english():
    write_spec(("look: ocean", "bild: erde.jpg"))
    assert mended()[0].planets[0].image.file == "erde.jpg"
    write_spec(("look: ocean", "idee: x"))
    assert opened()[1][0].hint.startswith("The keys are English. Choose from: id, name")


@pytest.mark.parametrize("seed", range(40))
def test_one_line_with_a_wrong_indent_or_without_its_space_or_dash_is_put_back(seed):
    dice, lines = Random(seed), SPEC_TEXT.split("\n")
    at = dice.choice([index for index, line in enumerate(lines) if re.match(r" *(- )?\w+:", line)])
    line = lines[at]
    slips = [f" {line}", f"  {line}", line.removeprefix(" "), line.removeprefix("  "), line.replace(": ", ":", 1)]
    slips.append(re.sub("^( *)- ", r"\1  ", line))
    lines[at] = dice.choice([slip for slip in slips if slip != lines[at] and ":#" not in slip.replace(" ", "")])
    write_spec(text="\n".join(lines))
    spec, problems = opened()
    assert (mended()[0] if problems else spec).model_dump() == GAME.model_dump()


@pytest.mark.parametrize(
    "typed",
    [
        *("10:30", "Um 10:30 ist Schluss.", "Tipp: nicht schummeln", "https://example.org/de:x", "www.example.de:8080"),
        *(
            "mailto:oma@example.org",
            "Spieler:innen ziehen.",
            "re:publica",
            "PS: Oma mischt.",
            "Karte Nr. 3  # 3 is a comment",
        ),
    ],
)
def test_what_can_be_meant_is_a_text(typed):
    write_spec(text=f"{SPEC_TEXT}house_rules:\n  - {typed}\n")
    spec, problems = opened()
    assert (problems, [rule.as_typed for rule in spec.house_rules]) == ([], [typed.partition("  #")[0]])


@pytest.mark.parametrize("typed", ["{en: Earth, fr: Terre}", '{en: "Earth", it: Terra}', "{en: Earth, es: Tierra}"])
def test_a_language_in_braces_is_one_if_it_is_no_word_or_follows_quotes_or_has_a_catalog(typed):
    write_spec(("name: Altair", f"name: {typed}"))
    write_catalog("es", {})
    spec, problems = opened()
    assert (problems, len(spec.planets[0].name.versions)) == ([], 2)


@pytest.mark.parametrize(("start", "end"), [(">", ""), ("", ""), ('"', '"')])
@pytest.mark.parametrize("items", ["- one\n    - two", "1. one\n    2. two"])
def test_a_list_whose_lines_yaml_would_join_is_a_warning(start, end, items):
    write_spec(text=f"{SPEC_TEXT}house_rules:\n  - {start}\n    Take these\n    {items}{end}\n")
    assert ["after a |" in problem.hint for problem in opened()[1]] == [True]


def test_the_only_region_of_a_language_serves_it():
    versions = "{de-DE: Erde, en-US: Earth, ca-valencia: Terra, pt-BR: Mundo, pt-PT: Globo}"
    write_spec(("name: Altair", f"name: {versions}"))
    spec, problems = opened()
    name = spec.planets[0].name
    served = [name.serving(code) for code in ("de", "de_AT", "en", "ca@valencia", "ca", "pt")]
    assert (served, name.source, problems) == (["de_DE", "de_DE", "en_US", "ca@valencia", None, None], "Earth", [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("name:\n      -us", "-us"),
        ("name:\n      # an ending\n\n      -us", "-us"),
        ("name:  # an ending\n      -us", "-us"),
        ("name:\n      de:\n        -us", {"de": "-us"}),
        ("name:\n      DE: Erde", {"de": "Erde"}),
    ],
)
def test_a_name_on_a_line_of_its_own_is_read_as_it_stands(typed, meant):
    write_spec(text=f"{START}{PLANETS}    {typed}\n")
    spec, problems = opened()
    assert (spec.planets[-1].name.as_typed, problems) == (meant, [])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("house_rules:\n  - Deutsch: Oma beginnt.", "Write 'de' in its place"),
        ("chapters:\n  title: A\n  text: B\n  title: C\n  text: D", "For a list, put '- ' before it"),
        ("format: 1", "Delete it here or on line"),
        ("house_rules:\n  - de: |\n      Hallo\n    en: Tip: shuffle", "Write the line like this"),
    ],
)
def test_the_hint_suits_the_place_of_the_slip(typed, expected):
    write_spec(text=f"{SPEC_TEXT}{typed}\n")
    assert expected in opened()[1][0].hint


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("house_rules:\n  - de: A\n    en: B\n  -de: C\n    en: D", "a space is missing after the '-'"),
        ("box:\n  sleeves:true\n  stack_height: 20", "a space is missing after the colon"),
        ("house_rules:\n  - de: Nimm eins:\n  - de: B", "a colon within a value starts a new key"),
    ],
)
def test_each_slip_has_its_own_cause(typed, message):
    write_spec(text=f"{START}{PLANETS}    name: X\n{typed}\n")
    assert opened()[1][0].message == message


def test_within_double_quotes_a_backslash_may_end_a_line_as_programs_write_it():
    write_spec(text=f'{SPEC_TEXT}house_rules: "Shuffle the\\\n  \\ pile well."\n')
    spec, problems = opened()
    assert (problems, str(spec.house_rules[0])) == ([], "Shuffle the pile well.")


def test_the_first_of_two_slips_gets_its_own_line_as_the_hint():
    write_spec(("name: Altair", "name: Tipp: eins"), ("name: Aldebaran", "name: Tipp: zwei"))
    assert opened()[1][0].hint.endswith('name: "Tipp: eins"')
    assert [str(planet.name) for planet in mended()[0].planets[:3:2]] == ["Tipp: eins", "Tipp: zwei"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["  - id: A1", "    name: X", "  id: A2"], ["  - id: A2"]),
        (["  - id: A1", "    name: X", "  look: ice"], []),
        (["  - A1", "  look: ice"], []),
        (["  name: {de: Erde}"], []),
        (["  name: 'Tip: go'"], []),
    ],
)
def test_a_dash_is_tried_only_for_the_key_that_begins_an_item_and_quotes_only_once(lines, expected):
    assert [mended for _, mended in _other_signs(lines, len(lines))] == expected


def test_the_nearest_indent_is_tried_first_and_none_that_is_far_off():
    indents = [len(line) - len("- a: b") for _, line in _other_starts([" " * 30 + "- a: b"], 1)]
    assert indents[:4] == [29, 31, 28, 32]
    assert min(indents) == 60 - max(indents)


def test_a_very_long_line_is_no_suspect():
    assert _with_content(["a: b", "a: " + "b" * LONGEST_LINE, "# a"], range(5)) == [1]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a: 1\nb: 2\na: 3\n", "Delete it here or on line 1."),
        ("c:\n  a: 1\n  a: 3\n", "Delete it here or on line 2."),
        ("c:\n  {a: 1, b: 2, a: 3}\n", "Delete it here or on line 2."),
        ("c:\n  a: 1\n  b: 2\n  a: 3\n", "For a list, put '- ' before it and before line 2"),
    ],
)
def test_a_repeated_key_is_taken_for_a_new_item_only_where_one_could_begin(typed, expected):
    write_spec(text=typed + START)
    assert any(problem.hint.startswith(expected) for problem in opened()[1])


def test_a_bar_in_the_last_line_is_no_crash():
    assert _slip_in_a_long_text(["text: |"], 1) is None


@pytest.mark.parametrize("name", [" {de: Erde, the blue: one}", "\n      de: Erde\n      the blue: one"])
def test_only_a_key_after_a_comma_in_braces_is_said_to_be_cut_off(name):
    write_spec(text=f"{START}{PLANETS}    name:{name}\n")
    assert ["the blue" in problem.hint for problem in opened()[1]] == ["{" in name]


@pytest.mark.parametrize(("typed", "is_warned"), [("One\\\n      two", True), ("One\n      two", False)])
def test_a_backslash_at_the_end_of_an_unquoted_line_is_warned_of(typed, is_warned):
    write_spec(text=f"{START}{PLANETS}    name: X\n    text: {typed}\n")
    assert any("are joined" in problem.message for problem in opened()[1]) == is_warned


def test_a_text_that_begins_like_a_language_code_prints_as_typed():
    write_spec(text=f'{START}{PLANETS}    name: "de: Erde"\n')
    spec, problems = opened()
    assert ("de: Erde" in [str(planet.name) for planet in spec.planets], problems) == (True, [])
