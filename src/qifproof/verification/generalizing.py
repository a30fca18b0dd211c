"""Proving a claim of fixed size by its proof for every size, whose cost is the same at any size.

The claim is traced again with names for its sizes. Nothing rests on that trace: the certificate
carries its statement, and the checker shows that this implies the claim.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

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
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER
from qifproof.verification.workers import Stop, WorkerFailure

# At size 2, the proofs that are found this way save less than the failed searches cost.
_LEAST_SIZE = 3
# In seconds' worth of work. Most proofs that are found at all take less than the least. But the
# more variables, the less hope is left for the search at the fixed size.
_LEAST_WORK, _VARIABLES_FOR_A_SECOND, _SHARE_OF_THE_LIMIT = 0.4, 20, 1 / 4
_LEAST_WORK_WITH_LAWS = 5
_SAMPLED_SIZES, _DRAWS, _MORE_DRAWS = (1, 2, 3, 4), 6, 40
_GRACE = 1.0


def proofs_for_every_size(traced: Trace, seconds: float, stop: Stop) -> Any:
    """The `proofs` of a certificate for this claim, or None."""
    claimed = traced.statement
    if claimed.sizes or all(int(n) < _LEAST_SIZE for _, shape in claimed.parameters for n in shape):
        return None
    least = _LEAST_WORK_WITH_LAWS if mentions(claimed, *IRRATIONAL) else _LEAST_WORK
    worth = max(least, (len(claimed.variables) / _VARIABLES_FOR_A_SECOND) ** 2)
    share = min(worth, _SHARE_OF_THE_LIMIT * seconds)
    for named, data in _implying(traced):
        general, _ = embedded(claimed, data)
        if (met := _sizes_with_examples(named, general)) is None:
            continue
        try:
            job = (PROVER, "find_proofs", general, (), share, list(named.domains.values()))
            found, _ = workers.run(*job, seconds=seconds + _GRACE, stop=stop)
        except WorkerFailure:
            return None
        if found.open is None:
            # Where no input meets the hypotheses, a solver's recheck would say nothing.
            return data | {"proofs": found.proofs, "recheck": min(met - {1}, default=2)}
        share /= 2
    return None


def _implying(traced: Trace) -> Iterator[tuple[Claim, dict[str, Any]]]:
    """The claim on named sizes and its statement as data, wherever that would imply the claim."""
    for shapes in namings(traced.claim):
        for retraced in retraces(traced.claim, shapes):
            data = statement_data(retraced.statement, traced.statement)
            try:
                steps_needed(traced.statement, *embedded(traced.statement, data))
            except (Rejected, PastLimit, RecursionError):
                continue
            yield retraced.claim, data


def _sizes_with_examples(named: Claim, general: Statement) -> set[int] | None:
    """Those at which a few draws meet the hypotheses; but None if one fails the statement."""
    found = set[int]()
    with suppress(PastLimit, Rejected, Undecided):
        for size in _SAMPLED_SIZES:
            sizes = (size,) * len(general.sizes)
            instance, domains = at_sizes(general, sizes), list(named.at(sizes).domains.values())
            points = sample(instance, domains, _DRAWS) or sample(instance, domains, _MORE_DRAWS)
            if any(first_failure(instance, point) is not None for point in points):
                return None
            found |= {size} if points else set()
    return found
