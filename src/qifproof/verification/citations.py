"""Which lemmas a claim may cite unasked, and which claims a certificate does cite.

A claim may cite the core, and its author's own lemmas that were declared before it. So no lemma
can come to wait for itself, however indirectly.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from qifproof.checker.arguments import lemmas_cited
from qifproof.checker.polynomials import Rejected
from qifproof.checker.theorems import Theorem
from qifproof.errors import QifproofError
from qifproof.expansion.laws import on_copies
from qifproof.lemmas.declarations import declared_so_far
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import LIBRARY, is_bundled
from qifproof.lemmas.loading import is_hidden, load
from qifproof.lemmas.mentions import mentions_in
from qifproof.lemmas.tracing import Trace, trace, uses_of
from qifproof.provers.citing.index import CORE, Background, Citable, Stages, citable, core
from qifproof.verification import store
from qifproof.verification.limits import Allowance, OutOfTime
from qifproof.verification.workers import Stop

_MOST_OWN, _SECONDS_TO_TRACE = 100, 1.0


def _file(claim: Claim) -> Path:
    return Path(claim.location.file).resolve()


def claims_cited(claim: Claim, certificate: Any) -> list[Claim]:
    """Those that the claim's certificate cites. Each must still have its digest."""
    found: dict[Claim, None] = {}
    for name, digest, file in (each for p in _proofs_in(certificate) for each in lemmas_cited(p)):
        candidates = _in_the_library(name) if file is None else _of_the_author(claim, file)
        alike = (each for each in candidates if each.id == name and _digest(each) == digest)
        if (cited := next(alike, None)) is None:
            where = "the library has" if file is None else "there is"
            raise Rejected(f"cite: {where} no lemma {name!r:.80} with this digest")
        found[cited] = None
    for move in certificate.get("expansion", ()) if isinstance(certificate, dict) else ():
        if move[0] == "lemma":
            found[on_copies(claim)[move[1]]] = None
    return list(found)


def _proofs_in(certificate: Any) -> Iterator[Any]:
    """Its own, or those of its parts and of its example's."""
    if isinstance(certificate, dict):
        if "counterexample" not in certificate:
            yield certificate.get("proofs")
        for inner in (*certificate.get("parts", ()), certificate.get("example")):
            yield from _proofs_in(inner)


def _digest(claim: Claim) -> str | None:
    with suppress(QifproofError):
        return trace(claim).statement.digest
    return None


def _claims_in(path: Path) -> list[Claim]:
    return [claim for lemma in load(path, Lemma) for claim in lemma.claims]


def _in_the_library(name: str) -> list[Claim]:
    """Of the core, only one file is run."""
    return _claims_in(CORE / core()[name].file if name in core() else LIBRARY)


def _of_the_author(claim: Claim, file: str) -> Iterator[Claim]:
    """A certificate can make it run a lemma file of the claim's own folder, and nothing else."""
    yield from _beside(claim)
    path = (_file(claim).parent / file).resolve()
    if file and _is_a_neighbour(claim, path) and path.is_file():
        with suppress(QifproofError):
            yield from _claims_in(path)


def _is_a_neighbour(claim: Claim, path: Path) -> bool:
    folder = store.project_folder(_file(claim))
    inside = path.is_relative_to(folder) and path.suffix == ".py"
    return inside and not any(is_hidden(Path(part)) for part in path.relative_to(folder).parts)


def _beside(claim: Claim) -> list[Claim]:
    """Those that its file declares or imports."""
    named = (
        value for value in list(claim.definition.__globals__.values()) if isinstance(value, Lemma)
    )
    declared = declared_so_far(Lemma).get(claim.location.file, [])
    return list({each: None for lemma in (*named, *declared) for each in lemma.claims})


class Known:
    """What one claim can rest on. `theorems` are those that it has been given so far.

    `in_the_run` are the claims that are verified with it, and `prove` gives a claim's theorem, if
    that is certified.
    """

    def __init__(
        self,
        claim: Claim,
        theorems: Iterable[Theorem],
        prove: Callable[[Claim], list[Theorem]],
        in_the_run: Sequence[Claim] = (),
    ) -> None:
        self._claim, self._prove, self._in_the_run = claim, prove, in_the_run
        self.theorems = list(theorems)
        self._unproved: set[str] = set()

    def background(self, traced: Trace, stages: Stages = Stages.ALL) -> Background:
        """For a search on this trace, which is the claim's at its own sizes or at others."""
        own = tuple(self._own.values())
        return Background(mentions_in(traced), own, self._place, frozenset(self._unproved), stages)

    @cached_property
    def _place(self) -> int | None:
        """Where it is in the core, if it is there. One that is not yet indexed starts its file.

        A claim with quantifiers is never cited unasked, so its parts may cite all of the core.
        """
        file = _file(self._claim)
        if file.parent != CORE or self._claim.whole:
            return None
        ids = list(core())
        earlier = sum(each.file < file.name for each in core().values())
        return ids.index(self._claim.id) if self._claim.id in ids else earlier

    @cached_property
    def _own(self) -> dict[Claim, Citable]:
        claim, found = self._claim, dict[Claim, Citable]()
        if is_bundled(claim):
            return found
        neighbours = [each for each in self._in_the_run if _is_a_neighbour(claim, _file(each))]
        candidates = dict.fromkeys([*_beside(claim), *neighbours])
        earlier = (each for each in candidates if each.serial < claim.serial)
        usable = [
            e
            for e in earlier
            if e.expect == "proved" and e.name != claim.name and not is_bundled(e)
        ]
        for each in sorted(usable, key=lambda each: each.serial)[-_MOST_OWN:]:
            # A mistake in another lemma is no reason to leave this one unproved.
            with suppress(QifproofError, OutOfTime):
                rests_on = Allowance(_SECONDS_TO_TRACE).run(partial(uses_of, [each]), Stop())
                traced = trace(each)
                if all(
                    used.serial < claim.serial or is_bundled(used) for used in rests_on
                ) and not (traced.remarks or traced.is_quantified):
                    found[each] = citable(traced, file=self._way_to(each))
        return found

    def _way_to(self, other: Claim) -> str:
        """Its file, from this claim's folder. One that is imported from elsewhere needs none."""
        ours, theirs = _file(self._claim), _file(other)
        if ours == theirs or not _is_a_neighbour(self._claim, theirs):
            return ""
        return Path(os.path.relpath(theirs, ours.parent)).as_posix()

    def claim_with(self, digest: str) -> Claim | None:
        """The lemma that the search knows by this digest."""
        for claim, lemma in self._own.items():
            if lemma.theorem["digest"] == digest:
                return claim
        names = (name for name, each in core().items() if each.lemma.theorem["digest"] == digest)
        return next((c for name in names for c in _in_the_library(name) if c.id == name), None)

    def supports(self, proofs: Any) -> bool:
        """Whether all that they cite is certified. What is not is left out of later searches."""
        for digest in dict.fromkeys(digest for _, digest, _ in lemmas_cited(proofs)):
            cited = self.claim_with(digest)
            theorems = self._prove(cited) if cited and _digest(cited) == digest else []
            if not theorems:
                self._unproved.add(digest)
                return False
            self.theorems += theorems
        return True
