"""What each placeholder stands for, with an example. A name means the same in every message."""

from generator.i18n.messages import NAME_PLACEHOLDERS

_MEANINGS = {
    "authors": ("a list of people", "Frank Pukrop and Harald Topf"),
    "base_url": ("a web address", "https://example.org/ashes"),
    "board": ("the size of the board", "700 × 500 mm"),
    "cards": ("a list of cards, or of rows of the scoring table", "6 true jokers"),
    "chapter": ("the title of a chapter", "The clusters"),
    "references": ("the number of reference cards", "4"),
    "blanks": ("the number of white cards", "1"),
    "count": ("how many there are in all", "7"),
    "digits": ("a list of digits", "1, 2, 3, or 4"),
    "editors": ("a list of people", "A. Name and B. Name"),
    "fewer": ("a number of players", "3"),
    "file": ("the name of a file", "back.png"),
    "first": ("a number", "43"),
    "game": ("the title of another game", "The Ashes of Empire"),
    "given": ("a list of planets and of jokers with the context “given”", "A2 and 1 Orbit"),
    "graphics": ("a person", "Klaus Großpietsch"),
    "kind": ("a kind of joker", "Shuttle"),
    "kinds": ("a list of counted jokers", "3 Shuttles, 3 Orbits, and 9 true jokers"),
    "label": ("a label", "Order 2"),
    "last": ("the last item of a list", "C3"),
    "length": ("a number of millimeters", "100"),
    "letter": ("the letter of a sector", "A"),
    "letters": ("a list of letters", "A, B, or C"),
    "list": ("a list of sectors with their ships", "Sector A: 1 and Sector B: 2"),
    "most": ("the largest number that counts", "4"),
    "name": ("the name of a card", "Kestrel"),
    "num": ("the number that selects the plural form", "7"),
    "number": ("a place in a sequence", "2"),
    "numbers": ("one place in a sequence, or several", "1, 3"),
    "offset": ("two lengths as they are typed", "1.5,-2"),
    "original": ("the number in the authors’ game", "7"),
    "other": ("the part that follows", "3 Orbits"),
    "others": ("a list of planets", "F3 and F4"),
    "page": ("a page number", "6"),
    "paper": ("the name or size of a paper", "A4"),
    "part": ("the part that comes first", "3 Shuttles"),
    "planets": ("a list of planets", "B2, C4, and F2"),
    "profile": ("the name of a color profile", "ISO Coated v2 300%"),
    "publisher": ("a company and its town", "CSPP, Bonn"),
    "rank": ("the name of a solo rank", "Cadet"),
    "result": ("points minus turns", "19"),
    "reason": ("a message that says why", "the cluster would change its type"),
    "rows": ("a list of changed rows", "8 points for 6 true jokers"),
    "rules": ("a list of changed rules", "the cards kept (9, not 7)"),
    "second": ("a number", "7"),
    "shop": ("the name of a print shop", "MeinSpiel"),
    "sides": ("a message on the printer’s sides", "one-sided"),
    "size": ("width and height", "63 × 88 mm"),
    "sizes": ("one or more numbers of cards", "4 or 6"),
    "taken": ("a list of jokers with the context “taken”", "2 true jokers"),
    "three_decks": ("a number of players", "9"),
    "title": ("the title of the game", "The 7th Ashes of Empire"),
    "translators": ("the names in the entry translator-credits", "A. Name, B. Name"),
    "two_decks": ("a number of players", "5"),
    "typed": ("cards as they are typed", "A1 A2 A3 orbit"),
    "value": ("what the label stands for", "6 points"),
    "year": ("a year", "2001"),
    "version": ("the version of this tool", "1.4.0"),
    "what": ("the title of a file", "Cards · A4"),
    "which": ("what tells one deck from the others", "Letter · 2 decks"),
}


def note_on(placeholder: str) -> str:
    """Gives the note for translators on a placeholder, or "" for a placeholder that only a user's template has."""
    if placeholder not in _MEANINGS:
        return ""
    meaning, example = _MEANINGS[placeholder]
    note = f"%({placeholder})s is {meaning}, such as “{example}”."
    if f"%({placeholder})s" in NAME_PLACEHOLDERS:
        note += (
            f" To inflect it, write it out and add %({placeholder}).0s."
            " That prints well, though `msgfmt -c` refuses it."
        )
    return note
