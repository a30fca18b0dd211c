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


class _Whole(int):
    """A power of an `int`. It serves as an index or a count, but a quotient of it is no float."""

    __slots__ = ()


def _whole_if_it_is(number: Any) -> Any:
    return _Whole(number) if isinstance(number, Fraction) and number.denominator == 1 else number


def _in_fractions(name: str) -> Callable[..., Any]:
    def method(self: _Whole, *others: Any) -> Any:
        result = getattr(Fraction(int(self)), name)(*others)
        return _whole_if_it_is(result) if all(isinstance(x, int) for x in others) else result

    return method


def _is_ours(base: object, exponent: object) -> bool:
    if isinstance(exponent, Real | Term):
        return True
    return isinstance(exponent, Fraction) and isinstance(base, numbers.Rational) and _IS_EXACT.get()


def _wrapped(pythons: Callable[..., Any], *, swapped: bool) -> Callable[..., Any]:
    def method(self: Fraction, other: Any, *modulus: Any) -> Any:
        base, exponent = (other, self) if swapped else (self, other)
        if not _is_ours(base, exponent):
            return pythons(self, other, *modulus)
        result = power(base, exponent)
        return _whole_if_it_is(result) if isinstance(base, int) else result

    return method


def _raised(base: Any, exponent: Any) -> Any:
    return power(base, exponent) if _is_number(base, exponent) else NotImplemented


def _is_number(*values: object) -> bool:
    """Within a lemma anything is taken, so that `power` says what is wrong with it."""
    exactly = all(isinstance(value, numbers.Rational | Real | Term) for value in values)
    return exactly or bool(active_recording())


for _name in "__pow__", "__rpow__":
    setattr(Fraction, _name, _wrapped(getattr(Fraction, _name), swapped=_name == "__rpow__"))
for _name in "add", "sub", "mul", "truediv", "radd", "rsub", "rmul", "rtruediv", "pow", "neg":
    setattr(_Whole, f"__{_name}__", _in_fractions(f"__{_name}__"))
for _kind in Term, Real:
    setattr(_kind, "__pow__", _raised)  # noqa: B010
    setattr(_kind, "__rpow__", lambda exponent, base: _raised(base, exponent))  # noqa: B010
