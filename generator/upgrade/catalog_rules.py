"""The step that gives a catalog of 1.4 or earlier its header X-Rules. Later catalogs name their rules themselves."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import replace

from polib import POEntry

from generator.i18n.catalog import RULES_FIELD, Catalog, is_from_spec, key_of
from generator.i18n.extract import lines_in_own, messages_of
from generator.i18n.messages import Key
from generator.templates import RULES, Templates
from generator.upgrade.origins import FIRST_STAMP, has_early_header, last_release_with, left_behind, stamp_of
from generator.upgrade.releases import earlier_rules, edits_since, later_names, releases
from generator.upgrade.stamps import Version, name_of

_REWRITTEN: Version = (1, 3)  # the first release with today's version of the rules
# `ashes init` copied our German catalog with this date. Even in 1.4, that copy had the early header.
_DATE_OF_OUR_GERMAN = "2026-12-25 06:44+0000"


def name_its_rules(
    catalog: Catalog, parents: Sequence[Catalog], german: Catalog, templates: Templates, spec_texts: Collection[str]
) -> Catalog:
    """Adds the header if the catalog was made for an earlier version of the rules, and has not moved on."""
    if RULES_FIELD in catalog.header or (stamp_of(catalog) or FIRST_STAMP) > FIRST_STAMP:
        return catalog
    traces = [entry for entry in left_behind(catalog, german, spec_texts) if _is_evidence(entry, catalog)]
    if not traces:
        return catalog
    evidence = {key_of(entry) for entry in traces} - lines_in_own(templates).keys()
    if not evidence:
        return catalog

    edits = edits_since((), german)
    catalogs = (catalog, *parents)
    translated = [key for each in catalogs for key, entry in each.finished.items() if not is_from_spec(entry)]
    version = _best_version({key: later_names(key, edits) for key in translated}, _messages_by_version(templates))
    if version == _REWRITTEN:
        return catalog
    return catalog.with_header(catalog.header | {RULES_FIELD: name_of(version)})


def _is_evidence(entry: POEntry, catalog: Catalog) -> bool:
    """Says whether only a release with an earlier version of the rules could have left this entry."""
    if last_release_with(entry) >= _REWRITTEN:
        return False
    if not stamp_of(catalog):
        return True
    # 1.4 made such entries obsolete. That alone is no proof, since it did the same to a deleted chapter's title.
    is_sentence = entry.msgid.endswith((".", ":", "?", "!"))
    began_earlier = has_early_header(catalog) and catalog.header.get("POT-Creation-Date") != _DATE_OF_OUR_GERMAN
    return bool(entry.obsolete) and (is_sentence or began_earlier)


def _messages_by_version(templates: Templates) -> dict[Version, list[set[Key]]]:
    """Gives the messages of rulebook and leaflet in each version, the newest first."""
    ours = templates.without_own
    (rewriter,) = (release for release in releases() if release.version == _REWRITTEN)
    # A catalog covers today's version even if it lacks the sentences that came after the rewrite.
    by_version = {_REWRITTEN: [set(filter(rewriter.had_message, messages_of(piece, ours))) for piece in RULES]}
    for version, files in earlier_rules().items():
        by_version[version] = [messages_of(piece, replace(ours, ours=(files,))) for piece in RULES if piece in files]
    return by_version


def _best_version(translated: Mapping[Key, Set[Key]], by_version: Mapping[Version, Sequence[Set[Key]]]) -> Version:
    """Gives the version of the rules with the most fully translated pieces, or else the most translated sentences.

    `translated` has each translated message with the later messages that it serves too. In a tie, the newest version
    wins.
    """
    served: set[Key] = set().union(*translated.values())
    covered = {version: [piece for piece in pieces if piece <= served] for version, pieces in by_version.items()}
    if any(covered.values()):
        return max(covered, key=lambda version: len(covered[version]))

    sentences: dict[Version, set[Key]] = {version: set().union(*pieces) for version, pieces in by_version.items()}
    earlier = [release for release in releases() if release.version < _REWRITTEN]
    for key in sentences[_REWRITTEN] & translated.keys():
        if not any(release.had_message(key) for release in earlier):
            return _REWRITTEN  # the translator has begun on today's version

    def translated_sentences(version: Version) -> int:
        return sum(1 for names in translated.values() if names & sentences[version])

    return max(sentences, key=translated_sentences)
