"""The step for a spec from before 1.4."""

from generator import STAMP
from generator.diagnostics import Report
from generator.spec.game import Spec

_COPIED_HEIGHT = 18  # in millimeters
_COPIED_CARDS = 55  # the deck that this height was meant for


def without_copied_height(spec: Spec, report: Report) -> Spec:
    """Drops the stack height that `ashes init` wrote. Nobody has measured it for the deck that is there now."""
    if spec.box.stack_height != _COPIED_HEIGHT:
        return spec
    if len(spec.deck) != _COPIED_CARDS or spec.box.sleeves:
        message = f"{_COPIED_HEIGHT} mm is the height of {_COPIED_CARDS} bare cards, so the box is made by an estimate"
        hint = f'Delete this line, or measure one finished deck. If that is 18 mm, add the comment "# {STAMP}".'
        report.note(message, hint, spec.box.where("stack_height"))
    return spec.model_copy(update={"box": spec.box.model_copy(update={"stack_height": None})})
