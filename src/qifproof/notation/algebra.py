"""The checker's polynomials and facts as formulas. A subclass says what the unknowns look like."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from qifproof.checker.facts import Every, Fact, Sign, leaves
from qifproof.checker.polynomials import Monomial, Number, Polynomial
from qifproof.checker.sums import Term
from qifproof.notation.formulas import compose
from qifproof.notation.graph import Written
from qifproof.notation.indices import binding
from qifproof.notation.layout import MINUS, Atom, Fenced, Layout, joined, number, row, words
from qifproof.notation.pieces import Binds, Piece, sign_of
from qifproof.notation.symbols import Symbols

Addend = tuple[Number, Sequence[Piece]]

RELATIONS = {">": "gt", ">=": "ge", "=": "eq"}
# A condition that is shared many times over would be exponentially long in full.
_DEEPEST_CONDITION, _MOST_PARTS = 3, 8


class Algebra(ABC):
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self._pending: list[Layout] = []

    @abstractmethod
    def unknown(self, unknown: Any) -> Piece: ...

    @contextmanager
    def opened(self, variables: Sequence[Term]) -> Iterator[list[Piece]]:
        """The letters that these index variables have meanwhile."""
        yield []

    def new_definitions(self) -> list[Layout]:
        """Those of the unknowns that have been mentioned for the first time."""
        definitions, self._pending = self._pending, []
        return definitions

    def apply(self, op: str, *parts: Piece, label: object = None) -> Piece:
        return compose(Written(op, label), parts, self.symbols)

    def fact(self, fact: Fact, depth: int = 0) -> Layout:
        if isinstance(fact, Sign):
            return self.sign(fact)
        if isinstance(fact, Every):
            with self.opened(fact.over) as indices:
                whole = binding("for_all", indices, Piece(self.fact(fact.body))).layout
            return Fenced(whole) if depth else whole
        parts = leaves([fact], fact.op)
        if len(parts) < 2:
            empty = words("true" if fact.op == "and" else "false")
            return self.fact(parts[0], depth) if parts else empty
        members = [
            self.fact(p, depth + 1) for p in parts[:_MOST_PARTS] if depth < _DEEPEST_CONDITION
        ]
        members += [Atom("mark", "…")] * (len(members) < len(parts))
        whole = joined(sign_of(fact.op), members)
        return Fenced(whole) if depth else whole

    def sign(self, fact: Sign) -> Layout:
        relation = sign_of(RELATIONS[fact.relation])
        return row(self.polynomial(fact.polynomial).layout, relation, number(0))

    def polynomial(self, polynomial: Polynomial) -> Piece:
        terms = sorted(polynomial.items(), key=lambda term: (term[1] < 0, -len(term[0]), term[0]))
        return self.sum([(coefficient, self.factors(monomial)) for monomial, coefficient in terms])

    def factors(self, monomial: Monomial) -> list[Piece]:
        return self.powers(list(map(self.unknown, monomial)))

    def powers(self, factors: Sequence[Piece]) -> list[Piece]:
        runs = ((factor, len(list(run))) for factor, run in groupby(factors))
        return [base if n == 1 else self.apply("pow", base, label=n) for base, n in runs]

    def product(self, coefficient: Number, factors: Sequence[Piece]) -> Piece:
        if coefficient != 1 or not factors:
            factors = [self.apply("const", label=coefficient), *factors]
        product, *others = factors
        for factor in others:
            product = self.apply("mul", product, factor)
        return product

    def sum(self, addends: Sequence[Addend]) -> Piece:
        """Σ coefficient·factors."""
        parts: list[Layout] = []
        product = Piece(number(0))
        if any(factor.negated for _, factors in addends for factor in factors):
            addends = sorted(map(_with_one_sign, addends), key=lambda addend: addend[0] < 0)
        for count, (coefficient, factors) in enumerate(addends, start=1):
            product = self.product(max(coefficient, -coefficient), factors)
            if parts or coefficient < 0:
                parts.append(sign_of("sub" if coefficient < 0 else "add") if parts else MINUS)
            product = product.within(Binds.PRODUCT) if coefficient < 0 else product
            parts.append((product.followed() if count < len(addends) else product).layout)
        if len(parts) < 2:
            return product
        return Piece(row(*parts), Binds.SUM, negated=None if addends[1:] else product)


def _with_one_sign(addend: Addend) -> Addend:
    """−(−H) is H."""
    coefficient, factors = addend
    flips = sum(factor.negated is not None for factor in factors)
    return -coefficient if flips % 2 else coefficient, [f.negated or f for f in factors]
