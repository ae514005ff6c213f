"""Names the entries of a user's catalog that do not print, each with the reason."""

from collections.abc import Collection, Iterable, Mapping, Set
from difflib import get_close_matches

from polib import POEntry

from generator.diagnostics import Problem
from generator.i18n.catalog import Catalog, is_among, is_from_spec, key_of, may_be_from_spec
from generator.i18n.extract import lines_in_own, messages_of
from generator.i18n.languages import is_english, is_german
from generator.i18n.messages import Key
from generator.i18n.words import LIST_END, is_ordinal
from generator.templates import SPEC_NAME, Templates


def printable_messages(german: Catalog, templates: Templates, rules: Mapping[str, Templates]) -> set[Key]:
    """Gives every message that some file can print.

    Our German catalog serves as the list of our messages. `rules` maps the name of the rulebook's and the leaflet's
    template to the templates that it is taken from, which may be those of an earlier release.
    """
    has_own_rules = any(name.endswith(".md.jinja") for name in templates.own)
    if not has_own_rules and all(chosen == templates for chosen in rules.values()):
        return _messages_outside(german, (SPEC_NAME,)) | lines_in_own(templates).keys()  # no rules need be parsed
    of_rules = (messages_of(name, chosen) for name, chosen in rules.items())
    return _messages_outside(german, (SPEC_NAME, ".md.jinja")).union(*of_rules, lines_in_own(templates))


def _messages_outside(german: Catalog, endings: tuple[str, ...]) -> set[Key]:
    """Gives the catalog's messages, except those that stand only in files with these endings."""
    entries = german.in_use.items()
    return {key for key, entry in entries if any(not source.endswith(endings) for source, _ in entry.occurrences)}


def unprinted_entries(catalog: Catalog, printable: Set[Key], names: Collection[str]) -> list[POEntry]:
    """Gives the finished entries that nothing prints. `names` are the spec's texts."""
    finished = catalog.finished.values()
    # An entry that also serves another message is in the catalog twice, so entries are compared by their line.
    printing = {entry.linenum for entry in finished if _prints(entry, printable, names)}
    return [entry for entry in finished if entry.linenum not in printing]


def _prints(entry: POEntry, printable: Set[Key], names: Collection[str]) -> bool:
    key = key_of(entry)
    if is_ordinal(key):
        key = key._replace(context=None)
    return key in printable or key.english == LIST_END or (key.english in names and may_be_from_spec(entry))


def at_lines(
    catalog: Catalog, entries: Iterable[POEntry], message: str, hint: str, *, is_note: bool = False
) -> list[Problem]:
    """Gives one warning or note that names the lines of all these entries, or none if there is no entry."""
    lines = sorted({catalog.line_of_translation(entry) for entry in entries})
    if not lines:
        return []
    message += f": line {', '.join(map(str, lines))}"
    return [Problem(message, hint, catalog.file.where(lines[0]), is_warning=True, is_note=is_note)]


def without_message(
    catalog: Catalog, entries: Iterable[POEntry], german: Mapping[Key, POEntry], printable: Set[Key]
) -> list[Problem]:
    """Gives the problems for entries that match no printable message: theirs is gone, or is mistyped.

    `german` is our German by message, and so tells which messages we have or once had.
    """
    rewordings = []  # the user's own words in place of our English or German, whose loss is worth a warning
    translations = []
    mistyped = []
    for entry in entries:
        if is_from_spec(entry) or is_among(entry, german):
            translations.append(entry)
        elif key_of(entry) not in german and not _is_from_template(entry):
            hint = _nearest(entry, printable)
            mistyped.append(Problem("no message is like this entry", hint, catalog.where(entry), is_warning=True))
        elif is_english(catalog.code) or is_german(catalog.code):
            rewordings.append(entry)
        else:
            translations.append(entry)
    to_reword = "Run `ashes translate`, and move your words to the entries that it writes."
    to_tidy = "`ashes translate` moves them to the end."
    return [
        *at_lines(catalog, rewordings, "these rewordings no longer print, as their English is gone", to_reword),
        *at_lines(catalog, translations, "nothing prints these texts any more", to_tidy, is_note=True),
        *mistyped,
    ]


def _is_from_template(entry: POEntry) -> bool:
    return any(source.startswith("templates/") for source, _ in entry.occurrences)


def _nearest(entry: POEntry, keys: Collection[Key]) -> str:
    """Gives a hint that names the message closest to the entry, if any is close."""
    # Of messages with the same English, the last wins, so those whose context fits the entry are sorted last.
    keys = sorted(keys, key=lambda key: (key.context in (None, entry.msgctxt), key.context or ""))
    by_english = {key.english: key for key in keys}
    closest = get_close_matches(entry.msgid, by_english, n=1)
    if not closest:
        return "It never prints. `ashes translate` writes the entries that do."
    key = by_english[closest[0]]
    fields = {"msgctxt": key.context, "msgid": key.english, "msgid_plural": key.plural}
    nearest = " ".join(f'{field} "{text}"' for field, text in fields.items() if text)
    return f"It never prints. The nearest is {nearest}" + ("" if key.context else ", with no msgctxt.")
