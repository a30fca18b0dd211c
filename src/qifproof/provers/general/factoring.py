"""Refuting a goal that is a product, by the sign of each factor.

Multiplied out, a product of a few sums is past what a linear program finds.
"""

from collections.abc import Callable

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.checker.proofs import Citation, Have, Product, Proof
from qifproof.provers.general import work_units
from qifproof.provers.general.context import Context
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.search.algebra import Power, factored

Refuter = Callable[[Context], Proof | None]


def by_factors(context: Context, refute: Refuter) -> Proof | None:
    for goal in context.goals:
        if not goal.over and goal.sign.relation != "=":
            context.shared.work.spend(work_units.A_TERM_FACTORED * len(goal.sign.polynomial))
            scale, powers = factored(goal.sign.polynomial)
            is_product = sum(power for _, power in powers) > 1
            if is_product and (proof := _by_signs(context, goal, scale, powers, refute)):
                return proof
    return None


def _by_signs(
    context: Context, goal: Known, scale: Number, powers: list[Power], refute: Refuter
) -> Proof | None:
    """If the goal is p > 0, weak signs give p ≤ 0. If it is p ≥ 0, strict ones give p < 0."""
    relation = ">=" if goal.sign.relation == ">" else ">"
    roots: list[Polynomial] = []
    if relation == ">=":
        # A square has a weak sign without any proof.
        roots = [factor for factor, power in powers for _ in range(power // 2)]
        powers = [Power(factor, 1) for factor, power in powers if power % 2]
    powers = sorted(powers, key=lambda power: -_plainness(power.base))
    steps, cited = list[Have](), list[Citation]()
    for count, (factor, power) in enumerate(powers, start=1):
        likelier = 1 if factor[min(factor, key=len)] > 0 else -1
        # The product must be negative, so the other factors leave no choice for the last.
        signs = [-1 if scale > 0 else 1] if count == len(powers) else [likelier, -likelier]
        for sign in signs:
            claim = Sign(scaled(factor, sign), relation)
            if proof := refute(context.without_goals().case(claim.negation)):
                break
        else:
            return None
        steps.append(Have(claim, (), proof, claim))
        cited += [Citation(claim)] * power
        scale *= sign**power
    if scale > 0:
        return None
    opposite = Product(-scale, tuple(cited), tuple(roots))
    identity = context.identity([Product(1, (goal.citation,)), opposite])
    return None if identity is None else Proof(steps, identity)


def _plainness(factor: Polynomial) -> float:
    """How likely its sign is easy to prove: most of its terms share one, and they are few."""
    positive = sum(c > 0 for c in factor.values()) / len(factor)
    return max(positive, 1 - positive) + 1 / len(factor)
