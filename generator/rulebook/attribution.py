"""Keeps a changed rule from being given to the authors.

This is done here and not in the templates, so that it also holds for a copy of them that a user made long ago.
"""

from generator.i18n.text import Text
from generator.pieces.edition import Edition
from generator.rules.original import SECTOR_ORDER

# The templates' messages that are true of the authors' game only.
_LEGEND = (
    "This mark shows what this edition has decided or added, from there to the end of the paragraph. "
    "All other rules are the authors’."
)
_CREDITS = (
    "**%(title)s** is a game by %(authors)s, published in %(year)s by %(publisher)s, with graphics by %(graphics)s."
)
_SECTORS = "The sectors follow one another as on the original board."


def truthful_gettext(edition: Edition, message: str, /, **values: object) -> Text:
    """The message, or what this edition has to say in its place."""
    _ = edition.words.gettext
    if message == _LEGEND and (edition.is_variant or edition.changes.players_per_deck):
        legend = _("This mark shows what this edition has decided or added, from there to the end of the paragraph.")
        return Text.join(" ", (legend, variant_notice(edition))) if edition.is_variant else legend
    if message == _CREDITS and edition.is_variant:
        return _(
            "**%(title)s** is printed here as a variant. The original is a game by %(authors)s, published in %(year)s "
            "by %(publisher)s, with graphics by %(graphics)s.",
            **values,
        )
    if message == _SECTORS and "".join(letter for row in edition.spec.board.rows for letter in row) != SECTOR_ORDER:
        return _("The sectors are not in the sequence of the original board.")
    return edition.words.gettext(message, **values)


def variant_notice(edition: Edition) -> Text:
    _, changes, names = edition.words.gettext, edition.changes, []
    if changes.ships:
        # Translators: this and the next messages are listed after "These rules are not the authors’:".
        names.append(_("the number of ships"))
    if changes.draw:
        names.append(_("the number of cards turned up"))
    if changes.hand_limit:
        names.append(_("the hand limit"))
    if changes.cut:
        names.append(_("the cut"))
    if changes.deck:
        names.append(_("the deck"))
    if changes.scoring:
        names.append(_("the scoring table"))
    return _("**This is a variant.** These rules are not the authors’: %(rules)s.", rules=edition.words.listed(names))
