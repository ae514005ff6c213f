"""The solo ranks belong to the rules that they were set for."""

from generator.diagnostics import Report
from generator.rules.original import changes
from generator.spec.game import Spec

_SET_FOR_THE_ORIGINAL = {19, 38, 52, 59, 67}  # as `ashes init` copies them


def check_solo_ranks(spec: Spec, report: Report) -> None:
    results = {rank.at_least for rank in spec.solo_ranks}
    if results and results <= _SET_FOR_THE_ORIGINAL and changes(spec.rules).make_a_variant:
        hint = "Run `ashes simulate --players 1 --games 2000` on this spec, and copy the solo_ranks that it prints."
        report.note(
            "the solo ranks were set for the original game, not for this variant", hint, spec.where("solo_ranks")
        )
