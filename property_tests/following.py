"""Following a solution of some facts through a proof that they have none, at a fixed size.

Each rule must hand on facts that still have a solution. So the solution arrives at an identity,
and that one has to be wrong. This tries each rule alone, even in a proof that has several faults.
"""

import math
from fractions import Fraction

from qifproof.checker.facts import Sign, leaves
from qifproof.checker.points import evaluate
from qifproof.checker.proofs import Cases, Have, Mixture, Quotient, Recall


def unknowns_at(statement, point):
    return {node: Fraction(value) for node, value in enumerate(evaluate(statement, point))}


def value_of(polynomial, values):
    """An unknown that another case introduced may be anything, so it is 0."""
    terms = (c * math.prod(values.get(u, 0) for u in m) for m, c in polynomial.items())
    return sum(terms, Fraction(0))


def holds(fact, values):
    if isinstance(fact, Sign):
        value = value_of(fact.polynomial, values)
        return {">": value > 0, ">=": value >= 0, "=": value == 0}[fact.relation]
    return (all if fact.op == "and" else any)(holds(part, values) for part in fact.parts)


def follow(facts, proof, values, passed):
    """The identity at which `values` arrive. `passed` counts the rules on the way."""
    facts, values = list(facts), dict(values)
    assert all(holds(fact, values) for fact in facts)
    for step in proof.steps:
        passed[type(step).__name__] += 1
        if isinstance(step, Have) and not holds(step.claim, values):
            return follow([*facts, step.claim.negation], step.by, values, passed)
        if isinstance(step, Mixture):
            met = [holds(each, values) for each in leaves([step.disjunction.fact], "or")]
            values |= {share: int(k == met.index(True)) for k, share in enumerate(step.shares)}
        if isinstance(step, Quotient):
            divisor = value_of(step.divisor.fact.polynomial, values)
            values[step.unknown] = value_of(step.numerator, values) / divisor
        facts.append(step.result)
        # The earlier facts too, which a new unknown must leave as they were.
        assert all(holds(fact, values) for fact in facts), step
    last = proof.last
    passed[type(last).__name__] += 1
    if isinstance(last, Cases):
        case, by = next(pair for pair in last.each if holds(pair[0], values))
        return follow([*facts, case], by, values, passed)
    if isinstance(last, Recall):
        renamed = values | {old: values.get(new, 0) for old, new in last.renaming.items()}
        return follow(last.core.facts, last.core.by, renamed, passed)
    assert all(holds(cited.fact, values) for cited in last.citations)
    return last
