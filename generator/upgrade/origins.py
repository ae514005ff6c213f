"""Tells from a catalog which releases have worked on it."""

from collections.abc import Collection

from polib import POEntry

from generator.i18n.catalog import STAMP_FIELD, Catalog, is_from_spec, key_of
from generator.upgrade.releases import Release, message_digest, releases
from generator.upgrade.stamps import TODAY, Version, stamp_in

FIRST_STAMP = (1, 4)  # that release stamped a catalog without saying what it was made for


def has_early_header(catalog: Catalog) -> bool:
    """Says whether the catalog has the header that `ashes translate` gave a new catalog before 1.4."""
    return catalog.header.get("Project-Id-Version") == "seventh-ashes 1"


def stamp_of(catalog: Catalog) -> Version | None:
    return stamp_in(catalog.header.get(STAMP_FIELD, ""))


def written_by(catalog: Catalog) -> Release | None:
    """Gives the release whose `ashes translate` last wrote the catalog.

    Gives None if the catalog was written by hand, or if its stamp names no earlier release.
    """
    if stamp := stamp_of(catalog):
        return next((release for release in releases() if release.version == stamp), None)
    if not has_early_header(catalog):
        return None
    unstamped = [release for release in reversed(releases()) if release.version < FIRST_STAMP]
    messages = set(map(message_digest, catalog.in_use))
    return max(unstamped, key=lambda release: len(release.messages & messages), default=None)


def began_with(catalog: Catalog, german: Catalog, spec_texts: Collection[str]) -> Version:
    """Gives the earliest release that has left a trace in the catalog, or today's release if none has."""
    stamp = stamp_of(catalog)
    if stamp and stamp > FIRST_STAMP:
        return stamp
    traces = [last_release_with(entry) for entry in left_behind(catalog, german, spec_texts)]
    if writer := written_by(catalog):
        traces.append(writer.version)
    return min(traces, default=TODAY)


def left_behind(catalog: Catalog, german: Catalog, spec_texts: Collection[str]) -> list[POEntry]:
    """Gives the catalog's translations of messages that only earlier releases had."""
    return [
        entry
        for key, entry in catalog.finished.items()
        if key not in german.in_use
        and key.english not in spec_texts
        and not is_from_spec(entry)
        and any(release.had_message(key) for release in releases())
    ]


def last_release_with(entry: POEntry) -> Version:
    """Gives the last of the earlier releases that had the entry's message."""
    return max(release.version for release in releases() if release.had_message(key_of(entry)))
