"""Finds out which pieces print which messages, without laying anything out.

It reads the notes: the "Printed on:" comments in the bundled de.po, which name the pieces that `survey` found.
"""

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

    The notes cover only the bundled game. A message that the project adds gets every piece that might print it.
    `found` has the project's messages, and `rules` has the templates for the rulebook and for the leaflet.
    """
    uses = _of_our_messages(german, found)
    for template, pieces in _PRINTED_ON.items():
        files = with_imports(template, rules.get(template, project.templates))
        for key in _new_in({f"templates/{name}" for name in files}, german, found):
            uses.setdefault(key, set()).update(pieces)

    for field in project.spec.texts():
        noted = uses.setdefault(Key(NAME, field.text.source), set())
        sure_piece = field.pieces[0]  # the first piece always prints the text, and the others may
        # If the notes lack that piece, the text is new, or they are about a namesake: a card named like this chapter.
        if sure_piece not in noted:
            noted.update(field.pieces)

    for key in _may_be_on_the_leaflet(project, found):
        if "rulebook" in uses.get(key, ()):
            uses[key].add("leaflet")
    return uses


def _of_our_messages(german: Catalog, found: Collection[Key]) -> _Uses:
    """Gives the noted pieces of each message, in the order of the bundled German.

    A language may have variants of a message with an ordinal, as French has "1er" beside "2e". German has no notes
    for those, so they get the pieces of the plain message.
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

    The bundled game may have them in the rulebook alone, but a translator who stops before the rulebook's entries
    must still get a whole leaflet.
    """
    spec = project.spec
    bundled = load_spec(File.read(BUNDLED / SPEC_NAME), Report())
    from_code = [key for key in found if any(not source.endswith(".jinja") for source in found[key].sources)]
    if any(name.endswith(".md.jinja") for name in project.templates.own):
        return [*from_code, *(Key(NAME, rank.name.source) for rank in spec.solo_ranks)]
    if spec.rules == bundled.rules and spec.worked_examples.model_dump() == bundled.worked_examples.model_dump():
        return []
    return from_code
