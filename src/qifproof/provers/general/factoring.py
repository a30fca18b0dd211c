"""Refuting a goal that is a product, by the sign of each factor.

Multiplied out, a product of a few sums is past what a linear program finds.
"""

from collections.abc import Callable, Iterator, Sequence

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.checker.proofs import Citation, Have, Product, Proof
from qifproof.provers.general import prices
from qifproof.provers.general.context import Context
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.search.algebra import Powers, factored

Refuter = Callable[[Context], Proof | None]


def by_factors(context: Context, refute: Refuter) -> Proof | None:
    for goal in context.goals:
        if not goal.over and goal.sign.relation != "=":
            context.shared.work.spend(prices.A_TERM_FACTORED * len(goal.sign.polynomial))
            scale, powers = factored(goal.sign.polynomial)
            is_product = len(powers) > 1 or any(power > 1 for _, power in powers)
            if is_product and (proof := _refuted(context, goal, scale, powers, refute)):
                return proof
    return None


def _refuted(
    context: Context, goal: Known, scale: Number, powers: Powers, refute: Refuter
) -> Proof | None:
    """If the goal is p > 0, weak signs give p ≤ 0. If it is p ≥ 0, strict ones give p < 0."""
    relation = ">=" if goal.sign.relation == ">" else ">"
    weak, steps, cited = relation == ">=", list[Have](), list[Citation]()
    roots = [factor for factor, power in powers for _ in range(power // 2 * weak)]
    signed = [(factor, power % 2 if weak else power) for factor, power in powers]
    pending = sorted((each for each in signed if each[1]), key=lambda each: -_likelihood(each[0]))
    for count, (factor, power) in enumerate(pending, start=1):
        likelier = 1 if factor[min(factor, key=len)] > 0 else -1
        # The others leave no choice for the last.
        signs = [-1 if scale > 0 else 1] if count == len(pending) else [likelier, -likelier]
        if not (found := next(_proved(context, factor, signs, relation, refute), None)):
            return None
        steps.append(found[0])
        cited += [Citation(found[0].result)] * power
        scale *= found[1] ** power
    if scale > 0:
        return None
    proof = context.identity([Product(1, (goal.generic,)), Product(-scale, (*cited,), (*roots,))])
    return proof and Proof(steps, proof.last)


def _likelihood(factor: Polynomial) -> float:
    """That its sign is plain: the share of its terms that have the commoner one."""
    positive = sum(c > 0 for c in factor.values()) / len(factor)
    return max(positive, 1 - positive) + 1 / len(factor)


def _proved(
    context: Context, factor: Polynomial, signs: Sequence[int], relation: str, refute: Refuter
) -> Iterator[tuple[Have, int]]:
    for sign in signs:
        claim = Sign(scaled(factor, sign), relation)
        if proof := refute(context.without_goals().case(claim.negation)):
            yield Have(claim, (), proof, claim), sign
