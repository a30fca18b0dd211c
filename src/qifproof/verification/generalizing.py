"""Proving a claim of fixed size by its proof for every size, whose cost is the same at any size.

The claim is traced again with names for its sizes. Nothing rests on that trace: the certificate
carries its statement, and the checker shows that this implies the claim.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from qifproof.checker.embedded import embedded
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.checker.specializing import steps_needed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.naming import namings, retraces
from qifproof.lemmas.tracing import Trace
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.encoding import statement_data
from qifproof.provers.sampling.points import sample
from qifproof.verification.citations import Known
from qifproof.verification.searching import search
from qifproof.verification.workers import Stop, WorkerFailure

# At size 2, the proofs that are found this way save less than the failed searches cost.
_LEAST_SIZE = 3
# Most general proofs that are found at all take less than these seconds' worth of work.
_LEAST_SECONDS, _LEAST_SECONDS_WITH_LAWS = 0.4, 5
# The search at a fixed size gets harder with more variables, so the general one then gets longer.
_VARIABLES_FOR_A_SECOND = 20
_MOST_SHARE = 1 / 4  # of the time-out
_SAMPLED_SIZES, _DRAWS, _MORE_DRAWS = (1, 2, 3, 4), 6, 40
_DEFAULT_RECHECK_SIZE = 2


class _Generalization(NamedTuple):
    """The claim on named sizes, and its statement as a certificate carries it."""

    traced: Trace
    data: dict[str, Any]


def proofs_for_every_size(
    traced: Trace, known: Known | None, seconds: float, stop: Stop, *, first: bool
) -> Any:
    """The `proofs` of a certificate for this claim, or None.

    The `first` try is a short one. The other comes once the search at the fixed size has failed.
    """
    claimed = traced.statement
    is_small = all(
        int(n) < _LEAST_SIZE for _, shape in claimed.parameters for n in shape if not claimed.sizes
    )
    if claimed.sizes or (first and is_small):
        return None
    budget = min(_seconds_worth_trying(claimed) if first else math.inf, _MOST_SHARE * seconds)
    for retraced, data in _generalizations(traced):
        general, _ = embedded(claimed, data)
        with_examples = _sizes_with_examples(retraced.claim, general)
        if with_examples is None:
            continue
        try:
            found = search(retraced, general, known, (), budget, stop)
        except WorkerFailure:
            return None
        if found.open is None:
            # At a size where no input meets the hypotheses, a solver's recheck would say nothing.
            recheck = min(with_examples - {1}, default=_DEFAULT_RECHECK_SIZE)
            return data | {"proofs": found.proofs, "recheck": recheck}
        budget /= 2
    return None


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


def _sizes_with_examples(named: Claim, general: Statement) -> set[int] | None:
    """The small sizes at which a draw meets the hypotheses, or None if a draw is a failure."""
    found = set[int]()
    with suppress(PastLimit, Rejected, Undecided):
        for size in _SAMPLED_SIZES:
            sizes = (size,) * len(general.sizes)
            instance, domains = at_sizes(general, sizes), list(named.at(sizes).domains.values())
            points = sample(instance, domains, _DRAWS)
            if not points:
                points = sample(instance, domains, _MORE_DRAWS)
            if any(first_failure(instance, point) is not None for point in points):
                return None
            if points:
                found.add(size)
    return found
