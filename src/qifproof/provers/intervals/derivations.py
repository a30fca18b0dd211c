"""Facts with their proofs. A proof names the facts that it cites, and writing.py orders them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, Junction, Sign, leaves
from qifproof.provers.intervals.terms import Terms, primitive
from qifproof.provers.search.algebra import Raw

Keys = frozenset[Hashable]


def key_of(fact: Fact) -> Hashable:
    """The same for two facts that say the same in the same words."""
    if isinstance(fact, Sign):
        return fact.relation, frozenset(fact.polynomial.items())
    return fact.op, tuple(map(key_of, leaves([fact], fact.op)))


def keys_added_by(fact: Fact) -> list[Hashable]:
    return [key_of(part) for part in leaves([fact], "and")]


@dataclass(frozen=True, eq=False)
class Known:
    """`raw relation 0`. Its denial is refuted `by` a proof, unless it is given or assumed."""

    terms: Terms
    raw: Raw
    relation: str
    by: Refutation | None = None

    @classmethod
    def given(cls, terms: Terms, sign: Sign) -> Known:
        return cls(terms, terms.read(sign.polynomial), sign.relation)

    @property
    def is_strict(self) -> bool:
        return self.relation == ">"

    @cached_property
    def sign(self) -> Sign:
        return Sign(self.terms.write(self.raw), self.relation)

    @cached_property
    def key(self) -> Hashable:
        return key_of(self.sign)

    @cached_property
    def needs(self) -> Keys:
        """The facts without a proof on which it rests."""
        if self.by is None:
            return frozenset([self.key])
        return self.by.needs - {key_of(self.sign.negation)}

    def denial(self) -> Known:
        """Of an inequality."""
        return Known(self.terms, -self.raw, ">=" if self.is_strict else ">")

    def proved(self, by: Refutation) -> Known:
        return Known(self.terms, self.raw, self.relation, by)


class Product(NamedTuple):
    """weight · Π factors · Π roots². With a positive weight it is not negative."""

    weight: Any
    factors: tuple[Known, ...] = ()
    roots: tuple[Raw, ...] = ()

    @property
    def is_strict(self) -> bool:
        return self.weight > 0 and not self.roots and all(f.is_strict for f in self.factors)

    def times(self, *others: Product) -> Product:
        weight, factors, roots = self
        for other in others:
            weight *= other.weight
            factors, roots = factors + other.factors, roots + other.roots
        return Product(weight, factors, roots)

    def expanded(self, one: Raw) -> Raw:
        total = one * self.weight
        for each in (*(factor.raw for factor in self.factors), *self.roots, *self.roots):
            total *= each
        return total


def alone(known: Known) -> Product:
    return Product(1, (known,))


def as_multiple(raw: Raw, known: Known) -> Product:
    """The polynomial, which is a positive multiple of the known one."""
    return Product(raw.leading_coefficient() / known.raw.leading_coefficient(), (known,))


@dataclass(frozen=True, eq=False)
class Identity:
    """The products, of which one is positive, and the multiples of equations add up to 0."""

    products: Sequence[Product]
    multiples: Sequence[tuple[Known, Raw]] = ()

    @property
    def cited(self) -> list[Known]:
        factors = [factor for product in self.products for factor in product.factors]
        return list(dict.fromkeys([*factors, *(equation for equation, _ in self.multiples)]))

    @cached_property
    def needs(self) -> Keys:
        return frozenset().union(*(known.needs for known in self.cited))


@dataclass(frozen=True, eq=False)
class Cases:
    """There is a refutation for each alternative of the disjunction."""

    disjunction: Fact
    each: Sequence[Refutation]

    @cached_property
    def key(self) -> Hashable:
        return key_of(self.disjunction)

    @property
    def alternatives(self) -> list[Fact]:
        return leaves([self.disjunction], "or")

    @cached_property
    def needs(self) -> Keys:
        pairs = zip(self.alternatives, self.each, strict=True)
        inner = (by.needs.difference(keys_added_by(case)) for case, by in pairs)
        return frozenset([self.key]).union(*inner)


Refutation = Identity | Cases
Multiples = list[tuple[Known, Raw]]  # equations, each with its multiplier
# Turns a refutation that cites a part of a fact into one that cites the whole fact.
Discharge = Callable[[Refutation], Refutation]


def identity(*products: Product, modulo: Sequence[tuple[Known, Raw]] = ()) -> Identity:
    kept = [(equation, multiplier) for equation, multiplier in modulo if multiplier]
    return Identity([product for product in products if product.weight], kept)


def inequality(terms: Terms, raw: Raw, *, strict: bool) -> Known:
    return Known(terms, primitive(raw), ">" if strict else ">=")


def is_disjunction(fact: Fact) -> bool:
    return isinstance(fact, Junction) and fact.op == "or"
