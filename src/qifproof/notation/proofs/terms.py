"""The checker's polynomials as formulas, folded back into the names that the claim has for them."""

from __future__ import annotations

from abc import abstractmethod
from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial, Number, Polynomial
from qifproof.checker.sums import BOUND, Term, applied, axis_of_variable, replaced, symbol_of
from qifproof.logic.expressions import Formula, IndexTerm
from qifproof.logic.lowering import Lowering
from qifproof.notation.algebra import Addend, Algebra
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.grounds import Ground, Kind
from qifproof.notation.proofs.rewriting import (
    Indices,
    Key,
    Rule,
    key_of,
    new_variable,
    rewritten,
    sides_of,
    weight,
)
from qifproof.notation.proofs.values import Values
from qifproof.notation.proofs.vocabulary import OF_THE_LAW, Name, Vocabulary

Write = Callable[[Sequence[Layout]], Piece]

# Our own symbols are numbered from here, beyond any of the checker's.
_FIRST_NAME = 10**8
# A longer sum is easier to scan as it is than with factors taken out.
_MOST_FACTORED = 12


class Factor(NamedTuple):
    """Factors are written in their `order`. One that `divides` goes below the line."""

    piece: Piece
    order: int = 1
    divides: bool = False


class _Product(NamedTuple):
    coefficient: Number
    factors: list[Factor]


SIZE, PLAIN, FUNCTION, BRACKET, SUM = range(5)


class Terms(Algebra):
    """A subclass writes the checker's own symbols. Polynomials are as `values.plain` gives them.

    A statement on other variables than the claim's `shares_names` with it in no way.
    """

    def __init__(self, vocabulary: Vocabulary, values: Values, shares_names: bool) -> None:
        super().__init__(vocabulary.symbols)
        self.vocabulary, self.values = vocabulary, values
        self.sizes = vocabulary.traced.claim.sizes
        self.lowering = Lowering(vocabulary.traced.log, self.sizes)
        self.lowering.table = self.values.table
        self.shares_names, self._learned = shares_names, 0
        self._letters: dict[Term, Layout] = {}
        self._written: list[Write] = []
        self._rules: list[tuple[tuple[int, int], Rule]] = []
        self._by_node: dict[int, Name] = {}
        self._named_indices: dict[Term, Name] = {}
        self._pieces: dict[Key, Piece] = {}
        self._folded: dict[Key, Polynomial] = {}

    @abstractmethod
    def factor(self, term: Term) -> Factor:
        """One of the checker's symbols at its indices, or an index."""

    def new_symbol(self, write: Write) -> int:
        self._written.append(write)
        return _FIRST_NAME + len(self._written) - 1

    def name_of(self, node: int) -> Name | None:
        """That which the claim wrote for this very node."""
        self._catch_up()
        return self._by_node.get(node)

    def _catch_up(self) -> None:
        names = self.vocabulary.names[self._learned :] if self.shares_names else []
        if not names:
            return
        self._learned += len(names)
        for name in sorted(names, key=lambda name: name.rank):
            node = self.lowering.position(name.term, name.indices)
            if not (name.indices or name.is_entry):
                self._by_node.setdefault(node, name)
            if isinstance(name.term, IndexTerm):
                if self.values.families and not name.indices:
                    index = self.values.index(self.values.families.index(node, ()))
                    self._named_indices.setdefault(index, name)
            elif not isinstance(name.term, Formula):
                self._add_rule(name, node)

    def _add_rule(self, name: Name, node: int) -> None:
        parameters = tuple(new_variable(self.sizes.index(x.value)) for x in name.indices)
        pattern = self.values.of(node, parameters[::-1])
        if self._is_worth_a_name(name, pattern):
            self.call(pattern, parameters, name.write, name.rank)

    def call(self, pattern: Polynomial, parameters: Indices, write: Write, rank: int = 0) -> None:
        """From now on, this is how the polynomial is written. Longer ones are sought first."""
        rule = Rule(parameters, pattern, applied((self.new_symbol(write), *parameters)))
        insort(self._rules, ((-weight(pattern), rank), rule), key=lambda ranked: ranked[0])
        self._folded.clear()

    def _is_worth_a_name(self, name: Name, pattern: Polynomial) -> bool:
        """It hides a sum or a maximum. J[0,0] + J[0,1] is clearer than an entry of a marginal."""
        unknowns = [unknown for monomial in pattern for unknown in monomial]
        symbols = {symbol_of(factor) for _, factors in unknowns for factor in factors}
        statement = self.values.statement
        if not statement.sizes and any(u >= len(statement.nodes) for u in symbols):
            return False
        if (len(unknowns) > 2 and len(pattern) > 1) or any(all(unknown) for unknown in unknowns):
            return True
        if name.is_entry:
            return name.rank == OF_THE_LAW and len(pattern) > 1
        if statement.sizes:
            return any(self.values.symbols[s].kind != "entry" for s in symbols if s >= 0)
        return name.rank == 0 or any(u >= len(statement.variables) for u in symbols)

    def folded(self, polynomial: Polynomial) -> Polynomial:
        self._catch_up()
        if (key := key_of(polynomial)) not in self._folded:
            self._folded[key] = rewritten(polynomial, [rule for _, rule in self._rules])
        return self._folded[key]

    def sides(self, polynomial: Polynomial) -> list[Polynomial]:
        """It is the second less the first. No name is split between them, and none has a minus."""
        folded = sides_of(self.folded(polynomial))
        unfolding = [Rule(rule.parameters, rule.image, rule.pattern) for _, rule in self._rules]
        return [rewritten(side, unfolding[::-1]) for side in folded]

    def named(self, polynomial: Polynomial) -> Piece | None:
        """If it is a multiple of just one name."""
        match list(folded := self.folded(polynomial)):
            case [[((), [factor])]] if symbol_of(factor) >= _FIRST_NAME:
                return self._written_out(folded)
        return None

    @contextmanager
    def opened(self, variables: Sequence[Term]) -> Iterator[list[Piece]]:
        outer, self._letters = self._letters, dict(self._letters)
        for variable in variables:
            taken = [*outer.values(), *self._letters.values()]
            size = self.sizes[axis_of_variable(variable)]
            self._letters[variable] = self.vocabulary.writer.letters.choose(size, taken)
        try:
            yield [Piece(self._letters[variable]) for variable in variables]
        finally:
            self._letters = outer

    @contextmanager
    def apart(self, variables: Sequence[Term]) -> Iterator[list[Piece]]:
        """For a definition, which has no index but its own."""
        outer, self._letters = self._letters, {}
        try:
            with self.opened(variables) as letters:
                yield letters
        finally:
            self._letters = outer

    def summed_over(self, axis: int) -> Ground:
        letters = self.vocabulary.writer.letters
        return Ground(Kind.SUMMED, lambda: letters.choose(self.sizes[axis], ()))

    def letter(self, variable: Term) -> Layout:
        return self._letters[variable]

    def unknown(self, unknown: Term) -> Piece:
        return self.multiplied(1, [self._factor(unknown)])

    def _factor(self, term: Term) -> Factor:
        if term in self._named_indices:
            return Factor(self._named_indices[term].write(()))
        if symbol_of(term) < _FIRST_NAME:
            return self.factor(term)
        letters = [self.unknown(index).layout for index in term[1:]]
        piece = self._written[symbol_of(term) - _FIRST_NAME](letters)
        return Factor(piece, SUM if piece.ends_open else PLAIN)

    def polynomial(self, polynomial: Polynomial) -> Piece:
        folded = self.folded(polynomial)
        if self.values.families:
            return self._written_out(folded)
        # With no indices, it looks the same wherever it stands.
        if (key := key_of(folded)) not in self._pieces:
            self._pieces[key] = self._written_out(folded)
        return self._pieces[key]

    def _written_out(self, polynomial: Polynomial) -> Piece:
        """Sums over the same axes are gathered under one Σ."""
        products: list[_Product] = []
        gathered: dict[tuple[int, ...], dict[Monomial, Number]] = {}
        for monomial, coefficient in sorted(polynomial.items(), key=_in_order):
            sums = [axes for axes, factors in monomial if axes and factors]
            if len(sums) == 1:
                gathered.setdefault(tuple(sorted(sums[0])), {})[monomial] = coefficient
            else:
                products.append(_Product(coefficient, self._factors(monomial)))
        sums_first = [self._summed(axes, terms) for axes, terms in gathered.items()]
        return self._factored([*products, *sums_first])

    def _factors(self, monomial: Monomial) -> list[Factor]:
        found: list[Factor] = []
        for unknown in monomial:
            axes, factors = unknown
            if not axes:
                found += map(self._factor, factors)
            elif factors:
                found += self._summed(tuple(sorted(axes)), {(unknown,): 1}).factors
            else:
                found.append(Factor(self.apply("size", label=self.sizes[axes[0]]), SIZE))
        return found

    def _summed(self, axes: tuple[int, ...], terms: Polynomial) -> _Product:
        """Each of the terms has one sum, over these axes. What they all share stands before it."""
        variables = tuple(map(new_variable, axes))
        outside = [self._factors(tuple(u for u in m if not all(u))) for m in terms]
        common = _shared(outside)
        with self.opened(variables) as letters:
            bodies = [
                _Product(c, [*_without(own, common), *self._summand(m, variables)])
                for (m, c), own in zip(terms.items(), outside, strict=True)
            ]
            scale = _content(bodies)
            body = self._factored([_Product(Fraction(c) / scale, each) for c, each in bodies])
        return _Product(scale, [*common, Factor(binding("sum_over", letters, body), SUM)])

    def _summand(self, monomial: Monomial, variables: Indices) -> list[Factor]:
        [(axes, factors)] = filter(all, monomial)
        own = sorted((BOUND, axis, k) for k, axis in enumerate(axes))
        names = dict(zip(own, variables, strict=True))
        return [self._factor(replaced(factor, names)) for factor in factors]

    def _factored(self, products: Sequence[_Product], nested: bool = False) -> Piece:
        addends: list[Addend] = []
        inner = partial(self._factored, nested=True)
        for coefficient, factors in products if nested else _grouped(products, inner):
            whole = self.multiplied(max(coefficient, -coefficient), factors)
            addends.append((1 if coefficient > 0 else -1, [whole]))
        return self.sum(sorted(addends, key=lambda addend: addend[0] < 0))

    def multiplied(self, coefficient: Number, factors: Sequence[Factor]) -> Piece:
        ordered = sorted(
            factors, key=lambda f: SIZE if f.order == PLAIN and f.piece.starts_plain else f.order
        )
        above = self.powers([each.piece for each in ordered if not each.divides])
        below = self.powers([each.piece for each in ordered if each.divides])
        if not below:
            return self.product(coefficient, above)
        top, bottom = Fraction(coefficient).as_integer_ratio()
        return self.apply("div", self.product(top, above), self.product(bottom, below))


def _in_order(term: tuple[Monomial, Number]) -> tuple[int, Monomial]:
    return -len(term[0]), term[0]


def _shared(lists: Sequence[Sequence[Factor]]) -> list[Factor]:
    common = Counter(lists[0])
    for each in lists[1:]:
        common &= Counter(each)
    return list(common.elements())


def _without(factors: Sequence[Factor], some: Sequence[Factor]) -> list[Factor]:
    return list((Counter(factors) - Counter(some)).elements())


def _content(products: Sequence[_Product]) -> Number:
    """The number to take out: their common size, and a minus that they all have."""
    sizes = {abs(Fraction(product.coefficient)) for product in products}
    sign = -1 if all(product.coefficient < 0 for product in products) else 1
    return sign * sizes.pop() if len(sizes) == 1 else sign


def _grouped(
    products: Sequence[_Product], write: Callable[[Sequence[_Product]], Piece]
) -> Iterator[_Product]:
    """With the commonest factor taken out of those that have it, and so on for the others."""
    while 1 < len(products) <= _MOST_FACTORED:
        counts = Counter(f for product in products for f in dict.fromkeys(product.factors))
        if not counts or max(counts.values()) < 2:
            break
        commonest = max(counts, key=lambda factor: (counts[factor], factor.divides))
        having = [product for product in products if commonest in product.factors]
        common, scale = _shared([product.factors for product in having]), _content(having)
        inner = write([_Product(Fraction(c) / scale, _without(f, common)) for c, f in having])
        yield _Product(scale, [*common, Factor(inner, BRACKET)])
        products = [product for product in products if commonest not in product.factors]
    yield from products
