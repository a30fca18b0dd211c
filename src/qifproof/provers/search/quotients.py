"""How quotients seem to be related, so that a proof may name them and need not clear them."""

import itertools
from collections.abc import Iterator, Sequence

from qifproof.checker.facts import Sign
from qifproof.provers.search.algebra import Raw
from qifproof.provers.search.problem import QUOTIENTS, Problem

_MOST_COMPARED = 8


def relations(problem: Problem) -> Iterator[tuple[int, Sign]]:
    """Guesses, each with the atom that it is about."""
    atoms = [atom for atom in problem.definitions if problem.op(atom) in QUOTIENTS]
    alike: dict[bytes, list[int]] = {}
    for atom in atoms:
        divisor = problem.samples.at(problem.operands(atom)[1])
        alike.setdefault(divisor.astype("float32").tobytes(), []).append(atom)
    for group in alike.values():
        yield from _over_one_divisor(problem, group)
    for a, b in itertools.permutations(atoms if len(atoms) <= _MOST_COMPARED else (), 2):
        yield max(a, b), Sign({(a,): 1, (b,): -1}, ">=")


def _over_one_divisor(problem: Problem, atoms: Sequence[int]) -> Iterator[tuple[int, Sign]]:
    """If N′ = A·N + B·D, then N′/D = A·(N/D) + B. So a rate after processing is affine in it."""
    algebra = problem.algebra
    tops, bottoms = ({a: algebra.read(problem.operands(a)[k]) for a in atoms} for k in (0, 1))
    # Numerators that are independent so far, each with its value over the divisor.
    known: list[tuple[Raw, Raw]] = [(min(bottoms.values(), key=len), algebra.constant(1))]
    for atom in sorted(atoms, key=lambda atom: (tops[atom].total_degree(), len(tops[atom]))):
        rest, value = tops[atom], algebra.generator(atom)
        for numerator, worth in known:
            times, rest = divmod(rest, numerator) if numerator else (0, rest)
            value -= times * worth
        if rest:
            known.append((rest, value))
        else:
            yield atom, Sign(algebra.write(value), "=")
