"""Terms and conditions over a few variables, in which laws and abbreviations are written."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

Node = TypeVar("Node")


@dataclass(frozen=True)
class Pattern:
    """An operator on other patterns. `value` is a constant, or a variable's number."""

    op: str
    args: tuple[Pattern, ...] = ()
    value: Fraction = Fraction(0)

    def __add__(self, other: Operand) -> Pattern:
        return applied("add", self, other)

    def __radd__(self, other: Operand) -> Pattern:
        return applied("add", other, self)

    def __sub__(self, other: Operand) -> Pattern:
        return self + -1 * other

    def __rsub__(self, other: Operand) -> Pattern:
        return other + -1 * self

    def __mul__(self, other: Operand) -> Pattern:
        return applied("mul", self, other)

    def __rmul__(self, other: Operand) -> Pattern:
        return applied("mul", other, self)

    def __le__(self, other: Operand) -> Pattern:
        return applied("le", self, other)

    def __lt__(self, other: Operand) -> Pattern:
        return applied("lt", self, other)

    def __ge__(self, other: Operand) -> Pattern:
        return applied("le", other, self)

    def __gt__(self, other: Operand) -> Pattern:
        return applied("lt", other, self)

    def __bool__(self) -> bool:
        # Python would keep only one half of `0 < A < 1`, or of `a and b`.
        raise TypeError("a pattern has no truth value; write all_of() or any_of()")

    def parts(self) -> Iterator[Pattern]:
        """Itself and all within it."""
        yield self
        for arg in self.args:
            yield from arg.parts()

    @property
    def data(self) -> list[object]:
        """As a certificate has it."""
        value = int(self.value) if self.op != "const" else str(self.value)
        return [self.op, value, *(arg.data for arg in self.args)]

    def at(self, variables: Sequence[Pattern]) -> Pattern:
        """With these for its variables."""
        if self.op == "var":
            return variables[int(self.value)]
        return Pattern(self.op, tuple(arg.at(variables) for arg in self.args), self.value)

    def built(self, node: Callable[..., Node], variables: Sequence[Node]) -> Node:
        """At these values of its variables, given a function that makes nodes."""
        if self.op == "var":
            return variables[int(self.value)]
        if self.op == "const":
            return node("const", value=self.value)
        return node(self.op, *(arg.built(node, variables) for arg in self.args))


Operand = Pattern | Fraction | int
A, B, C, D = (Pattern("var", value=Fraction(number)) for number in range(4))


def constant(value: Fraction | int) -> Pattern:
    return Pattern("const", value=Fraction(value))


def applied(op: str, *args: Operand) -> Pattern:
    return Pattern(op, tuple(a if isinstance(a, Pattern) else constant(a) for a in args))


def form(coefficients: Sequence[int], x: Pattern, y: Pattern) -> Pattern:
    """The homogeneous polynomial with these coefficients of xⁿ, xⁿ⁻¹·y, ..., yⁿ."""
    degree, terms = len(coefficients) - 1, []
    for k, coefficient in enumerate(coefficients):
        factors = [*[x] * (degree - k), *[y] * k]
        if coefficient != 1 or not factors:
            factors.insert(0, constant(coefficient))
        terms.append(applied("mul", *factors) if len(factors) > 1 else factors[0])
    return applied("add", *terms) if len(terms) > 1 else terms[0]


def equal(left: Operand, right: Operand) -> Pattern:
    return applied("eq", left, right)


def all_of(*conditions: Pattern) -> Pattern:
    return applied("and", *conditions)


def any_of(*conditions: Pattern) -> Pattern:
    return applied("or", *conditions)
