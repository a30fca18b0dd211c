"""Weighing what the checks found. This is the only place that says "proved"."""

from collections import Counter
from collections.abc import Iterator, Mapping

from qifproof.checker.points import read_point
from qifproof.provers.encoding import certificate_data
from qifproof.provers.sampling.testing import disagreement, outcome_at
from qifproof.provers.smt.script import DIRECT, GUIDED, ROUTES, at, script_text
from qifproof.verification.advice import advice, held_at, obligation
from qifproof.verification.counterexamples import describe
from qifproof.verification.examination import Examination
from qifproof.verification.open_parts import OpenPart, open_part
from qifproof.verification.results import Evidence, Result, Verdict
from qifproof.verification.solving import Solver

_KEEP_NO_STATE = "A lemma must do the same on numbers as on terms, and keep no state."
_ENDED = "ended by the limit for the whole claim"


def judge(found: Examination) -> Result:
    conflicts, traced, points = tuple(_conflicts(found)), found.traced, found.points
    verdict: Verdict = "conflict" if conflicts else _verdict(found)
    step = min(points.failing, default=None)
    checks = {
        "sympy": _search_check(found),
        **{solver.name: _solver_check(found, solver) for solver in found.solvers},
        "hypothesis": _sampling_check(found),
    }
    if found.cut_short is not None:
        checks |= _unfinished(found, checks)
    part = _open_part(found) if verdict in ("proved", "unknown") else None
    return Result(
        traced.claim,
        verdict,
        certified=verdict == "proved" and found.is_certified,
        checks={name: status for name, (status, _) in checks.items()},
        details={name: detail for name, (_, detail) in checks.items()},
        counterexample=None
        if step is None
        else describe(traced, points.failing[step], points.finders[step]),
        notes=conflicts or tuple(advice(found, verdict, part)),
        routes={solver.name: _route(found, solver) for solver in found.solvers},
        identities_expanded=len(found.expansion) if isinstance(found.expansion, list) else 0,
        nothing_to_prove=traced.nothing_to_prove,
        evidence=_evidence(found, verdict),
        solver_sizes=dict(zip(traced.claim.sizes, points.sizes, strict=True)),
        held_at=tuple(dict(zip(traced.claim.sizes, s, strict=True)) for s in held_at(found)),
        open=part,
        timed_out=found.cut_short is not None,
    )


def _open_part(found: Examination) -> OpenPart | None:
    step, case = found.search.open_step, found.search.open_case
    return open_part(found.traced, step, case, found.points) if case and step is not None else None


def _unfinished(
    found: Examination, checks: Mapping[str, tuple[str, str]]
) -> dict[str, tuple[str, str]]:
    """The checks that had nothing to say yet when the claim's limit ended them."""
    ended = [name for name, said in checks.items() if said in (("skipped", ""), ("unknown", ""))]
    ended += [solver.name for solver in found.solvers if solver.name in (found.cut_short or ())]
    ended += ["hypothesis"] * (not found.was_tested and not found.mismatch)
    silent = ("skipped", "unknown", "no rational samples")
    return {name: ("unknown", _ENDED) for name in ended if checks[name][0] in silent}


def _closes_all(found: Examination, solver: Solver) -> bool:
    return not solver.satisfied and solver.closed.keys() == set(found.claimed.obligations)


def _route(found: Examination, solver: Solver) -> str | None:
    if not _closes_all(found, solver):
        return None
    return GUIDED if GUIDED in solver.closed.values() else DIRECT


def _failure(found: Examination, step: int) -> Verdict:
    return "undefined" if outcome_at(found.claimed, step) == "undefined" else "refuted"


def _verdict(found: Examination) -> Verdict:
    if found.points.failing:
        return _failure(found, min(found.points.failing))
    if found.traced.nothing_to_prove:
        return "misstated"
    if found.barren or found.only_at_size_one:
        return "vacuous"
    # What the solvers say of one size is no proof for every size.
    by_solvers = not found.claimed.sizes and any(_closes_all(found, s) for s in found.solvers)
    closed = found.is_certified or by_solvers
    if found.cut_short is not None:
        # The checks that would contradict a solver, or a faulty trace, may not have run.
        closed = found.is_certified and found.was_tested
    return "proved" if closed and found.has_example and not found.rests_on_unproved else "unknown"


def _conflicts(found: Examination) -> Iterator[str]:
    points, certified = found.points, found.is_certified
    rational = [tuple(read_point(data)) for data in points.failing.values() if "root" not in data]
    at_failures = (disagreement(found.traced, point, points.sizes) for point in rational)
    if mismatch := next(filter(None, [found.mismatch, found.tested.mismatch, *at_failures]), None):
        yield f"{mismatch}. {_KEEP_NO_STATE}"
    if found.traced.second_run:
        yield (
            f"{found.traced.claim.location}: Run twice, the lemma says two different things. "
            "If it reads an iterator from outside, such as product() or zip(), make that a list."
        )
    if isinstance(found.expansion, list) and not all(found.expansion):
        yield "The checker accepted an identity that sympy does not. Please report this."
    if certified and points.failing:
        yield "The checker accepted a proof, yet there is a counterexample. Please report this."
    if found.barren and points.example:
        yield f"{found.barren[0]} calls the hypotheses contradictory, yet a point meets them."
    for solver in found.solvers:
        for step in solver.closed.keys() & points.failing.keys():
            what = obligation(found.traced.entries[step])
            yield f"{solver.name} proved {what}, yet it fails at a point."
        for open_step in solver.satisfied.keys() - points.failing.keys():
            provers = [other.name for other in found.solvers if open_step in other.closed]
            if provers or certified:
                prover = provers[0] if provers else "the checker"
                yield f"{solver.name} answered sat where {prover} has a proof. Please report this."


def _search_check(found: Examination) -> tuple[str, str]:
    search, expansion = found.search, found.expansion
    if not search.certificate:
        return "unknown" if search.ran else "skipped", search.detail
    if expansion is None:
        return "skipped", ""
    if isinstance(expansion, str):
        return "unknown", f"it did not finish expanding the identities: {expansion}"
    return "proved" if all(expansion) else "conflict", search.detail


def _solver_check(found: Examination, solver: Solver) -> tuple[str, str]:
    if solver.name in found.confirmed:
        return _failure(found, found.confirmed[solver.name]), "its model is confirmed"
    if solver.satisfied:
        return "unknown", "answered sat, but its model is not confirmed"
    if solver.name in found.barren:
        return "vacuous", "the hypotheses are unsatisfiable"
    if _closes_all(found, solver) or solver.closed.keys() & found.points.failing.keys():
        taken = Counter(solver.closed.values())
        counts = ", ".join(f"{taken[route]} {route}" for route in ROUTES if taken[route])
        return "proved", counts + f", {at(found.claimed, solver.sizes)}" * bool(solver.sizes)
    return ("unknown", solver.reason) if found.provers_ran else ("skipped", "")


def _sampling_check(found: Examination) -> tuple[str, str]:
    tested, points = found.tested, found.points
    if mismatch := tested.mismatch or found.mismatch:
        return "conflict", mismatch
    if tested.failing:
        return tested.outcome, "found a failing input"
    count = len(tested.holding)
    if tested.enough or (count and points.complete):
        every = "" if tested.enough else ", which are all there are"
        shapes = len({sample.sizes for sample in tested.holding})
        return "passed", f"{count} distinct inputs{every}" + f" at {shapes} sizes" * (shapes > 1)
    if count:
        return "too few samples", f"only {count} inputs met the hypotheses"
    return "no rational samples", "no rational input was found that meets the hypotheses"


def _evidence(found: Examination, verdict: Verdict) -> Evidence:
    claim, statement, sizes = found.traced.claim, found.claimed, found.points.sizes
    if verdict == "proved":
        certificate = found.search.certificate
        proofs = certificate and certificate["proofs"]
        if not found.provers_ran or found.cut_short is not None:
            return Evidence(certificate)
        taken = {solver.name: solver.routes for solver in found.solvers}
        routes = {
            step: GUIDED if any(each[step] == GUIDED for each in taken.values()) else DIRECT
            for step in statement.obligations
        }
        return Evidence(
            certificate, script_text(claim.id, statement, routes, proofs, sizes=sizes, taken=taken)
        )
    if verdict in ("refuted", "undefined"):
        point = found.points.failing[min(found.points.failing)]
        routes = dict.fromkeys(found.steps_to_cross_check(), DIRECT)
        script = script_text(claim.id, statement, routes, sizes=sizes, fails=True)
        return Evidence(certificate_data(statement, counterexample=point), script)
    return Evidence()
