"""Weighing what the checks found. Only this says "proved", and wholes.py from what this says."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from qifproof.checker.arguments import lemmas_cited
from qifproof.checker.points import read_point
from qifproof.provers.encoding import certificate_data
from qifproof.provers.sampling.testing import disagreement, outcome_at
from qifproof.provers.smt.queries import BY_LEMMAS, CITED, DIRECT, ROUTES
from qifproof.provers.smt.script import Scripts, at, script_text
from qifproof.verification.advice import advice, held_at, obligation
from qifproof.verification.counterexamples import Counterexample, describe
from qifproof.verification.examination import Examination
from qifproof.verification.open_parts import OpenPart, open_part
from qifproof.verification.results import Evidence, Result, Verdict
from qifproof.verification.solving import Solver

KEEP_NO_STATE = "A lemma must do the same on numbers as on terms, and keep no state."
SAYS_TWO_THINGS = (
    "Run twice, the lemma says two different things. "
    "If it reads an iterator from outside, such as product() or zip(), make that a list."
)
_ENDED = "ended by the limit for the whole claim"
# The statuses of a check that has come to no finding.
_INCONCLUSIVE = ("skipped", "unknown", "no rational samples")


class _Check(NamedTuple):
    """What a result says of one check."""

    status: str
    detail: str = ""


_NOTHING_SAID = (_Check("skipped"), _Check("unknown"))


def judge(found: Examination) -> Result:
    conflicts, traced, points = tuple(_conflicts(found)), found.traced, found.points
    verdict: Verdict = "conflict" if conflicts else _verdict(found)
    checks = {
        "sympy": _search_check(found),
        **{solver.name: _solver_check(found, solver) for solver in found.solvers},
        "hypothesis": _sampling_check(found),
    }
    if found.cut_short is not None:
        checks |= dict.fromkeys(_unfinished(found, checks), _Check("unknown", _ENDED))
    part = _open_part(found) if verdict in ("proved", "unknown") else None
    return Result(
        traced.claim,
        verdict,
        certified=verdict == "proved" and found.is_certified,
        checks={name: check.status for name, check in checks.items()},
        details={name: check.detail for name, check in checks.items()},
        counterexample=_counterexample(found),
        notes=conflicts or tuple(advice(found, verdict, part)),
        routes={solver.name: _route(found, solver) for solver in found.solvers},
        identities_expanded=len(found.expansion) if isinstance(found.expansion, list) else 0,
        nothing_to_prove=traced.nothing_to_prove,
        evidence=_evidence(found, verdict),
        solver_sizes=dict(zip(traced.claim.sizes, points.sizes, strict=True)),
        held_at=tuple(dict(zip(traced.claim.sizes, s, strict=True)) for s in held_at(found)),
        open=part,
        timed_out=found.cut_short is not None,
        cited=_cited(found) if verdict == "proved" else (),
    )


def _cited(found: Examination) -> tuple[str, ...]:
    unasked = (name for name, _, _ in lemmas_cited(found.search.proofs))
    return tuple(dict.fromkeys([*(used.id for used in found.traced.uses), *unasked]))


def _counterexample(found: Examination) -> Counterexample | None:
    points = found.points
    if not points.failing:
        return None
    step = min(points.failing)
    return describe(found.traced, points.failing[step], points.finders[step])


def _open_part(found: Examination) -> OpenPart | None:
    step, case = found.search.open_step, found.search.open_case
    return open_part(found.traced, step, case, found.points) if case and step is not None else None


def _unfinished(found: Examination, checks: Mapping[str, _Check]) -> list[str]:
    """The checks that had no finding yet when the claim's limit ended them."""
    ended = [name for name, check in checks.items() if check in _NOTHING_SAID]
    ended += [solver.name for solver in found.solvers if solver.name in (found.cut_short or ())]
    if not (found.was_tested or found.mismatch):
        ended.append("hypothesis")
    return [name for name in ended if checks[name].status in _INCONCLUSIVE]


def _closes_all(found: Examination, solver: Solver) -> bool:
    return not solver.satisfied and solver.closed.keys() == set(found.claimed.obligations)


def _route(found: Examination, solver: Solver) -> str | None:
    if not _closes_all(found, solver):
        return None
    route = _most_helped(solver.closed.values())
    return CITED if route in BY_LEMMAS else route


def _most_helped(routes: Iterable[str]) -> str:
    return max(routes, key=ROUTES.index, default=DIRECT)


def _failure(found: Examination, step: int) -> Verdict:
    return "undefined" if outcome_at(found.claimed, step) == "undefined" else "refuted"


def _verdict(found: Examination) -> Verdict:
    if found.points.failing:
        return _failure(found, min(found.points.failing))
    if found.traced.nothing_to_prove:
        return "misstated"
    if found.vacuous_by or found.only_at_size_one:
        return "vacuous"
    if _has_proof(found) and found.has_example and not found.rests_on_unproved:
        return "proved"
    return "unknown"


def _has_proof(found: Examination) -> bool:
    if found.cut_short is not None:
        # The checks that would contradict a solver, or a faulty trace, may not have run.
        return found.is_certified and found.was_tested
    if found.claimed.sizes:
        # What the solvers say of one size is no proof for every size.
        return found.is_certified
    return found.is_certified or any(_closes_all(found, solver) for solver in found.solvers)


def _conflicts(found: Examination) -> Iterator[str]:
    """A note for each pair of findings that contradict each other."""
    yield from _conflicts_with_the_trace(found)
    yield from _conflicts_with_the_checker(found)
    if found.vacuous_by and found.points.example:
        yield f"{found.vacuous_by[0]} calls the hypotheses contradictory, yet a point meets them."
    for solver in found.solvers:
        yield from _conflicts_with_a_solver(found, solver)


def _conflicts_with_the_trace(found: Examination) -> Iterator[str]:
    points = found.points
    rational = [tuple(read_point(data)) for data in points.failing.values() if "root" not in data]
    at_failures = (disagreement(found.traced, point, points.sizes) for point in rational)
    if mismatch := next(filter(None, [found.mismatch, found.tested.mismatch, *at_failures]), None):
        yield f"{mismatch}. {KEEP_NO_STATE}"
    if found.traced.second_run:
        yield f"{found.traced.claim.location}: {SAYS_TWO_THINGS}"


def _conflicts_with_the_checker(found: Examination) -> Iterator[str]:
    if isinstance(found.expansion, list) and not all(found.expansion):
        yield "The checker accepted an identity that sympy does not. Please report this."
    if found.is_certified and found.points.failing:
        yield "The checker accepted a proof, yet there is a counterexample. Please report this."


def _conflicts_with_a_solver(found: Examination, solver: Solver) -> Iterator[str]:
    failing = found.points.failing.keys()
    for step in solver.closed.keys() & failing:
        what = obligation(found.traced.entries[step])
        yield f"{solver.name} proved {what}, yet it fails at a point."
    for open_step in solver.satisfied.keys() - failing:
        provers = [other.name for other in found.solvers if open_step in other.closed]
        if provers or found.is_certified:
            prover = provers[0] if provers else "the checker"
            yield f"{solver.name} answered sat where {prover} has a proof. Please report this."


def _search_check(found: Examination) -> _Check:
    search, expansion = found.search, found.expansion
    if not search.certificate:
        return _Check("unknown" if search.ran else "skipped", search.detail)
    if expansion is None:
        return _Check("skipped")
    if isinstance(expansion, str):
        return _Check("unknown", f"it did not finish expanding the identities: {expansion}")
    return _Check("proved" if all(expansion) else "conflict", search.detail)


def _solver_check(found: Examination, solver: Solver) -> _Check:
    if solver.name in found.confirmed:
        return _Check(_failure(found, found.confirmed[solver.name]), "its model is confirmed")
    if solver.satisfied:
        return _Check("unknown", "answered sat, but its model is not confirmed")
    if solver.name in found.vacuous_by:
        return _Check("vacuous", "the hypotheses are unsatisfiable")
    if _closes_all(found, solver) or solver.closed.keys() & found.points.failing.keys():
        return _Check("proved", _what_it_checked(solver))
    return _Check("unknown", solver.reason) if found.provers_ran else _Check("skipped")


def _what_it_checked(solver: Solver) -> str:
    """How many steps it closed on each route, and for a proof by lemmas, what that comes to."""
    taken = Counter(solver.closed.values())
    by_lemmas = sum(taken.pop(route, 0) for route in BY_LEMMAS)
    parts = [f"{taken[route]} {route}" for route in ROUTES if taken[route]]
    if solver.sizes and parts:
        parts.append(at(solver.statement, solver.sizes))
    if by_lemmas and solver.scripts and (cited := solver.scripts.cited):
        account = cited.checked(_most_helped(solver.closed.values()))
        if cited.trusted:
            account.append(f"on trust: {', '.join(cited.trusted)}")
        parts.append(f"{by_lemmas} by lemmas: {'; '.join(account)}")
    return ", ".join(parts)


def _sampling_check(found: Examination) -> _Check:
    tested, points = found.tested, found.points
    if mismatch := tested.mismatch or found.mismatch:
        return _Check("conflict", mismatch)
    if not found.was_tested:
        return _Check("skipped")
    if tested.failing:
        return _Check(tested.outcome, "found a failing input")
    count = len(tested.holding)
    if tested.enough or (count and points.complete):
        detail = f"{count} distinct inputs"
        if not tested.enough:
            detail += ", which are all there are"
        sizes = {sample.sizes for sample in tested.holding}
        if len(sizes) > 1:
            detail += f" at {len(sizes)} sizes"
        return _Check("passed", detail)
    if tested.undecided:
        why = (
            f"at {tested.undecided} of {count + tested.undecided} inputs, two irrational numbers "
            "could not be compared exactly; try writing equal quantities in the same form"
        )
        return _Check("too few samples" if count else "no rational samples", why)
    if count:
        return _Check("too few samples", f"only {count} inputs met the hypotheses")
    return _Check("no rational samples", "no rational input was found that meets the hypotheses")


def _evidence(found: Examination, verdict: Verdict) -> Evidence:
    if verdict == "proved":
        return _evidence_of_a_proof(found)
    if verdict in ("refuted", "undefined"):
        return _evidence_of_a_failure(found)
    return Evidence()


def _evidence_of_a_proof(found: Examination) -> Evidence:
    title, statement, search = found.traced.claim.id, found.claimed, found.search
    if not found.provers_ran or found.cut_short is not None:
        return Evidence(search.certificate)
    taken = {solver.name: solver.routes for solver in found.solvers}
    routes = {s: _most_helped(each[s] for each in taken.values()) for s in statement.obligations}
    scripts = found.solvers[0].scripts
    if scripts is None or scripts.proofs is not search.proofs:
        scripts = Scripts(statement, search.proofs, found.points.sizes)
    return Evidence(search.certificate, scripts.text(title, routes, taken=taken))


def _evidence_of_a_failure(found: Examination) -> Evidence:
    title, statement, points = found.traced.claim.id, found.claimed, found.points
    routes = dict.fromkeys(found.steps_to_cross_check(), DIRECT)
    script = script_text(title, statement, routes, sizes=points.sizes, fails=True)
    point = points.failing[min(points.failing)]
    return Evidence(certificate_data(statement, counterexample=point), script)
