"""Checks that the board, the sectors and the deck belong together."""

from generator.diagnostics import Report
from generator.spec.game import Spec


def check_material(spec: Spec, report: Report) -> None:
    """Reports each sector on which the board, the list of sectors and the deck disagree, and a deck too small."""
    on_board: set[str] = set()
    for index, row in enumerate(spec.board.rows):
        for letter in row:
            where = spec.board.where("rows", index)
            if letter in on_board:
                report.error(f"sector {letter} is on the board twice", "Delete one of them.", where)
            elif letter not in spec.rules.letters:
                report.error(f"the board has a sector {letter}, but no planet has that letter", "Delete it.", where)
            on_board.add(letter)
    styled = {sector.letter for sector in spec.sectors}
    for letter in spec.rules.letters:
        if letter not in on_board:
            hint = f"Add it to a row: {spec.planets_of(letter)[0].id} has nowhere to go."
            report.error(f"the board lacks the letter {letter}", hint, spec.board.where("rows"))
        if letter not in styled:
            report.error(f"sector {letter} has no color and emblem", "Add it to `sectors`.", spec.where("sectors"))
    check_draw(spec, report)


def check_draw(spec: Spec, report: Report) -> None:
    """Reports an error if a turn draws more cards than the deck has."""
    if len(spec.deck) < spec.turn.draw:
        message = f"a turn draws {spec.turn.draw} cards, but the deck has only {len(spec.deck)}"
        report.error(message, "Draw fewer, or add cards.", spec.turn.where("draw"))
