"""Proving a claim of fixed size by its proof for every size, whose cost is the same at any size.

The claim is traced again with names for its sizes. Nothing rests on that trace: the certificate
carries its statement, and the checker shows that this implies the claim.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from qifproof.checker.embedded import embedded
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.checker.specializing import steps_needed
from qifproof.lemmas.naming import namings, retraces
from qifproof.lemmas.tracing import Trace
from qifproof.logic.instances import MOST_AXES_OF_A_TABLE, PastLimit, at_sizes
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.citing.index import Stages
from qifproof.provers.encoding import statement_data
from qifproof.provers.outcome import Found
from qifproof.provers.sampling.points import Point, sample
from qifproof.verification.citations import Known
from qifproof.verification.searching import search
from qifproof.verification.workers import Stop, WorkerFailure

# At size 2, the proofs that are found this way save less than the failed searches cost.
_LEAST_SIZE = 3
# Most general proofs that are found at all take less than these seconds' worth of work.
_LEAST_SECONDS, _LEAST_SECONDS_WITH_LAWS = 0.4, 5
_SECONDS_TO_CITE_IN_ALGEBRA = 2  # A third of it goes to citing.
# The search at a fixed size gets harder with more variables, so the general one then gets longer.
_VARIABLES_FOR_A_SECOND = 20
_MOST_SHARE = 1 / 4  # of the time-out
_SAMPLED_SIZES, _DRAWS, _MORE_DRAWS = (1, 2, 3, 4), 6, 40
_DEFAULT_RECHECK_SIZE, _MOST_CELLS_SAMPLED = 2, 32


class _Generalization(NamedTuple):
    """The claim on named sizes, and its statement as a certificate carries it."""

    traced: Trace
    data: dict[str, Any]


def search_at_any_size(
    traced: Trace, known: Known, samples: Sequence[Point], seconds: float, stop: Stop
) -> Found:
    """Proofs for every size or at the claim's own, with the quickest searches first."""
    general, stages = Generalizer(traced, known, seconds, stop), Stages.ALL
    if proofs := general.by_citation():
        return Found(proofs)
    if general.is_slow:
        found = search(traced, traced.statement, known, samples, seconds, stop, Stages.CITING)
        if not found.open:
            return found
        stages = Stages.OTHERS
    if proofs := general.briefly():
        return Found(proofs)
    found = search(traced, traced.statement, known, samples, seconds, stop, stages)
    return Found(proofs) if found.open and (proofs := general.at_length()) else found


class Generalizer:
    """Each search gives the `proofs` of a certificate for the claim, or None."""

    def __init__(self, traced: Trace, known: Known | None, seconds: float, stop: Stop) -> None:
        self._claimed, self._known, self._stop = traced.statement, known, stop
        self._most_seconds = _MOST_SHARE * seconds
        self._ways = iter(()) if self._claimed.sizes else _ways_worth_trying(traced)
        sizes = (n for _, shape in self._claimed.parameters for n in shape)
        self._is_large = any(isinstance(n, int) and n >= _LEAST_SIZE for n in sizes)
        self._is_large |= any(len(s) > MOST_AXES_OF_A_TABLE for _, s in self._claimed.parameters)

    @property
    def is_slow(self) -> bool:
        """Whether even the brief search takes seconds, as with logarithms on large tables."""
        return self._is_large and not self._claimed.sizes and mentions(self._claimed, *IRRATIONAL)

    def by_citation(self) -> Any:
        seconds = math.inf if self.is_slow else _SECONDS_TO_CITE_IN_ALGEBRA
        return self._proofs(seconds, Stages.CITING) if self._is_large else None

    def briefly(self) -> Any:
        seconds = _seconds_worth_trying(self._claimed)
        return self._proofs(seconds, Stages.OTHERS) if self._is_large else None

    def at_length(self) -> Any:
        return self._proofs(math.inf, Stages.OTHERS if self.is_slow else Stages.ALL)

    def _proofs(self, seconds: float, stages: Stages) -> Any:
        seconds = min(seconds, self._most_seconds)
        # Each way is traced and sampled when a search first reaches it, and kept for later ones.
        self._ways, ways = itertools.tee(self._ways)
        for (retraced, data), general, recheck in ways:
            try:
                found = search(retraced, general, self._known, (), seconds, self._stop, stages)
            except WorkerFailure:
                return None
            if found.open is None:
                return data | {"proofs": found.proofs, "recheck": recheck}
            seconds /= 2
        return None


def _ways_worth_trying(traced: Trace) -> Iterator[tuple[_Generalization, Statement, int]]:
    """Those that no draw refutes, each with its statement and the size for the solvers' recheck."""
    for each in _generalizations(traced):
        general, _ = embedded(traced.statement, each.data)
        if (with_examples := _sizes_with_examples(each.traced, general)) is not None:
            # At a size where no input meets the hypotheses, a solver's recheck would say nothing.
            yield each, general, min(with_examples - {1}, default=_DEFAULT_RECHECK_SIZE)


def _seconds_worth_trying(claimed: Statement) -> float:
    least = _LEAST_SECONDS_WITH_LAWS if mentions(claimed, *IRRATIONAL) else _LEAST_SECONDS
    return max(least, (len(claimed.variables) / _VARIABLES_FOR_A_SECOND) ** 2)


def _generalizations(traced: Trace) -> Iterator[_Generalization]:
    """Each way to name the sizes that gives a statement which implies the claim."""
    for shapes in namings(traced.claim):
        for retraced in retraces(traced.claim, shapes):
            data = statement_data(retraced.statement, traced.statement)
            try:
                steps_needed(traced.statement, *embedded(traced.statement, data))
            except (Rejected, PastLimit, RecursionError):
                continue
            yield _Generalization(retraced, data)


def _sizes_with_examples(named: Trace, general: Statement) -> set[int] | None:
    """The small sizes at which a draw meets the hypotheses, or None if a draw is a failure."""
    found = set[int]()
    with suppress(PastLimit, Rejected, Undecided):
        for size in _SAMPLED_SIZES:
            sizes = (size,) * len(general.sizes)
            domains = named.domains_at(sizes)
            if (
                named.claim.has_a_law
                and found - {1}
                and sum(d.count for d in domains) > _MOST_CELLS_SAMPLED
            ):
                break
            instance = at_sizes(general, sizes)
            points = sample(instance, domains, _DRAWS)
            if not points:
                points = sample(instance, domains, _MORE_DRAWS)
            if any(first_failure(instance, point) is not None for point in points):
                return None
            if points:
                found.add(size)
    return found
