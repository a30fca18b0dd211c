"""Nodes as exact linear combinations of joint entropies, logarithms and other terms."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple

from qifproof.lemmas.domains import Independence
from qifproof.lemmas.entropic import information, logarithm_near
from qifproof.lemmas.marginals import Marginals
from qifproof.logic.elementary import log
from qifproof.logic.statement import Size

Base = Fraction | None  # None is e.
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13)


class Unknown(NamedTuple):
    """The entropy `of` a set of variables, the logarithm of a size, or any other node.

    It is divided by the logarithm of its `base`.
    """

    kind: Literal["entropy", "log", "node", "one"]
    of: Any = None
    base: Base = None

    @property
    def is_constant(self) -> bool:
        return self.kind == "one" or (self.kind == "log" and isinstance(self.of, int))


ONE = Unknown("one")
Form = Mapping[Unknown, Fraction]


def combined(*terms: tuple[Fraction | int, Form]) -> dict[Unknown, Fraction]:
    total: dict[Unknown, Fraction] = {}
    for times, form in terms:
        for unknown, coefficient in form.items():
            total[unknown] = total.get(unknown, 0) + times * coefficient
    return {unknown: coefficient for unknown, coefficient in total.items() if coefficient}


def of_quantity(quantity: Independence, base: Base) -> Form:
    """I(left; right | given)."""
    return {Unknown("entropy", each, base): c for each, c in information(quantity).items()}


def as_quantity(form: Form) -> Independence | None:
    """The information or the entropy of which the form is a positive multiple, in one base."""
    if {(unknown.kind, unknown.base) for unknown in form} != {("entropy", base_of(form))}:
        return None
    scale = max(form.values())
    added = sorted(unknown.of for unknown, c in form.items() if c > 0)
    if len(added) == 1:
        given = next((unknown.of for unknown, c in form.items() if c < 0), 0)
        found = Independence(added[0] & ~given, added[0] & ~given, given)
    elif len(added) == 2:
        given = added[0] & added[1]
        found = Independence(added[0] & ~given, added[1] & ~given, given)
    else:
        return None
    return found if combined((scale, of_quantity(found, base_of(form)))) == form else None


def base_of(form: Form) -> Base:
    """That of its first term."""
    return next((unknown.base for unknown in form), None)


def log_of(factors: Sequence[Size], base: Base = None) -> Form:
    """The logarithm of their product. Small primes are taken out, so that log 4 is 2·log 2."""
    parts: list[Size] = [size for size in factors if isinstance(size, str)]
    rest = math.prod(size for size in factors if isinstance(size, int))
    for prime in _SMALL_PRIMES:
        while rest % prime == 0:
            parts.append(prime)
            rest //= prime
    unknowns = (Unknown("log", part) for part in (*parts, rest) if part != 1)
    return in_base(combined(*((1, {unknown: Fraction(1)}) for unknown in unknowns)), base)


def in_base(form: Form, base: Base) -> Form:
    """Its entropies and logarithms, to this base in place of their own."""
    return {
        ONE if unknown[:2] == ("log", base) else unknown._replace(base=base): coefficient
        for unknown, coefficient in form.items()
    }


def near(constant: Unknown) -> Fraction:
    """Good enough to choose multiples with. `sign_of_constant` has the last word."""
    if constant == ONE:
        return Fraction(1)
    unit = logarithm_near(constant.base) if constant.base else 1
    return logarithm_near(Fraction(constant.of)) / unit


def sign_of_constant(form: Form) -> int:
    value: Any = Fraction(0)
    for unknown, coefficient in form.items():
        value += coefficient * (1 if unknown == ONE else log(unknown.of, base=unknown.base))
    return 1 if value > 0 else -1 if value < 0 else 0


class Forms:
    """Of the nodes in the table of these marginals."""

    def __init__(self, marginals: Marginals) -> None:
        self._marginals, self._nodes = marginals, marginals.table.nodes
        self.of = cache(self._read)

    def _read(self, node: int) -> Form:
        op, args, value = self._nodes[node]
        if variables := self._marginals.entropy(node):
            return {Unknown("entropy", variables): Fraction(-1)}
        if op == "const":
            return combined((value, {ONE: Fraction(1)}))
        if op == "add":
            return combined(*((1, self.of(arg)) for arg in args))
        found = None
        if op == "mul":
            found = self._product(args)
        elif op == "div":
            found = self._quotient(*args)
        elif op == "log" and (factors := self._factors(args[0])):
            found = log_of(factors)
        return {Unknown("node", node): Fraction(1)} if found is None else found

    def rational(self, node: int) -> Fraction | None:
        form = self.of(node)
        return form.get(ONE, Fraction(0)) if form.keys() <= {ONE} else None

    def _product(self, factors: Sequence[int]) -> Form | None:
        numbers = list(map(self.rational, factors))
        others = [factor for factor, value in zip(factors, numbers, strict=True) if value is None]
        if len(others) > 1:
            return None
        times = math.prod(value for value in numbers if value is not None)
        return combined((times, self.of(others[0]) if others else {ONE: Fraction(1)}))

    def _quotient(self, top: int, bottom: int) -> Form | None:
        if divisor := self.rational(bottom):
            return combined((1 / divisor, self.of(top)))
        op, args, _ = self._nodes[bottom]
        base = self.rational(args[0]) if op == "log" else None
        in_nats = all(u.kind in ("entropy", "log") and u.base is None for u in self.of(top))
        return in_base(self.of(top), base) if base and base > 1 and in_nats else None

    def _factors(self, node: int) -> list[Size] | None:
        """The sizes and the whole numbers whose product it is."""
        op, args, value = self._nodes[node]
        if op == "size":
            return [self._marginals.sizes[int(value)]]
        if op == "const":
            return [int(value)] if value > 0 and value.denominator == 1 else None
        each = list(map(self._factors, args)) if op == "mul" else [None]
        return None if None in each else [size for sizes in each for size in sizes or ()]
