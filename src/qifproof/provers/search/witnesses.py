"""Exact values for atoms that would otherwise be split or cleared, by way of new unknowns."""

import itertools
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Polynomial, add, constant, multiply, subtract
from qifproof.checker.witnesses import divided, mixed
from qifproof.provers.search.inlining import Computation
from qifproof.provers.search.problem import QUOTIENTS, Problem
from qifproof.provers.search.proofs import Identity, Product, Witnesses

_MOST_SQUARED = 12


class Unfoldings:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._next = problem, len(problem.statement.nodes)
        self.mixture, self._tangent_point = cache(self._mixture), cache(self._tangent_point_anew)
        self._root = cache(self._root_anew)

    def _new_unknowns(self, count: int) -> range:
        self._next += count
        return range(self._next - count, self._next)

    def _introduce(self, step: Witnesses) -> list[Sign]:
        signs = (fact for fact in leaves([step.result], "and") if isinstance(fact, Sign))
        return [self._problem.lemmas.promise(sign, lambda: step) for sign in signs]

    def _mixture(self, atom: int, disjunction: Fact) -> tuple[Sign, list[Sign]]:
        """A maximum or minimum is Σ θᵢ·aᵢ, where the shares θᵢ are a distribution."""
        alternatives, samples = leaves([disjunction], "or"), self._problem.samples
        shares = self._new_unknowns(len(alternatives))
        wins = list(map(samples.truths, alternatives))
        samples.values |= {share: won / sum(wins) for share, won in zip(shares, wins, strict=True)}
        signs = self._introduce(Witnesses({disjunction: None}, shares, mixed(alternatives, shares)))
        *simplex, whole = signs[: len(shares) + 1]
        if self._problem.op(atom) == "min":
            self._problem.shares_of_minima.update(shares)
        modulo = [(gap, constant(1)) for gap in signs[len(shares) + 1 :]]
        modulo.append((whole, {(atom,): -1 if self._problem.op(atom) == "max" else 1}))
        value = Sign(add(multiply([fact.polynomial, times]) for fact, times in modulo), "=")
        promised = Computation(value, (), Identity([], modulo)).promised(self._problem.lemmas)
        return promised, [*simplex, whole]

    def tangents(
        self, atoms: Sequence[int], raised: Container[tuple[int, int]], known: Mapping[int, Sign]
    ) -> Iterator[tuple[int, Sign]]:
        """d²/q is at least 2sd − s²q, and equals it at s = d/q. The `raised` give the points s."""
        found = list(itertools.islice(self._squares_over(atoms, known), _MOST_SQUARED))
        for top, divisor, _ in found:
            for atom, positive, equation in found if (top, 1) in raised else ():
                s, attained = self._tangent_point(top, divisor)
                miss = subtract(multiply([s, positive.polynomial]), self._root(atom))
                above = subtract({(atom,): 1}, multiply([s, subtract(self._root(atom), miss)]))
                if atom == top:
                    fact, why = Sign(above, "="), Identity([], [equation, (attained, miss)])
                else:
                    fact, why = Sign(above, ">="), Identity([Product(1, (), (miss,))], [equation])
                yield atom, Computation(fact, (positive,), why).promised(self._problem.lemmas)

    def _squares_over(
        self, atoms: Sequence[int], known: Mapping[int, Sign]
    ) -> Iterator[tuple[int, Sign, tuple[Sign, Polynomial]]]:
        """Each atom d²/q, the fact q > 0, and the multiple of a fact that is atom·q − d²."""
        problem = self._problem
        for atom in atoms:
            if problem.op(atom) in QUOTIENTS and self._root(atom):
                numerator, divisor, *_ = problem.operands(atom)
                cleared = subtract(multiply([{(atom,): 1}, divisor]), numerator)
                given = known.get(problem.content(Sign(cleared, "=")))
                if given and (positive := known.get(problem.content(Sign(divisor, ">")))):
                    sign = 1 if given.polynomial == cleared else -1
                    yield atom, positive, (given, constant(sign))

    def _tangent_point_anew(self, atom: int, positive: Sign) -> tuple[Polynomial, Sign]:
        root, samples = self._root(atom), self._problem.samples
        [unknown] = new = self._new_unknowns(1)
        samples.values[unknown] = samples.quotient(root, positive.polynomial)
        [sign] = self._introduce(
            Witnesses({positive: None}, new, divided(root, positive, unknown), root)
        )
        return {(unknown,): 1}, sign

    def _root_anew(self, atom: int) -> Polynomial:
        """That of the quotient's numerator, or 0 if that is no square."""
        algebra = self._problem.algebra
        scale, factors = algebra.read(self._problem.operands(atom)[0]).factor_squarefree()
        if scale != 1 or not factors or any(times % 2 for _, times in factors):
            return {}
        return multiply(algebra.write(factor ** (times // 2)) for factor, times in factors)

    def squares(self, goal: Sign) -> Iterator[Sign]:
        """(a − b)², for the unknowns that the goal has squared."""
        squared = {a: None for m in goal.polynomial for a, b in itertools.pairwise(m) if a == b}
        for a, b in itertools.combinations(list(squared)[:_MOST_SQUARED], 2):
            root: Polynomial = {(a,): 1, (b,): -1}
            step = Computation(
                Sign(multiply([root, root]), ">="), (), Identity([Product(1, (), (root,))])
            )
            yield step.promised(self._problem.lemmas)
