"""Logarithms and square roots, on exact numbers and on terms. Each brings its obligation."""

from typing import Any, cast

from qifproof.logic.operations import Exact, Scalar, any_of, exact, oblige
from qifproof.logic.operators import OPERATORS
from qifproof.logic.recording import active_recording, misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term, as_term


def _applied(op: str, *args: Scalar) -> Scalar:
    """Inside a lemma even a constant stays as it is written."""
    if active_recording() or any(isinstance(arg, Term) for arg in args):
        return Term(op, *map(as_term, args))
    return cast(Scalar, cast(Any, OPERATORS[op].meaning)(*args))


def _defined_if(condition: Any, description: str) -> None:
    if condition is not True:
        oblige(DEFINEDNESS, condition, description, implicit=True)


def _number(value: Exact) -> Scalar:
    if getattr(value, "ndim", 0) or hasattr(value, "axes"):
        raise misuse("log, xlogy and sqrt take single numbers; use sum_over, or entropy(prior)")
    return exact(value)


def in_base(nats: Scalar, base: Exact | None) -> Scalar:
    """A quantity of natural logarithms, in those to this base."""
    if base is None:
        return nats
    if isinstance(base, float):
        raise misuse(f"the base {base} is a float; write base=2, or leave it out for base e")
    radix = _number(base)
    _defined_if(radix > 0, "the base of the logarithm is positive")
    _defined_if(radix != 1, "the base of the logarithm is not 1")
    unit = _applied("log", radix)
    # That obligation has shown that the divisor is not 0.
    return Term("div", as_term(nats), unit) if isinstance(unit, Term) else nats / unit


def log(x: Exact, base: Exact | None = None) -> Scalar:
    """The natural logarithm, or that to a `base`. Undefined unless x is positive."""
    _defined_if((x := _number(x)) > 0, "the argument of log is positive")
    return in_base(_applied("log", x), base)


def xlogy(x: Exact, y: Exact) -> Scalar:
    """x·log y, which is 0 where x is 0. Elsewhere it is undefined unless y is positive."""
    x, y = (as_term(_number(each)) if active_recording() else _number(each) for each in (x, y))
    _defined_if(any_of(x == 0, y > 0), "in xlogy(x, y), x is 0 or y is positive")
    return weighted_log(x, y)


def weighted_log(x: Scalar, y: Scalar) -> Scalar:
    """`xlogy`, for a caller who knows that it is defined."""
    return _applied("xlogy", x, y)


def sqrt(x: Exact) -> Scalar:
    """The square root. Undefined where x is negative."""
    _defined_if((x := _number(x)) >= 0, "the argument of sqrt is not negative")
    return _applied("sqrt", x)
