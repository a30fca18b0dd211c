"""Symbolic numbers, with Python's arithmetic, and how other values become terms and conditions."""

from __future__ import annotations

import numbers
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import Any

from qifproof.errors import QifproofError
from qifproof.logic.expressions import (
    OUR_FUNCTIONS,
    Expression,
    Formula,
    bits_of,
    refusal,
    value_of_constant,
)
from qifproof.logic.irrationals import Sum
from qifproof.logic.reals import Real, argument_of
from qifproof.logic.recording import active_recording, fault_of_kept, record
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS

MAX_CONSTANT_BITS = 4096
NONZERO_DIVISOR = "the divisor is not zero"


def _meant(value: float | Fraction) -> Fraction:
    return (
        Fraction(value).limit_denominator(10**6) if -(10**12) < value < 10**12 else Fraction(1, 3)
    )


def float_message(value: object) -> str:
    guess = _meant(value) if isinstance(value, float) else Fraction(1, 3)
    if guess == 0 != value:
        guess = Fraction(str(value))
    return (
        f"{value} is a float, and floats are not exact; write "
        f"Fraction({guess.numerator}, {guess.denominator}) (in Python, 1/3 is a float too)"
    ) + f"; {OUR_FUNCTIONS}" * (isinstance(value, float) and float(guess) != value)


def _is_rounded(constant: Fraction) -> bool:
    """Whether it is the float nearest to a simple fraction, as `Fraction(1/3)` is."""
    if constant.denominator <= 10**6 or constant.denominator.bit_count() > 1:
        return False
    return float(_meant(constant)) == constant


def _operator(op: str, *, swapped: bool = False) -> Callable[[Term, Operand], Term]:
    def method(self: Term, other: Operand) -> Term:
        left, right = (as_term(other), self) if swapped else (self, as_term(other))
        if op == "div" and not (right.op == "const" and right.value != 0):
            record(DEFINEDNESS, right != 0, NONZERO_DIVISOR, implicit=True)
        return Term(op, left, right)

    return method


def _comparison(op: str) -> Callable[[Term, object], Formula]:
    return lambda self, other: Formula(op, self, as_term(other))


class Term(Expression):
    """A symbolic real number."""

    __slots__ = ()
    __hash__ = Expression.__hash__
    __add__, __radd__ = _operator("add"), _operator("add", swapped=True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", swapped=True)
    __mul__, __rmul__ = _operator("mul"), _operator("mul", swapped=True)
    __truediv__, __rtruediv__ = _operator("div"), _operator("div", swapped=True)
    __le__, __lt__ = _comparison("le"), _comparison("lt")
    __ge__, __gt__ = _comparison("ge"), _comparison("gt")
    __eq__, __ne__ = _comparison("eq"), _comparison("ne")  # type: ignore[assignment]
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __divmod__ = __rdivmod__ = refusal(
        "terms are real numbers, without // or %; write / for exact division"
    )
    # exponents.py gives it `**`.
    __pow__: Callable[[Term, Operand], Term]
    __rpow__: Callable[[Term, Operand], Term]

    def __neg__(self) -> Term:
        return Term("neg", self)

    def __pos__(self) -> Term:
        return self

    def __abs__(self) -> Term:
        return Term("abs", self)


Operand = Term | Real | Fraction | int


def kept(value: Any) -> Any:
    """Outside a lemma, a constant that a cache kept from inside one is a number again."""
    if not isinstance(value, Expression) or value.degree or active_recording():
        return value
    if fault := fault_of_kept(value):
        raise QifproofError(fault)
    return value_of_constant(value)


def _or_as_number(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    def either(self: Term, *others: object) -> Any:
        if (number := kept(self)) is self:
            return method(self, *others)
        return getattr(number, name)(*map(kept, others))

    return either


for _name in (
    *("add", "sub", "mul", "truediv", "radd", "rsub", "rmul", "rtruediv", "neg", "abs"),
    *("le", "lt", "ge", "gt", "eq", "ne", "bool", "float", "str"),
):
    setattr(Term, f"__{_name}__", _or_as_number(f"__{_name}__", getattr(Term, f"__{_name}__")))


def rational(value: numbers.Rational) -> Fraction:
    """In Python's own integers: NumPy's overflow, even inside a `Fraction`."""
    if type(value.numerator) is type(value.denominator) is int:
        if type(value) is Fraction:
            return value
        if isinstance(value, (int, Fraction)):
            return Fraction(value)
    if log := active_recording():
        log.foreign = True
    return Fraction(int(value.numerator), int(value.denominator))


def is_truth(value: object) -> bool:
    """Python's, NumPy's or sympy's."""
    return type(value).__name__ in ("bool", "BooleanTrue", "BooleanFalse")


def as_term(value: object) -> Term:
    if isinstance(value, Term):
        return value
    if isinstance(value, Formula) or is_truth(value):
        raise misuse("a condition is not a number; write where(condition, 1, 0)")
    if isinstance(value, numbers.Rational):
        constant = rational(value)
        if bits_of(constant) > MAX_CONSTANT_BITS:
            raise misuse(f"this constant is past the limit of {MAX_CONSTANT_BITS} bits")
        if _is_rounded(constant):
            raise misuse(f"this constant was made from a float: {float_message(float(constant))}")
        return Term("const", value=constant)
    if isinstance(value, Real):
        top, bottom = _written(value.top), _written(value.bottom)
        return top if value.bottom == {(): 1} else Term("div", top, bottom)
    if isinstance(value, numbers.Real):
        raise misuse(float_message(value))
    if type(value).__name__ == "Index":
        raise misuse(
            "an index is no number; it reads a table on its axis, and compares by == or !="
        )
    raise misuse(f"expected a term, an integer or a Fraction, not a {type(value).__name__}")


def _written(terms: Sum) -> Term:
    """A constant that was computed outside the lemma, such as log(2)."""
    addends = []
    for product, coefficient in sorted(terms.items()):
        factors = [Term(atom.kind.name, as_term(argument_of(atom))) for atom in product]
        if coefficient != 1 or not factors:
            factors.insert(0, as_term(coefficient))
        addends.append(reduce(mul, factors))
    return reduce(add, addends)


def as_formula(value: object) -> Formula:
    if isinstance(value, Formula):
        return value
    return Formula("and" if as_bool(value) else "or")


def as_bool(value: object) -> bool:
    if is_truth(value := kept(value)):
        return bool(value)
    if isinstance(value, Term | Real | numbers.Number):
        raise misuse("expected a condition, not a number; compare it, and write not_(c) for ~c")
    if type(value).__name__ == "Event":
        bool(value)  # It says why not.
    if value is None:
        raise misuse("expected a condition, not None; is a `return` missing?")
    raise misuse(
        f"expected a condition, not a {type(value).__name__}; "
        "join several with all_of(a, b) or all_of(*conditions)"
    )
