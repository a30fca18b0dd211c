"""Finding one sum within another."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial, Polynomial
from qifproof.checker.sums import (
    BOUND,
    FREE,
    SAME,
    Term,
    is_variable,
    normal,
    opened,
    replaced,
    variables_in,
)

Mapping = dict[Term, Term]
AxisOf = Callable[[Term], int]


class Sum(NamedTuple):
    """A monomial, with variables of its own that facts can be instantiated at."""

    over: tuple[Term, ...]
    factors: tuple[Term, ...]


class Match(NamedTuple):
    """The pattern is the factors at `places`, summed over the variables in `consumed`."""

    values: Mapping
    places: frozenset[int]
    consumed: frozenset[Term]


def summed_variable(axis: int, number: int) -> Term:
    return FREE, axis, -1 - number


@lru_cache(maxsize=100_000)
def as_sum(monomial: Monomial) -> Sum:
    variables, factors = opened(monomial)
    names = {v: summed_variable(v[1], k) for k, v in enumerate(variables)}
    return Sum(tuple(names.values()), tuple(replaced(factor, names) for factor in factors))


def product_of(factors: Iterable[Term]) -> Polynomial:
    return {normal((), tuple(factors)): 1}


def cofactor(polynomial: Polynomial, monomial: Monomial) -> Polynomial:
    """What the monomial is multiplied by, in the terms that it divides."""
    wanted = Counter(monomial)
    multiples = ((Counter(m), c) for m, c in polynomial.items())
    return {tuple((m - wanted).elements()): c for m, c in multiples if m >= wanted}


def subterms(terms: Iterable[Term]) -> Iterator[Term]:
    """The indices within these factors or indices, at any depth."""
    for term in terms:
        if not is_variable(term):
            yield from term[1:]
            yield from subterms(term[1:])


def is_closed(term: Term) -> bool:
    return all(variable[0] != BOUND for variable in variables_in(term))


@lru_cache(maxsize=100_000)
def symbols_in(monomial: Monomial) -> tuple[int, ...]:
    """That of each factor, in descending order. A size counts as the symbol −1."""
    each = (symbol for _, own in monomial for symbol in ([f[0] for f in own] or [-1]))
    return tuple(sorted(each, reverse=True))


@lru_cache(maxsize=100_000)
def matches(
    pattern: Monomial, variables: tuple[Term, ...], target: Sum, axis_of: AxisOf
) -> Sequence[Match]:
    """Each way to give values to the variables, so that the pattern is a part of the target."""
    return list(_matches(pattern, variables, target, axis_of))


def _matches(
    pattern: Monomial, variables: Sequence[Term], target: Sum, axis_of: AxisOf
) -> Iterator[Match]:
    own, factors = opened(pattern)
    flexible, seen = {*own, *variables}, set()
    for values, places in _assignments(factors, flexible, target.factors, {}, ()):
        # One symbol says that two indices are the same, on whichever axis.
        if any(axis_of(index) != variable[1] for variable, index in values.items()):
            continue
        given = {v: values[v] for v in variables if v in values}
        rest = (f for place, f in enumerate(target.factors) if place not in places)
        taken = frozenset[Term]().union(*map(variables_in, (*rest, *given.values())))
        available = [v for v in target.over if v not in taken]
        for variable in sorted(own, key=lambda v: v not in values):
            # A size is a sum over a variable that no factor mentions.
            image = values.get(variable) or next(
                (v for v in available if v[1] == variable[1]), None
            )
            if image not in available:
                break
            available.remove(image)
        else:
            consumed = frozenset(target.over) - taken - frozenset(available)
            if (key := (*given.values(), *sorted(target.factors[p] for p in places))) not in seen:
                seen.add(key)
                yield Match(given, frozenset(places), consumed)


def _assignments(
    patterns: Sequence[Term],
    flexible: set[Term],
    factors: Sequence[Term],
    values: Mapping,
    places: tuple[int, ...],
) -> Iterator[tuple[Mapping, tuple[int, ...]]]:
    if len(places) == len(patterns):
        yield values, places
        return
    pattern = patterns[len(places)]
    for place, factor in enumerate(factors):
        if factor[0] == pattern[0] and place not in places:
            for each in (factor, (SAME, factor[2], factor[1])) if factor[0] == SAME else (factor,):
                if unify(pattern, each, flexible, more := dict(values)):
                    yield from _assignments(patterns, flexible, factors, more, (*places, place))


def unify(pattern: Term, term: Term, flexible: Iterable[Term], values: Mapping) -> bool:
    """Extend the values so that the pattern is the term."""
    if is_variable(pattern):
        if pattern in flexible:
            return values.setdefault(pattern, term) == term
        return pattern == term
    return pattern[0] == term[0] and all(
        unify(ours, theirs, flexible, values)
        for ours, theirs in zip(pattern[1:], term[1:], strict=True)
    )
