"""Operations that mean the same on exact numbers and on terms, and on NumPy arrays for plots."""

from __future__ import annotations

import functools
import math
import numbers
import operator
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, ParamSpec, TypeVar, cast

from qifproof.errors import QifproofError
from qifproof.logic.decisions import watch_conditions
from qifproof.logic.expressions import Call, Expression, Formula, Settled
from qifproof.logic.operators import OPERATORS
from qifproof.logic.reals import Real
from qifproof.logic.recording import active_recording, record
from qifproof.logic.runs import caller, misuse
from qifproof.logic.statement import StepKind
from qifproof.logic.terms import (
    Term,
    as_bool,
    as_formula,
    as_term,
    float_message,
    is_truth,
    kept,
    rational,
)

Scalar = Fraction | Real | Term
Exact = Scalar | int | Decimal | str
Condition = bool | Formula

P = ParamSpec("P")
R = TypeVar("R")


class RequirementError(QifproofError):
    """A `require` failed on numbers."""


def is_array(value: object) -> bool:
    return getattr(value, "ndim", 0) > 0


def _symbolic(values: Iterable[object]) -> bool:
    return any(issubclass(kind, Expression) for kind in set(map(type, values)))


def are_fractions(values: Iterable[object]) -> bool:
    return set(map(type, values)) <= {Fraction}


def exact(value: Exact) -> Scalar:
    """An integer, `Fraction`, `Decimal` or string such as "0.46" or "1/3", as a `Fraction`."""
    if type(value) is Fraction or type(value) is int:
        return rational(value)  # type: ignore[arg-type]
    if isinstance(value, Real):
        return as_term(value) if active_recording() else value
    if isinstance(value, Term) or is_array(value):
        return cast(Scalar, kept(value))
    if isinstance(value, numbers.Rational) and not isinstance(value, bool):
        return rational(value)
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        raise misuse(f'{float_message(value)}; matrices also take strings such as "0.46"')
    if isinstance(value, Formula) or type(value).__name__ == "Index":
        return as_term(value)  # It says why not.
    if not isinstance(value, str | Decimal):
        raise misuse(f"expected a number, not a {type(value).__name__}; unpack a list with *")
    try:
        return Fraction(value)
    except (ValueError, ArithmeticError):
        raise misuse(f'{value!r} is not a number; write it like "0.46" or "1/3"') from None


def _snapshot(value: Any, depth: int = 8) -> Any:
    """The value with its lists as they are now. The depth stops at a list that holds itself."""
    if not isinstance(value, list | tuple):
        return value
    parts = [_snapshot(part, depth - 1) if depth else ... for part in value]
    if isinstance(value, list):
        return parts
    return value if all(map(operator.is_, parts, value)) else tuple(parts)


def named(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a definition, so that statements print it by name instead of unfolding it."""

    @functools.wraps(function)
    def wrapper(*args: P.args, **options: P.kwargs) -> R:
        if not (log := active_recording()):
            return function(*args, **options)
        caller()  # Its locals may name the arguments.
        call = Call(wrapper, _snapshot(args), {k: _snapshot(v) for k, v in options.items()})
        result: Any = function(*args, **options)
        if isinstance(result, Fraction | Real):
            result = as_term(result)
        if isinstance(result, Expression) and not isinstance(result, Settled):
            result = result.under("named", call)
        elif hasattr(result, "written_as"):
            result = result.written_as(call)
        log.calls.append((call, result))
        return cast(R, result)

    return wrapper


def _extreme(op: str, pick: Callable[..., Any], values: Sequence[Exact]) -> Scalar:
    if not values:
        raise misuse(f"{op}imum() needs at least one argument")
    if are_fractions(values):
        return cast(Fraction, pick(values))
    scalars: list[Any] = [exact(value) for value in values]
    if _symbolic(scalars):
        return Term(op, *map(as_term, scalars)) if len(scalars) > 1 else scalars[0]
    if any(map(is_array, scalars)):
        import numpy as np

        return cast(Scalar, functools.reduce(getattr(np, f"{op}imum"), scalars))
    return cast(Fraction, pick(scalars))


def maximum(*values: Exact) -> Scalar:
    """The largest argument."""
    return _extreme("max", max, values)


def minimum(*values: Exact) -> Scalar:
    """The smallest argument."""
    return _extreme("min", min, values)


def over_common_denominator(values: Sequence[Any]) -> tuple[list[int], int]:
    # Integer sums spare the gcd that every Fraction operation pays.
    pairs = [value.as_integer_ratio() for value in values]
    common = math.lcm(*{denominator for _, denominator in pairs})
    return [numerator * (common // denominator) for numerator, denominator in pairs], common


def total(values: Iterable[Scalar]) -> Scalar:
    """The sum."""
    addends = list(values)
    if are_fractions(addends):
        numerators, denominator = over_common_denominator(addends)
        return Fraction(sum(numerators), denominator)
    addends = list(map(kept, addends))
    if len(addends) > 1 and _symbolic(addends):
        return Term("add", *map(as_term, addends))
    if len(addends) > 16 and any(isinstance(addend, Real) for addend in addends):
        # Each partial sum of logarithms is a copy, so they are added in halves.
        return total(addends[::2]) + total(addends[1::2])
    return functools.reduce(operator.add, addends)


def ratio(numerator: Exact, denominator: Exact, if_zero: Exact) -> Scalar:
    """numerator / denominator, or `if_zero` where the denominator is 0. Always defined."""
    parts: list[Any] = [exact(numerator), exact(denominator), exact(if_zero)]
    if _symbolic(parts):
        return Term("ratio", *map(as_term, parts))
    top, bottom, fallback = parts
    if is_array(bottom):
        import numpy as np

        fallback = fallback if is_array(fallback) else float(fallback)
        return cast(Scalar, np.where(bottom == 0, fallback, top / np.where(bottom == 0, 1, bottom)))
    return cast(Fraction, top / bottom if bottom else fallback)


def where(condition: Condition, then: Exact, otherwise: Exact) -> Scalar:
    """`then` where the condition holds, else `otherwise`. Both are evaluated: it guards nothing."""
    if isinstance(then, Formula) or is_truth(then):
        raise misuse("where() picks numbers; write all_of(implies(c, a), implies(not_(c), b))")
    options, condition = (exact(then), exact(otherwise)), kept(condition)
    watch_conditions("where", [condition])
    if isinstance(condition, Settled):
        spare(options[1] if condition else options[0])
        return options[0] if condition else options[1]
    if _symbolic((condition, *options)):
        return Term("where", as_formula(condition), *map(as_term, options))
    return options[0] if as_bool(condition) else options[1]


def spare(*values: object) -> None:
    """If the claim leaves out the conditions in these, that is not the author's doing."""
    if log := active_recording():
        log.spared += [value for value in values if isinstance(value, Expression)]


def _connective(op: str, given: Sequence[Condition], name: str) -> Condition:
    watch_conditions(name, given)
    meaning: Any = OPERATORS[op].meaning
    if set(map(type, given)) <= {bool}:
        return bool(meaning(*given))
    parts = list(map(kept, given))
    if parts and all(isinstance(part, Settled) for part in parts):
        return Settled(meaning(*map(bool, parts)))
    if _symbolic(parts):
        return Formula(op, *map(as_formula, parts))
    return bool(meaning(*map(as_bool, parts)))


def joined(op: str, conditions: Sequence[Condition], name: str) -> Condition:
    """Their "and" or "or", without those that fixed indices have made needless."""
    needed = [c for c in conditions if not (isinstance(c, Settled) and c.op == op)]
    return _connective(op, needed or conditions, name)


def all_of(*conditions: Condition) -> Condition:
    """Every condition holds."""
    return _connective("and", conditions, "all_of")


def any_of(*conditions: Condition) -> Condition:
    """At least one condition holds."""
    return _connective("or", conditions, "any_of")


def not_(condition: Condition) -> Condition:
    """The condition does not hold."""
    return _connective("not", [condition], "not_")


def implies(premise: Condition, consequence: Condition) -> Condition:
    """The premise fails or the consequence holds. Both are evaluated: it guards nothing."""
    return _connective("implies", [premise, consequence], "implies")


def iff(left: Condition, right: Condition) -> Condition:
    """Both conditions hold, or neither."""
    return _connective("iff", [left, right], "iff")


def require(condition: Condition, description: str = "the required condition holds") -> None:
    """Raise unless the condition holds. Inside a lemma it is proved, and later steps may use it."""
    oblige("require", condition, description)


def oblige(
    kind: StepKind,
    condition: Condition,
    description: str,
    *,
    implicit: bool = False,
) -> None:
    """An obligation. Where one of a division fails, a value is undefined."""
    if is_array(condition):
        condition = bool(cast(Any, condition).all())
    watch_conditions("require", [condition := kept(condition)])
    if is_truth(condition) and condition:
        return
    if not active_recording() and not isinstance(condition, Formula):
        as_bool(condition)
        error = RequirementError if kind == "require" else ZeroDivisionError
        raise error(f"it is required that {description}")
    record(kind, as_formula(condition), description, implicit=implicit)
