"""Running the four checks on a claim about random variables of every size.

A law has a cell for each combination of values, so only a few sizes can be written out. Most such
claims are settled by a linear program, or else fail on functions of a few bits.
"""

import random
from collections.abc import Callable
from functools import cached_property

from qifproof.lemmas.tracing import Trace
from qifproof.provers.sampling.points import Sizes
from qifproof.provers.work import Work
from qifproof.verification.examination import Examination
from qifproof.verification.exploring import AMONG_FUNCTIONS
from qifproof.verification.sizes import GeneralExamination

_SIZES_DRAWN, _SIZES_TO_DRAW_FROM, _MOST_CELLS = 200, (1, 2, 2, 2, 3, 3, 4), 24
_HUNTING_SHARE, _BRIEF_SHARE = 1 / 8, 1 / 30  # of the time-out
_FEW_SIZES, _FIRST_DRAWS = 3, 3


class LawExamination(GeneralExamination):
    sizes_tested, sizes_surveyed_first = 6, 0
    # The sizes of a counterexample among functions. It is easier to read than any at smaller sizes.
    _simplest: Sizes | None = None

    @cached_property
    def _sizes(self) -> list[Sizes]:
        """With many names, the sizes of least sum would leave nearly every variable a constant."""
        count, chance = len(self.claimed.sizes), random.Random(0)
        drawn = (tuple(chance.choices(_SIZES_TO_DRAW_FROM, k=count)) for _ in range(_SIZES_DRAWN))
        small = (sizes for sizes in drawn if self._cells_at(sizes) <= _MOST_CELLS)
        larger = ((*[2] * k, size, *[2] * (count - k - 1)) for size in (3, 4) for k in range(count))
        usual = super()._sizes if count <= _FEW_SIZES else [(3,) * count]
        return list(dict.fromkeys([(2,) * count, *small, *larger, *usual]))

    def _is_plainly_vacuous(self) -> bool:
        """By Shannon's inequalities. To find that no size has an example would take far longer."""
        if self.has_certificate or self._refuted:
            return False
        # If this is past a limit, no size could give an example, and the claim is refused.
        points = self.points_at(self._sizes[0])
        points.draw(_FIRST_DRAWS)
        return not (points.example or points.failing) and self._refutes_hypotheses(
            share=_BRIEF_SHARE
        )

    def _cells_at(self, sizes: Sizes) -> int:
        return sum(domain.count for domain in self.traced.domains_at(sizes) if domain.labels)

    def _hunt_among_simple_cases(self, has_proof: Callable[[], bool]) -> None:
        if not (has_proof() or self._refuted or self._fails_on_functions):
            for points in self._instances(self._sizes_with_examples[:1]):
                with self._busy_with("counterexample hunt"):
                    points.hunt_among_functions()

    @cached_property
    def _fails_on_functions(self) -> bool:
        """Whether it is a claim about entropies alone, and the hunt has found such a failure."""
        # numpy is slow to import, and a claim that is proved needs no hunt.
        from qifproof.provers.sampling.functions import failures_of_entropies

        work = Work.worth(_HUNTING_SHARE * self.seconds)
        with self._busy_with("counterexample hunt"):
            for sizes, point in failures_of_entropies(self.claimed, self.traced.domains, work):
                self._stop.check()
                if self.points_at(sizes).prefer(point, AMONG_FUNCTIONS):
                    self._simplest = sizes
                    self.focus(sizes)
                    return True
        return False

    def _focus_on_failure(self) -> None:
        if self._simplest is None:
            super()._focus_on_failure()

    def _shrink_the_sizes(self) -> None:
        if not self._fails_on_functions:
            super()._shrink_the_sizes()


def examination_for(traced: Trace) -> type[Examination]:
    if not traced.claim.sizes:
        return Examination
    return LawExamination if traced.claim.has_a_law else GeneralExamination
