"""What the samples suggest of a goal's atoms. Each is proved only if a proof needs it."""

import heapq
import itertools
from collections.abc import Iterable, Iterator, Sequence

from qifproof.provers.citing.atoms import Atoms, is_condition
from qifproof.provers.citing.bridges import image
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms

_MOST_COMPARED, _TIE = 8, 1e-9
_LONGEST_CHAIN, _MOST_IN_CHAINS = 5, 12


class Conjectures:
    """There are none unless enough samples meet the hypotheses."""

    def __init__(self, terms: Terms, atoms: Atoms, samples: Samples) -> None:
        self._terms, self._atoms, self._samples = terms, atoms, samples

    def _seems_true(self, condition: int) -> bool:
        return self._samples.are_enough and self._samples.holds(condition)

    def signs(self, atoms: Iterable[int]) -> Iterator[int]:
        """That each compound one is not negative, and that it is positive."""
        terms, zero = self._terms, self._terms.number(0)
        for atom in atoms:
            if not (is_condition(terms, atom) or self._atoms.are_plain([atom])):
                signs = terms.add("le", zero, atom), terms.add("lt", zero, atom)
                yield from itertools.takewhile(self._seems_true, signs)

    def small_bases(self, goal: int) -> Iterator[int]:
        """That an entry is at most 1, if the goal has a power of it."""
        terms = self._terms
        for op, args, _ in (terms.nodes[node] for node in self._atoms.parts(goal)):
            if op == "power" and terms.op(args[0]) == "at":
                yield from filter(self._seems_true, [terms.add("le", args[0], terms.number(1))])

    def comparisons(self, atoms: Sequence[int]) -> Iterator[int]:
        """That one is at most another, or else at most a variable's multiple of it."""
        terms = self._terms
        numbers = [atom for atom in atoms if not is_condition(terms, atom)][:_MOST_COMPARED]
        scalars = [atom for atom in numbers if terms.op(atom) == "var"]
        for low, high in itertools.permutations([*numbers, terms.number(1)], 2):
            if not self._atoms.are_plain([each for each in (low, high) if each in numbers]):
                times = (terms.joined("mul", [s, high]) for s in scalars if s not in (low, high))
                bounds = (terms.add("le", low, bound) for bound in (high, *times))
                yield from itertools.islice(filter(self._seems_true, bounds), 1)

    def remainders(self, goal: int, facts: Iterable[int]) -> dict[int, int]:
        """The goal with a fact's bound for one of its terms, where that still seems to hold.

        Each is given with its fact. The bounds that lose least come first.
        """
        terms, samples, found = self._terms, self._samples, dict[int, int]()
        in_goal = [node for node in self._atoms.numbers(goal) if samples.shape(node)]
        for fact in facts:
            op, sides, _ = terms.nodes[fact]
            for side, bound in (sides, sides[::-1]) if op in ("le", "lt", "eq") else ():
                alike = (node for node in in_goal if samples.shape(node) == samples.shape(side))
                node = next(alike, None)
                is_the_same = samples.shape(bound) == samples.shape(side)
                is_plainer = self._atoms.is_atom(bound) and 2 * terms.size(bound) <= terms.size(
                    side
                )
                if node is None or samples.shape(bound) is None or (is_the_same and not is_plainer):
                    continue
                if affine := samples.affine(node, side):
                    rest = self._atoms.replaced(goal, node, image(terms, bound, affine))
                    if self._is_stronger(rest, goal):
                        found.setdefault(rest, fact)

        def loss(rest: int) -> float:
            return float(abs(samples.values(found[rest])[samples.given]).mean())

        return {rest: found[rest] for rest in sorted(found, key=loss)}

    def chains(self, goal: int, facts: Sequence[int]) -> Iterator[list[int]]:
        """Facts which, put in one after another, leave only variables and entries to compare."""
        pending, seen = [(0, goal, list[int]())], {goal}
        for _ in range(_MOST_IN_CHAINS):
            if not pending:
                return
            weight, rest, chain = heapq.heappop(pending)
            if chain and not weight:
                yield chain
            elif len(chain) < _LONGEST_CHAIN:
                further = self.remainders(rest, (fact for fact in facts if fact not in chain))
                for each in (each for each in further if each not in seen):
                    seen.add(each)
                    heapq.heappush(pending, (self._weight(each), each, [*chain, further[each]]))

    def _weight(self, goal: int) -> int:
        """How much is within its atoms. Squared, since a measure of two tables is the harder."""
        compound = (atom for atom in self._atoms.of(goal) if not self._atoms.are_plain([atom]))
        return sum(self._terms.size(atom) ** 2 for atom in compound)

    def _is_stronger(self, rest: int, goal: int) -> bool:
        ours, goals = (self._samples.values(each)[self._samples.given] for each in (rest, goal))
        return bool((ours <= goals + _TIE).all()) and self._seems_true(rest)
