"""The costly parts of the pages: proofs in words, and the files for Coq. No status rests on them.

Those of bundled lemmas change only with qifproof itself. So they are worked out once, side by
side, and kept in the user's cache.
"""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from qifproof.coq.project import SETTLED, Project
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import Definition
from qifproof.notation.layout import Line
from qifproof.notation.proofs.derivation import derivation
from qifproof.report import cache
from qifproof.report.garbage import collecting_only_new_objects
from qifproof.verification import expansions, store, workers
from qifproof.verification.results import Result

# Each worker has to load the library, which fewer jobs do not repay.
_LEAST_FOR_WORKERS, _SECONDS_FOR_A_JOB = 50, 3600
_VERSIONS_KEPT = 3

Certificates = Mapping[Claim, Any]


class Proof(NamedTuple):
    """In a `short` form, with the `symbols` that it brings in, and with every step."""

    short: list[Line]
    symbols: list[Definition]
    whole: list[Line]


class InCoq(NamedTuple):
    """The `files` to compile for one claim, in order; or else why it has `failed`."""

    files: Sequence[str] = ()
    negated: bool = False
    failed: str = ""


class Printouts(NamedTuple):
    proofs: dict[Claim, Proof]
    in_coq: dict[Claim, InCoq]
    coq_sources: dict[str, str]


class _Job(NamedTuple):
    printer: Callable[[Certificates], Any]
    certificates: Certificates

    @property
    def place(self) -> Path | None:
        """In the cache. An author's lemmas have none, since their code may reach anything."""
        if not all(map(is_bundled, self.certificates)):
            return None
        texts = (f"{c.id} {store.certificate_text(own)}" for c, own in self.certificates.items())
        return cache.place_of(self.printer.__name__, *texts)


def printouts(results: Mapping[Claim, Result], announce: Callable[[int], object]) -> Printouts:
    """`announce` is told the number of jobs, if there are many that the cache does not have."""
    settled = {
        claim: result.evidence.certificate
        for claim, result in results.items()
        if result.evidence.certificate and result.verdict in SETTLED
    }
    plain = [c for c in settled if results[c].certified and not trace(c).is_quantified]
    wholes = [claim for claim in settled if results[claim].parts]
    # The longest job is first, so that the others fill the time beside it.
    jobs = [
        _Job(_in_coq, settled),
        *(_Job(_proof, {claim: settled[claim]}) for claim in plain),
        *(_Job(_proofs_of_parts, {claim: settled[claim]}) for claim in wholes),
    ]
    done = iter(_done(jobs, announce))
    in_coq, sources = next(done)
    proofs = {claim: next(done) for claim in plain}
    for whole in wholes:
        proofs |= zip((part.claim for part in results[whole].parts), next(done), strict=True)
    return Printouts(proofs, dict(zip(settled, in_coq, strict=True)), sources)


def _proof(certificates: Certificates) -> Proof:
    [(claim, certificate)] = certificates.items()
    short, whole = (derivation(trace(claim), certificate, full=full) for full in (False, True))
    return Proof(short.lines, short.symbols, whole.lines)


def _proofs_of_parts(certificates: Certificates) -> list[Proof]:
    [(claim, certificate)] = certificates.items()
    argued, own = expansions.read(trace(claim), certificate)
    return [_proof({part: own[part]}) for part in argued.main.to_verify]


def _in_coq(certificates: Certificates) -> tuple[list[InCoq], dict[str, str]]:
    project = Project(certificates)
    for claim in certificates:
        project.add(claim)
    each = [
        InCoq(project.needed_for(claim), project.exported[claim].negated)
        if claim in project.exported
        else InCoq(failed=project.failed[claim])
        for claim in certificates
    ]
    return each, project.sources() if project.exported else {}


def _done(jobs: Sequence[_Job], announce: Callable[[int], object]) -> list[Any]:
    places = [job.place for job in jobs]
    missing = [job for job, at in zip(jobs, places, strict=True) if at and not cache.has(at)]
    if len(missing) >= _LEAST_FOR_WORKERS:
        announce(len(missing))
        _fill_cache(missing)
    cache.drop_old_versions()
    makers = (partial(job.printer, job.certificates) for job in jobs)
    return list(map(cache.kept, places, makers))


def _fill_cache(jobs: Sequence[_Job]) -> None:
    """What a worker fails at is left to this process, which then meets the error itself."""
    stop = workers.Stop()

    def run(job: _Job) -> None:
        by_id = {claim.id: certificate for claim, certificate in job.certificates.items()}
        task = (__name__, "print_to_cache", job.printer.__name__, by_id, job.place)
        with suppress(workers.WorkerFailure):
            workers.run(*task, seconds=_SECONDS_FOR_A_JOB, stop=stop)

    with suppress(OSError):
        cache.folder().mkdir(parents=True, exist_ok=True)
        threads = ThreadPoolExecutor(workers.CORES)
        try:
            list(threads.map(run, jobs))
        finally:
            stop.fire()
            threads.shutdown(cancel_futures=True)
            workers.close()


def print_to_cache(printer: str, by_id: Mapping[str, Any], place: Path) -> None:
    """In a worker, which has its own copy of each bundled claim."""
    with collecting_only_new_objects():
        certificates = {_bundled()[name]: certificate for name, certificate in by_id.items()}
        cache.kept(place, partial(globals()[printer], certificates))


@lru_cache(maxsize=1)
def _bundled() -> dict[str, Claim]:
    return {claim.id: claim for claim in select([], slow=True)}
