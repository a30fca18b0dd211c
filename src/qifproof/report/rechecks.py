"""The evidence of each claim as files, with the commands that recheck them."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from qifproof.checker.certificate import parse
from qifproof.checker.polynomials import Rejected
from qifproof.coq.project import COMPILE, PRELUDE
from qifproof.lemmas.lemma import Claim
from qifproof.notation.summary import targets_of
from qifproof.provers.smt.queries import BY_LEMMAS
from qifproof.provers.smt.script import expected_answers, routes_in
from qifproof.report import dependencies
from qifproof.report.downloads import Downloads
from qifproof.report.pages import Pages
from qifproof.report.printouts import Printouts
from qifproof.verification import store
from qifproof.verification.migration import in_todays_form
from qifproof.verification.replay import tallied
from qifproof.verification.stored import Replayed

_MOST_ANSWERS = 3
_FOLDER, _COQ_FOLDER = "evidence", "evidence/coq"


class Recheck(NamedTuple):
    """The addresses to download, by label; a command that reads them; and what it prints."""

    downloads: dict[str, str]
    about: str
    command: str
    output: str


class Evidence:
    def __init__(self, pages: Pages, printed: Printouts) -> None:
        self._pages, self._in_coq = pages, printed.in_coq
        self._texts = {f"{_COQ_FOLDER}/{name}": text for name, text in printed.coq_sources.items()}
        # Whoever replays a claim needs the certificates of these as files too.
        self._not_stored: set[Claim] = set()
        for claim, result in pages.results.items():
            certificate, script = result.evidence
            if certificate:
                self._texts[self._file(claim, ".json")] = store.certificate_text(certificate)
                script = script or store.read_script(claim)
                if not _is_stored(claim, certificate):
                    self._not_stored.add(claim)
            if script:
                self._texts[self._file(claim, ".smt2")] = script
        self.downloads = Downloads(self._texts)

    def _file(self, claim: Claim, suffix: str) -> str:
        return f"{_FOLDER}/{self._pages.names[claim]}{suffix}"

    def targets(self, claim: Claim) -> str:
        """The arguments that name it in a command."""
        return shlex.join(targets_of(claim, self._pages.folder.path.parent))

    def rechecks(self, claim: Claim) -> Iterator[Recheck]:
        if self._file(claim, ".json") in self._texts:
            yield self._replaying(claim)
        if self._file(claim, ".smt2") in self._texts:
            yield self._solving(claim)
        if claim in self._in_coq and not self._in_coq[claim].failed:
            yield self._compiling(claim)

    def _recheck(self, files: dict[str, str], about: str, *commands: str, output: str) -> Recheck:
        addresses = {label: self.downloads.address(name) for label, name in files.items()}
        return Recheck(addresses, about, " && ".join(commands), output)

    def _replaying(self, claim: Claim) -> Recheck:
        files = {"Certificate": self._file(claim, ".json")}
        for used in dependencies.below(claim, self._pages.uses):
            if used is not claim and used in self._not_stored:
                files[f"Certificate of {used.id}"] = self._file(used, ".json")
        # `replay` reads a compressed file as it is.
        saved = map(self.downloads.saved_as, files.values())
        options = shlex.join(part for name in saved for part in ("--certificate", name))
        return self._recheck(
            files,
            "The independent checker redoes it in exact arithmetic, with no solver.",
            f"qifproof replay {self.targets(claim)} {options}",
            output=tallied({claim: Replayed(self._pages.results[claim].verdict)}),
        )

    def _solving(self, claim: Claim) -> Recheck:
        file = self._file(claim, ".smt2")
        script, name = self._texts[file], shlex.quote(file.removeprefix(f"{_FOLDER}/"))
        scope = " It is the claim at one size only." * bool(claim.sizes)
        about = (
            "Each query asks for an input on which one step fails, so “unsat” confirms that step "
            f"and “sat” refutes it.{scope} These are the answers to expect."
        )
        if set(BY_LEMMAS).intersection(routes_in(script).values()):
            about = (
                "Each query asks how a step of the proof by lemmas could fail, so “unsat” confirms "
                "it. The script's first lines say what it checks, and what it takes on trust. "
                "These are the answers to expect."
            )
        *earlier, last = [answer or "…" for answer in expected_answers(script)] or [""]
        if len(earlier) > _MOST_ANSWERS:
            earlier = [earlier[0], f"… {len(earlier) - 1} more"]
        return self._recheck(
            {"SMT-LIB script": file},
            about,
            *self.downloads.unpacking(name),
            f"z3 {name}",
            output="\n".join([*earlier, last]),
        )

    def _compiling(self, claim: Claim) -> Recheck:
        *used, own = in_order = self._in_coq[claim].files
        labels = {own: "Coq theorem"} | {name: name for name in used}
        files = {label: f"{_COQ_FOLDER}/{name}" for name, label in labels.items()}
        negation = ", as the negation of the claim" * self._in_coq[claim].negated
        about = (
            f"Coq 8.16 checks the theorem at the end of the first file{negation}, with no help "
            f"from qifproof. {PRELUDE} has the definitions. The command prints nothing if all is "
            "accepted. With Rocq 9, which is untested, write “rocq compile” for “coqc”."
        )
        compiling = (f"{COMPILE} {name}" for name in in_order)
        unpacking = self.downloads.unpacking("*.v")
        return self._recheck(files, about, *unpacking, *compiling, output="")


def _is_stored(claim: Claim, certificate: Any) -> bool:
    with suppress(Rejected):
        stored = parse(store.read(store.certificate_path(claim)) or b"")
        return bool(in_todays_form(stored) == certificate)
    return False
