"""Replacing one polynomial by another inside a third, also under sums and at any indices.

Polynomials are those of checker/sums.py. A replacement subtracts a multiple of the pattern and adds
the same multiple of the image, so it keeps the value wherever those two are equal.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count

from qifproof.checker.polynomials import Monomial, Number, Polynomial, add, multiply, subtract
from qifproof.checker.sums import (
    SAME,
    STATED,
    Term,
    axis_of_variable,
    indices_of,
    is_variable,
    normal,
    opened,
    replaced,
    substituted,
    summed,
    symbol_of,
    variables_in,
)

Indices = tuple[Term, ...]
Key = frozenset[tuple[Monomial, Number]]
# The checker numbers its own variables from 0 up, and its parameters from −1 down.
_numbers = count(10**9)


def new_variable(axis: int) -> Term:
    return STATED, axis, next(_numbers)


def key_of(polynomial: Polynomial) -> Key:
    return frozenset(polynomial.items())


def scaled(polynomial: Polynomial, times: Number) -> Polynomial:
    return {monomial: c * times for monomial, c in polynomial.items() if times}


def sides_of(polynomial: Polynomial) -> tuple[Polynomial, Polynomial]:
    """It is the second less the first, and neither has a minus."""
    less, more = ({m: s * c for m, c in polynomial.items() if s * c > 0} for s in (-1, 1))
    return less, more


def product_of(factors: Iterable[Term]) -> Polynomial:
    return {normal((), tuple(factors)): 1}


@lru_cache(maxsize=100_000)
def spread(monomial: Monomial) -> tuple[Indices, tuple[Term, ...]]:
    """As one sum, on variables that may be put into other polynomials; and its factors."""
    bound, factors = opened(monomial)
    names = {variable: new_variable(axis_of_variable(variable)) for variable in bound}
    return tuple(names.values()), tuple(replaced(factor, names) for factor in factors)


def weight(polynomial: Polynomial) -> int:
    """About how long it is to write."""
    return sum(1 + len(bound) + len(factors) for bound, factors in map(opened, polynomial))


class Rule:
    """The `pattern` equals the `image`, for all values of the `parameters`."""

    def __init__(self, parameters: Indices, pattern: Polynomial, image: Polynomial) -> None:
        self.parameters, self.pattern, self.image = parameters, pattern, image
        self.symbols = [_symbols({monomial: 1}) for monomial in pattern]
        # A monomial fixes the rule's indices if it has them all.
        self.anchors = [
            (bound, factors, {symbol_of(factor) for factor in factors})
            for bound, factors in map(opened, pattern)
            if factors and SAME not in map(symbol_of, factors)
            if _variables(factors) >= {*parameters, *bound}
        ]


def rewritten(polynomial: Polynomial, rules: Sequence[Rule]) -> Polynomial:
    """By each rule in turn, for as long as it applies."""
    present = _symbols(polynomial)
    for rule in rules:
        there = sum(symbols <= present for symbols in rule.symbols)
        if rule.anchors and 2 * there > len(rule.pattern):
            while (shorter := next(_results(polynomial, rule), None)) is not None:
                polynomial, present = shorter, _symbols(shorter)
    return polynomial


def _symbols(polynomial: Polynomial) -> set[int]:
    return {symbol_of(factor) for _, factors in map(opened, polynomial) for factor in factors}


def _results(polynomial: Polynomial, rule: Rule) -> Iterator[Polynomial]:
    """A long pattern need not be there in full, as some of its terms may have cancelled."""
    for monomial, coefficient in polynomial.items():
        for occurrence in _occurrences(monomial, rule):
            if monomial not in (old := _instance(rule.pattern, *occurrence)):
                continue
            times = Fraction(coefficient) / old[monomial]
            found = sum(polynomial.get(m) == c * times for m, c in old.items())
            if 2 * found > len(old):
                new = _instance(rule.image, *occurrence)
                result = add([polynomial, scaled(subtract(new, old), times)])
                if found == len(old) or weight(result) < weight(polynomial):
                    yield result


def _instance(
    side: Polynomial, indices: Mapping[Term, Term], rest: Polynomial, over: Indices
) -> Polynomial:
    whole = multiply([rest, substituted(side, indices) if indices else side])
    return summed(whole, over) if over or indices else whole


def _occurrences(
    monomial: Monomial, rule: Rule
) -> Iterator[tuple[Mapping[Term, Term], Polynomial, Indices]]:
    """The rule's indices, the other factors, and the variables that are still summed over."""
    variables, factors = spread(monomial)
    present = {symbol_of(factor) for factor in factors}
    for bound, wanted, symbols in rule.anchors:
        for mapping, rest in _matches(wanted, factors, {}) if symbols <= present else ():
            inner = {mapping[variable] for variable in bound}
            indices = {parameter: mapping[parameter] for parameter in rule.parameters}
            private = inner.isdisjoint(_variables([*rest, *indices.values()]))
            if private and len(inner) == len(bound) and inner <= set(variables):
                yield indices, product_of(rest), tuple(v for v in variables if v not in inner)


def _variables(terms: Iterable[Term]) -> frozenset[Term]:
    return frozenset().union(*map(variables_in, terms))


def _matches(
    wanted: Sequence[Term], factors: Sequence[Term], mapping: dict[Term, Term]
) -> Iterator[tuple[dict[Term, Term], Sequence[Term]]]:
    """Each way to find the wanted factors among these, with those that are left."""
    if not wanted:
        yield mapping, factors
        return
    for place, factor in enumerate(factors):
        longer = dict(mapping)
        if factor not in factors[:place] and _unify(wanted[0], factor, longer):
            yield from _matches(wanted[1:], [*factors[:place], *factors[place + 1 :]], longer)


def _unify(pattern: Term, term: Term, mapping: dict[Term, Term]) -> bool:
    if is_variable(pattern):
        return mapping.setdefault(pattern, term) == term
    if symbol_of(pattern) != symbol_of(term):
        return False
    pairs = zip(indices_of(pattern), indices_of(term), strict=True)
    return all(_unify(ours, theirs, mapping) for ours, theirs in pairs)
