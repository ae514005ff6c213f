"""Opens a spec."""

from generator import STAMP
from generator.diagnostics import Report
from generator.files import File
from generator.spec.game import Spec
from generator.spec.load import load_spec
from generator.upgrade.releases import stamp_in

_COPIED_HEIGHT, _COPIED_CARDS = 18, 55


def open_spec(file: File, report: Report) -> Spec:
    """Before 1.4, `ashes init` wrote a stack height, which nobody has measured for the deck that is there now."""
    spec = load_spec(file, report)
    if stamp_in(file.text()) or spec.box.stack_height != _COPIED_HEIGHT:
        return spec
    if len(spec.deck) != _COPIED_CARDS or spec.box.sleeves:
        message = f"{_COPIED_HEIGHT} mm is the height of {_COPIED_CARDS} bare cards, so the box is made by an estimate"
        hint = f'Delete this line, or measure one finished deck. If that is 18 mm, add the comment "# {STAMP}".'
        report.note(message, hint, spec.box.where("stack_height"))
    return spec.model_copy(update={"box": spec.box.model_copy(update={"stack_height": None})})
