"""Checks the spec against the rules engine. The rulebook prints only what this proves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from generator.diagnostics import Report
from generator.spec.game import Spec
from generator.validator.examples import ScoredExample, check_coverage, score_example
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
    examples: tuple[ScoredExample, ...]
    turn: TurnReplay | None
    exchanges: tuple[ExchangeReplay, ...]
    final_scoring: ScoringReplay | None


def validate(spec: Spec, report: Report) -> Proof:
    def each(prove: Callable[[Spec, _Written, Report], _Proven], items: Iterable[_Written | None]) -> Iterator[_Proven]:
        for item in filter(None, items):
            with report.collecting():
                yield prove(spec, item, report)

    examples = tuple(each(score_example, spec.examples))
    check_coverage(spec, examples, report)
    worked = spec.worked_examples
    proof = Proof(
        examples,
        turn=next(each(replay_turn, [worked.turn]), None),
        exchanges=tuple(each(replay_exchange, worked.exchanges)),
        final_scoring=next(each(replay_scoring, [worked.final_scoring]), None),
    )
    check_material(spec, report)
    return proof
