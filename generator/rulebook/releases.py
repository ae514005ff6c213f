"""Chooses the text of the rules for a language: today's, or that of the release that its catalog was made for."""

from generator import wording
from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.extract import messages_of_template
from generator.i18n.languages import is_english
from generator.i18n.messages import Key
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.rules.melds import NoMeld, NothingShared, TooManyJokers, WrongSize
from generator.rules.table import Family
from generator.templates import Templates

# Release 1.0 put the reason why cards are no meld together from these parts.
_CLUSTERS = {Family.LETTER: "a letter cluster", Family.DIGIT: "a digit cluster", Family.JOKERS: "a joker cluster"}
_TOO_MANY = "%(jokers)s; %(cluster)s takes %(most)s at most"
_WRONG_SIZE = "%(cards)s; %(cluster)s has exactly %(size)s"
_NO_PATTERN = "%(cluster)s cannot be made of these cards"
_SINCE_1_1 = "a letter cluster cannot be made of these cards"


def templates_for(name: str, templates: Templates, words: Words, report: Report) -> Templates:
    """The newest release whose text the catalog has whole, or else the one of which it has the most."""
    releases = templates.releases_of(name)
    if is_english(words.code):
        return releases[0]
    ranks, lacks = {}, {}
    for release in releases:
        messages = messages_of_template(name, release, report)
        lacks[release] = sum(not words.has(key) for key in messages)
        ranks[release] = not lacks[release], len(messages) - lacks[release]
        if not lacks[release]:
            break
    chosen = max(ranks, key=ranks.__getitem__)
    if chosen != releases[0] and words.catalog and not templates.is_changed(name):
        piece = name.partition(".")[0]
        message = f"'{words.code}' gets the {piece} of version {chosen.release}, which its catalog translates"
        hint = f"Today's is easier to learn from, and needs {lacks[releases[0]]} more messages: see `ashes translate`."
        report.note(message, hint, Where(shown(words.catalog)))
    return chosen


def why_no_meld(words: Words, reason: NoMeld) -> Text:
    """Today's sentence, unless the catalog has only the parts of release 1.0."""
    is_of_1_0 = words.has(Key(None, _NO_PATTERN)) and not words.has(Key(None, _SINCE_1_1))
    if isinstance(reason, NothingShared) or not is_of_1_0:
        return wording.why_no_meld(words, reason)
    cluster = words.gettext(_CLUSTERS[reason.family])
    if isinstance(reason, WrongSize):
        sizes = words.listed(reason.sizes, "or")
        return words.gettext(_WRONG_SIZE, cards=wording.cards(words, reason.count), cluster=cluster, size=sizes)
    if isinstance(reason, TooManyJokers) and reason.most:
        jokers = words.ngettext("%(num)s joker", "%(num)s jokers", reason.jokers)
        return words.gettext(_TOO_MANY, jokers=jokers, cluster=cluster, most=reason.most)
    return words.gettext(_NO_PATTERN, cluster=cluster)
