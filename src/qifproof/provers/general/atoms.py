"""Finding things among the checker's symbols and their definitions."""

from collections.abc import Iterable

from qifproof.checker.facts import Every, Fact, Sign, leaves, signs_in, variables_of
from qifproof.checker.families import Families
from qifproof.checker.proofs import Citation
from qifproof.checker.sums import SAME, Term, factors_in, replaced, substituted
from qifproof.provers.general.matching import is_closed, subterms


def symbols_of(fact: Fact) -> set[int]:
    factors = list(factors_in(sign.polynomial for sign in signs_in(fact)))
    return {term[0] for term in (*factors, *subterms(factors)) if term[0] >= 0}


def definition(families: Families, symbol: int, place: int, values: dict[Term, Term]) -> Citation:
    """One of the facts that define a symbol, with these values for its parameters."""
    fact = leaves([families.definitions[symbol]], "and")[place]
    return Citation(fact, tuple(values[variable] for variable in variables_of(fact)))


def unless_same(families: Families, one: Term, other: Term) -> Citation:
    """The fact 1 − [one = other] ≥ 0."""
    facts = leaves([families.definitions[families.axis_of(one)]], "and")
    _, at_most_one = (f for f in facts if isinstance(f, Every) and isinstance(f.body, Sign))
    return Citation(at_most_one, (one, other))


def zero_of(families: Families, reciprocal: Term) -> Term:
    """The factor that is 1 where this reciprocal's divisor is 0."""
    symbol, *indices = reciprocal
    _, vanishing = leaves([families.definitions[symbol]], "and")
    both = factors_in(sign.polynomial for sign in signs_in(vanishing))
    values = dict(zip(families.symbols[symbol].parameters, indices, strict=True))
    return next(replaced(factor, values) for factor in both if factor[0] != symbol)


def with_their_parts(families: Families, factors: Iterable[Term]) -> list[Term]:
    """The factors, and what the atoms among them are made of: of a maximum, its best term."""
    found = list(dict.fromkeys(factors))
    for number, *indices in filter(is_closed, found):
        if number != SAME and (symbol := families.symbols[number]).arguments:
            values = dict(zip(symbol.parameters, indices, strict=True))
            values |= dict.fromkeys(symbol.detail, (number + 1, *indices))
            inner = factors_in(substituted(argument, values) for argument in symbol.arguments)
            found += [each for each in dict.fromkeys(inner) if each not in found]
    return found
