"""The instances of facts that could cancel a monomial: each has a part of it as a term.

A cost says how unlikely a candidate is to be needed. It decides only what is tried first.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from qifproof.checker.polynomials import Polynomial, add
from qifproof.checker.proofs import Citation
from qifproof.checker.sums import (
    SAME,
    Term,
    axis_of_variable,
    indices_of,
    is_variable,
    replaced,
    substituted,
    symbol_of,
    variables_in,
)
from qifproof.provers.general import work_units
from qifproof.provers.general.context import Context
from qifproof.provers.general.knowledge import Known, Pattern
from qifproof.provers.general.matching import (
    SIZE,
    Match,
    Sum,
    as_sum,
    matches,
    product_of,
    subterms,
    symbols_in,
)
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.general.symbols import (
    EXTREMES,
    MAXIMA,
    first_index,
    skolem_function,
    unless_same,
)
from qifproof.provers.general.variables import (
    generalizing_variable,
    open_variable,
    weight_variable,
)

_COST_BY_ROLE = {
    "goal": 1.0,
    "hypothesis": 0.0,
    "equation": 0.0,
    "definition": 0.0,
    "side": 0.6,
    "rare": 1.8,
}
# For a variable that matching leaves open: an index at hand, a weighted sum, or a plain sum.
_COST_OF_AN_INDEX, _COST_OF_A_WEIGHTED_SUM, _COST_OF_A_SUM = 0.4, 0.6, 1.2
# For a maximum's definition, in the direction that a proof needs and in the other.
_COST_OF_UNFOLDING, _COST_OF_THE_WRONG_WAY = -0.7, 1.0
_COST_OF_ONE_TERM_OF_A_SUM = 1.2
_COST_OF_A_SYMMETRIC_SQUARE = 0.8
_COST_OF_ANOTHER_SQUARE = 3 * _COST_OF_A_SYMMETRIC_SQUARE
# A fact's first terms are free. Each further one has a cost, up to a number.
_FREE_TERMS, _COST_OF_A_TERM, _MOST_TERMS_COUNTED = 3, 0.1, 8
_MOST_INSTANCES_OF_A_MATCH, _MOST_CANDIDATES = 12, 80

_cost_of = attrgetter("cost")


class Candidate(NamedTuple):
    """A `factor` for a column: a cited fact, or a polynomial to square.

    One of its terms, with this `sign`, is the monomial's factors at `places`, summed over the
    variables in `consumed`. It `mentions` some variables, and is to be multiplied by `weights`.
    """

    factor: Citation | Polynomial
    sign: int
    cost: float
    places: frozenset[int] = frozenset()
    consumed: frozenset[Term] = frozenset()
    mentions: frozenset[Term] = frozenset()
    is_equation: bool = False
    weights: tuple[Term, ...] = ()


class _PricedPattern(NamedTuple):
    """No candidate from the pattern has less than this cost."""

    cost: float
    pattern: Pattern


class _IndexChoice(NamedTuple):
    """An index for a variable that matching leaves open, and perhaps a weight to sum it by."""

    term: Term
    cost: float
    weight: Term | None = None


class CandidateFinder:
    """A parameter `wanted` is the sign that a monomial must have in a column to cancel its row."""

    def __init__(self, context: Context, goal_indices: Sequence[Term]) -> None:
        self._context, self._families, self._goal_indices = context, context.families, goal_indices
        self._distributions = list(context.distributions())

    def candidates(self, target: Sum, wanted: int) -> list[Candidate]:
        """The cheapest candidates, in order."""
        present = set(map(symbol_of, target.factors))
        if target.over:
            present.add(SIZE)
        indices = list(
            dict.fromkeys([*target.over, *subterms(target.factors), *self._goal_indices])
        )
        found = [*_squares(target), *self._single_terms(target, indices)]
        for cost, pattern in self._priced_patterns[wanted]:
            if len(found) > 2 * _MOST_CANDIDATES:
                found = sorted(found, key=_cost_of)[:_MOST_CANDIDATES]
                if found[-1].cost <= cost:
                    break
            if pattern.symbols <= present:
                over = pattern.known.over
                for match in matches(pattern.monomial, over, target, self._families.axis_of):
                    found += self._instances(pattern, match, indices, cost)
        cheapest = sorted(found, key=_cost_of)[:_MOST_CANDIDATES]
        self._context.shared.work.spend(work_units.A_CANDIDATE * len(cheapest))
        return cheapest

    def generalizations(self, target: Sum) -> Iterator[tuple[Sum, Candidate]]:
        """The sums of which the target is the term at a Skolem term a, each with 1 − [x = a]."""
        indices = (index for factor in target.factors for index in indices_of(factor))
        for skolem in dict.fromkeys(index for index in indices if not is_variable(index)):
            x = generalizing_variable(self._families.axis_of(skolem))
            factors = tuple(replaced(factor, {skolem: x}) for factor in target.factors)
            if sum(x in variables_in(factor) for factor in factors) > 1:
                yield Sum((*target.over, x), factors), self._all_terms_but(x, skolem, sign=-1)

    def _single_terms(self, target: Sum, indices: Sequence[Term]) -> Iterator[Candidate]:
        """Σ_x (1 − [x = a])·f(x) ≥ 0: a sum is at least one of its terms."""
        for x in target.over:
            for index in self._on_axis_of(x, indices):
                if x not in variables_in(index):
                    yield self._all_terms_but(x, index, sign=1)

    def _all_terms_but(self, x: Term, index: Term, sign: int) -> Candidate:
        fact, mentions = unless_same(self._families, x, index), variables_in(index) | {x}
        return Candidate(fact, sign, _COST_OF_ONE_TERM_OF_A_SUM, mentions=mentions)

    def _on_axis_of(self, variable: Term, indices: Sequence[Term]) -> list[Term]:
        axis = axis_of_variable(variable)
        return [index for index in indices if self._families.axis_of(index) == axis]

    def _instances(
        self, pattern: Pattern, match: Match, indices: Sequence[Term], cost: float
    ) -> Iterator[Candidate]:
        """The fact at the indices that the match gives, and at some choices for the others."""
        known, sign = pattern.known, 1 if pattern.coefficient > 0 else -1
        usable = [index for index in indices if variables_in(index).isdisjoint(match.consumed)]
        missing = [variable for variable in known.over if variable not in match.values]
        options = [self._index_choices(v, block, usable) for block, v in enumerate(missing)]
        for choices in itertools.islice(itertools.product(*options), _MOST_INSTANCES_OF_A_MATCH):
            values = match.values | {v: c.term for v, c in zip(missing, choices, strict=True)}
            at = tuple(values[variable] for variable in known.over)
            weights = tuple(choice.weight for choice in choices if choice.weight)
            yield Candidate(
                factor=substituted(known.root, values) if known.root else Citation(known.fact, at),
                sign=sign,
                cost=cost + sum(map(_cost_of, choices)),
                places=match.places,
                consumed=match.consumed,
                mentions=frozenset().union(*map(variables_in, (*at, *weights))),
                is_equation=known.sign.relation == "=",
                weights=weights,
            )

    def _index_choices(
        self, variable: Term, block: int, at_hand: Sequence[Term]
    ) -> Iterator[_IndexChoice]:
        """An index at hand; a new variable, weighted by a distribution; or one without weight."""
        axis, on_its_axis = axis_of_variable(variable), self._on_axis_of(variable, at_hand)
        for index in on_its_axis if on_its_axis else [first_index(axis)]:
            yield _IndexChoice(index, _COST_OF_AN_INDEX)
        new = open_variable(axis, block)
        for entry, over, given in self._distributions:
            names = {v: weight_variable(axis_of_variable(v), block, k) for k, v in enumerate(over)}
            rows = (self._on_axis_of(v, at_hand) for v in given)
            cost = _COST_OF_A_WEIGHTED_SUM + _COST_OF_AN_INDEX * len(given)
            for own, *row in itertools.product(self._on_axis_of(variable, over), *rows):
                values = names | {own: new} | dict(zip(given, row, strict=True))
                yield _IndexChoice(new, cost, replaced(entry, values))
        yield _IndexChoice(new, _COST_OF_A_SUM)

    @cached_property
    def _priced_patterns(self) -> dict[int, list[_PricedPattern]]:
        """For each sign that may be wanted, the patterns in the order of their costs."""
        return {wanted: sorted(self._priced(wanted), key=_cost_of) for wanted in (1, -1)}

    def _priced(self, wanted: int) -> Iterator[_PricedPattern]:
        for pattern in self._context.patterns:
            if (cost := self._cost_of_direction(pattern, wanted)) is None:
                continue
            known = pattern.known
            # A goal about all indices is as likely to be needed as a hypothesis.
            role = "hypothesis" if known.role == "goal" and known.over else known.role
            cost += _COST_BY_ROLE[role]
            cost += _COST_OF_A_TERM * min(_MOST_TERMS_COUNTED, max(0, pattern.terms - _FREE_TERMS))
            yield _PricedPattern(cost, pattern)

    def _cost_of_direction(self, pattern: Pattern, wanted: int) -> float | None:
        """The cost of using the definition of a maximum or minimum so. None if that is useless.

        A maximum is unfolded to show that it is small. It bounds its terms if it is known to be.
        """
        known, owner = pattern.known, pattern.known.owner
        if owner is None or (kind := self._families.symbols[owner].kind) not in EXTREMES:
            return 0.0
        if known.sign.relation != "=":
            is_useful = owner in self._bounded or known.role == "equation"
            return 0.0 if is_useful else _COST_OF_THE_WRONG_WAY
        if owner in pattern.symbols:
            useful_sign = -1 if kind in MAXIMA else 1
            return _COST_OF_UNFOLDING if wanted == useful_sign else _COST_OF_THE_WRONG_WAY
        indices = subterms(as_sum(pattern.monomial).factors)
        if any(not is_variable(i) and symbol_of(i) == skolem_function(owner) for i in indices):
            return _COST_OF_THE_WRONG_WAY
        return None

    @cached_property
    def _bounded(self) -> set[int]:
        """The maxima that some fact bounds from above, and the minima from below."""
        definitions = [known for known in self._context.signs if known.role == "definition"]
        facts = [known for known in self._context.signs if known.is_stated]
        reached: set[tuple[int, str]] = set()
        for known in facts:  # The list grows as it is read.
            for needed in set(self._definitions_needed(known)) - reached:
                reached.add(needed)
                facts += [k for k in definitions if (k.owner, k.sign.relation) == needed]
        return {number for number, relation in reached if relation == ">="}

    def _definitions_needed(self, known: Known) -> Iterator[tuple[int, str]]:
        """Each extreme in the fact, with ">=" if its bounds apply, or "=" if its value does."""
        is_equation = known.sign.relation == "="
        for monomial, coefficient in known.sign.polynomial.items():
            for number in set(symbols_in(monomial)) - {SIZE, SAME, known.owner}:
                kind = self._families.symbols[number].kind
                if kind not in EXTREMES:
                    continue
                is_bounded = coefficient < 0 if kind in MAXIMA else coefficient > 0
                if not is_equation:
                    yield number, ">=" if is_bounded else "="
                elif known.owner is not None:
                    # The equation that gives an extreme's value is used against its sign.
                    yield number, "=" if is_bounded else ">="
                else:
                    yield from ((number, ">="), (number, "="))


def _squares(target: Sum) -> Iterator[Candidate]:
    """The squares (u ± v)² that have a part of the target as a term."""
    factors = target.factors
    places = [place for place, factor in enumerate(factors) if symbol_of(factor) != SAME]
    pairs = list(itertools.combinations(places, 2))
    for x, z in itertools.combinations(target.over, 2):
        if axis_of_variable(x) == axis_of_variable(z):
            yield from _symmetric_squares(factors, pairs, x, z)
    for i, j in pairs:
        u, v = product_of([factors[i]]), product_of([factors[j]])
        if u != v:
            mentions = variables_in(factors[i]) | variables_in(factors[j])
            for sign in 1, -1:
                root, used = add([u, scaled(v, sign)]), frozenset([i, j])
                yield Candidate(root, sign, _COST_OF_ANOTHER_SQUARE, used, mentions=mentions)


def _symmetric_squares(
    factors: Sequence[Term], pairs: Sequence[tuple[int, int]], x: Term, z: Term
) -> Iterator[Candidate]:
    """(u − v)², where the factors have u² or u·v, and v is u with x and z exchanged.

    u is one factor or two. `pairs` are the places at which to look.
    """
    images = [replaced(factor, {x: z, z: x}) for factor in factors]
    moved = [(i, j) for i, j in pairs if images[i] != factors[i]]
    repeated = [(i, j) for i, j in moved if factors[i] == factors[j]]
    exchanged = [(i, j) for i, j in moved if images[i] == factors[j]]
    exchanged += [(j, i) for i, j in exchanged]
    mentions = frozenset([x, z])
    for sign, partners in (1, repeated), (-1, exchanged):
        for count in 1, 2:
            for chosen in itertools.combinations(partners, count):
                used = frozenset(itertools.chain(*chosen))
                if len(used) == 2 * count:
                    u = product_of(factors[i] for i, _ in chosen)
                    v = product_of(images[i] for i, _ in chosen)
                    root = add([u, scaled(v, -1)])
                    yield Candidate(
                        root, sign, _COST_OF_A_SYMMETRIC_SQUARE, used, mentions=mentions
                    )
