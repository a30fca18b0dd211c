"""The tree of rules that a list of moves gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.expansion.laws import LAWS
from qifproof.expansion.moves import Move, apply
from qifproof.expansion.parts import Part
from qifproof.expansion.rules import Inference, forced
from qifproof.expansion.sequents import Sequent, Unfit
from qifproof.lemmas.lemma import Claim

MAX_PARTS = 64
_MOST_RULES = 20_000


class Derivation(NamedTuple):
    """Each sequent with the rule that is applied to it, depth first. The first is the root."""

    steps: Sequence[tuple[Sequent, Inference]]

    @property
    def parts(self) -> list[Part]:
        """If they hold, and the `lemmas` do, so does the root."""
        return [Part(s, rule.data["steps"]) for s, rule in self.steps if rule.rule == "part"]

    @property
    def lemmas(self) -> list[Claim]:
        """Those with quantifiers that it rests on, but for the laws."""
        used = (rule.data["lemma"] for _, rule in self.steps if rule.rule == "lemma")
        return [each for each in dict.fromkeys(used) if each not in LAWS.values()]


def derive(root: Sequent, moves: Sequence[Move]) -> Derivation:
    """A move is taken wherever no rule is forced. They must close every branch, with none over."""
    left, steps, pending = iter(moves), list[tuple[Sequent, Inference]](), [root]
    while pending:
        sequent = pending.pop()
        inference = forced(sequent) or _applied(sequent, next(left, None))
        steps.append((sequent, inference))
        pending += reversed(inference.premises)
        if len(steps) > _MOST_RULES:
            raise Unfit(f"it is past the limit of {_MOST_RULES:,} rules")
    if next(left, None) is not None:
        raise Unfit("a move is left over")
    if sum(rule.rule == "part" for _, rule in steps) > MAX_PARTS:
        raise Unfit(f"it is past the limit of {MAX_PARTS} parts")
    return Derivation(steps)


def _applied(sequent: Sequent, move: Move | None) -> Inference:
    if move is None:
        raise Unfit("a branch is left without a move")
    try:
        return apply(sequent, move)
    except (LookupError, TypeError, ValueError):
        raise Unfit(f"the move {move!r:.60} does not fit the claim") from None
