"""The leaf prover that closes a case which, under other names, has been closed before."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from qifproof.checker.facts import Fact
from qifproof.checker.renaming import Contents
from qifproof.logic.statement import Statement
from qifproof.provers.search.case import Case
from qifproof.provers.search.problem import Problem
from qifproof.provers.search.proofs import Identity, InfeasibleCore, Proof, Recall
from qifproof.provers.work import Work

Renaming = Mapping[int, int]
_MOST_AXES, _MOST_SYMMETRIES = 9, 64
_ITSELF = -1


class Memory:
    """The cases of the obligation at hand that are closed, under each symmetry of the claim."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._goal = problem.translation.holds[problem.statement.steps[-1].condition]
        self.begin([])

    def begin(self, known: Sequence[Fact]) -> None:
        self._known = {self._problem.content(fact): fact for fact in known}
        self._unread: list[InfeasibleCore] = []
        self._images: list[tuple[frozenset[int], InfeasibleCore, Contents]] = []

    def note(self, case: Case, proof: Proof) -> Proof:
        """The proof, which from now on serves wherever the facts that it cites recur."""
        last = proof.last
        if (
            proof.core
            or isinstance(last, Recall)
            or (isinstance(last, Identity) and _is_linear(last))
        ):
            return proof
        alone = self._problem.lemmas.resting_on(
            proof, {given.fact for given in case.given.values()}
        )
        self._unread.append(InfeasibleCore(list(alone.cites), alone))
        return replace(proof, cites={**proof.cites, **alone.cites}, core=self._unread[-1])

    def symmetry(self, case: Case, work: Work) -> Proof | None:
        while self._unread:
            core = self._unread.pop()
            images = {frozenset(map(each.of, core.facts)): each for each in self._symmetries[::-1]}
            self._images += [
                (c.difference(self._known), core, each) for c, each in reversed(images.items())
            ]
            work.spend(len(self._symmetries) * (5 + 3 * len(core.facts)))
        work.spend(len(self._images) // 8)
        here = set(case.given)
        for needed, core, image in self._images:
            if needed <= here:
                core.recalled, contents = True, map(image.of, core.facts)
                facts = [
                    self._known[c] if c in self._known else case.given[c].fact for c in contents
                ]
                return Proof(Recall(core, image.renaming, facts), dict.fromkeys(facts))
        return None

    @cached_property
    def _symmetries(self) -> list[Contents]:
        """The renamings that leave the goal as it is, the simplest first."""
        problem, goal = self._problem, self._problem.content(self._goal)
        atoms = sorted(problem.atoms_beneath([self._goal]))
        others = [atom for atom in problem.definitions if atom not in atoms]
        meanings = {self._meaning(atom, {}): atom for atom in problem.definitions}
        found: list[dict[int, int]] = []
        for renaming in _exchanges(problem.statement):
            problem.algebra.work += 200
            extends = all(self._extend(renaming, atom, meanings) for atom in atoms)
            if extends and Contents(renaming, problem.numbers).of(self._goal) == goal:
                for atom in others:
                    self._extend(renaming, atom, meanings)
                found.append(renaming)
        return [Contents(renaming, problem.numbers) for renaming in _generated(found)]

    def _meaning(self, atom: int, renaming: Renaming) -> int:
        return Contents({**renaming, atom: _ITSELF}, self._problem.numbers).of(
            self._problem.definitions[atom]
        )

    def _extend(self, renaming: dict[int, int], atom: int, meanings: Mapping[int, int]) -> bool:
        image = meanings.get(self._meaning(atom, renaming))
        renaming[atom] = atom if image is None else image
        return image is not None


def _is_linear(identity: Identity) -> bool:
    return all(len(product.factors) < 2 and not product.roots for product in identity.products)


def _exchanges(statement: Statement) -> Iterator[dict[int, int]]:
    """Two positions exchanged on some axes, two variables of one shape, or a table's two axes."""
    tables = [[int(size) for size in table.shape] for table in statement.parameters]
    places = (
        (t, *i) for t, shape in enumerate(tables) for i in itertools.product(*map(range, shape))
    )
    numbers = {place: number for number, place in enumerate(places)}
    axes = [(t, k + 1, size) for t, shape in enumerate(tables) for k, size in enumerate(shape)]
    for size in sorted({size for *_, size in axes}):
        alike = [(t, k) for t, k, own in axes if own == size][:_MOST_AXES]
        subsets = (s for n in range(len(alike)) for s in itertools.combinations(alike, n + 1))
        for moved, (i, j) in itertools.product(subsets, itertools.combinations(range(size), 2)):
            swap = {i: j, j: i}
            yield {
                number: numbers[
                    tuple(
                        swap.get(x, x) if (place[0], k) in moved else x for k, x in enumerate(place)
                    )
                ]
                for place, number in numbers.items()
            }
    for s, t in itertools.combinations(range(len(tables)), 2):
        if tables[s] == tables[t]:
            yield {n: numbers[{s: t, t: s}.get(u, u), *i] for (u, *i), n in numbers.items()}
    for t, shape in enumerate(tables):
        if len(shape) == 2 and shape[0] == shape[1]:
            yield {n: numbers[u, *(i[::-1] if u == t else i)] for (u, *i), n in numbers.items()}


def _generated(generators: Sequence[Renaming]) -> list[Renaming]:
    found: list[Renaming] = [{}]
    for known in found:
        for step in generators if len(found) < _MOST_SYMMETRIES else ():
            if (image := {u: v for u in step if (v := step[known.get(u, u)]) != u}) not in found:
                found.append(image)
    return found
