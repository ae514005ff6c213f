"""No run of `ashes translate` makes less of a catalog print."""

from pathlib import Path

import polib
import pytest
from polib import POEntry

from generator.commands import translate
from generator.diagnostics import Report
from generator.i18n.merge import _may_be_similar, merge
from generator.i18n.text import SpecText
from generator.kit.project import Source
from tests.helpers.catalogs import catalog_of, write_catalog
from tests.helpers.command import ashes
from tests.helpers.projects import ROOT, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

POINTS = 'msgid "%(num)s point"\nmsgid_plural "%(num)s points"\n'
EARLIER = ("%(num)s planet of one letter", "%(num)s planets of one letter")
TODAY = ("%(num)s planet with the same letter", "%(num)s planets with the same letter")


def points(words):
    return [words.ngettext("%(num)s point", "%(num)s points", count) for count in (1, 2, 5)]


def obsolete(entry):
    return "".join(f"#~ {line}\n" for line in entry.splitlines())


CASES = {
    "fewer forms than the language has": (
        "pl",
        f'{POINTS}msgstr[0] "%(num)s punkt"\nmsgstr[1] "%(num)s pkt"\n',
        points,
        "1 punkt, 2 pkt, 5 pkt",
    ),
    "finished and obsolete, beside a draft": (
        "pl",
        f'#, fuzzy\n{POINTS}msgstr[0] "szkic"\n\n' + obsolete(f'{POINTS}msgstr[0] "%(num)s pkt"'),
        points,
        "1 pkt, 2 pkt, 5 pkt",
    ),
    "obsolete, with a mistake": (
        "pl",
        obsolete(f'{POINTS}msgstr[0] "%(nmu)s pkt"'),
        points,
        "1 point, 2 points, 5 points",
    ),
    "an earlier wording over the bundled catalog": (
        "de",
        'msgid "{}"\nmsgid_plural "{}"\nmsgstr[0] "%(num)s Sterne"\n'.format(*EARLIER),
        lambda words: [words.ngettext(*TODAY, 2)],
        "2 Sterne",
    ),
    "a name of another spec in the same folder": (
        "pl",
        '#: cards.yaml\nmsgid "Vega"\nmsgstr "Wega 100%"\n',
        lambda words: [words.name(SpecText("Vega"), None)],
        "Wega 100%",
    ),
    "a name that no longer reads like a message": (
        "pl",
        'msgctxt "name"\nmsgid "World A1"\nmsgstr "Świat"\n',
        lambda words: [words.name(SpecText("World A1"), None)],
        "Świat",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_what_printed_before_translate_prints_after_it(case):
    code, entries, say, expected = CASES[case]

    def printed():
        report = Report()
        words = Source.find(None).open(report).language(code).words(report)
        assert report.ok
        return ", ".join(map(str, say(words)))

    write_small_spec(title="Vega")
    write_file(f"templates/locales/{code}.po", f'msgid ""\nmsgstr "Language: {code}\\n"\n\n{entries}')
    assert printed() == expected
    ashes("translate", code)
    assert printed() == expected


def test_a_draft_of_the_user_is_not_replaced_by_the_bundled_translation():
    write_small_spec()
    write_file("templates/locales/de.po", '#, fuzzy\nmsgid "fronts"\nmsgstr "Wasserwelt"\n')
    ashes("translate", "de")
    assert polib.pofile("templates/locales/de.po").find("fronts").msgstr == "Wasserwelt"


@pytest.mark.parametrize("step", ["noted_uses", "merge"])
def test_a_save_during_translate_is_kept(step, monkeypatch):
    write_small_spec()
    path, saves = write_catalog("fr", {"Setup": "Avant"}), [{"Setup": "Mise en place", "Ships": "Vaisseaux"}]
    work = getattr(translate, step)

    def while_the_translator_saves(*arguments):
        if saves:
            write_catalog("fr", saves.pop())
        return work(*arguments)

    monkeypatch.setattr(translate, step, while_the_translator_saves)
    ashes("translate", "fr")
    assert {entry.msgstr for entry in polib.pofile(str(path)).translated_entries()} == {"Mise en place", "Vaisseaux"}


@pytest.mark.parametrize(("code", "rule"), [("fr", "(n > 1)"), ("es", "(n != 1)"), ("it", "(n != 1)")])
def test_a_new_catalog_has_no_slot_that_would_stay_empty(code, rule):
    write_small_spec()
    ashes("translate", code)
    assert polib.pofile(f"templates/locales/{code}.po").metadata["Plural-Forms"] == f"nplurals=2; plural={rule};"


def test_an_earlier_catalog_gets_such_a_slot_filled_so_that_it_counts_as_finished():
    write_small_spec()
    path = write_catalog("fr", {("%(num)s point", "%(num)s points"): ["%(num)s pt", "", "%(num)s pts"]})
    ashes("translate", "fr")
    assert polib.pofile(str(path)).find("%(num)s point").translated()


def test_a_catalog_that_is_a_link_stays_one():
    write_small_spec()
    link = write_catalog("fr", {"fronts": "Océan"})
    real = link.rename("shared.po").resolve()
    try:
        link.symlink_to(real)
    except OSError:
        pytest.skip("this user may not make links")
    if not Path("templates/locales/fr.po").is_symlink():
        pytest.skip("this system makes no symbolic links")
    ashes("translate", "fr")
    assert link.is_symlink()
    assert polib.pofile(str(real)).find("Setup") is not None


@pytest.mark.parametrize("has_catalog", [False, True])
def test_our_german_is_the_draft_for_a_rule_that_the_user_has_edited(has_catalog):
    write_small_spec()
    if has_catalog:
        ashes("translate", "de")
    rules = (ROOT / "templates/shared-rules.md.jinja").read_text("utf-8")
    write_file("templates/shared-rules.md.jinja", rules.replace("Take turns clockwise", "Take turns, clockwise"))
    assert "1 stale, 0 missing" in ashes("translate", "de").err
    (draft,) = polib.pofile("templates/locales/de.po").fuzzy_entries()
    assert draft.previous_msgid == draft.msgid.replace(",", "")
    assert draft.msgstr == polib.pofile(ROOT / "templates/locales/de.po").find(draft.previous_msgid).msgstr


def test_a_draft_that_still_prints_does_not_print_for_a_message_that_is_only_like_its_own():
    write_small_spec()
    english = "The youngest player begins. Take turns clockwise."
    draft = f'#, fuzzy, still-prints\nmsgid "{english.replace("youngest", "oldest")}"\nmsgstr "Empieza el mayor."\n'
    write_file("templates/locales/es.po", draft)
    ashes("translate", "es")
    entry = polib.pofile("templates/locales/es.po").find(english)
    assert (entry.msgstr, entry.fuzzy, "still-prints" in entry.flags) == ("Empieza el mayor.", True, False)


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("Your ships discover nothing.", "This time, your ship discovers nothing at all."),
        ("Jokers go straight to your hand.", "A joker always goes straight into the player's hand."),
        ("Lay each planet that you turn up by its sector.", "Lay all the planets that turned up by their sectors."),
    ],
)
def test_a_sentence_that_is_reworded_throughout_still_gets_its_draft(was, now):
    write_small_spec()
    write_file("templates/rulebook.md.jinja", f"{{% trans %}}{now}{{% endtrans %}}")
    write_catalog("es", {f"{was} ": "Antes."})
    ashes("translate", "es")
    entry = polib.pofile("templates/locales/es.po").find(now)
    assert (entry.msgstr, entry.fuzzy) == ("Antes.", True)


def test_a_draft_of_a_draft_names_the_english_that_was_translated():
    catalog = catalog_of(
        '#, fuzzy\n#| msgid "Take a card."\nmsgid "Take two cards."\nmsgstr "Weź."\n\n'
        '#| msgid "Lay it."\nmsgid "Lay them down."\nmsgstr "Połóż."\n'
    )
    wanted = [POEntry(msgid="Take two cards now."), POEntry(msgid="Lay them all down.")]
    drafts = merge(catalog, wanted, (), {}).entries[:2]
    assert [entry.previous_msgid for entry in drafts] == ["Take a card.", "Lay them down."]


def test_an_obsolete_entry_is_no_draft():
    catalog = catalog_of('#~ msgid "Take two cards."\n#~ msgstr "Weź."\n')
    assert not merge(catalog, [POEntry(msgid="Take two cards now.")], (), {}).entries[0].msgstr


def test_long_sentences_are_compared_only_if_they_share_words_and_short_ones_always():
    first, second = (" ".join(f"{letter}{number}" for number in range(30)) for letter in "ab")
    pairs = [(first, second), (first, f"{first} {second}"), (first, "Short."), ("Short.", first)]
    assert [_may_be_similar(*pair) for pair in pairs] == [False, True, True, True]
