"""Finding one sum within another: matching modulo the order of factors and of summation."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial, Polynomial
from qifproof.checker.sums import (
    BOUND,
    SAME,
    Term,
    axis_of_variable,
    indices_of,
    is_variable,
    normal,
    opened,
    replaced,
    symbol_of,
    variables_in,
)
from qifproof.provers.general.variables import monomial_variable

Substitution = dict[Term, Term]
AxisOf = Callable[[Term], int]

SIZE = -1  # what `symbols_in` gives for the size of an axis


class Sum(NamedTuple):
    """A monomial, with variables of its own that facts can be instantiated at."""

    over: tuple[Term, ...]
    factors: tuple[Term, ...]

    @property
    def length(self) -> int:
        return len(self.over) + len(self.factors)

    @property
    def lone_factor(self) -> Term | None:
        """The factor, if there is just one and nothing is summed."""
        if self.over or len(self.factors) != 1:
            return None
        [factor] = self.factors
        return factor

    def factors_outside(self, places: Container[int]) -> list[Term]:
        return [factor for place, factor in enumerate(self.factors) if place not in places]


class Match(NamedTuple):
    """With these `values`, the pattern is the factors at `places`, summed over `consumed`."""

    values: Substitution
    places: frozenset[int]
    consumed: frozenset[Term]


@lru_cache(maxsize=100_000)
def as_sum(monomial: Monomial) -> Sum:
    variables, factors = opened(monomial)
    names = {v: monomial_variable(axis_of_variable(v), k) for k, v in enumerate(variables)}
    return Sum(tuple(names.values()), tuple(replaced(factor, names) for factor in factors))


def product_of(factors: Iterable[Term]) -> Polynomial:
    return {normal((), tuple(factors)): 1}


def sums_in(monomial: Monomial) -> list[Monomial]:
    """The sums that the monomial is a product of. Plain factors and sizes do not count."""
    return [((axes, factors),) for axes, factors in monomial if axes and factors]


def cofactor(polynomial: Polynomial, monomial: Monomial) -> Polynomial:
    """What the monomial is multiplied by, in the terms that it divides."""
    wanted = Counter(monomial)
    multiples = ((Counter(m), c) for m, c in polynomial.items())
    return {tuple((m - wanted).elements()): c for m, c in multiples if m >= wanted}


def subterms(terms: Iterable[Term]) -> Iterator[Term]:
    """The indices within these factors or indices, at any depth."""
    for term in terms:
        if not is_variable(term):
            indices = indices_of(term)
            yield from indices
            yield from subterms(indices)


def is_closed(term: Term) -> bool:
    """Whether the term mentions no variable of a sum around it."""
    return all(kind != BOUND for kind, _, _ in variables_in(term))


@lru_cache(maxsize=100_000)
def symbols_in(monomial: Monomial) -> tuple[int, ...]:
    """The symbol of each factor, and SIZE for each size, in descending order."""
    symbols: list[int] = []
    for _, factors in monomial:
        symbols += map(symbol_of, factors) if factors else [SIZE]
    return tuple(sorted(symbols, reverse=True))


@lru_cache(maxsize=100_000)
def matches(
    pattern: Monomial, variables: tuple[Term, ...], target: Sum, axis_of: AxisOf
) -> Sequence[Match]:
    """Each way to give values to the variables, so that the pattern is a part of the target."""
    bound, factors = opened(pattern)
    places_by_symbol: dict[int, list[int]] = {}
    for place, factor in enumerate(target.factors):
        places_by_symbol.setdefault(symbol_of(factor), []).append(place)
    options = [(factor, places_by_symbol.get(symbol_of(factor), [])) for factor in factors]
    found: dict[tuple[Term, ...], Match] = {}
    for values, places in _assignments(options, {*bound, *variables}, target.factors, {}, ()):
        # The symbol SAME serves every axis, so equal symbols do not imply equal axes.
        if any(axis_of(index) != axis for (_, axis, _), index in values.items()):
            continue
        given = {v: values[v] for v in variables if v in values}
        outside = (*target.factors_outside(places), *given.values())
        mentioned_outside = frozenset[Term]().union(*map(variables_in, outside))
        consumed = _images(bound, values, [v for v in target.over if v not in mentioned_outside])
        if consumed is not None:
            key = (*given.values(), *sorted(target.factors[place] for place in places))
            if key not in found:
                found[key] = Match(given, frozenset(places), consumed)
    return list(found.values())


def _images(
    bound: Sequence[Term], values: Substitution, available: Sequence[Term]
) -> frozenset[Term] | None:
    """A distinct available variable for each that the pattern sums over, if there are such."""
    unused = list(available)
    for variable in sorted(bound, key=lambda v: v not in values):
        image = values.get(variable)
        if image is None:
            # A size is a sum over a variable that no factor mentions. Any on its axis will do.
            axis = axis_of_variable(variable)
            image = next((v for v in unused if axis_of_variable(v) == axis), None)
        if image not in unused:
            return None
        unused.remove(image)
    return frozenset(available).difference(unused)


def _assignments(
    options: Sequence[tuple[Term, Sequence[int]]],
    flexible: Container[Term],
    factors: Sequence[Term],
    values: Substitution,
    places: tuple[int, ...],
) -> Iterator[tuple[Substitution, tuple[int, ...]]]:
    """Each way to match the patterns with distinct factors, the first of them at `places`.

    `options` has each pattern, with the places of the factors that have its symbol.
    """
    if len(places) == len(options):
        yield values, places
        return
    pattern, possible = options[len(places)]
    for place in possible:
        if place not in places:
            for factor in _orientations(factors[place]):
                extended = dict(values)
                if unify(pattern, factor, flexible, extended):
                    yield from _assignments(options, flexible, factors, extended, (*places, place))


def _orientations(factor: Term) -> tuple[Term, ...]:
    """[i = j] is also [j = i]."""
    if symbol_of(factor) != SAME:
        return (factor,)
    i, j = indices_of(factor)
    return factor, (SAME, j, i)


def unify(pattern: Term, term: Term, flexible: Container[Term], values: Substitution) -> bool:
    """Extend the values of the flexible variables so that the pattern is the term, if possible."""
    if is_variable(pattern):
        if pattern in flexible:
            return values.setdefault(pattern, term) == term
        return pattern == term
    if symbol_of(pattern) != symbol_of(term):
        return False
    for ours, theirs in zip(indices_of(pattern), indices_of(term), strict=True):
        if not unify(ours, theirs, flexible, values):
            return False
    return True
