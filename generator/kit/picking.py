"""The cards that --only names: by what is printed on them, or by their ids."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches

from generator.diagnostics import InputError, quote
from generator.i18n.text import SOFT_HYPHEN
from generator.i18n.words import Words
from generator.kit.kinds.cards import REFERENCE
from generator.kit.options import Options, listed
from generator.pieces.faces import JOKER_KINDS
from generator.spec.game import Spec


def picked_ids(spec: Spec, typed: Sequence[str], languages: Collection[Words]) -> tuple[str, ...]:
    """Gives the ids of the cards that the typed words name.

    `typed` has single words, while a name may have several. So the longest run of words that is a name counts.
    """
    ids = _ids(spec)
    words = _plain(" ".join(typed))
    names = _names(spec, languages)
    known = ids
    if not all((word,) in ids for word in words):  # names count only if some word is no id
        by_name = _kinds(spec, languages) | names
        known = {_plain(name): cards for name, cards in by_name.items()} | ids
    picked = []
    while words:
        length = next((length for length in range(len(words), 0, -1) if words[:length] in known), 0)
        if not length:
            word = typed[-len(words)]  # the first word that is left, as it was typed
            raise InputError.of(f"the deck has no card {quote(word)}", _hint(spec, word, names))
        picked += known[words[:length]]
        words = words[length:]
    return tuple(picked)


def with_names(options: Options, spec: Spec, words: Words) -> Options:
    """Gives the options for a title, with the names on the picked cards in place of their ids."""
    names = {entry.id: words.printed_name(entry.name) for entry in spec.deck if entry.id in options.only}
    return replace(options, only=tuple(names.get(card, card) for card in options.only))


def _plain(name: str) -> tuple[str, ...]:
    """Gives the words of a name, spelled so that case, the kind of apostrophe and soft hyphens make no difference."""
    folded = unicodedata.normalize("NFC", name).casefold()
    return listed(folded.replace("’", "'").replace(SOFT_HYPHEN, ""))


def _ids(spec: Spec) -> dict[tuple[str, ...], list[str]]:
    """Maps each id that may be typed, as `_plain` spells it, to the ids of the cards that it picks.

    A kind of joker picks all jokers of that kind, and a sector's letter its planets. "reference" maps to itself.
    """
    sectors = {letter: spec.planets_of(letter) for letter in spec.rules.letters}
    cards = {name: spec.find(name) for entry in spec.deck for name in (entry.id, str(entry.card))}
    found = {_plain(name): [entry.id for entry in entries] for name, entries in (sectors | cards).items()}
    return found | {(REFERENCE,): [REFERENCE]}


def _names(spec: Spec, languages: Collection[Words]) -> dict[str, list[str]]:
    """Gives the ids of the cards by their names, as the spec has them and as each language prints them."""
    found: dict[str, list[str]] = {}
    for entry in spec.deck:
        printed = [words.printed_name(entry.name) for words in languages]
        for name in {entry.name.source, *entry.name.versions.values(), *printed}:
            found.setdefault(name, []).append(entry.id)
    return found


def _kinds(spec: Spec, languages: Collection[Words]) -> dict[str, list[str]]:
    """Gives the jokers of each kind, by the words at the top of their cards."""
    found: dict[str, list[str]] = {}
    for words in (Words(), *(words.uncounted for words in languages)):
        for kind, title in JOKER_KINDS.items():
            if cards := [joker.id for joker in spec.jokers if joker.kind is kind]:
                found[words.gettext(title).printed] = cards
    return found


def _hint(spec: Spec, word: str, names: Collection[str]) -> str:
    """Gives the hint for a word that names no card."""
    if word[0].isalpha() and word[1:].isdigit():
        return spec.why_no_card(word.upper())
    if close := get_close_matches(word.title(), names, n=1):
        return f"Did you mean {quote(close[0])}?"
    return f"Type the name that is on the card, or a planet's letter and digit, such as {spec.deck[0].id}."
