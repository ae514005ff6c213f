"""Steps for a language that prints rules of an earlier release: by its header X-Rules, or by a changed template."""

from copy import copy
from dataclasses import replace

from generator.diagnostics import InputError
from generator.i18n.catalog import RULES_FIELD, Catalog
from generator.i18n.extract import with_imports
from generator.i18n.messages import Key, placeholders
from generator.i18n.text import Text
from generator.i18n.words import Substitute
from generator.spec.game import Spec
from generator.templates import RULES, Templates
from generator.upgrade.releases import earlier_rules, edits_since, releases
from generator.upgrade.stamps import TODAY, Version, name_of

_BLURB = (
    "a science-fiction card game by %(authors)s. Send your ships into the dark, discover lost planets and lay them out "
    "in clusters before your rivals do. This unofficial edition is for you to print, cut and play tonight."
)


def rules_named_by(catalog: Catalog) -> Version | None:
    """Gives the version of the rules that the catalog's header X-Rules names, or None if that is today's version."""
    known = {name_of(version): version for version in (*(release.version for release in releases()), TODAY)}
    name = catalog.header[RULES_FIELD]
    if name not in known:
        hint = f"Delete this line for today's rules, or choose from {', '.join(map(name_of, sorted(earlier_rules())))}."
        raise InputError.of(f"there are no rules of version '{name}'", hint, catalog.where_in_header(RULES_FIELD))
    return known[name] if known[name] in earlier_rules() else None


def with_earlier_rules(templates: Templates, wanted: Version | None) -> dict[str, Templates]:
    """Gives the templates for rulebook and leaflet, in the wanted version of the rules if possible.

    Another version wins if it prints more of the user's templates. So a changed template prints in every language,
    together with the files that it was made for.
    """
    earlier = earlier_rules()
    # Each version falls back on all the others, since a changed template may import a file that only they have.
    todays = replace(templates, ours=(*templates.ours, *earlier.values()))
    by_version = {version: replace(todays, ours=(files, *todays.ours)) for version, files in earlier.items()}
    preferred = by_version[wanted] if wanted else todays
    choices = [preferred, todays, *by_version.values()]
    return {piece: _with_most_of_the_users(piece, choices) for piece in RULES}


def _with_most_of_the_users(piece: str, choices: list[Templates]) -> Templates:
    """Gives the choice that prints the most of the user's templates for the piece. In a tie, the first wins."""
    return max(choices, key=lambda choice: len(with_imports(piece, choice).keys() & choice.own.keys()))


def with_earlier_messages(catalog: Catalog, german: Catalog) -> Catalog:
    """Lets each entry also serve a template that asks for its message by an earlier English."""
    known = dict(catalog.finished)
    for edit in reversed(edits_since((), german)):
        fits = not edit.parts and placeholders(edit.now.english) <= placeholders(edit.was.english)
        is_gone = edit.was not in known and edit.was not in german.in_use
        if fits and is_gone and edit.now in known:
            entry = copy(known[edit.now])
            entry.msgid = edit.was.english
            entry.msgid_plural = edit.was.plural
            entry.obsolete = True
            known[edit.was] = entry
    added = [entry for key, entry in known.items() if key not in catalog.finished]
    return catalog.with_entries([*catalog.entries, *added])


def release_had(version: Version, key: Key) -> bool:
    """Says whether this earlier release had the message."""
    return any(release.version == version and release.had_message(key) for release in releases())


def substitutes_for_untrue(spec: Spec, code: str) -> dict[Key, Substitute]:
    """Gives a substitute for each sentence of the earlier templates that is untrue of this game.

    Those templates print some sentences for any game, though they are true only of the authors' game.
    """
    changed = spec.changed
    original = spec.other_original(code)
    instead = {}  # the keys must match the messages of the earlier templates word for word
    mark = "This mark shows what this edition has decided or added, from there to the end of the paragraph."
    if changed.variant or changed.players_per_deck:
        instead[f"{mark} All other rules are the authors’."] = mark
    if changed.sectors:
        instead["The sectors follow one another as on the original board."] = (
            "The sectors are not in the sequence of the original board."
        )

    credit = "a game by %(authors)s, published in %(year)s by %(publisher)s, with graphics by %(graphics)s."
    plain = f"**%(title)s** is {credit}"
    variant = f"**%(title)s** is printed here as a variant. The original is {credit}"
    if original:
        kind = "a variant" if changed.variant else "an edition"
        instead[plain] = instead[variant] = f"**%(title)s** is {kind} of **%(game)s**, {credit}"
        instead[f"**%(title)s** is {_BLURB}"] = f"**%(title)s** is an edition of **%(game)s**, {_BLURB}"
    elif changed.variant:
        instead[plain] = variant
    values = {"game": Text.of(original, spec.credits.where("title"))}
    return {Key(None, untrue): Substitute(Key(None, true), values) for untrue, true in instead.items()}
