"""The files of a Coq project: the prelude, its rules, and a theorem for each claim."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Rejected
from qifproof.coq import claims
from qifproof.coq.names import KEYWORDS, RULES, comment, spelled
from qifproof.coq.numbers import Numbers
from qifproof.coq.obligations import GENERAL
from qifproof.coq.prelude import prelude
from qifproof.coq.signatures import KINDS
from qifproof.coq.terms import Unexportable
from qifproof.coq.theorems import Reading, Theorem
from qifproof.coq.wrapping import wrapped
from qifproof.filenames import is_portable, portable_stem
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.logic.reals import Undecided
from qifproof.notation.headlines import other_parts

PRELUDE, _RULES, _ASSUMPTIONS, _PROJECT = "Prelude.v", "Rules.v", "Assumptions.v", "_CoqProject"
_ROOT = "Qifproof"
COMPILE = f"coqc -Q . {_ROOT}"
CHECK = f"coq_makefile -f {_PROJECT} -o CoqMakefile && make -f CoqMakefile -j2"
# The verdicts that a theorem can state.
SETTLED = ("proved", "refuted", "undefined")
_DEEPEST = 20_000


class Exported(NamedTuple):
    """`name` is the theorem's own, and `uses` are the claims whose theorems it applies."""

    module: str
    name: str
    theorem: Theorem
    negated: bool
    uses: Sequence[Claim]
    text: str


class Project:
    """The checker has accepted the `certificates`. A claim is `exported`, or has `failed`."""

    def __init__(self, certificates: Mapping[Claim, Any]) -> None:
        self._certificates = certificates
        self.exported: dict[Claim, Exported] = {}
        self.failed: dict[Claim, str] = {}
        taken = [*KEYWORDS.split(), claims.STEPS, GENERAL, *(k.__name__ for k in KINDS)]
        taken += (file.removesuffix(".v") for file in (PRELUDE, _RULES, _ASSUMPTIONS))
        # A file system may not tell cases apart.
        self._modules = set(map(str.lower, taken))

    def add(self, claim: Claim) -> None:
        """After the lemmas that its proof uses."""
        if claim in self.exported or claim in self.failed:
            return
        try:
            with _room_for_deep_terms():
                self.exported[claim] = self._export(claim, self._certificates[claim])
        except RecursionError:
            self.failed[claim] = "its terms are nested too deeply"
        except (Unexportable, Rejected, Undecided) as error:
            self.failed[claim] = str(error).removeprefix("limit: ")

    def _used(self, claim: Claim) -> tuple[Theorem, str]:
        if claim in self._certificates:
            self.add(claim)
        if not (used := self.exported.get(claim)):
            raise Unexportable(f"it uses {claim.id}, which is not exported")
        return used.theorem, f"{_ROOT}.{used.module}.{used.name}"

    def _export(self, claim: Claim, certificate: Any) -> Exported:
        traced, numbers = trace(claim), Numbers()
        theorem, negated = Theorem(traced, numbers), "counterexample" in certificate
        lines, uses = list(theorem.lines()), () if negated else traced.uses
        if negated:
            steps, point = claims.disproof(traced, theorem, certificate["counterexample"])
            at = " ".join(["claim", *(Reading((), ())(each).within(9) for each in point)])
            modules, proof = [steps], f"intro claim. exact ({claims.STEPS}.whole ({at}))."
            lines[0] = f"~ ({lines[0]}"
            lines[-1] += ")"
        else:
            used = {each: self._used(each) for each in uses}
            modules = claims.proof(traced, theorem, certificate, numbers.conditions, used)
            proof = f"exact {claims.STEPS}.whole."
        module = spelled(claim.id)
        while module.lower() in self._modules or not is_portable(module):
            module = f"{module}_" if is_portable(module) else portable_stem(module, "_")
        self._modules.add(module.lower())
        name, needed = module + "_is_false" * negated, [self.exported[c].module for c in uses]
        parts = [
            comment("The theorem is at the end. Only its statement needs reading."),
            f"From {_ROOT} Require Import Prelude.",
            wrapped(f"From {_ROOT} Require {' '.join(['Rules', *needed])}.") + "\n",
            *modules,
            wrapped(comment(f"{claim.id}: {claim.doc}" if claim.doc else claim.id)),
            *(wrapped(comment(sentence)) for sentence in other_parts(claim)),
            f"Theorem {name} :",
            "\n".join(wrapped(line, "  ") for line in lines) + ".",
            wrapped(f"Proof. {proof} Qed.") + "\n",
        ]
        return Exported(module, name, theorem, negated, uses, "\n".join(parts))

    def needed_for(self, claim: Claim) -> list[str]:
        """The files to compile, in order."""
        own = self.exported[claim]
        used = (file for each in own.uses for file in self.needed_for(each))
        return list(dict.fromkeys([PRELUDE, _RULES, *used, f"{own.module}.v"]))

    def sources(self) -> dict[str, str]:
        """Each comes after those that it needs."""
        each = self.exported.values()
        with _room_for_deep_terms():
            definitions = prelude(c.condition for one in each for c in one.theorem.clauses)
        theorems = {f"{one.module}.v": one.text for one in each}
        return {PRELUDE: definitions, _RULES: "\n".join(RULES), **theorems}

    def files(self) -> dict[str, str]:
        each = self.exported.values()
        assumptions = [
            comment("Compiling this prints every axiom that any of the theorems rests on."),
            *(f"From {_ROOT} Require {one.module}." for one in each),
            "Definition theorems :=",
            *(f"  let _ := {_ROOT}.{one.module}.{one.name} in" for one in each),
            "  I.",
            "Print Assumptions theorems.\n",
        ]
        files = self.sources() | {_ASSUMPTIONS: "\n".join(assumptions)}
        return files | {_PROJECT: "\n".join([f"-Q . {_ROOT}", *files, ""])}


@contextmanager
def _room_for_deep_terms() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEEPEST))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
