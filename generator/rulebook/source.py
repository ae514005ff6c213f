"""Fills the rulebook's template with what the spec says and the validator has proven."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from babel.support import LazyProxy

from generator import wording
from generator.i18n.messages import TRANSLATORS
from generator.i18n.templating import render_template
from generator.i18n.text import Span, SpecText, Text
from generator.i18n.words import Words
from generator.pieces.edition import Edition
from generator.pieces.faces import JOKER_KINDS
from generator.rulebook.attribution import add_house_rules, editors_credit, variant_notice
from generator.rulebook.blocks import Block, Figure, Heading, Note, Paragraph
from generator.rulebook.diagrams import Diagrams
from generator.rulebook.figures import LABEL_SIZE
from generator.rulebook.hands import CardGroup, laid
from generator.rulebook.markdown import SMALL_PRINT, Tickets
from generator.rulebook.owners_text import add_chapters, as_blocks, chapters, house_rules, more_examples
from generator.rulebook.referee import Referee
from generator.rules.cards import Joker
from generator.rules.melds import Meld
from generator.rules.odds import discovery_odds, spreading_pays
from generator.rules.original import ORIGINAL
from generator.templates import RULEBOOK
from generator.validator import Proof


def rulebook_blocks(
    edition: Edition,
    proof: Proof,
    width: float,
    template: str = RULEBOOK,
    size: float = LABEL_SIZE,
    *,
    is_web: bool = False,
) -> list[Block]:
    """Renders a template of the rules, and gives its blocks with all figures checked.

    `width` is the width of the figures, in millimeters, and `size` is the size of their type.
    """
    words = edition.words
    is_book = template == RULEBOOK
    templates = edition.rule_templates[template]
    tickets = Tickets.of(template, templates)
    referee = Referee(edition.spec, proof, words, edition.report)
    diagrams = Diagrams(edition, width, size, is_web)

    variant = variant_notice(edition) if edition.spec.changed.variant else None
    translators = _translators(words)
    own_chapters = list(chapters(edition, "back")) if is_book else []
    own_rules = house_rules(edition)
    editors = editors_credit(edition, words)
    examples = list(more_examples(edition, proof)) if is_book else []
    for example in examples:
        referee.caption(example.cards, example.caption or Text())
    values = {
        **_facts(edition),
        **_examples(edition, proof),
        "more_examples": examples,
        "chapters": own_chapters,
        "house_rules": own_rules,
        "editors": editors,
        "variant": variant,
        "translators": translators,
        "say": _phrases(edition),
        "show": _figures(diagrams, referee, tickets),
        "group": CardGroup,
        "laid": lambda melds, raised=(): [laid(words, meld, raised) for meld in melds],
        "ours": wording.MARK,
        "small_print": SMALL_PRINT,
        "see": lambda title: Text((Span(str(title), where=tickets.running(), chapter=True),)),
    }
    blocks = tickets.blocks(render_template(template, values, templates, words, tickets.issue))

    # The variant's notice, the owner's additions and the credits print even if a template leaves them out.
    if variant and not tickets.has(variant):
        blocks.insert(0, Note(variant))
    if left_out := [example for example in examples if (example.cards, example.caption) not in referee.shown]:
        blocks.append(Heading(1, words.gettext("More examples")))
        for example in left_out:
            blocks += diagrams.groups(CardGroup(example.cards, example.label))
    if own_rules:
        add_house_rules(blocks, [rule for rule in own_rules if not tickets.has(rule)], edition)
    if own_chapters:
        add_chapters(blocks, [chapter for chapter in own_chapters if not tickets.has(chapter.title)], edition)
    for credit in (editors, translators):
        if credit and not tickets.has(credit):
            blocks.append(Paragraph(credit, is_small_print=True))
    return [*as_blocks(chapters(edition, "front")), *blocks] if is_book else blocks


def _translators(words: Words) -> Text | None:
    """Gives the sentence that credits the translators, or None if the catalog names none."""
    names = words.name(SpecText(TRANSLATORS), None)
    if str(names) == TRANSLATORS:  # the message is untranslated
        return None
    listed = Text(tuple(span._replace(text=span.text.replace("\n", ", ")) for span in names.spans))
    return words.gettext("Translation: %(translators)s.", translators=listed)


def _figures(figures: Diagrams, referee: Referee, tickets: Tickets) -> dict[str, object]:
    """Gives the functions of a template's `show`. Each checks its figure, makes it, and gives the tickets for it."""

    def show(make: Callable[..., list[Figure]], prove: Callable[..., None] | None = None) -> Callable[..., str]:
        def call(*arguments: object, **options: object) -> str:
            if prove:
                prove(*arguments, **options)
            return "".join(map(tickets.issue, make(*arguments, **options)))

        return call

    return {
        "meld": show(figures.meld, referee.meld),
        "aside": show(figures.aside, referee.aside),
        "example": show(lambda example: figures.groups(CardGroup(example.cards, example.label)), referee.example),
        "groups": show(figures.groups, referee.groups),
        "exchange": show(figures.exchange, referee.exchange),
        "row": show(figures.row, referee.row),
        "ships": show(figures.ships, referee.ships),
        "turn": show(figures.turn, referee.turn),
        # These take nothing from the template that could be false.
        "scoring": show(figures.scoring),
        "kinds": show(figures.kinds),
        "board": show(figures.board),
        "table": show(figures.table),
        "parts": show(figures.labeled_card),
    }


def _facts(edition: Edition) -> dict[str, object]:
    """Gives a template's values about the game: its title, credits, rules, cards and odds."""
    spec = edition.spec
    words = edition.words
    jokers = Counter(joker.kind for joker in spec.jokers)
    credit = partial(Text.of, where=spec.credits.where())
    original_title = spec.other_original(words.code)
    ranks = sorted(spec.solo_ranks, key=lambda rank: rank.at_least)
    odds = discovery_odds(spec.rules, spec.rules.letters[0])
    return {
        "title": edition.title,
        "credits": {
            **{key: credit(value) if value else value for key, value in spec.credits.model_dump().items()},
            "authors": [credit(author) for author in spec.credits.authors],
            "edited_by": [credit(editor) for editor in spec.credits.edited_by],
        },
        "original_title": credit(original_title) if original_title else None,
        "rules": spec.rules,
        "changed": spec.changed._asdict(),
        "original": ORIGINAL,
        "planets": [planet.card for planet in spec.planets],
        "jokers": {kind.value: jokers[kind] for kind in Joker},
        "joker_kinds": [CardGroup([kind], words.gettext(JOKER_KINDS[kind])) for kind in Joker if jokers[kind]],
        "odds": [words.decimal(float(100 * chance)) for chance in odds],
        "chances": [round(100 * chance) for chance in odds],
        "spreading_pays": spreading_pays(spec.rules),
        # These are lazy, so that a catalog has to translate them only if a template prints them.
        "ranks": LazyProxy(lambda: [(words.name(rank.name, rank.where("name")), rank.at_least) for rank in ranks]),
        "steps": LazyProxy(lambda: wording.turn_steps(words, spec.rules)),
        "remarks": LazyProxy(lambda: wording.remarks(words, spec.rules)),
    }


def _examples(edition: Edition, proof: Proof) -> dict[str, object]:
    """Gives a template's values for the examples that the validator has proven."""
    uncaptioned = [
        proven for typed, proven in zip(edition.spec.examples, proof.examples, strict=True) if not typed.caption
    ]
    melds = [result for _, result in proof.examples if isinstance(result, Meld)]
    return {
        "examples": sorted(melds, key=lambda meld: meld.order.number),
        "near_misses": [example for example in uncaptioned if not isinstance(example.result, Meld)],
        "turn": proof.turn,
        "exchanges": proof.exchanges,
        "final_scoring": proof.final_scoring,
    }


def _phrases(edition: Edition) -> dict[str, object]:
    """Gives the functions of a template's `say`, which put the engine's values into words."""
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
    """Gives a solo rank with its result in parentheses. No line breaks between the two."""
    text = words.gettext("%(rank)s (%(result)s)", rank=name, result=result)
    return Text(tuple(span._replace(text=span.text.replace(" (", "\xa0(")) for span in text.spans))
