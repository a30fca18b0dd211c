"""The files of a Coq project: the prelude, its rules, and a theorem for each claim."""

import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Rejected
from qifproof.coq import claims
from qifproof.coq.names import FOUNDATION, KEYWORDS, RULES, comment, spelled
from qifproof.coq.numbers import Numbers
from qifproof.coq.signatures import KINDS, RANKS
from qifproof.coq.terms import Definition, Term, Unexportable, parts_of
from qifproof.coq.theorems import Reading, Theorem, defined, wrapped
from qifproof.coq.wording import as_usual, domain_definition
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.logic.reals import Undecided
from qifproof.notation.calls import kernel_functions

ROOT = "Qifproof"
PRELUDE, RULES_FILE, ASSUMPTIONS, PROJECT = "Prelude.v", "Rules.v", "Assumptions.v", "_CoqProject"
_DEEPEST = 20_000


class Exported(NamedTuple):
    """`name` is the theorem's, in full."""

    file: str
    name: str
    text: str
    theorem: Theorem


class Project:
    """`certificates` are accepted ones. A claim ends up in `exported`, or with a reason in `failed`."""

    def __init__(self, certificates: Mapping[Claim, Any]) -> None:
        self._certificates = certificates
        self.exported: dict[Claim, Exported] = {}
        self.failed: dict[Claim, str] = {}
        # A file system may not tell cases apart.
        taken = [*KEYWORDS.split(), claims.STEPS, claims.GENERAL, *(kind.__name__ for kind in KINDS)]
        taken += (file[:-2] for file in (PRELUDE, RULES_FILE, ASSUMPTIONS))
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
        if claim not in self.exported:
            raise Unexportable(f"it uses {claim.id}, which is not exported")
        return self.exported[claim].theorem, self.exported[claim].name

    def _export(self, claim: Claim, certificate: Any) -> Exported:
        traced, numbers = trace(claim), Numbers()
        theorem, point = Theorem(traced, numbers), certificate.get("counterexample")
        lines, proof = list(theorem.lines()), f"exact {claims.STEPS}.whole."
        if point:
            steps, arguments = claims.disproof(traced, theorem, point)
            at = " ".join(Reading((), ())(argument).within(9) for argument in arguments)
            modules, uses = [steps], []
            lines = [f"~ ({lines[0]}", *lines[1:]]
            lines[-1] += ")"
            proof = f"intro claim. exact ({claims.STEPS}.whole (claim {at}))."
        else:
            modules = claims.proof(traced, theorem, certificate, numbers.conditions, self._used)
            uses = [self.exported[used].file[:-2] for used in traced.uses if used in self.exported]
        module = spelled(claim.id)
        while module.lower() in self._modules:
            module += "_"
        self._modules.add(module.lower())
        name = module + "_is_false" * bool(point)
        parts = [
            comment(f"The theorem {name} is at the end of this file. Only its statement needs reading."),
            f"From {ROOT} Require Import Prelude.",
            wrapped(f"From {ROOT} Require {' '.join(['Rules', *uses])}.") + "\n",
            *modules,
            wrapped(comment(f"{claim.id}: {claim.doc}" if claim.doc else claim.id)),
            f"Theorem {name} :",
            "\n".join(wrapped(line, "  ") for line in lines) + ".",
            wrapped(f"Proof. {proof} Qed.") + "\n",
        ]
        return Exported(f"{module}.v", f"{module}.{name}", "\n".join(parts), theorem)

    def files(self) -> dict[str, str]:
        """Each Coq file comes after those that it needs."""
        each = self.exported.values()
        stated = [clause.condition for one in each for clause in one.theorem.clauses]
        files = {PRELUDE: prelude(stated), RULES_FILE: "\n".join(RULES)}
        files |= {one.file: one.text for one in each}
        files[ASSUMPTIONS] = _assumptions(each)
        return files | {PROJECT: "\n".join([f"-Q . {ROOT}", *files, ""])}


def prelude(stated: Iterable[Term]) -> str:
    """Each function of the kernel, and then the other ways in which these terms call one."""
    functions = sorted(kernel_functions(), key=lambda f: (f.__module__, f.__wrapped__.__code__.co_firstlineno))
    domains = [domain_definition(k, RANKS[k], Fraction(0), None, False) for k in list(KINDS)[:-1]]
    usual = _with_their_parts([*domains, *map(as_usual, functions)])
    called = sorted(set(_calls(stated)), key=str)
    further = [each for each in _with_their_parts(called) if each not in usual]
    # A method calls only methods, and a module cannot be opened twice.
    methods = sorted((d for d in usual + further if "." in d.name), key=_module)
    parts = [FOUNDATION, "(** * The kernel's functions, each generated from its own code *)\n"]
    for module, members in groupby(methods, _module):
        inside = textwrap.indent("\n".join(map(defined, members)), "  ")
        parts.append(f"Module {module}.\n{inside}\nEnd {module}.\n")
    parts.append("\n".join(defined(each) for each in usual if each not in methods) + "\n")
    if further := [each for each in further if each not in methods]:
        parts.append("(** * With the options, and at the fixed sizes, that these theorems need *)\n")
        parts.append("\n".join(map(defined, further)) + "\n")
    return "\n".join(parts)


def _module(definition: Definition) -> str:
    return definition.name.partition(".")[0]


def _calls(terms: Iterable[Term]) -> Iterator[Definition]:
    return (part.label for part in parts_of(terms) if part.op == "call")


def _with_their_parts(definitions: Iterable[Definition]) -> list[Definition]:
    found: dict[Definition, None] = {}
    for definition in definitions:
        found |= dict.fromkeys([*_with_their_parts(_calls([definition.body])), definition])
    return list(found)


def _assumptions(exported: Iterable[Exported]) -> str:
    modules, names = [one.file[:-2] for one in exported], [one.name for one in exported]
    lines = [
        comment("Compiling this prints every axiom that any of the theorems rests on."),
        *(f"From {ROOT} Require {module}." for module in modules),
        "Definition theorems :=",
        *(f"  let _ := {name} in" for name in names),
        "  I.",
        "Print Assumptions theorems.",
    ]
    return "\n".join([*lines, ""])


@contextmanager
def _room_for_deep_terms() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEEPEST))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
