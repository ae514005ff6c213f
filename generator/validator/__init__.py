"""Checks the spec against the rules engine. The rulebook prints only what this proves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from generator.diagnostics import Report
from generator.spec.game import Spec
from generator.validator.examples import ScoredExample, check_coverage, check_solo_ranks, check_table, score_example
from generator.validator.material import check_material
from generator.validator.replay import (
    ExchangeReplay,
    ScoringReplay,
    TurnReplay,
    replay_exchange,
    replay_scoring,
    replay_turn,
)

_Written = TypeVar("_Written")
_Proven = TypeVar("_Proven")


@dataclass(frozen=True)
class Proof:
    """The spec's examples as the engine played them. An example that could not be played is left out."""

    examples: tuple[ScoredExample, ...]
    turn: TurnReplay | None
    exchanges: tuple[ExchangeReplay, ...]
    final_scoring: ScoringReplay | None


def validate(spec: Spec, report: Report) -> Proof:
    """Plays the spec's examples and checks its table, board and solo ranks. All problems go to the report."""

    def prove_all(prove: Callable[[Spec, _Written, Report], _Proven], *items: _Written | None) -> tuple[_Proven, ...]:
        """Gives the results of the examples that could be played. The report says why any other could not."""
        proven = []
        for item in filter(None, items):
            with report.collecting():
                proven.append(prove(spec, item, report))
        return tuple(proven)

    examples = prove_all(score_example, *spec.examples)
    check_coverage(spec, examples, report)
    check_table(spec, report)
    turn = prove_all(replay_turn, spec.worked_examples.turn)
    exchanges = prove_all(replay_exchange, *spec.worked_examples.exchanges)
    scoring = prove_all(replay_scoring, spec.worked_examples.final_scoring)
    check_material(spec, report)
    check_solo_ranks(spec, report)
    return Proof(examples, turn[0] if turn else None, exchanges, scoring[0] if scoring else None)
