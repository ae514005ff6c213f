"""Fills the rulebook's template with what the spec says and the validator has proven."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from generator import wording
from generator.diagnostics import InputError, Where
from generator.files import shown
from generator.i18n.templating import render_template
from generator.i18n.text import Span, Text
from generator.i18n.words import Words
from generator.pieces.edition import Edition
from generator.pieces.faces import JOKER_KINDS
from generator.pieces.reference import turn_steps
from generator.rulebook.attribution import truthful_gettext, variant_notice
from generator.rulebook.blocks import Block, Figure, Heading, Note, Paragraph
from generator.rulebook.figures import LABEL
from generator.rulebook.hands import CardGroup, Hands, laid
from generator.rulebook.markdown import SMALL_PRINT, Cloakroom
from generator.rulebook.miniatures import Miniatures
from generator.rulebook.referee import Referee
from generator.rules.cards import Joker
from generator.rules.melds import Meld
from generator.rules.odds import discovery_odds
from generator.validator import Proof

TEMPLATE, LEAFLET = "rulebook.md.jinja", "leaflet.md.jinja"


def rulebook_blocks(
    edition: Edition, proof: Proof, width: float, template: str = TEMPLATE, size: float = LABEL, *, is_web: bool = False
) -> list[Block]:
    """`width` is that of the figures, in millimeters, and `size` that of the type in the leaflet's figures."""
    cloakroom = Cloakroom(Where(shown(edition.templates.find(template))))
    referee = Referee(edition.spec, proof, edition.words)
    values = {
        **_facts(edition),
        **_examples(proof),
        "say": _phrases(edition),
        "show": _figures(Hands(edition, width, is_web), Miniatures(edition, width, size), referee, cloakroom),
        "group": CardGroup,
        "laid": lambda melds, raised=(): [laid(edition.words, meld, raised) for meld in melds],
        "ours": wording.MARK,
        "small_print": SMALL_PRINT,
        "gettext": lambda message, /, **values: truthful_gettext(edition, message, **values),
        "see": lambda title: Text((Span(str(title), where=cloakroom.template, chapter=True),)),
    }
    blocks = cloakroom.blocks(_render(edition, template, values, cloakroom))

    # A template that was copied from an earlier version knows of neither variants nor house rules.
    if edition.is_variant and not cloakroom.has(notice := variant_notice(edition)):
        blocks.insert(0, Note(notice))
    if left_out := [rule for rule in edition.house_rules if not cloakroom.has(rule)]:
        blocks.append(Heading(1, edition.words.gettext("House rules")))
        blocks += [Paragraph(wording.marked(rule)) for rule in left_out]
    return blocks


def _render(edition: Edition, template: str, values: dict[str, object], cloakroom: Cloakroom) -> str:
    """Jinja tells a template's line only with an exception, so the referee raises each warning, once."""
    while True:
        try:
            return render_template(template, values, edition.templates, edition.words, edition.report, cloakroom.hold)
        except InputError as error:
            if not error.problems[0].is_warning:
                raise
            edition.report.add(*error.problems)


def _figures(hands: Hands, miniatures: Miniatures, referee: Referee, cloakroom: Cloakroom) -> dict[str, object]:
    def show(make: Callable[..., list[Figure]], prove: Callable[..., None] | None = None) -> Callable[..., str]:
        def call(*arguments: object, **options: object) -> str:
            if prove:
                prove(*arguments, **options)
            return "".join(map(cloakroom.hold, make(*arguments, **options)))

        return call

    return {
        "meld": show(hands.meld, referee.meld),
        "aside": show(hands.aside, referee.aside),
        "groups": show(hands.groups, referee.groups),
        "row": show(miniatures.row, referee.row),
        "exchange": show(miniatures.exchange, referee.exchange),
        # These state no points, order or verdict.
        "kinds": show(miniatures.kinds),
        "ships": show(hands.ships),
        "board": show(hands.board),
        "table": show(hands.table),
        "parts": show(hands.labeled_card),
    }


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
        "changed": edition.changes._asdict(),
        "house_rules": edition.house_rules,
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


def _phrases(edition: Edition) -> dict[str, object]:
    words = edition.words
    # These are lambdas because a template could read `words` out of a partial.
    return {
        "points": lambda count: wording.points(words, count),
        "cards": lambda count: wording.cards(words, count),
        "jokers": lambda *counts: words.listed(wording.joker_kinds(words, *counts)),
        "order": lambda order: wording.order_name(words, order),
        "order_cards": lambda order: wording.order_cards(words, order),
        "pattern": lambda pattern: wording.pattern_cards(words, pattern),
        "why_no_meld": lambda reason: wording.why_no_meld(words, reason),
        "why_illegal": lambda refusal: wording.why_illegal(words, refusal),
        "ours": lambda text, when=True: wording.marked(text, when),
        "list": words.listed,
        "ranks": lambda ranks: words.listed(_rank(words, name, result) for name, result in ranks),
        "labeled": words.labeled,
        "names": lambda cards: wording.given(words, list(cards)),
        "taken": lambda cards: wording.taken(words, list(cards)),
    }


def _rank(words: Words, name: Text, result: int) -> Text:
    """No line breaks between the rank and its bracket."""
    text = words.gettext("%(rank)s (%(result)s)", rank=name, result=result)
    return Text(tuple(span._replace(text=span.text.replace(" (", "\xa0(")) for span in text.spans))
