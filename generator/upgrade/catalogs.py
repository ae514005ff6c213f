"""Opens a user's catalog, so that it holds their work alone and answers to today's messages."""

from collections.abc import Mapping
from copy import copy

from polib import POEntry

from generator.files import File
from generator.i18n.catalog import STAMP_FIELD, Catalog, forms, key_of, read_catalog
from generator.i18n.languages import normalize
from generator.i18n.messages import Key, placeholders
from generator.i18n.translations import mistakes_in
from generator.upgrade.releases import Renaming, as_key, releases, stamp_in, todays_name

_UNSTAMPED_PROJECT = "seventh-ashes 1"  # the Project-Id-Version of catalogs that name no release


def open_catalog(file: File, code: str, german: Catalog) -> Catalog:
    """`german` is today's bundled catalog."""
    catalog = read_catalog(file, code)
    if normalize(file.path.stem) == "de":
        _forget_our_german(catalog, german)
    catalog.stand_ins = _stand_ins(catalog)
    return catalog


def all_our_german(german: Catalog) -> list[Catalog]:
    """The one that wins last. The earlier ones serve the templates of their time."""
    return [*(release.german for release in releases()), german]


def newer_messages(catalog: Catalog, german: Catalog) -> set[Key]:
    """Those that came after the release that wrote the catalog. Without a stamp, that is the last one to add to it."""
    header, keys = catalog.entries.metadata, {todays_name(key_of(e)) for e in catalog.entries if not e.obsolete}
    if stamp := stamp_in(header.get(STAMP_FIELD, "")):
        made_by = [release for release in releases() if release.version == stamp]
    else:
        is_ours = header.get("Project-Id-Version") == _UNSTAMPED_PROJECT
        made_by = [release for release in releases() if is_ours and keys & release.added]
    if not made_by:
        return set()
    ever = {key_of(entry) for ours in all_our_german(german) for entry in ours.entries}
    return {key for key in ever if todays_name(key) not in made_by[-1].messages}


def _forget_our_german(catalog: Catalog, german: Catalog) -> None:
    """`ashes translate de` copies all of ours. What the user has left as it was must follow our corrections."""
    stamp = stamp_in(catalog.entries.metadata.get(STAMP_FIELD, ""))
    for entry in catalog.entries:
        key = key_of(entry)
        if key in german.finished and forms(entry) == forms(german.finished[key]):
            is_ours = True
        elif stamp and stamp > releases()[-1].version and key in german.finished:
            is_ours = False  # the user has seen today's, and may have gone back on purpose
        else:
            earlier = (release.german.finished.get(key) for release in releases())
            is_ours = forms(entry) in map(forms, filter(None, earlier))
        if is_ours:
            entry.msgstr, entry.msgstr_plural = "", dict.fromkeys(entry.msgstr_plural, "")


def _stand_ins(catalog: Catalog) -> dict[Key, POEntry]:
    """Each message under its later names, and under the earlier ones that a template of the user's may ask for."""
    found = {key: entry for key, entry in catalog.finished.items() if not any(mistakes_in(entry, catalog.plurals))}
    renamings = [renaming for release in releases() for renaming in release.renamed]
    for renaming in renamings:
        if as_key(renaming.now) not in catalog.finished and (entry := _renamed(renaming, found)):
            found[as_key(renaming.now)] = entry
    for renaming in reversed(renamings):
        was, now = as_key(renaming.was), as_key(renaming.now)
        if now in found and renaming.is_plain and placeholders(now.english) <= placeholders(was.english):
            found.setdefault(was, found[now])
    return {key: entry for key, entry in found.items() if key not in catalog.finished}


def _renamed(renaming: Renaming, found: Mapping[Key, POEntry]) -> POEntry | None:
    """The entry, with its parts written out."""
    if any(as_key(message) not in found for message in (renaming.was, *renaming.parts.values())):
        return None
    entry = copy(found[as_key(renaming.was)])
    texts = list(forms(entry))
    for name, part in renaming.parts.items():
        texts = [text.replace(f"%({name})s", form) for text in texts for form in forms(found[as_key(part)])]
    for was, now in renaming.placeholders.items():
        texts = [text.replace(f"%({was})s", now) for text in texts]
    entry.msgstr_plural = dict(enumerate(texts if as_key(renaming.now).plural else texts[:1]))
    return entry
