"""What the four checks said of a claim in an earlier run, so that they need not run again.

A record never gives a verdict. That comes from replaying the stored evidence in this run, and the
record only fills in the four checks beside it. So a record that is lost, damaged or out of date
costs time, and nothing else.

Each claim has one file in the user's cache, which is replaced whole. Its `key` is a digest of all
that the checks depend on. What the claim cites is no part of it: the certificate has the digest of
each cited lemma, and the checker wants a theorem with that digest in every run.
"""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from qifproof.caching import cache_folder
from qifproof.files import write_whole
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Unfinished, trace
from qifproof.seals import seal_of, sealed, unsealed
from qifproof.verification import fingerprints, store
from qifproof.verification.examination import NEW_CERTIFICATE, STORED_CERTIFICATE
from qifproof.verification.results import PASSING, Result
from qifproof.verification.solving import SOLVERS

FORMAT, VERSION = "qifproof-checks", 1
_KEPT_SECONDS = 30 * 24 * 3600


class Record(NamedTuple):
    """The members of a `Result` that only the four checks can give, and the verdict beside them."""

    verdict: str
    checks: Mapping[str, str]
    details: Mapping[str, str]
    routes: Mapping[str, str | None]
    identities_expanded: int
    solver_sizes: Mapping[str, int]
    held_at: tuple[Mapping[str, int], ...]
    parts: tuple["Record", ...]

    def fits(self, replayed: Result) -> bool:
        """Whether this run has come to the same verdict from the stored evidence."""
        if not _rests_on_evidence(replayed) or replayed.verdict != self.verdict:
            return False
        same_count = len(self.parts) == len(replayed.parts)
        return same_count and all(map(Record.fits, self.parts, replayed.parts))

    def completing(self, replayed: Result) -> Result:
        details = dict(self.details)
        if details["sympy"] == NEW_CERTIFICATE:
            details["sympy"] = STORED_CERTIFICATE
        return replace(
            replayed,
            checks=self.checks,
            details=details,
            routes=self.routes,
            identities_expanded=self.identities_expanded,
            solver_sizes=self.solver_sizes,
            held_at=self.held_at,
            parts=tuple(map(Record.completing, self.parts, replayed.parts)),
            from_earlier_run=True,
        )


def _rests_on_evidence(result: Result) -> bool:
    """No other result can be had again without the provers."""
    refuted = result.verdict in ("refuted", "undefined")
    return (result.certified or refuted) and not result.timed_out


def _members(result: Result) -> dict[str, Any]:
    members = {name: getattr(result, name) for name in Record._fields}
    return members | {"parts": list(map(_members, result.parts))}


def _record(members: Mapping[str, Any]) -> Record:
    record = Record(*(members[name] for name in Record._fields))
    if not list(record.checks) == list(record.details) == list(PASSING):
        raise ValueError("it has other checks")
    return record._replace(
        held_at=tuple(members["held_at"]), parts=tuple(map(_record, members["parts"]))
    )


def written(result: Result, key: str) -> bytes:
    members = {"format": FORMAT, "version": VERSION, "key": key, **_members(result)}
    return sealed(json.dumps(members).encode() + b"\n", "record.json")


def read(data: bytes, key: str) -> Record | None:
    """None unless it is as it was written, in this version and under this key."""
    if (seal := seal_of(data)) and seal.intact:
        with suppress(ValueError, LookupError, TypeError):
            members = json.loads(unsealed(data))
            if (members["format"], members["version"], members["key"]) == (FORMAT, VERSION, key):
                return _record(members)
    return None


class EarlierRuns:
    """The records of these claims, which have been traced, under the options in `settings`.

    Unless it `writes`, it only deletes those that the run contradicts. A cache that cannot be read
    or written is as good as an empty one.
    """

    def __init__(self, claims: Iterable[Claim], settings: object, *, writes: bool) -> None:
        self._folder, self._writes = cache_folder() / "checks", writes
        common = fingerprints.of_the_tool(), SOLVERS, settings
        # Taken before any check runs a lemma on numbers, which may fill the author's caches.
        self._fingerprints = {
            claim: fingerprints.digest((common, own))
            for claim in claims
            if (own := _fingerprint(claim))
        }
        self._has_written = False

    def record_of(self, claim: Claim) -> Record | None:
        with suppress(OSError):
            if claim in self._fingerprints:
                return read(self._path(claim).read_bytes(), self._key(claim))
        return None

    def update(self, result: Result, *, is_stored: bool) -> None:
        """With the result of the four checks. `is_stored` says that its evidence is up to date."""
        claim = result.claim
        with suppress(OSError):
            if not _rests_on_evidence(result):
                # It may be a conflict with a prover, which no replay would show again.
                self._path(claim).unlink()
            elif self._writes and is_stored and claim in self._fingerprints:
                write_whole(self._path(claim), written(result, self._key(claim)))
                self._has_written = True

    def drop_the_oldest(self) -> None:
        """Or the records of claims that are gone would stay for good."""
        for path in self._folder.glob("*.json") if self._has_written else ():
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()

    def _path(self, claim: Claim) -> Path:
        place = str(Path(claim.location.file).resolve()), claim.id
        return self._folder / f"{fingerprints.digest(place)}.json"

    def _key(self, claim: Claim) -> str:
        evidence = store.read(store.certificate_path(claim)), store.read(store.script_path(claim))
        return fingerprints.digest((self._fingerprints[claim], evidence))


def _fingerprint(claim: Claim) -> tuple[str, ...] | None:
    """Of its code and of what that says, with the hints and the lemmas that it uses."""
    try:
        statement = trace(claim).statement
    except Unfinished:
        return None
    code = fingerprints.of_the_code(claim)
    return (code, statement.digest, statement.argued.digest) if code else None
