"""The checker's symbols, and the facts in their definitions. checker/families.py makes both."""

from collections.abc import Iterable

from qifproof.checker.facts import Every, Fact, Sign, leaves, signs_in, variables_of
from qifproof.checker.families import Families, Symbol
from qifproof.checker.proofs import Citation
from qifproof.checker.sums import (
    SAME,
    Term,
    factors_in,
    indices_of,
    is_variable,
    replaced,
    substituted,
    symbol_of,
)
from qifproof.provers.general.matching import Substitution, is_closed, subterms

# Kinds of symbols.
MAXIMA, MINIMA = ("max", "max_over"), ("min", "min_over")
EXTREMES = MAXIMA + MINIMA
TRUTH_VALUES = ("=", ">=")


def kind_of(families: Families, factor: Term) -> str:
    """The kind of the factor's symbol, or "same" for [i = j]."""
    symbol = symbol_of(factor)
    return "same" if symbol == SAME else families.symbols[symbol].kind


def first_index(axis: int) -> Term:
    """Index 0 of the axis. Its symbol has the number of the axis."""
    return (axis,)


def skolem_function(extreme: int) -> int:
    """The symbol for the index that attains a `max_over` or `min_over`."""
    return extreme + 1


def arguments_of(symbol: Symbol, factor: Term) -> Substitution:
    """The index that a factor with this symbol has for each parameter."""
    return dict(zip(symbol.parameters, indices_of(factor), strict=True))


def factors_of(fact: Fact) -> list[Term]:
    return list(factors_in(sign.polynomial for sign in signs_in(fact)))


def symbols_of(fact: Fact) -> set[int]:
    """Those of its factors and of their indices, but for SAME."""
    factors = factors_of(fact)
    terms = (*factors, *subterms(factors))
    return {symbol_of(term) for term in terms if not is_variable(term)} - {SAME}


def instance(fact: Fact, values: Substitution) -> Citation:
    return Citation(fact, tuple(values[variable] for variable in variables_of(fact)))


def bounds_its_terms(families: Families, extreme: int) -> Fact:
    """The fact that a `max_over` is at least each of its terms, or a `min_over` at most."""
    bounds, _ = leaves([families.definitions[extreme]], "and")
    return bounds


def is_attained(families: Families, extreme: int) -> Fact:
    """The fact that a `max_over` or `min_over` is its term at its Skolem function."""
    _, attained = leaves([families.definitions[extreme]], "and")
    return attained


def unless_same(families: Families, one: Term, other: Term) -> Citation:
    """The fact 1 − [one = other] ≥ 0."""
    facts = leaves([families.definitions[families.axis_of(one)]], "and")
    _, at_most_one = (f for f in facts if isinstance(f, Every) and isinstance(f.body, Sign))
    return Citation(at_most_one, (one, other))


def divisor_is_zero(families: Families, reciprocal: Term) -> Term:
    """The factor that is 1 where this reciprocal's divisor is 0."""
    number = symbol_of(reciprocal)
    _, product_is_zero = leaves([families.definitions[number]], "and")
    other = next(factor for factor in factors_of(product_is_zero) if symbol_of(factor) != number)
    return replaced(other, arguments_of(families.symbols[number], reciprocal))


def with_their_parts(families: Families, factors: Iterable[Term]) -> list[Term]:
    """The factors, and those in their symbols' arguments: for a maximum, where it is attained."""
    found = list(dict.fromkeys(factors))
    for factor in found:  # The list grows as it is read.
        number = symbol_of(factor)
        if number == SAME or not is_closed(factor):
            continue
        symbol = families.symbols[number]
        if symbol.arguments:
            attained_at = (skolem_function(number), *indices_of(factor))
            values = arguments_of(symbol, factor) | dict.fromkeys(symbol.detail, attained_at)
            inner = factors_in(substituted(argument, values) for argument in symbol.arguments)
            found += [each for each in dict.fromkeys(inner) if each not in found]
    return found
