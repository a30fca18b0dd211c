"""Conjectures that relate quotients, so that a proof need not clear their denominators."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Sign
from qifproof.provers.search.algebra import Raw
from qifproof.provers.search.problem import QUOTIENTS, Problem

_MOST_COMPARED = 8


class Relation(NamedTuple):
    """A fact that may hold, and the atom that it is about."""

    atom: int
    fact: Sign


def relations(problem: Problem) -> Iterator[Relation]:
    atoms = [atom for atom in problem.definitions if problem.op(atom) in QUOTIENTS]
    # Divisors count as the same if they agree at the samples, to single precision.
    by_divisor: dict[bytes, list[int]] = {}
    for atom in atoms:
        values = problem.samples.at(problem.divisor(atom))
        by_divisor.setdefault(values.astype("float32").tobytes(), []).append(atom)
    for group in by_divisor.values():
        yield from _over_one_divisor(problem, group)
    if len(atoms) <= _MOST_COMPARED:
        for a, b in itertools.permutations(atoms, 2):
            yield Relation(max(a, b), Sign({(a,): 1, (b,): -1}, ">="))


def _over_one_divisor(problem: Problem, atoms: Sequence[int]) -> Iterator[Relation]:
    """If N′ = A·N + B·D, then N′/D = A·(N/D) + B. So a rate after processing is affine in it."""
    algebra = problem.algebra
    numerators = {atom: algebra.read(problem.numerator(atom)) for atom in atoms}
    divisor = min((algebra.read(problem.divisor(atom)) for atom in atoms), key=len)
    # Numerators that are independent so far, each with its value over the divisor.
    basis: list[tuple[Raw, Raw]] = [(divisor, algebra.constant(1))]
    for atom in sorted(atoms, key=lambda a: (numerators[a].total_degree(), len(numerators[a]))):
        remainder, value = numerators[atom], algebra.generator(atom)
        for numerator, its_value in basis:
            if numerator:
                times, remainder = divmod(remainder, numerator)
                value -= times * its_value
        if remainder:
            basis.append((remainder, value))
        else:
            yield Relation(atom, Sign(algebra.write(value), "="))
