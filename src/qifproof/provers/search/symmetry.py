"""The leaf prover that closes a case which, under other names, has been closed before."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.facts import Fact
from qifproof.checker.proofs import Citation, Identity, InfeasibleCore, Proof, Recall
from qifproof.checker.renaming import Contents
from qifproof.logic.statement import Statement
from qifproof.provers.search.case import Case
from qifproof.provers.search.problem import Problem
from qifproof.provers.search.refutations import Refutation
from qifproof.provers.work import Work

Renaming = Mapping[int, int]

_MOST_AXES, _MOST_SYMMETRIES = 9, 64
_ITSELF = -1  # stands for an atom within its own definition
_WORK_AN_EXCHANGE, _WORK_AN_IMAGE, _WORK_A_FACT, _IMAGES_A_UNIT = 200, 5, 3, 8


class _Image(NamedTuple):
    """A core under a symmetry. It closes any case that has facts with the contents `needed`."""

    needed: frozenset[int]
    core: InfeasibleCore
    symmetry: Contents


class _Entry(NamedTuple):
    """An entry of the statement's table number `table`."""

    table: int
    indices: tuple[int, ...]


class ClosedCases:
    """The infeasible core of each closed case, under each symmetry of the claim."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._goal = problem.translation.holds[problem.statement.steps[-1].condition]
        # By the id of the rule in which the case's proof ends. That rule stays the same object as
        # steps are put in front of it, and the core keeps it alive.
        self._cores: dict[int, InfeasibleCore] = {}
        self._recalled: set[int] = set()
        self.begin([])

    def begin(self, known: Sequence[Fact]) -> None:
        """Start on an obligation whose cases all have these facts, with no core to recall."""
        self._known = {self._problem.content(fact): fact for fact in known}
        self._new_cores: list[InfeasibleCore] = []
        self._images: list[_Image] = []

    def record(self, case: Case, refutation: Refutation) -> Refutation:
        """Keep the core of a closed case. The refutation returned cites all its facts too."""
        last = refutation.proof.last
        if id(last) in self._cores or isinstance(last, Recall):
            return refutation
        if isinstance(last, Identity) and _is_linear(last):
            return refutation  # It is no longer than a recall would be.
        assumed = {given.fact for given in case.given.values()}
        by, facts = self._problem.derived.self_contained(refutation, assumed)
        core = InfeasibleCore(len(self._cores), list(facts), by)
        self._cores[id(last)] = core
        self._new_cores.append(core)
        return Refutation(refutation.proof, {**refutation.cites, **facts})

    def recalled_core_of(self, proof: Proof) -> InfeasibleCore | None:
        """The core that this proof left, if that has closed another case."""
        core = self._cores.get(id(proof.last))
        return core if core and core.number in self._recalled else None

    def symmetry(self, case: Case, work: Work) -> Refutation | None:
        """The case has the facts of an earlier core, renamed."""
        while self._new_cores:
            self._add_images(self._new_cores.pop(), work)
        work.spend(len(self._images) // _IMAGES_A_UNIT)
        here = set(case.given)
        for needed, core, symmetry in self._images:
            if needed <= here:
                self._recalled.add(core.number)
                facts = [
                    self._known[content] if content in self._known else case.given[content].fact
                    for content in map(symmetry.of, core.facts)
                ]
                recall = Recall(core, symmetry.renaming, [Citation(fact) for fact in facts])
                return Refutation(Proof((), recall), dict.fromkeys(facts))
        return None

    def _add_images(self, core: InfeasibleCore, work: Work) -> None:
        # Where several symmetries give one image, the simplest is written last, and so is kept.
        symmetries = reversed(self._symmetries)
        images = {frozenset(map(each.of, core.facts)): each for each in symmetries}
        for contents, symmetry in reversed(images.items()):
            self._images.append(_Image(contents.difference(self._known), core, symmetry))
        work.spend(len(self._symmetries) * (_WORK_AN_IMAGE + _WORK_A_FACT * len(core.facts)))

    @cached_property
    def _symmetries(self) -> list[Contents]:
        """The renamings that leave the goal as it is, the simplest first."""
        problem, goal = self._problem, self._problem.content(self._goal)
        in_goal = sorted(problem.atoms_beneath([self._goal]))
        others = [atom for atom in problem.definitions if atom not in in_goal]
        by_definition = {self._definition(atom, {}): atom for atom in problem.definitions}
        generators = []
        for renaming in _exchanges(problem.statement):
            problem.algebra.unpaid_work += _WORK_AN_EXCHANGE
            extends = all(self._extend(renaming, atom, by_definition) for atom in in_goal)
            if extends and Contents(renaming, problem.content_numbers).of(self._goal) == goal:
                for atom in others:
                    self._extend(renaming, atom, by_definition)
                generators.append(renaming)
        return [Contents(renaming, problem.content_numbers) for renaming in _group(generators)]

    def _definition(self, atom: int, renaming: Renaming) -> int:
        """The content of the atom's definition once renamed, whatever the atom itself is called."""
        contents = Contents({**renaming, atom: _ITSELF}, self._problem.content_numbers)
        return contents.of(self._problem.definitions[atom])

    def _extend(self, renaming: dict[int, int], atom: int, by_definition: Renaming) -> bool:
        """Send the atom to the one that has its renamed definition, and say whether one has."""
        image = by_definition.get(self._definition(atom, renaming))
        renaming[atom] = atom if image is None else image
        return image is not None


def _is_linear(identity: Identity) -> bool:
    return all(len(product.factors) < 2 and not product.roots for product in identity.products)


def _exchanges(statement: Statement) -> Iterator[dict[int, int]]:
    """The renamings of the variables that may generate symmetries."""
    shapes = [[int(size) for size in table.shape] for table in statement.parameters]
    entries = [
        _Entry(table, indices)
        for table, shape in enumerate(shapes)
        for indices in itertools.product(*map(range, shape))
    ]
    variables = {entry: variable for variable, entry in enumerate(entries)}
    for images in _permutations(shapes, entries):
        yield {variable: variables[image] for variable, image in enumerate(images)}


def _permutations(shapes: Sequence[list[int]], entries: Sequence[_Entry]) -> Iterator[list[_Entry]]:
    """Exchange two indices on some axes of one size, two tables of one shape, or a table's axes."""
    sizes = {(t, axis): size for t, shape in enumerate(shapes) for axis, size in enumerate(shape)}
    for size in sorted(set(sizes.values())):
        alike = [axis for axis in sizes if sizes[axis] == size][:_MOST_AXES]
        for count in range(1, len(alike) + 1):
            for axes in itertools.combinations(alike, count):
                for i, j in itertools.combinations(range(size), 2):
                    yield [_with_indices_swapped(entry, axes, {i: j, j: i}) for entry in entries]
    for s, t in itertools.combinations(range(len(shapes)), 2):
        if shapes[s] == shapes[t]:
            swap = {s: t, t: s}
            yield [_Entry(swap.get(table, table), indices) for table, indices in entries]
    for square, shape in enumerate(shapes):
        if len(shape) == 2 and len(set(shape)) == 1:
            yield [_Entry(t, indices[::-1] if t == square else indices) for t, indices in entries]


def _with_indices_swapped(
    entry: _Entry, axes: Collection[tuple[int, int]], swap: Mapping[int, int]
) -> _Entry:
    """`axes` are pairs of a table and one of its axes."""
    indices = (
        swap.get(index, index) if (entry.table, axis) in axes else index
        for axis, index in enumerate(entry.indices)
    )
    return _Entry(entry.table, tuple(indices))


def _group(generators: Sequence[Renaming]) -> list[Renaming]:
    """The group that they generate, breadth first, until there are enough."""
    found: list[Renaming] = [{}]
    for known in found:  # The list grows as it is read.
        if len(found) >= _MOST_SYMMETRIES:
            break
        for generator in generators:
            composed = {u: v for u in generator if (v := generator[known.get(u, u)]) != u}
            if composed not in found:
                found.append(composed)
    return found
