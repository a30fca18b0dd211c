"""The expressions that range over a domain of numbers or tables.

No prover and no checker knows these operations. A claim that has one is expanded into claims that
have none, and whatever is given such a statement by mistake refuses it.
"""

from typing import Any, NamedTuple

from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.terms import Term

EVERY, SOME, SUPREMUM, INFIMUM = "every", "some", "supremum", "infimum"
EXTREMA = (SUPREMUM, INFIMUM)
OVER_DOMAINS = (EVERY, SOME, *EXTREMA)
# The condition that a number is whole, the tie between a table and its n-th power, and what a
# lemma with any of these says of some arguments.
WHOLE, COPIES, INSTANCE = "whole", "copies", "instance"


class Quantified(NamedTuple):
    """The `body`, over the values of a variable that meet the `guard`.

    `defined` has the obligations that the two leave. The claim has those as a step already, for
    every value; they are here so that an instance can come with its own.
    """

    op: str
    variable: Any
    guard: Expression
    body: Expression
    defined: Expression

    @property
    def expression(self) -> Any:
        kind = Term if self.op in EXTREMA else Formula
        parts = self.guard, self.body, self.defined, *self.variable.terms
        return kind(self.op, *parts, value=self.variable)

    @property
    def is_guarded(self) -> bool:
        return not is_true(self.guard)


def quantified(expression: Expression) -> Quantified:
    return Quantified(expression.op, expression.value, *expression.args[:3])


def is_true(condition: Expression) -> bool:
    """Whether it is the empty conjunction."""
    return condition.op == "and" and not condition.args
