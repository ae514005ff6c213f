"""Fills the rulebook's template with what the spec says and the validator has proven."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from generator import wording
from generator.diagnostics import Where
from generator.files import shown
from generator.i18n.templating import render_template
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.pieces.edition import Edition
from generator.pieces.faces import JOKER_KINDS
from generator.pieces.reference import turn_steps
from generator.rulebook.blocks import Block, Figure
from generator.rulebook.figures import CardGroup, Figures
from generator.rulebook.markdown import Cloakroom
from generator.rules.cards import Joker
from generator.rules.melds import Meld
from generator.rules.odds import discovery_odds
from generator.validator import Proof

TEMPLATE = "rulebook.md.jinja"


def rulebook_blocks(edition: Edition, proof: Proof, width: float) -> list[Block]:
    """`width` is that of the figures, in millimeters."""
    cloakroom, figures = Cloakroom(Where(shown(edition.templates.find(TEMPLATE)))), Figures(edition, width)

    def held(make: Callable[..., Figure]) -> Callable[..., str]:
        return lambda *arguments, **options: cloakroom.hold(make(*arguments, **options))

    show = {name: held(getattr(figures, name)) for name in ("meld", "aside", "groups", "ships", "board")}
    values = {
        **_facts(edition),
        **_examples(proof),
        "say": _phrases(edition),
        "show": show,
        "group": CardGroup,
        "laid": lambda melds: [_laid(edition.words, meld) for meld in melds],
    }
    markdown = render_template(TEMPLATE, values, edition.templates, edition.words, edition.report, cloakroom.hold)
    return cloakroom.blocks(markdown)


def _facts(edition: Edition) -> dict[str, object]:
    spec, words = edition.spec, edition.words
    jokers, credit = Counter(joker.kind for joker in spec.jokers), partial(Text.of, where=spec.credits.where())
    ranks = sorted(spec.solo_ranks, key=lambda rank: rank.at_least)
    return {
        "title": edition.title,
        "credits": {
            **{key: value and credit(value) for key, value in spec.credits.model_dump().items()},
            "authors": [credit(author) for author in spec.credits.authors],
        },
        "rules": spec.rules,
        "planets": [planet.card for planet in spec.planets],
        "jokers": {kind.value: jokers[kind] for kind in Joker},
        "joker_kinds": [CardGroup([kind], words.gettext(JOKER_KINDS[kind])) for kind in Joker if jokers[kind]],
        "odds": [words.decimal(float(100 * chance)) for chance in discovery_odds(spec.rules, spec.rules.letters[0])],
        "ranks": [(words.name(rank.name, rank.where("name")), rank.at_least) for rank in ranks],
        "steps": turn_steps(edition),
    }


def _examples(proof: Proof) -> dict[str, object]:
    melds = [result for _, result in proof.examples if isinstance(result, Meld)]
    return {
        "examples": sorted(melds, key=lambda meld: meld.order.number),
        "near_misses": [example for example in proof.examples if not isinstance(example.result, Meld)],
        "turn": proof.turn,
        "exchanges": proof.exchanges,
        "final_scoring": proof.final_scoring,
    }


def _laid(words: Words, meld: Meld) -> CardGroup:
    return CardGroup(
        meld.cards, Text.join(": ", (wording.order_name(words, meld.order), wording.points(words, meld.order.points)))
    )


def _phrases(edition: Edition) -> dict[str, Callable[..., Text]]:
    words = edition.words
    # Lambdas, as a partial would hand the template its arguments.
    return {
        "points": lambda count: wording.points(words, count),
        "cards": lambda count: wording.cards(words, count),
        "jokers": lambda *counts: words.listed(wording.joker_kinds(words, *counts)),
        "order": lambda order: wording.order_name(words, order),
        "order_cards": lambda order: wording.order_cards(words, order),
        "pattern": lambda pattern: wording.pattern_cards(words, pattern),
        "why_no_meld": lambda reason: wording.why_no_meld(words, reason),
        "why_illegal": lambda refusal: wording.why_illegal(words, refusal),
        "list": words.listed,
        "names": lambda cards: words.listed(
            words.gettext(JOKER_KINDS[card]) if card in JOKER_KINDS else card for card in cards
        ),
    }
