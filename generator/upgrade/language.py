"""Opens a language: the user's catalogs over ours, with the wording of the rules that they print."""

from collections.abc import Collection, Mapping, Sequence

from generator.diagnostics import Report
from generator.i18n.catalog import Catalog, read_catalog
from generator.i18n.languages import catalogs, lineage, refuse_right_to_left
from generator.i18n.messages import TRANSLATORS, Key
from generator.i18n.translations import Translation, translations_in
from generator.i18n.words import Words
from generator.spec.game import Spec
from generator.templates import GERMAN, LEAFLET, RULEBOOK, Templates
from generator.upgrade.catalogs import all_our_german, newer_messages, open_catalog
from generator.upgrade.releases import releases, todays_name
from generator.upgrade.unprinted import report_unprinted
from generator.upgrade.wordings import Wording, choose_wording


def open_language(code: str, templates: Templates, spec: Spec, report: Report) -> Words:
    files, names = catalogs(code, templates), {TRANSLATORS}
    names.update(field.text.source for field in spec.texts_to_translate(code))
    if not files:
        return untranslated(code, templates, spec)
    refuse_right_to_left(code)
    german = our_german(templates)
    own = [open_catalog(file, code, german) for file in files if file != german.file]
    work = {todays_name(key) for catalog in own for key in (*catalog.finished, *catalog.stand_ins)}
    wordings = _wordings(templates, work if work - german.finished.keys() else set())
    for catalog in own:
        report_unprinted(catalog, german, wordings, work, templates, names, report)

    has_templates = wordings or any(name.endswith(".jinja") for name in templates.own)
    ours = (all_our_german(german) if has_templates else [german]) if "de" in lineage(code) else []
    translations: dict[Key, Translation] = {}
    for catalog in (*ours, *reversed(own)):
        translations |= translations_in(catalog, names, templates, report)
    # In a clone, our German is the user's to edit.
    catalog_to_edit = next(iter(own), german if templates.where(german.file) else None)
    newer = newer_messages(own[0], german) if own else set()
    return Words(code, translations, catalog_to_edit, newer, *_rules(wordings, spec))


def untranslated(code: str, templates: Templates, spec: Spec) -> Words:
    """The language as it would be without any catalog."""
    return Words(code, {}, None, (), *_rules(_wordings(templates, set()), spec))


def our_german(templates: Templates) -> Catalog:
    return read_catalog(templates.ours[0][GERMAN], "de")


def _wordings(templates: Templates, work: set[Key]) -> Sequence[Wording]:
    """None if nothing could speak against today's."""
    if not work and not any(name.endswith(".md.jinja") for name in templates.own):
        return []
    return [choose_wording(piece, templates, work) for piece in (RULEBOOK, LEAFLET)]


def _rules(wordings: Collection[Wording], spec: Spec) -> tuple[Mapping[str, Templates], Mapping[Key, Key]]:
    claims = (claim for release in releases() for claim in release.untrue) if wordings else ()
    untrue = (claim for claim in claims if any(getattr(spec.changed, rule) for rule in claim.if_changed))
    instead = {Key(None, claim.message): Key(None, claim.instead) for claim in untrue}
    return {wording.piece: wording.templates for wording in wordings}, instead
