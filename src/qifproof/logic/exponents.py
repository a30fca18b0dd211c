"""The operator `**`, on terms and on exact numbers.

Python's own `Fraction` gives a float for any exponent that is not whole, and before 3.13 it does
not even ask the exponent. The entries of tables and their sums are fractions, so no class of ours
could take the operator. It is therefore wrapped. The wrapper acts on our own kinds of number, and
on plain fractions only while a lemma or a function given to a measure runs. All else is as it was.
"""

import numbers
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from qifproof.logic.elementary import power
from qifproof.logic.reals import Real
from qifproof.logic.recording import active_recording
from qifproof.logic.terms import Term

_IS_EXACT: ContextVar[bool] = ContextVar("exact powers", default=False)


@contextmanager
def exact_powers() -> Iterator[None]:
    token = _IS_EXACT.set(True)
    try:
        yield
    finally:
        _IS_EXACT.reset(token)


def _is_ours(base: object, exponent: object) -> bool:
    if isinstance(exponent, Real | Term):
        return True
    is_fractional = isinstance(exponent, Fraction) and exponent.denominator != 1
    return is_fractional and isinstance(base, numbers.Rational) and _IS_EXACT.get()


def _wrapped(pythons: Callable[..., Any], *, swapped: bool) -> Callable[..., Any]:
    def method(self: Fraction, other: Any, *modulus: Any) -> Any:
        base, exponent = (other, self) if swapped else (self, other)
        return power(base, exponent) if _is_ours(base, exponent) else pythons(self, other, *modulus)

    return method


def _raised(base: Any, exponent: Any) -> Any:
    return power(base, exponent) if _is_number(base, exponent) else NotImplemented


def _is_number(*values: object) -> bool:
    """Within a lemma anything is taken, so that `power` says what is wrong with it."""
    exactly = all(isinstance(value, numbers.Rational | Real | Term) for value in values)
    return exactly or bool(active_recording())


for _name in "__pow__", "__rpow__":
    setattr(Fraction, _name, _wrapped(getattr(Fraction, _name), swapped=_name == "__rpow__"))
for _kind in Term, Real:
    setattr(_kind, "__pow__", _raised)  # noqa: B010
    setattr(_kind, "__rpow__", lambda exponent, base: _raised(base, exponent))  # noqa: B010
