"""Messages whose English has changed since a release, so that the translations made for it still print.

If the meaning and the placeholders are the same, add the message to REWORDED with every wording that it has had. If it
says more than before, add it to REPLACED.
"""

from generator.i18n.messages import Key


def _message(english: str, plural: str = "") -> Key:
    return Key(None, english, plural)


# Each earlier wording, and today's.
REWORDED = {
    _message("%(num)s planet of one letter", "%(num)s planets of one letter"): _message(
        "%(num)s planet with the same letter", "%(num)s planets with the same letter"
    ),
    _message("%(num)s planet of one digit", "%(num)s planets of one digit"): _message(
        "%(num)s planet with the same digit", "%(num)s planets with the same digit"
    ),
    _message("It is an expansion rule to the card game **%(game)s**."): _message(
        "The original is an expansion rule for the card game **%(game)s**."
    ),
    _message(
        "The board comes in two sizes. On the large one, planets will lie in their sectors. On the small one, lay "
        "them beside it."
    ): _message("The small board holds only the ships: lay the planets beside it."),
    _message(
        "If you have a cluster on the table, from this turn or an earlier one, you may also **exchange** jokers in "
        "clusters for cards from your hand."
    ): _message("Once you have laid a cluster, you may also **exchange** jokers in clusters for cards from your hand."),
    _message(
        "The hand limit counts only when you clean up. If you hold too many cards then, you **must** lay clusters of "
        "your choice until you are within the limit or hold no cluster. Still too many? Put cards of your choice "
        "under the pile, but only down to the limit."
    ): _message(
        "Before surplus cards go back, you **must** lay clusters of your choice until you are within the hand limit "
        "or hold no cluster. Still too many? Put cards of your choice under the pile, but only down to the limit."
    ),
    _message("You may exchange in your own clusters as well, and as often as you like."): _message(
        "As we read it, that includes your own clusters. You may exchange as often as you like."
    ),
    _message(
        "“Higher-valued” means that the cluster **rises to a better order** and stays in its **family**: one letter, "
        "one digit, or jokers only. Take one joker or several at once, and put in one card for each, which may be "
        "another joker. The cluster’s owner keeps it and scores its new order. You may use the jokers at once."
    ): _message(
        "“Higher-valued” is not about digits: the cluster must **rise to a better order** and stay in its **family** "
        "(same letter, same digit, or jokers only). Swap one or several jokers of your choice, each for one card, even "
        "for another joker. The cluster’s owner keeps it and scores its new order. You may use the jokers right away."
    ),
    _message("Where an order just says “joker” or “mixed”, every kind of joker will do."): _message(
        "“Joker” means any kind of joker, and so does “mixed”."
    ),
    _message(
        "Use one deck for every %(fewer)s to %(num)s player.", "Use one deck for every %(fewer)s to %(num)s players."
    ): _message(
        "One deck is enough for %(fewer)s to %(num)s player, or fewer.",
        "One deck is enough for %(fewer)s to %(num)s players, or fewer.",
    ),
    _message(
        "**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s card, hidden from the others: "
        "that is the **hand limit**. Surplus cards that you cannot lay go under the pile too. Then shuffle it.",
        "**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s cards, hidden from the others: "
        "that is the **hand limit**. Surplus cards that you cannot lay go under the pile too. Then shuffle it.",
    ): _message(
        "**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s card, hidden from the others: "
        "that is the **hand limit**. Surplus cards go under the pile too, but only if you cannot lay them. Then "
        "shuffle the pile.",
        "**Clean up.** All undiscovered planets go under the pile. Keep at most %(num)s cards, hidden from the others: "
        "that is the **hand limit**. Surplus cards go under the pile too, but only if you cannot lay them. Then "
        "shuffle the pile.",
    ),
    _message(
        "**Exchange:** replace jokers of a cluster so that it rises to a better order of its family. You get the "
        "jokers; its owner keeps the points."
    ): _message("An **exchange** must raise the cluster within its family. Its owner keeps the points."),
    _message("**Lay** clusters. With one on the table, you may exchange jokers so that a cluster rises."): _message(
        "**Lay** clusters. With one on the table, you may exchange jokers."
    ),
    _message(
        "**Keep** %(num)s card at most: lay before you return any. Always shuffle undiscovered planets back into "
        "the pile.",
        "**Keep** %(num)s cards at most: lay before you return any. Always shuffle undiscovered planets back into "
        "the pile.",
    ): _message(
        "**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered planets "
        "under the pile. Shuffle.",
        "**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered planets "
        "under the pile. Shuffle.",
    ),
    _message(
        "The empire has fallen. Send out your ships, rediscover its planets and lay them out in clusters before your "
        "rivals do."
    ): _message(
        "The empire has fallen. Send out your ships, discover the lost planets and lay them out in clusters before "
        "your rivals do."
    ),
    _message("You are more than %(num)s player", "You are more than %(num)s players"): _message(
        "More than %(num)s player?", "More than %(num)s players?"
    ),
    _message("Or let this command make a sheet that measures the shift, so that a build can undo it:"): _message(
        "If it still shifts the backs, this command makes a sheet that measures the shift:"
    ),
    _message("All the rules and a small board. It folds into the box."): _message(
        "The rules and a small board. It folds into the box."
    ),
    _message("This command makes a sheet with single cards. Put their ids after --only:"): _message(
        "This command makes a sheet with single cards. After --only, put the names that are on them:"
    ),
    _message("That file has no backs to move. Pick the one that is named above."): _message(
        "That is another file. Pick the one that is named above."
    ),
    _message("The deck’s last sheet has these pieces already. You need the files only for spares."): _message(
        "The files below are spares of what the deck’s last sheet holds besides the cards."
    ),
    _message("the cluster would change its family"): _message("the cluster would change its type"),
    _message("the cluster would not rise to a better order"): _message("the cluster would be no better"),
}

_EXCHANGE = (_message("An **exchange** must raise the cluster within its family. Its owner keeps the points."),)
# Today's message, and the earlier ones that stand in for it until it is translated.
REPLACED = {
    _message("score from dashed mark to dashed mark, then cut the solid line"): (
        _message("cut the solid line, fold the dashed ones"),
    ),
    _message(
        "The empire lies in ashes. Place your ships before you see the cards, discover lost planets and collect "
        "them in clusters. The most points win."
    ): (
        _message(
            "The empire has fallen. Send out your ships, discover the lost planets and lay them out in clusters before "
            "your rivals do."
        ),
    ),
    _message("the number of ships (%(count)s, not %(original)s)"): (_message("the number of ships"),),
    _message("the cards turned up (%(count)s, not %(original)s)"): (_message("the number of cards turned up"),),
    _message("the cards kept (%(count)s, not %(original)s)"): (_message("the hand limit"),),
    _message("the cards cut (%(count)s, not %(original)s)"): (_message("the cut"),),
    _message("the deck (%(cards)s)"): (_message("the deck"),),
    _message("the scoring table (%(rows)s)"): (_message("the scoring table"),),
    _message(
        "**Exchange:** swap hand cards for jokers in any cluster. It must gain points and keep its type "
        "(letter, digit, jokers only). Its owner scores it."
    ): _EXCHANGE,
    _message(
        "**Exchange:** swap hand cards for jokers in any cluster. It must get a lower order number and keep its "
        "type (letter, digit, jokers only). Its owner scores it."
    ): _EXCHANGE,
    _message(
        "**Clean up.** Over %(num)s card? Lay if you can, then discard down to %(num)s. Shuffle discards and "
        "undiscovered planets into the pile.",
        "**Clean up.** Over %(num)s cards? Lay if you can, then discard down to %(num)s. Shuffle discards and "
        "undiscovered planets into the pile.",
    ): (
        _message(
            "**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered "
            "planets under the pile. Shuffle.",
            "**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered "
            "planets under the pile. Shuffle.",
        ),
        _message(
            "**Keep** %(num)s card at most. Lay any surplus you can; shuffle the rest into the pile.",
            "**Keep** %(num)s cards at most. Lay any surplus you can; shuffle the rest into the pile.",
        ),
    ),
    _message("**Lay** clusters. With one on the table, you may exchange jokers."): (
        _message("**Lay** clusters. Once you have laid one, you may exchange jokers."),
    ),
}


def other_wordings(key: Key) -> list[Key]:
    """The messages that mean the same as this one, today's first."""
    today = REWORDED.get(key, key)
    earlier = [old for old, new in REWORDED.items() if new == today]
    return [wording for wording in (today, *earlier) if wording != key]
