"""Finds out which pieces print which messages, from the notes in our German. That takes no layout."""

from collections.abc import Collection, Iterable, Mapping

from generator.i18n.blank import Uses, noted_pieces
from generator.i18n.catalog import Catalog, is_from_spec
from generator.i18n.extract import Found, with_imports
from generator.i18n.messages import NAME, Key
from generator.i18n.sections import PieceName
from generator.spec.fields import TextField
from generator.templates import LEAFLET, RULEBOOK, Templates

_PRINTED_ON: Mapping[str, tuple[PieceName, ...]] = {
    LEAFLET: ("leaflet", "exports"),
    RULEBOOK: ("rulebook", "exports"),
    "rulebook.html.jinja": ("rulebook",),
    "index.html.jinja": ("page",),
    "printing-guide.html.jinja": ("page",),
    "export-note.txt.jinja": ("exports",),
}


def noted_uses(
    german: Catalog,
    found: Mapping[Key, Found],
    texts: Iterable[TextField],
    templates: Templates,
    rules: Mapping[str, Templates],
) -> Uses:
    """What our German does not know counts toward the piece that its template or its field of the spec is for."""
    uses = _of_our_messages(german, found)
    for template, pieces in _PRINTED_ON.items():
        sources = {f"templates/{name}" for name in with_imports(template, rules.get(template, templates))}
        for key in found:
            noted = {source for source, _ in german.in_use[key].occurrences} if key in german.in_use else set()
            if sources.intersection(found[key].sources) - noted:
                uses.setdefault(key, set()).update(pieces)
    for field in texts:
        known = uses.setdefault(Key(NAME, field.text.source), set())
        if field.pieces[0] not in known:
            known.update(field.pieces)
    return uses


def _of_our_messages(german: Catalog, found: Collection[Key]) -> dict[Key, set[PieceName]]:
    """Gives them in the order of our German. An ordinal that a language writes in its own way goes with the others."""
    ordinals = [key for key in found if (key.context or "").startswith("ordinal: ")]
    uses: dict[Key, set[PieceName]] = {}
    for key, entry in german.in_use.items():
        if pieces := noted_pieces(entry):
            variants = [ordinal for ordinal in ordinals if ordinal._replace(context=None) == key]
            for name in (*variants, Key(NAME, key.english) if is_from_spec(entry) else key):
                uses[name] = set(pieces)
    return uses
