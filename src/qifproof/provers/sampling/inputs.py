"""The inputs on which a lemma is tested, each with what its statement says there.

None of this runs the lemma's function, so a worker can prepare the inputs.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from qifproof.checker.points import first_failure
from qifproof.lemmas.domains import Domain
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.kinks import ConvexVariable, convex_variables, with_kinks
from qifproof.provers.sampling.networks import Choose
from qifproof.provers.sampling.points import Point, Sizes, draw, draw_allowed, up_to_hypotheses


class Sample(NamedTuple):
    sizes: Sizes
    point: Point

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for equal samples. A fraction is slow to hash."""
        return self.sizes, *(entry.as_integer_ratio() for entry in self.point)


class Case(NamedTuple):
    """A sample, and the step of the statement that first fails on it, if exact arithmetic tells."""

    sample: Sample
    failed: int | None = None
    undecided: bool = False


def case_at(instance: Statement, sample: Sample) -> Case:
    """The `instance` is the statement at the sample's sizes."""
    try:
        return Case(sample, first_failure(instance, sample.point))
    except Undecided:
        return Case(sample, undecided=True)


class _Instance(NamedTuple):
    statement: Statement
    hypotheses: Statement
    domains: Sequence[Domain]
    functions: Sequence[ConvexVariable]


class Inputs:
    """For each seed, a point at one of the sizes that `anchors` has. Most meet the hypotheses.

    The anchors are known to meet them. The seed 0 gives the simplest point.
    """

    def __init__(
        self,
        statement: Statement,
        domains: Sequence[Domain],
        anchors: Mapping[Sizes, Sequence[Point]],
    ) -> None:
        self._statement, self._domains, self._anchors = statement, domains, anchors
        self._assumes = any(step.kind == "assume" for step in statement.steps)
        self._instances: dict[Sizes, _Instance] = {}
        self._too_large: set[Sizes] = set()
        self._cases: dict[object, Case] = {}
        self._by_seed: dict[int, Case] = {}

    def __call__(self, seed: int) -> Case:
        if seed not in self._by_seed:
            self._by_seed[seed] = self.case(self._sample(seed))
        return self._by_seed[seed]

    def take(self, prepared: Iterable[Case]) -> None:
        """The cases of the first seeds, which a copy of this has worked out."""
        self._by_seed.update(enumerate(prepared))

    def case(self, sample: Sample) -> Case:
        if (key := sample.key) not in self._cases:
            self._cases[key] = case_at(self._instance(sample.sizes).statement, sample)
        return self._cases[key]

    def _sample(self, seed: int) -> Sample:
        choose: Choose = random.Random(seed).randrange if seed else lambda bound: 0
        options = list(self._anchors)
        drawn = [options[choose(len(options))]] if len(options) > 1 else []
        # The first sizes are the fallback, in case the drawn ones give no point that is allowed.
        for sizes in (*filter(self._can_be_written_out, drawn), options[0]):
            _, hypotheses, domains, functions = self._instance(sizes)
            if not self._assumes:
                break
            point = draw_allowed(hypotheses, domains, self._anchors[sizes], choose, functions)
            if point is not None:
                return Sample(sizes, point)
        return Sample(sizes, with_kinks(functions, draw(domains, choose), choose))

    def _can_be_written_out(self, sizes: Sizes) -> bool:
        if sizes not in self._too_large:
            try:
                self._instance(sizes)
            except PastLimit:
                self._too_large.add(sizes)
        return sizes not in self._too_large

    def _instance(self, sizes: Sizes) -> _Instance:
        """Writing one out costs more than a few points do, so it waits until a seed asks for it."""
        if sizes not in self._instances:
            statement = at_sizes(self._statement, sizes)
            given = dict(zip(self._statement.sizes, sizes, strict=True))
            self._instances[sizes] = _Instance(
                statement,
                up_to_hypotheses(statement),
                [domain.at(given) for domain in self._domains],
                convex_variables(statement),
            )
        return self._instances[sizes]
