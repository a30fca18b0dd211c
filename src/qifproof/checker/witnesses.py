"""The rules that name new unknowns. Wherever the facts so far hold, some values meet the new."""

from typing import Any

from qifproof.checker.facts import Fact, Junction, Sign, leaves
from qifproof.checker.polynomials import Polynomial, add, constant, insist, multiply, subtract
from qifproof.checker.proofs import Mixture, Quotient, Scope


def mixture(facts: list[Fact], step: Any, scope: Scope) -> Mixture:
    """One alternative of a disjunction holds. Give it the share 1, and the others 0."""
    cited = scope.citation(facts, step["mix"])
    alternatives = leaves([cited.fact], "or")
    shares = scope.at_a_fixed_size.new_unknowns(len(alternatives))
    return Mixture(cited, shares, mixed(alternatives, shares))


def mixed(alternatives: list[Fact], shares: range) -> Junction:
    """The shares are a distribution, and each keeps the signs of its alternative, or gives 0."""
    weights: list[Polynomial] = [{(share,): 1} for share in shares]
    kept = (
        Sign(multiply([weight, part.polynomial]), "=" if part.relation == "=" else ">=")
        for weight, alternative in zip(weights, alternatives, strict=True)
        for part in leaves([alternative], "and")
        if isinstance(part, Sign)
    )
    whole = Sign(subtract(add(weights), constant(1)), "=")
    return Junction("and", (*(Sign(weight, ">=") for weight in weights), whole, *kept))


def quotient(facts: list[Fact], step: Any, scope: Scope) -> Quotient:
    """Any polynomial can be divided by a positive one."""
    numerator, divisor = scope.polynomial(step["quotient"]), scope.citation(facts, step["over"])
    positive = isinstance(divisor.fact, Sign) and divisor.fact.relation == ">"
    insist(positive, "quotient: the divisor is not known to be positive")
    [unknown] = scope.at_a_fixed_size.new_unknowns(1)
    return Quotient(numerator, divisor, unknown, divided(numerator, divisor.fact, unknown))


def divided(numerator: Polynomial, divisor: Sign, unknown: int) -> Sign:
    return Sign(subtract(multiply([{(unknown,): 1}, divisor.polynomial]), numerator), "=")
