"""The functions of functions/ as a lemma calls them, on numbers and on terms."""

from typing import Any, cast

from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.operations import Exact, Scalar, any_of, exact, oblige
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term, as_term


def log(x: Exact, base: Exact | None = None) -> Scalar:
    """The natural logarithm, or that to a `base`. Undefined unless x is positive."""
    return in_base(_called("log", x), base)


def xlogy(x: Exact, y: Exact) -> Scalar:
    """x·log y, which is 0 where x is 0. Elsewhere it is undefined unless y is positive."""
    if active_recording():
        x, y = (as_term(_number("xlogy", each)) for each in (x, y))
    return _called("xlogy", x, y)


def sqrt(x: Exact) -> Scalar:
    """The square root. Undefined where x is negative."""
    return _called("sqrt", x)


def exp(x: Exact) -> Scalar:
    """e to the power x."""
    return _called("exp", x)


def weighted_log(x: Scalar, y: Scalar) -> Scalar:
    """`xlogy`, for a caller who knows that it is defined."""
    return _applied("xlogy", x, y)


def in_base(nats: Scalar, base: Exact | None) -> Scalar:
    """A quantity of natural logarithms, in those to this base."""
    if base is None:
        return nats
    if isinstance(base, float):
        raise misuse(f"the base {base} is a float; write base=2, or leave it out for base e")
    radix = _number("log", base)
    _defined_if(radix > 0, "the base of the logarithm is positive")
    _defined_if(radix != 1, "the base of the logarithm is not 1")
    unit = _applied("log", radix)
    # That obligation has shown that the divisor is not 0.
    return Term("div", as_term(nats), unit) if isinstance(unit, Term) else nats / unit


def _called(name: str, *given: Exact) -> Scalar:
    """The function's value, after the obligation that it is defined."""
    args = [_number(name, each) for each in given]
    if domain := FUNCTIONS[name].domain:
        first, *others = domain.alternatives(*args)
        _defined_if(any_of(first, *others) if others else first, domain.description)
    return _applied(name, *args)


def _applied(name: str, *args: Scalar) -> Scalar:
    """Inside a lemma even a constant stays as it is written."""
    if active_recording() or any(isinstance(arg, Term) for arg in args):
        return Term(name, *map(as_term, args))
    return cast(Scalar, FUNCTIONS[name].value(*args))


def _defined_if(condition: Any, description: str) -> None:
    if condition is not True:
        oblige(DEFINEDNESS, condition, description, implicit=True)


def _number(name: str, value: Exact) -> Scalar:
    if getattr(value, "ndim", 0) or hasattr(value, "axes"):
        raise misuse(
            f"functions such as {name} take single numbers; use sum_over, or entropy(prior)"
        )
    return exact(value)
