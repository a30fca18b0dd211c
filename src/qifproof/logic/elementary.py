"""The functions of functions/ as a lemma calls them, on numbers and on terms."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from typing import Any, cast

from qifproof.logic.expressions import (
    MAX_COMPUTED_BITS,
    MAX_DEGREE,
    TOO_LONG,
    bits_of,
    value_if_constant,
)
from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.operations import Condition, Exact, Scalar, all_of, any_of, exact, oblige, spare
from qifproof.logic.reals import Real, Undecided, normal_form, whole_power
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term, as_term, kept


def log(x: Exact, base: Exact | None = None) -> Scalar:
    """The natural logarithm, or that to a `base`. Undefined unless x is positive."""
    return in_base(_called("log", x), base)


def xlogy(x: Exact, y: Exact) -> Scalar:
    """x·log y, which is 0 where x is 0. Elsewhere it is undefined unless y is positive."""
    if active_recording():
        x, y = (as_term(as_number("xlogy", each)) for each in (x, y))
    return _called("xlogy", x, y)


def sqrt(x: Exact) -> Scalar:
    """The square root. Undefined where x is negative."""
    return _called("sqrt", x)


def exp(x: Exact) -> Scalar:
    """e to the power x."""
    return _called("exp", x)


def power(x: Exact, a: Exact) -> Scalar:
    """x to the power a, as `x ** a` is in a lemma.

    Unless a is a whole constant, it is undefined where x < 0, and where x = 0 and a ≤ 0.
    """
    base, exponent = as_number("a power", kept(x)), as_number("a power", kept(a))
    fixed = value_if_constant(exponent)
    if (
        isinstance(fixed := fixed if fixed is None else normal_form(fixed), Fraction)
        and fixed.denominator == 1
    ):
        return _whole_power(base, int(fixed))
    with of_a_variable() if fixed is None else nullcontext():
        return _called("power", base, exponent)


def _whole_power(base: Scalar, exponent: int) -> Scalar:
    if isinstance(base, Real):
        return whole_power(base, exponent)
    if isinstance(base, Fraction):
        if (bits_of(base) - 1) * abs(exponent) > MAX_COMPUTED_BITS:
            raise Undecided(TOO_LONG)
        return Fraction(base**exponent)
    if abs(exponent) > MAX_DEGREE:
        raise misuse(f"the exponent {exponent} is past the degree limit of {MAX_DEGREE}")
    if exponent < 0:
        return 1 / (base if exponent == -1 else _whole_power(base, -exponent))
    return Term("pow", base, value=exponent)


def weighted_log(x: Scalar, y: Scalar) -> Scalar:
    """`xlogy`, for a caller who knows that it is defined."""
    return applied("xlogy", x, y)


def in_base(nats: Scalar, base: Exact | None) -> Scalar:
    """A quantity of natural logarithms, in those to this base."""
    if base is None:
        return nats
    if isinstance(base, float):
        raise misuse(f"the base {base} is a float; write base=2, or leave it out for base e")
    radix = as_number("log", base)
    _defined_if(radix > 0, "the base of the logarithm is positive")
    _defined_if(radix != 1, "the base of the logarithm is not 1")
    return quotient(nats, applied("log", radix))


def quotient(top: Scalar | int, bottom: Scalar) -> Scalar:
    """For a caller who knows that the divisor is not 0."""
    return Term("div", as_term(top), bottom) if isinstance(bottom, Term) else top / bottom


@contextmanager
def of_a_variable() -> Iterator[None]:
    """For obligations that a constant would be spared.

    On numbers, a variable's value cannot be told from a constant. So only the trace has them.
    """
    run = active_recording()
    known = len(run.entries) if run else 0
    yield
    if run:
        run.of_variables += run.entries[known:]


def _called(name: str, *given: Exact) -> Scalar:
    """The function's value, after the obligation that it is defined."""
    args = [as_number(name, each) for each in given]
    if domain := FUNCTIONS[name].domain:
        _defined_if(_one_of(domain.alternatives(*args)), domain.description)
    return applied(name, *args)


def _one_of(alternatives: Sequence[Any]) -> Condition:
    """Without the conditions that Python has decided."""
    each = [own if isinstance(own, tuple) else (own,) for own in alternatives]
    possible = [
        [c for c in own if c is not True] for own in each if all(c is not False for c in own)
    ]
    spare(*(condition for own in each for condition in own))
    if not possible or not all(possible):
        return bool(possible)
    wholes = [own[0] if len(own) == 1 else all_of(*own) for own in possible]
    return cast(Condition, wholes[0] if len(wholes) == 1 else any_of(*wholes))


def applied(name: str, *args: Scalar) -> Scalar:
    """For a caller who knows that it is defined. In a lemma, even a constant stays as written."""
    if active_recording() or any(isinstance(arg, Term) for arg in args):
        return Term(name, *map(as_term, args))
    return cast(Scalar, FUNCTIONS[name].value(*args))


def _defined_if(condition: Any, description: str) -> None:
    if condition is not True:
        oblige(DEFINEDNESS, condition, description, implicit=True)


def as_number(name: str, value: Exact) -> Scalar:
    if getattr(value, "ndim", 0) or hasattr(value, "axes"):
        raise misuse(
            f"{name} takes a single number; use sum_over, or entropy(prior)"
            if " " in name
            else f"functions such as {name} take single numbers; use sum_over, or entropy(prior)"
        )
    return exact(value)
