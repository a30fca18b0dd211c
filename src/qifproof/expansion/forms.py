"""Equivalent forms of a condition, which bring a quantifier to the top.

Those of a supremum are equivalent where it is defined, which an earlier step of the claim says.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from qifproof.logic.expressions import (
    GUARDED,
    Expression,
    Formula,
    parts_first,
    replaced,
    value_if_constant,
)
from qifproof.logic.operators import BINDERS
from qifproof.logic.quantifiers import (
    EVERY,
    EXTREMA,
    OVER_DOMAINS,
    SOME,
    SUPREMUM,
    WHOLE,
    quantified,
)
from qifproof.logic.recording import Entry
from qifproof.logic.statement import HYPOTHESES

# Nested quantifiers are written out if together they have no more elements than this.
MAX_UNROLLED = 512
FALSE = Formula("or")
_DUALS = {EVERY: SOME, SOME: EVERY, "for_all": "for_some", "for_some": "for_all"}
_SWAPPED = {"ge": "le", "gt": "lt"}


def is_plain(root: Expression) -> bool:
    """Whether a part can state it: it has no quantifier but over a few events or mappings."""
    cases: dict[int, int] = {}
    for part in parts_first(root):
        most = max((cases[id(arg)] for arg in part.args), default=1)
        if part.op in OVER_DOMAINS:
            most *= part.value.domain.how_many or MAX_UNROLLED + 1
        if most > MAX_UNROLLED or part.op == WHOLE:
            return False
        cases[id(part)] = most
    return True


def negated(condition: Expression) -> Any:
    return condition.args[0] if condition.op == "not" else Formula("not", condition)


def as_one_condition(steps: Sequence[Entry]) -> Any:
    """As in A ⇒ B ∧ (C ⇒ D). The last step is an obligation."""
    *earlier, whole = (step.condition for step in steps)
    for step, condition in zip(reversed(steps[:-1]), reversed(earlier), strict=True):
        assert condition is not None
        assert whole is not None
        if step.kind in HYPOTHESES and whole is FALSE:
            whole = negated(condition)
        else:
            op = "implies" if step.kind in HYPOTHESES else "and"
            whole = Formula(op, condition, whole, value=GUARDED)
    return whole


def head(condition: Expression) -> Any:
    """With "and", "or", "implies", a quantifier, ≤ or < at the top, if it can be."""
    op, args = condition.op, condition.args
    if op == "named" or (op in ("and", "or") and len(args) == 1):
        return head(args[0])
    if op == "not":
        return _opposite(head(args[0]))
    if op in _SWAPPED:
        return Formula(_SWAPPED[op], *reversed(args))
    if op in ("iff", "eq", "ne"):
        join, each = {"iff": ("and", "implies"), "eq": ("and", "le"), "ne": ("or", "lt")}[op]
        return Formula(join, Formula(each, *args), Formula(each, *reversed(args)), value=op)
    return condition


def _opposite(condition: Expression) -> Any:
    op, args, value = condition.op, condition.args, condition.value
    if op == "implies" or (op == "and" and value is GUARDED):
        return Formula(
            "and" if op == "implies" else "implies", args[0], negated(args[1]), value=value
        )
    if op in ("and", "or"):
        return Formula("or" if op == "and" else "and", *map(negated, args))
    if op in ("le", "lt"):
        return Formula("lt" if op == "le" else "le", *reversed(args))
    if op in (EVERY, SOME):
        return quantified(condition)._replace(op=_DUALS[op], body=negated(args[1])).expression
    if op in _DUALS:
        return Formula(_DUALS[op], negated(args[0]), value=value)
    return negated(condition)


def extrema_in(comparison: Expression) -> Iterator[Expression]:
    """Those that are sure to be defined: under no guard, and under no other binder."""

    def outside(part: Expression) -> Sequence[Expression]:
        return () if part.value is GUARDED or part.op in (*BINDERS, *OVER_DOMAINS) else part.args

    parts = parts_first(comparison, outside)
    return (part for part in parts if part.op in EXTREMA and not (part.free or is_plain(part)))


def without_an_extremum(comparison: Expression, quantifier: str, *, loosely: bool = False) -> Any:
    """The comparison as a quantifier over an extremum's domain, or None.

    sup f ≤ b says that every f(x) ≤ b, and b < sup f that some f(x) > b. `loosely`, b ≤ sup f
    follows from some f(x) ≥ b, and sup f < b gives that every f(x) < b; neither is equivalent.
    """
    if comparison.op not in ("le", "lt"):
        return None
    if (comparison.op == "le") != (quantifier == EVERY) and not loosely:
        return None
    lesser, greater = comparison.args
    for extremum in extrema_in(comparison):
        slope = _common(_slope(lesser, extremum), _times(-1, _slope(greater, extremum)))
        works_against = 1 if extremum.op == SUPREMUM else -1
        if slope == (works_against if quantifier == EVERY else -works_against):
            own = quantified(extremum)
            body = replaced(comparison, extremum, own.body)
            return own._replace(op=quantifier, body=body).expression
    return None


def _slope(term: Expression, part: Expression) -> int | None:
    """The sign of a, if the term is a·part + b for a constant a. None if that cannot be told."""
    if term is part:
        return 1
    if not any(each is part for each in parts_first(term)):
        return 0
    if term.op in ("named", "add", "sub", "neg"):
        slopes = [_slope(arg, part) for arg in term.args]
        if term.op in ("sub", "neg"):
            slopes[-1] = _times(-1, slopes[-1])
        return _common(*slopes)
    if term.op in ("mul", "div") and len(term.args) == 2:
        left, right = term.args
        varying, factor = (right, left) if term.op == "mul" and not left.degree else (left, right)
        if constant := value_if_constant(factor):
            return _times(1 if constant > 0 else -1, _slope(varying, part))
    return None


def _times(sign: int, slope: int | None) -> int | None:
    return None if slope is None else sign * slope


def _common(*slopes: int | None) -> int | None:
    """That of their sum."""
    others = set(slopes) - {0}
    return None if len(others) > 1 else next(iter(others), 0)
