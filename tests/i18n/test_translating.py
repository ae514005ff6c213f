import re
import shutil
from pathlib import Path

import polib
import pytest

from tests.helpers.catalogs import fill_catalog, read_catalog
from tests.helpers.command import ashes, build
from tests.helpers.pdfs import text_of
from tests.helpers.projects import GAME, ROOT, SPEC_TEXT, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

ONE_CARD = ("cards", "--only", "A1,joker-1", "--layout", "fronts")
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n\n'


def catalog(entries, code="fr", charset="UTF-8", encoding="utf-8"):
    write_file(f"templates/locales/{code}.po", HEADER.format(charset) + entries, encoding)


def card_text(lang):
    return text_of(build(*ONE_CARD, lang=lang)["cards"])


@pytest.mark.usefixtures("index_page")
@pytest.mark.parametrize("is_clone", [True, False], ids=["by laying out", "by its own notes"])
def test_german_is_complete_and_current(is_clone, monkeypatch):
    write_spec()
    if is_clone:
        shutil.copytree(ROOT / "templates", "templates")
        german = Path("templates/locales/de.po")
        write_file(german, german.read_text("utf-8").replace("Printed on:", "Once on:"))  # only a layout can tell now
        monkeypatch.setattr("generator.templates.BUNDLED", Path.cwd())
    assert "(100%), 0 stale, 0 missing" in ashes("translate", "de").err
    # Ours also keeps the entries that have become obsolete since the last release.
    shipped, merged = (polib.pofile(folder / "templates/locales/de.po") for folder in (ROOT, Path()))
    assert [str(entry) for entry in shipped if not entry.obsolete] == [
        str(entry) for entry in merged if not entry.obsolete
    ], "run: ashes translate de"


def test_a_new_catalog_has_plural_rules_notes_and_reading_order():
    write_spec()
    assert "0 of " in ashes("translate", "PL").err
    polish = read_catalog("templates/locales/pl.po")
    ids = [message.id for message in polish]
    assert polish.num_plurals == 3
    order = ["fronts", "Black Hole", "Setup", "Glue here", "Credits", "Which paper?", "Altair"]
    assert sorted(order, key=ids.index) == order
    assert all(message.auto_comments for message in polish if message.id)


def pseudo(english):
    """40% longer, with every letter changed, so that English that slips through shows."""
    parts = re.split(r"(%\(\w+\)s|%%|\*\*)", english)
    accents = str.maketrans("aeiou", "áéíöü")
    parts[::2] = [
        re.sub(r"[A-Za-z]+", lambda w: w[0].translate(accents) + "ñ" * round(len(w[0]) * 0.4 + 0.2), part)
        for part in parts[::2]
    ]
    return "".join(parts)


@pytest.mark.usefixtures("index_page")
def test_a_language_40_percent_longer_builds_strictly_with_no_english_left():
    write_spec()
    fill_catalog("eo", pseudo)
    files = build("--strict", "--paper", "letter", lang="eo")
    for kind in ("cards", "poster", "board-tiles", "board-sheet", "rulebook", "leaflet", "box", "markers", "reference"):
        text = text_of(files[kind]).replace(GAME.credits.based_on, "")
        assert not re.findall(r"\b(?:the|and|of|cards?|points?|Sector|print|Order)\b", text), kind
    ashes("calibrate", "--lang", "eo")


@pytest.mark.parametrize(("code", "word"), [("pl", "Żółć"), ("ru", "Съёмка"), ("el", "Ψυχή")])
def test_other_alphabets_print_with_the_bundled_fonts(code, word):
    catalog(f'msgid "Altair"\nmsgstr "{word}"\n\nmsgid "fronts"\nmsgstr "**{word}** {word}"\n', code)
    assert card_text(code).count(word) == 3


def score_of(lang):
    return ashes("score", "A1 B2", "--lang", lang).out


def test_plural_rules_choose_the_form():
    forms = "".join(f'msgstr[{n}] "%(num)s {form}"\n' for n, form in enumerate(["punkt", "punkty", "punktów"]))
    catalog(f'msgid "%(num)s point"\nmsgid_plural "%(num)s points"\n{forms}', "pl")
    assert "0 punktów" in score_of("pl")


def test_a_form_may_drop_its_number_only_if_it_serves_no_other():
    write_small_spec()
    entry = 'msgid "%(num)s point"\nmsgid_plural "%(num)s points"\nmsgstr[0] "un"\nmsgstr[1] "%(num)s"\n'
    catalog(f'"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n{entry}')
    ashes("check")
    catalog(f'"Plural-Forms: nplurals=2; plural=(n % 10 != 1);\\n"\n\n{entry}')
    assert "%(num)s is missing" in ashes("check", status=1).err


def test_missing_and_stale_messages_fall_back_with_one_warning():
    catalog('msgid "Altair"\nmsgstr "Altaïr"\n\n#, fuzzy\nmsgid "fronts"\nmsgstr "Océan"\n')
    assert ashes("build", *ONE_CARD, "--lang", "fr").err.count("warning: missing or stale") == 1
    assert "fronts" in card_text("fr")
    assert "Altaïr" in card_text("fr")
    ashes("build", *ONE_CARD, "--lang", "fr", "--strict", status=1)


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ('"%(papier)s"', "unknown placeholder %(papier)s"),
        ('"Papier"', "%(paper)s is missing"),
        ('"100% %(paper)s"', "stray %"),
        ('"**Papier %(paper)s"', "broken markup"),
        ('"<b>Papier</b> %(paper)s"', "broken markup"),
        ('"区 %(paper)s"', "no glyph"),
        ('"Papier %(paper)s', "not valid in a catalog"),
    ],
)
def test_a_faulty_translation_is_reported_with_its_line(translation, expected):
    catalog(f'msgid "%(paper)s, print at 100%%"\nmsgstr {translation}\n')
    message = ashes("build", *ONE_CARD, "--lang", "fr", status=1).err
    assert f"{Path('templates/locales/fr.po')}:6: " in message
    assert expected in message
    assert not Path("output").exists()


def test_a_translation_that_does_not_fit_is_reported_with_its_line():
    catalog(f'msgid "True joker"\nmsgstr "{"Vrai joker " * 20}"\n')
    assert re.search("fr.po:6: .* does not fit", ashes("build", *ONE_CARD, "--lang", "fr", status=1).err)


@pytest.mark.parametrize(
    ("charset", "encoding"),
    [("UTF-8", "utf-8-sig"), ("UTF-8", "utf-16"), ("ISO-8859-15", "iso-8859-15"), ("CHARSET", "utf-8")],
)
def test_catalogs_as_people_save_them(charset, encoding):
    catalog('msgid "Altair"\r\nmsgstr "Œil d\'été"\r\n', charset=charset, encoding=encoding)
    ashes("build", *ONE_CARD, "--lang", "fr")
    assert "Œil d'été" in card_text("fr")


@pytest.mark.parametrize(
    ("charset", "encoding", "expected"),
    [
        ("CHARSET", "cp1252", "fr.po:6: this is not UTF-8"),
        ("UTF-8", "cp1252", "fr.po:6: this is not UTF-8"),
        ("ISO-8859-1", "utf-8", "fr.po:3: the header says ISO-8859-1, but the file is UTF-8"),
        ("Klingon", "utf-8", "fr.po:3: the charset Klingon is unknown"),
    ],
)
def test_a_catalog_that_is_not_in_its_charset_is_refused_and_left_alone(charset, encoding, expected):
    write_small_spec()
    catalog('msgid "Altair"\nmsgstr "été"\n', charset=charset, encoding=encoding)
    before = Path("templates/locales/fr.po").read_bytes()
    assert expected in ashes("translate", "fr", status=1).err
    assert Path("templates/locales/fr.po").read_bytes() == before


@pytest.mark.parametrize("code", ["de_AT", "de-at", "DE"])
def test_variants_find_german(code):
    assert build(*ONE_CARD, lang=code)["cards"].parent.name == "de"


def test_an_own_catalog_overrides_message_by_message():
    catalog('msgid "Comet"\nmsgstr "Schweifstern"\n', "de")
    assert "Schweifstern" in card_text("de")
    assert "Vorderseiten" in card_text("de")


def test_refusals():
    assert "right to left" in ashes("translate", "ar", status=1).err
    assert "ashes translate fr" in ashes("build", "--lang", "fr", status=1).err
    ashes("translate", "../../x", status=2)
    ashes("build", "--lang", "../de", status=2)
    assert not list(Path().iterdir())


def test_the_spec_can_name_other_fonts():
    Path("My Font.ttf").write_bytes((ROOT / "templates/fonts/IBMPlexSans-Regular.ttf").read_bytes())
    write_spec(text=SPEC_TEXT + "fonts:\n  display: My Font.ttf\n")
    assert b"Tektur" not in build(*ONE_CARD)["cards"].read_bytes()
    Path("My Font.ttf").write_bytes(b"not a font at all")
    assert "cannot use the font" in ashes("build", *ONE_CARD, status=1).err


def test_check_reports_every_font_that_cannot_be_used():
    write_file("broken.ttf", "not a font at all")
    write_spec(text=SPEC_TEXT + "fonts:\n  display: absent.ttf\n  bold: broken.ttf\n")
    problems, last = ashes("check", "--json", status=1).json["problems"], SPEC_TEXT.count("\n")
    assert [(problem["line"], problem["message"].partition(":")[0]) for problem in problems] == [
        (last + 2, "there is no font absent.ttf"),
        (last + 3, "cannot use the font broken.ttf"),
    ]


def test_merging_keeps_all_work_and_marks_what_went_stale():
    write_spec()
    write_file(
        "templates/rulebook.md.jinja", "{% trans %}Shuffle the pile well.{% endtrans %}{% trans %}Goodbye{% endtrans %}"
    )
    path = fill_catalog("fr", lambda english: f"fr {english}")
    path.write_text(path.read_text("utf-8").replace("\n\n#. Printed", "\n\n# my note\n#. Printed", 1), "utf-8")
    write_file("templates/rulebook.md.jinja", "{% trans %}Shuffle the pile very well.{% endtrans %}")
    write_spec(("name: Altair", "name: Altaira"))

    assert "1 stale, 0 missing" in ashes("translate", "fr").err
    merged = read_catalog(path)
    assert merged["Shuffle the pile very well."].fuzzy
    assert merged["fronts"].string == "fr fronts"
    assert merged["Altaira"].string == ""
    assert {"Goodbye", "Altair", "Shuffle the pile well."} <= set(merged.obsolete)
    assert "# my note" in path.read_text("utf-8")
    once = path.read_bytes()
    ashes("translate", "fr")
    assert path.read_bytes() == once

    write_spec()
    ashes("translate", "fr")
    assert (read_catalog(path)["Altair"].string, read_catalog(path)["Altair"].fuzzy) == ("fr Altair", False)


def test_a_message_whose_plural_alone_has_changed_is_stale():
    catalog('msgid "%(num)s point"\nmsgid_plural "%(num)s dots"\nmsgstr[0] "%(num)s pt"\nmsgstr[1] "%(num)s pts"\n')
    assert "0 points" in score_of("fr")
    ashes("translate", "fr")
    assert read_catalog("templates/locales/fr.po")["%(num)s point"].fuzzy


def test_a_catalog_as_gettext_tools_leave_it():
    catalog(
        '#| msgid "Altar"\nmsgid "Altair"\nmsgstr ""\n"Alta"\n"ïr"\n\n'
        '#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Vieux"\n'
    )
    assert "Altaïr" in card_text("fr")


def test_a_name_is_not_mistaken_for_a_message():
    write_spec(("name: Altair", "name: Box"))
    assert "Schachtel" not in card_text("de")


@pytest.mark.parametrize(
    "entries",
    [
        'msgid "Altair"\nmsgstr "unclosed\n',
        'msgid "Altair"\nmsgstr ""\nmsgstr "work"\n',
        'msgid "Altair"\nmsgstr ""\n\nmsgid "Altair"\nmsgstr "work"\n',
        '"Plural-Forms: nplurals=2; plural=n;\\n"\n',
    ],
)
def test_a_damaged_catalog_is_left_alone(entries):
    catalog(entries)
    before = Path("templates/locales/fr.po").read_bytes()
    ashes("translate", "fr", status=1)
    assert Path("templates/locales/fr.po").read_bytes() == before


@pytest.mark.parametrize(("charset", "word"), [("ISO-8859-2", "Żółć"), ("KOI8-R", "Съёмка"), ("UTF-8", "[x×]")])
def test_a_catalog_is_read_in_the_charset_that_it_declares(charset, word):
    catalog(f'msgid "Altair"\nmsgstr "{word}"\n', charset=charset, encoding=charset)
    assert word in card_text("fr")
