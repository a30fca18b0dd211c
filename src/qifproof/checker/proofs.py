"""A proof as a typed tree, and the reading of its parts. rules.py builds it from a certificate."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from qifproof.checker.budget import UNLIMITED, Budget
from qifproof.checker.facts import Every, Fact, Junction, Sign, at, variables_of
from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import (
    Number,
    Polynomial,
    Rejected,
    add,
    insist,
    read_number,
    read_polynomial,
)
from qifproof.checker.sums import FREE, SAME, Term, normal, replaced

Variables = tuple[Term, ...]
MAX_IN_SCOPE = 100


class Citation(NamedTuple):
    """A fact in the list, with an index for each variable that it is about."""

    source: Fact
    indices: tuple[Term, ...] = ()
    position: int = -1

    @property
    def fact(self) -> Any:
        if not isinstance(self.source, Every):
            return self.source
        return at(self.source.body, dict(zip(self.source.over, self.indices, strict=True)))


class Product(NamedTuple):
    """Σ weight · Π factors · Π roots², summed `over` some variables."""

    weight: Number
    factors: tuple[Citation, ...]
    roots: tuple[Polynomial, ...] = ()
    over: Variables = ()


class Multiple(NamedTuple):
    """Σ multiplier · equality, summed `over` some variables."""

    equality: Citation
    multiplier: Polynomial
    over: Variables = ()


class Identity(NamedTuple):
    products: Sequence[Product]
    multiples: Sequence[Multiple]

    @property
    def citations(self) -> list[Citation]:
        cited = [factor for product in self.products for factor in product.factors]
        return cited + [multiple.equality for multiple in self.multiples]


class Have(NamedTuple):
    """`claim` holds for all indices `over`, since its negation is refuted. That is `result`."""

    claim: Sign
    over: Variables
    by: Proof
    result: Fact


class Replace(NamedTuple):
    """`result` is the fact `within` with the index `new` for `old`, `since` they are the same."""

    old: Term
    new: Term
    since: Citation
    within: Citation
    result: Fact


class Cases(NamedTuple):
    disjunction: Citation
    each: Sequence[tuple[Fact, Proof]]


class Mixture(NamedTuple):
    """A new unknown for each alternative: 1 for the first that holds, and 0 for the others."""

    disjunction: Citation
    shares: range
    result: Fact


class Quotient(NamedTuple):
    """A new unknown: the `numerator` divided by a polynomial that is positive."""

    numerator: Polynomial
    divisor: Citation
    unknown: int
    result: Fact


class InfeasibleCore(NamedTuple):
    """These facts contradict each other, whatever the unknowns are. It adds no fact."""

    number: int
    facts: Sequence[Fact]
    by: Proof
    result: Fact = Junction("and", ())


class Recall(NamedTuple):
    """The facts of an infeasible core are those `cited`, once its unknowns are renamed."""

    core: InfeasibleCore
    renaming: Mapping[int, int]
    citations: Sequence[Citation]


Step = Have | Replace | Mixture | Quotient | InfeasibleCore
Last = Identity | Cases | Recall


class Proof(NamedTuple):
    """That some facts contradict each other."""

    steps: Sequence[Step]
    last: Last

    def parts(self) -> Iterator[Step | Last]:
        """Its steps and those within them, each after its own parts."""
        for step in self.steps:
            if isinstance(step, Have | InfeasibleCore):
                yield from step.by.parts()
            yield step
        for _, proof in self.last.each if isinstance(self.last, Cases) else ():
            yield from proof.parts()
        yield self.last

    def identities(self) -> Iterator[Identity]:
        return (part for part in self.parts() if isinstance(part, Identity))


@dataclass
class Introduced:
    """What the proofs at a fixed size have introduced, in the order of reading.

    Nothing read so far mentions an unknown from number `unknowns` on.
    """

    unknowns: int
    cores: list[InfeasibleCore] = field(default_factory=list)

    def new_unknowns(self, count: int) -> range:
        self.unknowns += count
        return range(self.unknowns - count, self.unknowns)


@dataclass(frozen=True)
class Scope:
    """What a step may speak of. Named sizes have `symbols`, and fixed ones what is `introduced`."""

    symbols: Sequence[Symbol] = ()
    variables: Variables = ()
    budget: Budget = UNLIMITED
    introduced: Introduced | None = None

    @property
    def at_a_fixed_size(self) -> Introduced:
        if self.introduced is None:
            raise Rejected("format: only a proof at a fixed size has this rule")
        return self.introduced

    def opening(self, axes: Any) -> tuple[Scope, Variables]:
        """With a new variable on each of these axes. No fact at hand mentions one of them."""
        insist(len(self.variables) + len(axes) <= MAX_IN_SCOPE, "limit: too many variables at once")
        known = {symbol.axis for symbol in self.symbols} if axes else ()
        insist(all(type(a) is int and a in known for a in axes), "index: there is no such axis")
        new = tuple((FREE, axis, k) for k, axis in enumerate(axes, len(self.variables)))
        return Scope(self.symbols, self.variables + new, self.budget, self.introduced), new

    def index(self, data: Any, axis: int | None = None) -> tuple[Term, int]:
        """The number of a variable, or a symbol and its indices. Its axis is returned too."""
        if type(data) is int:
            insist(0 <= data < len(self.variables), "index: the variable is not in scope")
            term, own = self.variables[data], self.variables[data][1]
        else:
            term, own = self._applied(data)
        insist(own is not None and axis in (None, own), "index: it is not on the right axis")
        return term, own

    def indices(self, data: Sequence[Any], like: Sequence[Term]) -> tuple[Term, ...]:
        insist(len(data) == len(like), "index: there is not one for each variable")
        return tuple(self.index(each, model[1])[0] for each, model in zip(data, like, strict=True))

    def _applied(self, data: Any) -> tuple[Term, Any]:
        number, *indices = data
        insist(type(number) is int and 0 <= number < len(self.symbols), "index: no such symbol")
        symbol = self.symbols[number]
        return (number, *self.indices(indices, symbol.parameters)), symbol.axis

    def _factor(self, data: Any) -> Term:
        if data[0] == "=":
            _, one, other = data
            i, axis = self.index(one)
            return replaced((SAME, i, self.index(other, axis)[0]), {})
        factor, axis = self._applied(data)
        insist(axis is None, "index: an index is no number")
        return factor

    def polynomial(self, data: Any) -> Polynomial:
        """On named sizes, a list of [coefficient, the axes summed over, factor, ...]."""
        if not self.symbols:
            polynomial = read_polynomial(data)
            if self.introduced:
                known = range(self.introduced.unknowns)
                insist(all(u in known for m in polynomial for u in m), "format: no such unknown")
            return polynomial
        terms = []
        for coefficient, axes, *factors in data:
            inner, bound = self.opening(axes)
            read, number = tuple(map(inner._factor, factors)), read_number(coefficient)
            self.budget.for_product([{((bound, read),): number}])
            terms.append({normal(bound, read): number})
        return add(terms)

    def citation(self, facts: Sequence[Fact], data: Any) -> Citation:
        """A position; or on named sizes, a list of a position and indices."""
        position, *indices = data if self.symbols and isinstance(data, list) else [data]
        if type(position) is not int or not 0 <= position < len(facts):
            raise Rejected(f"citation: there is no fact {position!r:.20} at this point")
        fact = facts[position]
        if not self.symbols:
            return Citation(fact, (), position)
        cited = Citation(fact, self.indices(indices, variables_of(fact)), position)
        self.budget.for_instance(fact, cited.indices)
        return cited
