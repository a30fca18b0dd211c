"""Exact values for atoms that would otherwise be split or cleared, by way of new unknowns."""

import itertools
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Polynomial, add, constant, multiply, subtract
from qifproof.checker.proofs import Citation, Identity, Mixture, Multiple, Quotient
from qifproof.checker.witnesses import divided, mixed
from qifproof.provers.search.inlining import Computation
from qifproof.provers.search.problem import QUOTIENTS, Problem
from qifproof.provers.search.refutations import multiple, product

_MOST_SQUARED = 12


class ConvexCombination(NamedTuple):
    """`value` says that an atom is Σ θᵢ·aᵢ, and `simplex` that the shares θᵢ are a distribution."""

    value: Sign
    simplex: list[Sign]


class _SquareOver(NamedTuple):
    """An atom d²/q: its `root` d, the fact q > 0, and a multiple of a fact that is atom·q − d²."""

    atom: int
    root: Polynomial
    positive: Sign
    cleared: Multiple


class _TangentPoint(NamedTuple):
    """A new unknown s, and the equation s·q − d = 0."""

    value: Polynomial
    equation: Sign


class Witnesses:
    """The new unknowns of one search. Each is introduced once, whichever case asks for it."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._next_unknown = problem, len(problem.statement.nodes)
        self._combinations: dict[tuple[int, Fact], ConvexCombination] = {}
        self._tangent_points: dict[tuple[int, Sign], _TangentPoint] = {}
        self._roots: dict[int, Polynomial | None] = {}

    def _new_unknowns(self, count: int) -> range:
        self._next_unknown += count
        return range(self._next_unknown - count, self._next_unknown)

    def convex_combination(self, atom: int, disjunction: Fact) -> ConvexCombination:
        """A maximum or minimum, from the disjunction which says that an argument attains it."""
        if (atom, disjunction) not in self._combinations:
            self._combinations[atom, disjunction] = self._new_combination(atom, disjunction)
        return self._combinations[atom, disjunction]

    def _new_combination(self, atom: int, disjunction: Fact) -> ConvexCombination:
        problem, alternatives = self._problem, leaves([disjunction], "or")
        shares = self._new_unknowns(len(alternatives))
        # At a sample, the arguments that attain it have equal shares.
        attains = [problem.samples.truths(alternative) for alternative in alternatives]
        for share, own in zip(shares, attains, strict=True):
            problem.samples.values[share] = own / sum(attains)
        if problem.op(atom) == "min":
            problem.shares_of_minima.update(shares)
        step = Mixture(Citation(disjunction), shares, mixed(alternatives, shares))
        signs = problem.derived.introduce(step)
        nonnegative, (sums_to_one, *weighted_gaps) = signs[: len(shares)], signs[len(shares) :]
        multiples = [multiple(gap, constant(1)) for gap in weighted_gaps]
        multiples.append(multiple(sums_to_one, {(atom,): -1 if problem.op(atom) == "max" else 1}))
        total = add(multiply([m.equality.fact.polynomial, m.multiplier]) for m in multiples)
        value = Computation(Sign(total, "="), (), Identity([], multiples)).promise(problem.derived)
        return ConvexCombination(value, [*nonnegative, sums_to_one])

    def tangents(
        self, atoms: Sequence[int], bounded_above: Container[int], known: Mapping[int, Sign]
    ) -> Iterator[tuple[int, Sign]]:
        """Facts about the atoms d²/q, each with its atom. `known` has facts by their contents.

        Such an atom is at least its tangent 2sd − s²q, and equals it at s = d/q. Each one that
        must be bounded above gives a point s, at which all are compared with their tangents.
        """
        quotients = list(itertools.islice(self._squares_over(atoms, known), _MOST_SQUARED))
        for touching in quotients:
            if touching.atom in bounded_above:
                point = self._tangent_point(touching)
                for quotient in quotients:
                    yield quotient.atom, self._tangent(quotient, point, quotient is touching)

    def _tangent(self, quotient: _SquareOver, point: _TangentPoint, touches: bool) -> Sign:
        """The gap between the atom and its tangent, times q, is (s·q − d)²."""
        atom, d, positive, cleared = quotient
        miss = subtract(multiply([point.value, positive.polynomial]), d)
        gap = subtract({(atom,): 1}, multiply([point.value, subtract(d, miss)]))
        if touches:
            fact, equals = Sign(gap, "="), Identity([], [cleared, multiple(point.equation, miss)])
        else:
            fact, equals = Sign(gap, ">="), Identity([product(1, roots=(miss,))], [cleared])
        return Computation(fact, (positive,), equals).promise(self._problem.derived)

    def _squares_over(
        self, atoms: Sequence[int], known: Mapping[int, Sign]
    ) -> Iterator[_SquareOver]:
        problem = self._problem
        for atom in atoms:
            if problem.op(atom) not in QUOTIENTS or (root := self._root(atom)) is None:
                continue
            divisor = problem.divisor(atom)
            cleared = subtract(multiply([{(atom,): 1}, divisor]), problem.numerator(atom))
            equation = known.get(problem.content(Sign(cleared, "=")))
            if equation and (positive := known.get(problem.content(Sign(divisor, ">")))):
                sign = 1 if equation.polynomial == cleared else -1
                yield _SquareOver(atom, root, positive, multiple(equation, constant(sign)))

    def _tangent_point(self, quotient: _SquareOver) -> _TangentPoint:
        atom, root, positive, _ = quotient
        if (atom, positive) not in self._tangent_points:
            samples = self._problem.samples
            [unknown] = self._new_unknowns(1)
            samples.values[unknown] = samples.quotient(root, positive.polynomial)
            step = Quotient(root, Citation(positive), unknown, divided(root, positive, unknown))
            [equation] = self._problem.derived.introduce(step)
            self._tangent_points[atom, positive] = _TangentPoint({(unknown,): 1}, equation)
        return self._tangent_points[atom, positive]

    def _root(self, atom: int) -> Polynomial | None:
        """The square root of a quotient's numerator, if that is a square."""
        if atom not in self._roots:
            algebra = self._problem.algebra
            scale, powers = algebra.read(self._problem.numerator(atom)).factor_squarefree()
            self._roots[atom] = None
            if scale == 1 and powers and all(power % 2 == 0 for _, power in powers):
                halves = (algebra.write(factor ** (power // 2)) for factor, power in powers)
                self._roots[atom] = multiply(halves)
        return self._roots[atom]

    def squared_differences(self, goal: Sign) -> Iterator[Sign]:
        """(a − b)² ≥ 0, for the unknowns that the goal has squared."""
        squared = {a: None for m in goal.polynomial for a, b in itertools.pairwise(m) if a == b}
        for a, b in itertools.combinations(list(squared)[:_MOST_SQUARED], 2):
            root: Polynomial = {(a,): 1, (b,): -1}
            fact = Sign(multiply([root, root]), ">=")
            equals = Identity([product(1, roots=(root,))], [])
            yield Computation(fact, (), equals).promise(self._problem.derived)
