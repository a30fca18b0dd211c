"""The facts that could cancel a monomial: each has a part of it among its own monomials.

A cost says how unlikely a move is to be needed. It decides only what is tried first.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from qifproof.checker.polynomials import Polynomial, add
from qifproof.checker.proofs import Citation
from qifproof.checker.sums import SAME, Term, is_variable, replaced, substituted, variables_in
from qifproof.provers.general import prices
from qifproof.provers.general.atoms import unless_same
from qifproof.provers.general.context import Context
from qifproof.provers.general.knowledge import Known, Pattern
from qifproof.provers.general.matching import (
    Match,
    Sum,
    as_sum,
    matches,
    product_of,
    subterms,
    summed_variable,
    symbols_in,
)
from qifproof.provers.general.rewriting import scaled

_BY_ROLE = {
    "goal": 1.0,
    "hypothesis": 0.0,
    "equation": 0.0,
    "definition": 0.0,
    "side": 0.6,
    "rare": 1.8,
}
_GUESSED_INDEX, _NEW_INDEX, _ONE_TERM = 0.4, 1.2, 1.2
_UNFOLDING, _WRONG_WAY, _SQUARE = -0.7, 1.0, 0.8
_WEIGHTED, _LONG_FACT, _MOST_GUESSES, _MOST_MOVES = 0.6, 0.1, 12, 80


class Move(NamedTuple):
    """A factor for a product, in which the monomial's factors at `places` have this `sign`.

    It is a fact, or the square of a polynomial. Only an `equality` can be turned around.
    """

    factor: Citation | Polynomial
    sign: int
    cost: float
    places: frozenset[int] = frozenset()
    consumed: frozenset[Term] = frozenset()
    mentions: frozenset[Term] = frozenset()
    equality: bool = False
    weights: tuple[Term, ...] = ()


_cost_of = attrgetter("cost")


class Mover:
    """`landmarks` are the indices that the goal mentions."""

    def __init__(self, context: Context, landmarks: Sequence[Term]) -> None:
        self._context, self._families, self._landmarks = context, context.families, landmarks
        self._distributions = list(context.distributions())

    def moves(self, target: Sum, wanted: int) -> list[Move]:
        """The cheapest first. `wanted` is the sign with which the target should turn up."""
        present = {factor[0] for factor in target.factors} | ({-1} if target.over else set())
        indices = list(dict.fromkeys([*target.over, *subterms(target.factors), *self._landmarks]))
        found = [*_squares(target), *self._single_terms(target, indices)]
        for cost, pattern in self._priced[wanted]:
            if len(found) > 2 * _MOST_MOVES:
                found = sorted(found, key=_cost_of)[:_MOST_MOVES]
                if found[-1].cost <= cost:
                    break
            if pattern.needs <= present:
                over = pattern.known.over
                for match in matches(pattern.monomial, over, target, self._families.axis_of):
                    found += self._instances(pattern, match, indices, cost)
        self._context.shared.work.spend(prices.A_MOVE * min(len(found), _MOST_MOVES))
        return sorted(found, key=_cost_of)[:_MOST_MOVES]

    @cached_property
    def _priced(self) -> dict[int, list[tuple[float, Pattern]]]:
        """For each sign that may be wanted, the patterns by the least cost of their moves."""

        def priced(wanted: int) -> Iterator[tuple[float, Pattern]]:
            for pattern in self._context.patterns:
                if (cost := self._cost(pattern, wanted)) is not None:
                    known = pattern.known
                    cost += 0 if known.over and known.role == "goal" else _BY_ROLE[known.role]
                    yield cost + _LONG_FACT * min(8, max(0, pattern.terms - 3)), pattern

        return {wanted: sorted(priced(wanted), key=lambda pair: pair[0]) for wanted in (1, -1)}

    def wholes(self, target: Sum) -> Iterator[tuple[Sum, Move]]:
        """The sums of which it is the term at a witness, each with the move that says so."""
        for index in dict.fromkeys(i for f in target.factors for i in f[1:] if not is_variable(i)):
            x = summed_variable(self._families.axis_of(index), 18)
            factors = tuple(replaced(factor, {index: x}) for factor in target.factors)
            if sum(x in variables_in(factor) for factor in factors) > 1:
                other, both = unless_same(self._families, x, index), variables_in(index) | {x}
                yield Sum((*target.over, x), factors), Move(other, -1, _ONE_TERM, mentions=both)

    def _instances(
        self, pattern: Pattern, match: Match, indices: Sequence[Term], cost: float
    ) -> Iterator[Move]:
        known = pattern.known
        sign, equality = 1 if pattern.coefficient > 0 else -1, known.sign.relation == "="
        usable = [index for index in indices if variables_in(index).isdisjoint(match.consumed)]
        missing = [variable for variable in known.over if variable not in match.values]
        options = [self._guesses(v, place, usable) for place, v in enumerate(missing)]
        for choice in itertools.islice(itertools.product(*options), _MOST_GUESSES):
            values = match.values | {
                v: index for v, (index, *_) in zip(missing, choice, strict=True)
            }
            at = tuple(values[variable] for variable in known.over)
            weights = tuple(weight for _, _, weight in choice if weight)
            yield Move(
                substituted(known.root, values) if known.root else Citation(known.fact, at),
                sign,
                cost + sum(price for _, price, _ in choice),
                match.places,
                match.consumed,
                frozenset().union(*map(variables_in, (*at, *weights))),
                equality,
                weights,
            )

    def _cost(self, pattern: Pattern, wanted: int) -> float | None:
        """A maximum is unfolded to show it small, and stands for its terms if known small."""
        owner = pattern.known.owner
        kind = "" if owner is None else self._families.symbols[owner].kind
        if owner is None or not kind.startswith(("max", "min")):
            return 0.0
        if pattern.known.sign.relation != "=":
            return 0.0 if owner in self._bounded or pattern.known.role == "equation" else _WRONG_WAY
        if owner in pattern.needs:
            return _UNFOLDING if (wanted < 0) == kind.startswith("max") else _WRONG_WAY
        within = subterms(as_sum(pattern.monomial).factors)
        return _WRONG_WAY if any(index[0] == owner + 1 for index in within) else None

    def _guesses(
        self, variable: Term, place: int, at_hand: Sequence[Term]
    ) -> Iterator[tuple[Term, float, Term | None]]:
        """An index for a variable that the match leaves open, its cost, and a weight to sum by."""
        axis, new = variable[1], summed_variable(variable[1], 20 + 10 * place)
        for index in [i for i in at_hand if self._families.axis_of(i) == axis] or [(axis,)]:
            yield index, _GUESSED_INDEX, None
        for given, (over, (entry,)) in self._distributions:
            names = {v: summed_variable(v[1], 21 + 10 * place + k) for k, v in enumerate(over)}
            rows = ([i for i in at_hand if self._families.axis_of(i) == v[1]] for v in given)
            for own, *row in itertools.product([v for v in over if v[1] == axis], *rows):
                values = names | {own: new} | dict(zip(given, row, strict=True))
                yield new, _WEIGHTED + _GUESSED_INDEX * len(row), replaced(entry, values)
        yield new, _NEW_INDEX, None

    @cached_property
    def _bounded(self) -> set[int]:
        """The maxima that some fact bounds from above, and the minima from below."""
        signs, reached = self._context.signs, set[tuple[int, str]]()
        facts = [known for known in signs if known.is_stated]
        for known in facts:
            for need in set(self._needs(known)) - reached:
                reached.add(need)
                facts += [
                    k
                    for k in signs
                    if (k.owner, k.sign.relation) == need and k.role == "definition"
                ]
        return {number for number, relation in reached if relation == ">="}

    def _needs(self, known: Known) -> Iterator[tuple[int, str]]:
        """Each extreme in the fact, with ">=" if its bounds apply, or "=" if its best term does."""
        equality, unfolds = known.sign.relation == "=", known.owner is not None
        for monomial, coefficient in known.sign.polynomial.items():
            for number in symbols_in(monomial):
                kind = self._families.symbols[number].kind[:3] if number >= 0 else ""
                if kind in ("max", "min") and number != known.owner:
                    capped = ((coefficient < 0) == (kind == "max")) != (equality and unfolds)
                    both = equality and not unfolds
                    yield from ((number, r) for r in (">=", "=") if both or capped == (r == ">="))

    def _single_terms(self, target: Sum, indices: Sequence[Term]) -> Iterator[Move]:
        """Σ_x (1 − [x = a])·f(x) ≥ 0: a sum is at least one of its terms."""
        for x in target.over:
            for index in indices:
                if self._families.axis_of(index) == x[1] and x not in variables_in(index):
                    other = unless_same(self._context.families, x, index)
                    yield Move(other, 1, _ONE_TERM, mentions=variables_in(index) | {x})


def _squares(target: Sum) -> Iterator[Move]:
    """(u − v)², where the monomial has u² or u·v, and v is u with two indices exchanged."""
    places = [place for place, factor in enumerate(target.factors) if factor[0] != SAME]
    pairs = list(itertools.combinations(places, 2))
    for x, z in itertools.combinations(target.over, 2):
        if x[1] == z[1]:
            images = [replaced(factor, {x: z, z: x}) for factor in target.factors]
            moved = [(i, j) for i, j in pairs if images[i] != target.factors[i]]
            for sign, partners in (1, target.factors), (-1, images):
                alike = [(i, j) for i, j in moved if partners[i] == target.factors[j]]
                alike += [(j, i) for i, j in alike if sign < 0]
                for chosen in (*([pair] for pair in alike), *itertools.combinations(alike, 2)):
                    used = frozenset(itertools.chain(*chosen))
                    if len(used) == 2 * len(chosen):
                        u, v = (
                            product_of(f[i] for i, _ in chosen) for f in (target.factors, images)
                        )
                        yield Move(
                            add([u, scaled(v, -1)]), sign, _SQUARE, used, mentions=frozenset([x, z])
                        )
    for i, j in pairs:
        u, v = (product_of([target.factors[place]]) for place in (i, j))
        for sign in (1, -1) if u != v else ():
            mentions = variables_in(target.factors[i]) | variables_in(target.factors[j])
            yield Move(
                add([u, scaled(v, sign)]), sign, 3 * _SQUARE, frozenset([i, j]), mentions=mentions
            )
