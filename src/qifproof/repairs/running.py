"""What a draft of a claim with quantifiers does at a point, as far as that can be known.

Its statement cannot be evaluated. So its steps are computed one by one, and a step that cannot be
computed counts as true, unless a verdict has shown that it fails there.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from qifproof.lemmas.restating import OutOfScope, Restating
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression
from qifproof.logic.statement import DEFINEDNESS, StepKind
from qifproof.provers.sampling.points import Point, Sizes
from qifproof.verification.mutation.changes import Assumption, Change, NewDomain, quantifiers_in
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.rerunning import computed, values_at

# The most elements of finite domains to go through, for one step at one point.
_MOST_CASES = 256


class _AtAPoint:
    def __init__(self, values: Restating) -> None:
        self._values, self._known = values, dict[Expression, Any]()

    def __getitem__(self, expression: Expression) -> Any:
        """None if it cannot be computed, or would take long."""
        if expression not in self._known:
            is_quick = self._cases(expression) <= _MOST_CASES
            self._known[expression] = computed(self._values, expression) if is_quick else None
        return self._known[expression]

    def _cases(self, expression: Expression) -> int:
        count = 1
        for part in quantifiers_in(expression):
            with suppress(OutOfScope):  # It has a new size, and will be refused.
                count *= self._values.domain(part.value.domain).how_many or 1
        return count


class Runs:
    def __init__(self, traced: Trace) -> None:
        self._traced = traced
        self._values: dict[tuple[Sizes, Point], _AtAPoint] = {}
        self._failures: dict[tuple[Sizes, Point], list[tuple[Draft, bool]]] = {}

    def learn(self, draft: Draft, sizes: Sizes, point: Point, *, is_undefined: bool) -> None:
        self._failures.setdefault((sizes, point), []).append((draft, is_undefined))

    def at(
        self, draft: Draft, asked: Sequence[Expression], sizes: Sizes, point: Point
    ) -> tuple[StepKind | None, list[Any]]:
        """The kind of the step that fails first, and the answers. An unknown answer is None."""
        if (sizes, point) not in self._values:
            arguments = self._traced.claim.at(sizes).arguments(point)
            self._values[sizes, point] = _AtAPoint(values_at(self._traced, arguments))
        values = self._values[sizes, point]
        failure = self._failure(draft, values) or self._known_failure(draft, sizes, point)
        return failure, [values[each] for each in asked]

    def _failure(self, draft: Draft, values: _AtAPoint) -> StepKind | None:
        for entry in draft.entries:
            if entry.condition is not None and values[entry.condition] is False:
                return entry.kind
        return None

    def _known_failure(self, draft: Draft, sizes: Sizes, point: Point) -> StepKind | None:
        for failed, is_undefined in self._failures.get((sizes, point), ()):
            if self._rewordings(failed) == self._rewordings(draft):
                return DEFINEDNESS if is_undefined else "conclusion"
        return None

    def _rewordings(self, draft: Draft) -> list[int]:
        """Two drafts that share these changes differ only in the inputs that they exclude."""
        return [id(change) for change in draft.changes if not self._excludes_inputs(change)]

    def _excludes_inputs(self, change: Change) -> bool:
        if isinstance(change, NewDomain):
            return change.variable in self._traced.claim.domains
        return isinstance(change, Assumption)
