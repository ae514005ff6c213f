"""Chooses the text of the rules for a language: today's, or that of the release that its catalog was made for."""

from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.extract import messages_of_template
from generator.i18n.languages import is_english
from generator.i18n.words import Words
from generator.templates import Templates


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
