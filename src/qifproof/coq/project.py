"""The files of a Coq project: the prelude, its rules, and a theorem for each claim."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Rejected
from qifproof.coq import claims
from qifproof.coq.citations import Citable
from qifproof.coq.expansions import Expanded
from qifproof.coq.names import KEYWORDS, comment, rules, spelled
from qifproof.coq.numbers import Numbers
from qifproof.coq.prelude import prelude
from qifproof.coq.printing import ARGUMENT
from qifproof.coq.reading import StatementPrinter
from qifproof.coq.signatures import KINDS
from qifproof.coq.terms import Definition, Term, Unexportable
from qifproof.coq.theorems import Theorem
from qifproof.coq.wrapping import wrapped
from qifproof.filenames import is_portable, portable_stem
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.logic.reals import Undecided
from qifproof.notation.headlines import other_parts
from qifproof.verification.citations import claims_cited

PRELUDE, _RULES, _ASSUMPTIONS, _PROJECT = "Prelude.v", "Rules.v", "Assumptions.v", "_CoqProject"
_ROOT = "Qifproof"
COMPILE = f"coqc -Q . {_ROOT}"
# Rocq 9 has `rocq makefile`, and `coq_makefile` only in a compatibility package.
_GENERATOR = "$(command -v coq_makefile >/dev/null && echo coq_makefile || echo rocq makefile)"
CHECK = f"{_GENERATOR} -f {_PROJECT} -o CoqMakefile && make -f CoqMakefile -j2"
# The verdicts that a theorem can state.
SETTLED = ("proved", "refuted", "undefined")
_POWER = re.compile("(tensor|parallel)_power")
_RECURSION_LIMIT = 20_000


class Exported(NamedTuple):
    """`name` is the theorem's own, and `uses` are the claims whose theorems it applies.

    Its text `needs` some of the prelude's definitions.
    """

    module: str
    name: str
    theorem: Theorem
    negated: bool
    uses: Sequence[Claim]
    text: str
    needs: Sequence[Definition]


class _Proved(NamedTuple):
    """The `lines` of a theorem's statement, its `proof`, and the `modules` that this needs."""

    lines: list[str]
    proof: str
    modules: list[str]


class Project:
    """The checker has accepted the `certificates`. A claim is `exported`, or has `failed`."""

    def __init__(self, certificates: Mapping[Claim, Any]) -> None:
        self._certificates = certificates
        self.exported: dict[Claim, Exported] = {}
        self.failed: dict[Claim, str] = {}
        reserved = [*KEYWORDS.split(), claims.STEPS, "Random", *(kind.__name__ for kind in KINDS)]
        reserved += (file.removesuffix(".v") for file in (PRELUDE, _RULES, _ASSUMPTIONS))
        # In lower case, since a file system may not tell cases apart.
        self._modules = set(map(str.lower, reserved))

    def add(self, claim: Claim) -> None:
        """Exports the claim, after the lemmas that its proof uses."""
        if claim in self.exported or claim in self.failed:
            return
        try:
            with _room_for_deep_terms():
                self.exported[claim] = self._export(claim, self._certificates[claim])
        except RecursionError:
            self.failed[claim] = "its terms are nested too deeply"
        except (Unexportable, Rejected, Undecided) as error:
            self.failed[claim] = str(error).removeprefix("limit: ")

    def _used(self, claim: Claim) -> Citable:
        """The theorem of a lemma that a proof uses or cites."""
        if claim in self._certificates:
            self.add(claim)
        if not (used := self.exported.get(claim)):
            raise Unexportable(f"it uses {claim.id}, which is not exported")
        theorem, name = used.theorem, f"{_ROOT}.{used.module}.{used.name}"
        return Citable(theorem.sizes, theorem.variables, theorem.clauses, name)

    def _export(self, claim: Claim, certificate: Any) -> Exported:
        traced, numbers = trace(claim), Numbers()
        theorem, negated = Theorem(traced, numbers), "counterexample" in certificate
        used: dict[Claim, Citable] = {}
        needs, point = list(theorem.needs), list[Term]()

        def use(lemma: Claim) -> Citable:
            return used.setdefault(lemma, self._used(lemma))

        def prove(ordinary: Claim, stated: Theorem, evidence: Any, name: str) -> list[str]:
            asked = {each: use(each) for each in trace(ordinary).uses}
            unasked = claims_cited(ordinary, evidence)
            cited = {trace(each).statement.digest: use(each) for each in unasked}
            return claims.proof(
                trace(ordinary), stated, evidence, numbers.conditions, asked, cited, name
            )

        if traced.is_quantified:
            expanded = Expanded(traced, theorem, certificate, numbers, prove, use)
            modules, point, needs = expanded.modules, expanded.point, needs + expanded.needs
        elif negated:
            refutation, point = claims.disproof(traced, theorem, certificate["counterexample"])
            modules = [refutation]
        else:
            modules = prove(claim, theorem, certificate, claims.STEPS)
        if negated:
            proved = _disproved(theorem, modules, point)
        else:
            proved = _Proved(list(theorem.lines()), f"exact {claims.STEPS}.whole.", modules)
        uses = list(used)
        module = self._new_module(claim)
        name = f"{module}_is_false" if negated else module
        required = [self.exported[each].module for each in uses]
        text = _file(claim, name, proved, required, list(theorem.definitions()))
        return Exported(module, name, theorem, negated, uses, text, needs)

    def _new_module(self, claim: Claim) -> str:
        """A name that no other module has, and that any file system takes."""
        module = spelled(claim.id)
        while module.lower() in self._modules or not is_portable(module):
            module = f"{module}_" if is_portable(module) else portable_stem(module, "_")
        self._modules.add(module.lower())
        return module

    def needed_for(self, claim: Claim) -> list[str]:
        """The files to compile, in order."""
        own = self.exported[claim]
        used = (file for each in own.uses for file in self.needed_for(each))
        return list(dict.fromkeys([PRELUDE, _RULES, *used, f"{own.module}.v"]))

    def sources(self) -> dict[str, str]:
        """The prelude, the rules and the theorems. Each file comes after those that it needs."""
        exported = self.exported.values()
        needed = (each for one in exported for each in one.needs if not each.is_own)
        # Each random variable is introduced by this word, whatever table its law is.
        with_laws = any("on_axis" in one.text for one in exported)
        with_quantifiers = any(
            trace(claim).is_quantified or _POWER.search(one.text)
            for claim, one in self.exported.items()
        )
        with _room_for_deep_terms():
            definitions = prelude(needed, with_laws=with_laws, with_quantifiers=with_quantifiers)
        theorems = {f"{one.module}.v": one.text for one in exported}
        return {PRELUDE: definitions, _RULES: rules(with_quantifiers=with_quantifiers), **theorems}

    def files(self) -> dict[str, str]:
        """The sources, and the two files that check them all."""
        exported = self.exported.values()
        assumptions = [
            comment("Compiling this prints every axiom that any of the theorems rests on."),
            *(f"From {_ROOT} Require {one.module}." for one in exported),
            "Definition theorems :=",
            *(f"  let _ := {_ROOT}.{one.module}.{one.name} in" for one in exported),
            "  I.",
            "Print Assumptions theorems.\n",
        ]
        files = self.sources() | {_ASSUMPTIONS: "\n".join(assumptions)}
        return files | {_PROJECT: "\n".join([f"-Q . {_ROOT}", *files, ""])}


def _disproved(theorem: Theorem, modules: list[str], point: Sequence[Term]) -> _Proved:
    """The negation of the theorem: it is assumed, and applied to the counterexample."""
    lines = list(theorem.lines())
    lines[0] = f"~ ({lines[0]}"
    lines[-1] += ")"
    printer = StatementPrinter((), ())
    instance = " ".join(["claim", *(printer(each).within(ARGUMENT) for each in point)])
    return _Proved(lines, f"intro claim. exact ({claims.STEPS}.whole ({instance})).", modules)


def _file(
    claim: Claim, name: str, proved: _Proved, required: Sequence[str], definitions: Sequence[str]
) -> str:
    to_read = (
        "its statement and the definitions before it need" if definitions else "its statement needs"
    )
    parts = [
        comment(f"The theorem is at the end. Only {to_read} reading."),
        f"From {_ROOT} Require Import Prelude.",
        wrapped(f"From {_ROOT} Require {' '.join(['Rules', *required])}.") + "\n",
        *proved.modules,
        *map(wrapped, [*definitions, ""] if definitions else []),
        wrapped(comment(f"{claim.id}: {claim.doc}" if claim.doc else claim.id)),
        *(wrapped(comment(sentence)) for sentence in other_parts(claim)),
        f"Theorem {name} :",
        "\n".join(wrapped(line, "  ") for line in proved.lines) + ".",
        wrapped(f"Proof. {proved.proof} Qed.") + "\n",
    ]
    return "\n".join(parts)


@contextmanager
def _room_for_deep_terms() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
