"""Names the entries of a user's catalog that do not print, each with the reason."""

from collections.abc import Collection, Sequence, Set
from dataclasses import replace
from difflib import get_close_matches

from polib import POEntry

from generator.diagnostics import Report
from generator.i18n.catalog import Catalog, key_of, may_be_from_spec
from generator.i18n.extract import lines_in_own
from generator.i18n.messages import Key
from generator.i18n.words import LIST_END
from generator.templates import SPEC_NAME, Templates
from generator.upgrade.catalogs import all_our_german
from generator.upgrade.releases import todays_name
from generator.upgrade.wordings import Wording, choose_wording


def report_unprinted(
    catalog: Catalog,
    german: Catalog,
    wordings: Sequence[Wording],
    work: Set[Key],
    templates: Templates,
    names: Collection[str],
    report: Report,
) -> None:
    """`work` is what all of the language's own catalogs translate, and `names` are the spec's texts."""
    sources = {key: {source for source, _ in entry.occurrences} for key, entry in german.finished.items()}
    elsewhere = (SPEC_NAME, ".md.jinja") if wordings else (SPEC_NAME,)  # these say themselves what they print
    printed = {key for key in sources if not all(source.endswith(elsewhere) for source in sources[key])}
    printed.update(*(wording.messages for wording in wordings))
    left = {key: entry for key, entry in catalog.finished.items() if not _prints(entry, printed, names)}

    def say(entries: Sequence[POEntry], message: str, hint: str, *, is_note: bool = False) -> None:
        if lines := sorted(catalog.line_of_translation(left.pop(key_of(entry))) for entry in entries):
            tell = report.note if is_note else report.warn
            tell(f"{message}: line {', '.join(map(str, lines))}", hint, catalog.file.where(lines[0]))

    for wording in wordings:
        piece, version = wording.piece.partition(".")[0], wording.release.name
        if displaced := _displaced(wording, work):
            entries = [entry for key, entry in left.items() if todays_name(key) in displaced]
            message = f"a changed template prints in place of the {piece} that these entries are for"
            say(entries, message, "Run `ashes translate`, and fill in the entries of that template; or delete it.")
        if wording.is_earlier and not wording.changed:
            hint = "For today's, run `ashes translate`, and finish its entries or delete those that become obsolete."
            report.note(f"this catalog prints the {piece} of version {version}", hint, catalog.file.where())
            later = [e for key, e in left.items() if key in sources and key not in wording.release.messages]
            say([e for e in later if not e.obsolete], f"these entries wait for today's {piece}", hint)

    if in_use := [entry for entry in left.values() if not entry.obsolete]:
        own, ever = lines_in_own(templates), {key for ours in all_our_german(german) for key in ours.finished}
        unused = [entry for entry in in_use if key_of(entry) not in own]
        gone = [entry for entry in unused if key_of(entry) in ever or (SPEC_NAME, "") in entry.occurrences]
        say(gone, "nothing prints these texts any more", "`ashes translate` moves them to the end.", is_note=True)
        for entry in (entry for entry in unused if key_of(entry) in left):
            report.warn("no message is like this entry", _nearest(entry, [*sources, *own]), catalog.where(entry))


def _prints(entry: POEntry, printed: Set[Key], names: Collection[str]) -> bool:
    key = key_of(entry)
    if (key.context or "").startswith("ordinal: "):
        key = key._replace(context=None)
    return todays_name(key) in printed or key.english == LIST_END or (key.english in names and may_be_from_spec(entry))


def _displaced(wording: Wording, work: Set[Key]) -> Set[Key]:
    """The messages of the wording that the catalog would print, if changed templates of another take its place."""
    if not wording.changed:
        return set()
    wanted = choose_wording(wording.piece, replace(wording.project, own={}), work)
    is_alike = [file.path.name for file in wanted.files] == [file.path.name for file in wording.files]
    return set() if is_alike else wanted.messages


def _nearest(entry: POEntry, keys: Collection[Key]) -> str:
    keys = sorted(keys, key=lambda key: key.context in (None, entry.msgctxt))  # of namesakes, the last one counts
    by_english = {key.english: key for key in keys}
    for key in (by_english[english] for english in get_close_matches(entry.msgid, by_english, n=1)):
        fields = zip(("msgctxt", "msgid", "msgid_plural"), key, strict=True)
        nearest = " ".join(f'{field} "{text}"' for field, text in fields if text)
        return f"It never prints. The nearest is {nearest}" + ("" if key.context else ", with no msgctxt.")
    return "It never prints. `ashes translate` writes the entries that do."
