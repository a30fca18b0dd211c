"""The verdict on a claim with quantifiers, from those on its parts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import DEFINEDNESS
from qifproof.provers.smt.queries import CITED, DIRECT, GUIDED
from qifproof.verification.denials import described
from qifproof.verification.expansions import Argued, joined_script
from qifproof.verification.results import PASSING, Evidence, Result, unexamined
from qifproof.verification.solving import SOLVERS

# Whether a lemma with quantifiers, which an expansion uses, is proved with a certificate.
IsCertified = Callable[[Claim], bool]


def weighed(
    traced: Trace,
    argued: Argued,
    results: Mapping[Claim, Result],
    is_certified: IsCertified,
    found_by: str = "",
) -> Result | None:
    """None unless every part is proved. A refutation needs a certificate for each."""
    parts = [results[claim] for claim in argued.to_verify]
    try:
        holds = all(each.constants_hold for each in argued.each)
    except Rejected:
        return None
    if not (holds and all(parts) and all(map(is_certified, argued.lemmas))):
        return None
    claim, main, certified = traced.claim, argued.main, all(part.certified for part in parts)
    certificates = {part.claim: part.evidence.certificate for part in parts}
    evidence = Evidence(
        argued.certificate(traced, certificates) if certified else None,
        joined_script(claim, {part.claim: part.evidence.script for part in parts}),
    )
    own = tuple(results[each] for each in main.to_verify)
    if main.step is not None:
        if not certified:
            return None
        is_undefined = traced.entries[main.step].kind == DEFINEDNESS
        failed = unexamined(claim, "undefined" if is_undefined else "refuted", (), parts=own)
        found = described(traced, main, found_by)
        return replace(failed, counterexample=found, evidence=evidence)
    cited = (name for part in own for name in part.cited)
    return replace(
        summary(claim, own),
        verdict="proved",
        certified=certified,
        evidence=evidence,
        cited=tuple(dict.fromkeys([*(used.id for used in argued.lemmas), *cited])),
        notes=tuple(about_parts(part for part in parts if part.notes)),
    )


def summary(claim: Claim, parts: Sequence[Result]) -> Result:
    """With the verdict unknown. Each check has the status that it has on its worst part."""
    checks, details = dict(PASSING), dict.fromkeys(PASSING, _on_all(len(parts)))
    for name, passing in PASSING.items():
        for worst in [part for part in parts if part.checks[name] != passing][:1]:
            # That a part fails says nothing against the claim.
            fails = worst.checks[name] in ("refuted", "undefined", "vacuous")
            checks[name] = "unknown" if fails else worst.checks[name]
            said = worst.details[name]
            details[name] = f"on {worst.id}: {said}" if said else ""
    sized = (p for p in parts if p.solver_sizes and set(p.routes.values()) != {CITED})
    return Result(
        claim,
        "unknown",
        False,
        checks,
        details,
        routes={name: _route([part.routes.get(name) for part in parts], parts) for name in SOLVERS},
        identities_expanded=sum(part.identities_expanded for part in parts),
        solver_sizes=next((part.solver_sizes for part in sized), {}),
        timed_out=any(part.timed_out for part in parts),
        parts=tuple(parts),
    )


def _on_all(count: int) -> str:
    return "on its one part" if count == 1 else f"on each of its {count} parts"


def _route(routes: Sequence[str | None], parts: Sequence[Result]) -> str | None:
    """The one that claims least: a proof at one size says less than one by lemmas."""
    if None in routes or GUIDED in routes:
        return None if None in routes else GUIDED
    at_a_size = any(r == DIRECT and p.solver_sizes for r, p in zip(routes, parts, strict=True))
    return CITED if CITED in routes and not at_a_size else DIRECT


def about_parts(parts: Iterable[Result]) -> Iterable[str]:
    for part in parts:
        yield f"Its part {part.id} is {part.label}. {part.claim.doc}".strip()
        yield from part.notes
