"""The records as a claim about random variables of every size."""

import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import chain, pairwise
from typing import Any

from qifproof import rv
from qifproof.itip.names import identifiers
from qifproof.itip.syntax import (
    Assertion,
    Comparison,
    Function,
    Group,
    Independent,
    MarkovChain,
    Measure,
    Problem,
    Sum,
    Summand,
    in_pairs,
    scaled,
)
from qifproof.lemmas.laws import with_one_law
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.steps import assume
from qifproof.logic.operations import Condition, all_of
from qifproof.logic.runs import Location

# What a saved lemma may import, which no variable and no lemma's name may hide.
IMPORTED = (
    *("Fraction", "qifproof", "lemma", "assume", "all_of", "random_variables"),
    *("H", "I", "independent", "is_function", "markov_chain"),
)
NOWHERE = Location("<command line>", 1)
_RELATIONS: dict[str, Callable[[Any, Any], Condition]] = {
    "≤": operator.le,
    "≥": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
    "≠": operator.ne,
}


def claim_of(problem: Problem, name: str = "claim", *, for_python: bool = False) -> Claim:
    """Each variable has a size of its own. Its name is as typed, unless `for_python`."""
    names = problem.variables
    labels = identifiers(names, IMPORTED) if for_python else {each: each for each in names}

    def function(**arguments: rv.RandomVariable) -> Condition:
        variables = {typed: arguments[label] for typed, label in labels.items()}
        meaning = _Meaning(variables, base=2 if problem.is_in_bits else None)
        for constraint in problem.constraints:
            assume(*meaning.conditions(constraint))
        first, *others = meaning.conditions(problem.claim)
        return all_of(first, *others) if others else first

    domains = {label: rv.random_variables(f"n_{label}") for label in labels.values()}
    return Claim(name, None, function, function, with_one_law(domains), NOWHERE)


class _Meaning:
    def __init__(self, variables: Mapping[str, rv.RandomVariable], base: int | None) -> None:
        self._variables = variables
        self._unit: dict[str, Any] = {"base": base} if base else {}

    def conditions(self, assertion: Assertion) -> Iterator[Condition]:
        match assertion:
            case Comparison(sides, relations):
                pairs = pairwise(map(self._sum, sides))
                for relation, (left, right) in zip(relations, pairs, strict=True):
                    yield _RELATIONS[relation](left, right)
            case MarkovChain(groups):
                yield rv.markov_chain(*map(self._group, groups))
            case Independent(groups, given):
                for place in range(1, len(groups)):
                    earlier = self._group(tuple(chain(*groups[:place])))
                    yield rv.independent(earlier, self._group(groups[place]), **self._given(given))
            case Function(value, argument):
                yield rv.is_function(self._group(value), of=self._group(argument))

    def _group(self, group: Group) -> Any:
        variables = tuple(self._variables[name] for name in group)
        return variables if len(variables) > 1 else variables[0]

    def _given(self, group: Group) -> dict[str, Any]:
        return {"given": self._group(group)} if group else {}

    def _sum(self, summands: Sum) -> Any:
        """In the shape that an author would write, since the saved lemma is written from it."""
        each = (scaled(in_pairs(m), c) if m else (Summand(c),) for c, m in summands)
        (coefficient, measure), *others = chain.from_iterable(each)
        total = self._multiple(coefficient, measure)
        for coefficient, measure in others:
            term = self._multiple(abs(coefficient), measure)
            total = total - term if coefficient < 0 else total + term
        return total

    def _multiple(self, coefficient: Fraction, measure: Measure | None) -> Any:
        if measure is None:
            return coefficient
        top, bottom = coefficient.as_integer_ratio()
        term = self._measure(measure)
        term = term if top == 1 else -term if top == -1 else top * term
        return term if bottom == 1 else term / bottom

    def _measure(self, measure: Measure) -> Any:
        options = self._given(measure.given) | self._unit
        if len(measure.groups) == 1:
            return rv.H(*(self._variables[name] for name in measure.groups[0]), **options)
        return rv.I(*map(self._group, measure.groups), **options)
