"""Finds out which pieces print which messages, from the notes in the bundled German. That takes no layout."""

from collections.abc import Collection, Mapping

from generator.diagnostics import Report
from generator.files import File
from generator.i18n.blank import Uses, noted_pieces
from generator.i18n.catalog import Catalog, is_from_spec
from generator.i18n.extract import Found, with_imports
from generator.i18n.messages import NAME, Key
from generator.i18n.sections import PieceName
from generator.i18n.words import is_ordinal
from generator.kit.project import Project
from generator.spec.load import load_spec
from generator.templates import BUNDLED, LEAFLET, RULEBOOK, SPEC_NAME, Templates

_PRINTED_ON: Mapping[str, tuple[PieceName, ...]] = {
    LEAFLET: ("leaflet", "exports"),
    RULEBOOK: ("rulebook", "exports"),
    "rulebook.html.jinja": ("rulebook",),
    "index.html.jinja": ("page",),
    "printing-guide.html.jinja": ("page",),
    "proofread.html.jinja": ("page",),
    "export-note.txt.jinja": ("exports",),
}

_Uses = dict[Key, set[PieceName]]


def noted_uses(project: Project, german: Catalog, found: Mapping[Key, Found], rules: Mapping[str, Templates]) -> Uses:
    """Gives the pieces that print each message.

    The notes are true of the bundled game. What the project adds counts toward each piece that may print it.
    """
    uses = _of_our_messages(german, found)
    for template, pieces in _PRINTED_ON.items():
        files = with_imports(template, rules.get(template, project.templates))
        for key in _new_in({f"templates/{name}" for name in files}, german, found):
            uses.setdefault(key, set()).update(pieces)

    for field in project.spec.texts():
        known = uses.setdefault(Key(NAME, field.text.source), set())
        always_on, *_ = field.pieces
        # The bundled game lacks this text, or has it elsewhere: a chapter may be named like a card.
        if always_on not in known:
            known.update(field.pieces)

    for key in _may_be_on_the_leaflet(project, found):
        if "rulebook" in uses.get(key, ()):
            uses[key].add("leaflet")
    return uses


def _of_our_messages(german: Catalog, found: Collection[Key]) -> _Uses:
    """Gives the noted pieces of each message, in the order of the bundled German.

    An ordinal that a language writes in its own way gets the pieces of the general ordinal.
    """
    ordinals = [key for key in found if is_ordinal(key)]
    uses: _Uses = {}
    for key, entry in german.in_use.items():
        if pieces := noted_pieces(entry):
            variants = [ordinal for ordinal in ordinals if ordinal._replace(context=None) == key]
            own_key = Key(NAME, key.english) if is_from_spec(entry) else key
            for name in (*variants, own_key):
                uses[name] = set(pieces)
    return uses


def _new_in(sources: set[str], german: Catalog, found: Mapping[Key, Found]) -> list[Key]:
    """Gives the messages that stand in one of these templates, though the bundled German does not list them there."""
    new = []
    for key in found:
        known_in = {source for source, _ in german.in_use[key].occurrences} if key in german.in_use else set()
        if any(source in sources and source not in known_in for source in found[key].sources):
            new.append(key)
    return new


def _may_be_on_the_leaflet(project: Project, found: Mapping[Key, Found]) -> list[Key]:
    """Gives the messages that the project's own examples or templates may bring onto the leaflet.

    The bundled game may have them in the rulebook alone, but the first part of a catalog must cover the leaflet.
    """
    spec = project.spec
    bundled = load_spec(File.read(BUNDLED / SPEC_NAME), Report())
    phrases = [key for key in found if any(not source.endswith(".jinja") for source in found[key].sources)]
    if any(name.endswith(".md.jinja") for name in project.templates.own):
        return [*phrases, *(Key(NAME, rank.name.source) for rank in spec.solo_ranks)]
    if spec.rules == bundled.rules and spec.worked_examples.model_dump() == bundled.worked_examples.model_dump():
        return []
    return phrases
