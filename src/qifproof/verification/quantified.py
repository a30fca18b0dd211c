"""Verifying a claim with quantifiers: expanding it, and having its parts verified.

If no proof is found, a point is sought at which the claim can be proved false.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, Protocol, TypeVar, cast

from qifproof.checker.polynomials import Rejected
from qifproof.expansion.forms import is_plain
from qifproof.expansion.parts import Part
from qifproof.expansion.sequents import (
    Input,
    Sequent,
    Unfit,
    example_at,
    failure_at,
    has_hypotheses,
    no_input,
    whole_claim,
)
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.misstatements import why_nothing_to_prove
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import Formula
from qifproof.logic.recording import Entry
from qifproof.provers.quantifiers import inputs
from qifproof.provers.quantifiers.planning import Planner, Stuck
from qifproof.provers.quantifiers.screening import Seen
from qifproof.provers.work import Work
from qifproof.verification.expansions import Argued, Expansion, read
from qifproof.verification.limits import Allowance, OutOfTime
from qifproof.verification.results import Result, unexamined
from qifproof.verification.stored import Replayed, Stored
from qifproof.verification.verdicts import KEEP_NO_STATE, SAYS_TWO_THINGS
from qifproof.verification.wholes import IsCertified, about_parts, summary, weighed
from qifproof.verification.workers import Stop

T = TypeVar("T")

# Shares of the time-out: for each plan, for runs on numbers, and for parts that are a second try.
_PLANNING_SHARE, _AT_A_POINT_SHARE, _NUMBERS_SHARE, _SECOND_TRY_SHARE = 1 / 3, 1 / 10, 1 / 8, 1 / 4
_MOST_PLANS, _MOST_OPEN_PLANS, _MOST_POINTS = 5, 2, 10
_POINTS_TO_COMPARE, _COUNTS_TO_COMPARE, _WORK_FOR_AN_ENTRY = 6, 3, 300
_STORED, _SAMPLED = "an earlier run (stored evidence)", "random sampling"
_NOTHING_MEETS = (
    "Nothing meets the domains, every assume() and every `where` in its part {}, which therefore "
    "says nothing. Drop conditions until something does."
)
_GIVE_A_WITNESS = (
    "That refutes nothing. To give one, have the lemma's `by` return it; that function may also "
    "take, by name, the variables that are bound before it."
)


class Examine(Protocol):
    def __call__(self, parts: Mapping[Claim, Any], share: float = 1) -> list[Result]:
        """Each part, from its certificate if it has one, with this share of the time-out."""


class Quantified:
    """One claim's examination."""

    def __init__(
        self,
        claim: Claim,
        examine: Examine,
        is_certified: IsCertified,
        allowance: Allowance,
        seconds: float,
        stop: Stop,
    ) -> None:
        self._traced: Trace = trace(claim)
        self._examine, self._is_certified = examine, is_certified
        self._allowance, self._seconds, self._stop = allowance, seconds, stop
        self._by_digest: dict[str, Result] = {}
        self._suspects: list[tuple[Seen, str]] = []
        self._stuck: Stuck | None = None
        self._tried: set[Input] = set()
        self._tries_left, self._at_points = _MOST_OPEN_PLANS, self._work(_PLANNING_SHARE)
        self._rejection = ""

    def from_stored(self, stored: Stored | None, *, searches: bool) -> tuple[Result, Replayed]:
        """Its result, and what became of its stored certificate."""
        certificate = stored.of_a_whole() if stored else None
        result = self._result(certificate, searches=searches)
        if not (stored and stored.exists):
            return result, Replayed("missing", reason="no certificate is stored")
        if certificate is None or self._rejection:
            reason = self._rejection or "format: truncated, or not JSON"
            return result, Replayed("rejected", reason=reason)
        return result, Replayed(result.verdict, certificate, " ".join(result.notes))

    def _result(self, certificate: Any, *, searches: bool) -> Result:
        traced, claim = self._traced, self._traced.claim
        if traced.remarks or traced.nothing_to_prove:
            notes = tuple(
                map(str, traced.remarks or [why_nothing_to_prove(traced.entries[-1], traced.log)])
            )
            return unexamined(claim, "misstated", notes, nothing_to_prove=traced.nothing_to_prove)
        if traced.second_run:
            return unexamined(claim, "conflict", (f"{claim.location}: {SAYS_TWO_THINGS}",))
        try:
            found = None if certificate is None else self._from_evidence(certificate)
            if found is None:
                found = self._searched() if searches else unexamined(claim, "unknown", ())
            if found.verdict != "unknown" and (conflict := self._timed(self._conflict, found)):
                return unexamined(claim, "conflict", (conflict,))
        except OutOfTime as limit:
            note = f"It reached the limit for the whole claim. Raise {limit.option}."
            return unexamined(claim, "unknown", (note,), timed_out=True)
        return found

    def _timed(self, step: Callable[..., T], *arguments: Any) -> T:
        return self._allowance.run(lambda: step(*arguments), Stop(self._stop))

    def _work(self, share: float) -> Work:
        return Work.worth(share * self._seconds)

    def _from_evidence(self, certificate: Any) -> Result | None:
        try:
            argued, certificates = self._timed(read, self._traced, certificate)
        except Rejected as rejection:
            self._rejection = str(rejection)
            return None
        results = self._results({part: certificates[part] for part in argued.to_verify})
        found = weighed(self._traced, argued, results, self._is_certified, _STORED)
        if found is None:
            unproved = [each.id for each in (*results.values(),) if not each.certified]
            unproved += [each.id for each in argued.lemmas if not self._is_certified(each)]
            self._rejection = f"it rests on {', '.join(unproved)}, which it does not prove"
        return found

    def _results(self, parts: Mapping[Claim, Any], share: float = 1) -> dict[Claim, Result]:
        """Parts that say the same are verified once."""
        digests = {part: trace(part).statement.argued.digest for part in parts}
        new = {digests[p]: p for p in reversed(list(parts)) if digests[p] not in self._by_digest}
        since = time.monotonic()
        found = self._examine({part: parts[part] for part in new.values()}, share)
        # The limit by the clock is for all the parts together.
        self._allowance.seconds += time.monotonic() - since
        self._by_digest |= zip(new, found, strict=True)
        return {part: replace(self._by_digest[digests[part]], claim=part) for part in parts}

    def _expanded(self, planner: Planner, root: Sequent, *about: Any) -> Expansion | Stuck:
        def planned() -> Expansion | Stuck:
            try:
                moves = planner.plan(root)
                return moves if isinstance(moves, Stuck) else Expansion(root, moves, *about)
            except Unfit as unfit:
                return Stuck(root, reason=str(unfit))

        return self._timed(planned)

    def _searched(self) -> Result:
        traced, rejected, open_plans = self._traced, set[str](), list[Sequence[Result]]()
        try:
            root = self._timed(whole_claim, traced)
        except Unfit as unfit:
            return unexamined(traced.claim, "unknown", (f"It cannot be expanded: {unfit}.",))
        for _ in range(_MOST_PLANS):
            planner = Planner(self._work(_PLANNING_SHARE), rejected)
            main = self._expanded(planner, root)
            if isinstance(main, Stuck):
                self._stuck = main
                self._suspects += [(seen, _SAMPLED) for seen in planner.failures]
                break
            if unproved := [e.id for e in main.derivation.lemmas if not self._is_certified(e)]:
                note = f"It uses {unproved[0]}, which is not proved with a certificate."
                return self._refuted_or(unexamined(traced.claim, "unknown", (note,)))
            share = _SECOND_TRY_SHARE if open_plans else 1
            results = self._results(dict.fromkeys(main.claims), share)
            failed = [result for result in results.values() if not result]
            if not failed:
                return self._with_an_example(main, results)
            if (settled := self._settled_by(failed, list(results.values()))) is not None:
                return settled
            rejected |= {trace(result.claim).statement.digest for result in failed}
            if not any(result.counterexample for result in failed):
                open_plans.append(list(results.values()))
            if len(open_plans) == _MOST_OPEN_PLANS:
                break
        return self._refuted_or(self._unknown(self._stuck, open_plans[0] if open_plans else ()))

    def _settled_by(self, failed: Sequence[Result], parts: Sequence[Result]) -> Result | None:
        claim = self._traced.claim
        for result in failed:
            if result.verdict in ("conflict", "vacuous"):
                notes = tuple(about_parts([result]))
                if result.verdict == "vacuous":
                    notes = (_NOTHING_MEETS.format(result.id),)
                return replace(summary(claim, parts), verdict=result.verdict, notes=notes)
            if found := result.counterexample:
                part = cast(Part, found.traced.claim.function)
                seen = Seen(part, packed(part.domains, found.values))
                self._suspects.insert(0, (seen, found.found_by))
        if any(result.counterexample for result in failed):
            return self._refuted()
        return None

    @cached_property
    def _drawn(self) -> list[Input]:
        return list(dict.fromkeys(inputs.drawn(self._traced, self._work(_NUMBERS_SHARE))))

    def _with_an_example(self, main: Expansion, results: dict[Claim, Result]) -> Result:
        """A claim whose hypotheses nothing meets says nothing."""
        traced, parts = self._traced, list(results.values())
        if not has_hypotheses(traced):
            return cast(Result, weighed(traced, Argued(main), results, self._is_certified))
        for point in self._timed(self._possible_examples, parts):
            if example := self._proved(lambda: example_at(traced, point), point):  # noqa: B023
                argued, more = Argued(main, example[0]), example[1]
                if found := weighed(traced, argued, results | more, self._is_certified):
                    return found
        if self._proved(lambda: no_input(traced)):
            note = "Its hypotheses contradict each other, so it says nothing."
            return replace(summary(traced.claim, parts), verdict="vacuous", notes=(note,))
        note = (
            "Its parts are proved, but no input with sizes above 1 is known that meets its "
            "hypotheses, so it may say nothing."
        )
        return replace(summary(traced.claim, parts), notes=(note,))

    def _possible_examples(self, parts: Sequence[Result]) -> list[Input]:
        traced, points = self._traced, list[Input]()
        for result in parts:
            data, part = result.evidence.certificate, cast(Part, result.claim.function)
            if data and "root" not in data["example"]:
                seen = inputs.example_of(part, result.claim, data["example"])
                self._suspects.append((seen, ""))
                points += inputs.input_of(traced, seen)
        each = inputs.by_rising_counts(traced, [*points, *self._drawn], 4 * _COUNTS_TO_COMPARE)
        possible = (
            point
            for point in dict.fromkeys(chain(points, each))
            if 1 not in point.sizes and inputs.on_numbers(traced, point) != "excluded"
        )
        return list(islice(possible, _MOST_POINTS))

    def _proved(
        self, root: Callable[[], Sequent], *about: Any
    ) -> tuple[Expansion, dict[Claim, Result]] | None:
        """A second try has less time, so that a claim which stays unknown ends."""
        suggested, rejected = [seen for seen, _ in self._suspects[:_MOST_POINTS]], set[str]()
        with suppress(Unfit):
            sequent = self._timed(root)
            while len(rejected) < _MOST_PLANS:
                work = self._at_points.share(self._work(_AT_A_POINT_SHARE).left)
                expansion = self._expanded(Planner(work, rejected, suggested), sequent, *about)
                if isinstance(expansion, Stuck) or (expansion.to_verify and not self._tries_left):
                    return None
                results = self._results(dict.fromkeys(expansion.to_verify), _SECOND_TRY_SHARE)
                failed = [result for result in results.values() if not result.certified]
                if not failed:
                    return expansion, results
                self._tries_left -= not any(result.counterexample for result in failed)
                rejected |= {trace(result.claim).statement.digest for result in failed}
        return None

    def _refuted_or(self, otherwise: Result) -> Result:
        return otherwise if (found := self._refuted()) is None else found

    def _refuted(self) -> Result | None:
        traced = self._traced
        points, in_doubt = self._timed(self._possible_failures), self._steps_in_doubt()
        others = [step for step in traced.statement.obligations if step not in in_doubt]
        for place, (point, found_by) in enumerate(points):
            for step in [*in_doubt, *(() if place else others)] if self._at_points.left > 0 else ():
                denial = self._proved(lambda: failure_at(traced, point, step), point, step)  # noqa: B023
                if denial:
                    argued = Argued(denial[0])
                    return weighed(traced, argued, denial[1], self._is_certified, found_by)
        return None

    def _steps_in_doubt(self) -> list[int]:
        """Without those on a supremum or a quantifier's terms that the search has got past."""
        entries, stuck = self._traced.entries, self._stuck

        def is_past(entry: Entry) -> bool:
            if stuck is None or not entry.implicit or is_plain(cast(Formula, entry.condition)):
                return False
            return f"That {entry.description}." not in stuck.sequent.story

        return [step for step in self._traced.statement.obligations if not is_past(entries[step])]

    def _possible_failures(self) -> list[tuple[Input, str]]:
        """Where the function fails on numbers, or cannot be run. The least counts come first."""
        traced, finders = self._traced, dict[Input, str]()
        for seen, found_by in self._suspects[:_MOST_POINTS]:
            for point in inputs.input_of(traced, seen):
                finders.setdefault(point, found_by)
        work, each = self._work(_NUMBERS_SHARE), [*finders, *self._drawn]
        is_computable = bool(each) and inputs.on_numbers(traced, each[0]) is not None
        ordered, found = sorted(each, key=inputs.length) if is_computable else each, list[Input]()
        for point in inputs.by_rising_counts(traced, ordered):
            if work.left <= 0 or len(found) == _MOST_POINTS:
                break
            if point not in self._tried:
                self._tried.add(point)
                work.spent += _WORK_FOR_AN_ENTRY * inputs.entries_in_powers(traced, point)
                outcome = inputs.on_numbers(traced, point)
                if outcome in ("refuted", "undefined"):
                    found.insert(0, point)
                    break
                if outcome is None:
                    found.append(point)
        return [(point, finders.get(point) or _SAMPLED) for point in found]

    def _conflict(self, found: Result) -> str | None:
        """The lemma's own function, beside its trace and beside the verdict."""
        traced = self._traced
        each = inputs.by_rising_counts(traced, self._drawn[:_POINTS_TO_COMPARE], _COUNTS_TO_COMPARE)
        points = list(islice(each, _POINTS_TO_COMPARE * _COUNTS_TO_COMPARE))
        if mismatch := inputs.disagreement(traced, points):
            return f"{mismatch}. {KEEP_NO_STATE}"
        outcomes = (inputs.on_numbers(traced, point) for point in points if found)
        if any(outcome in ("refuted", "undefined") for outcome in outcomes):
            return "Its parts are proved, yet it fails on numbers. Please report this."
        return None

    def _unknown(self, stuck: Stuck | None, parts: Sequence[Result]) -> Result:
        claim = self._traced.claim
        notes = [*about_parts(part for part in parts if not part)]
        notes += _why_stuck(stuck) if stuck and (stuck.variables or not parts) else []
        if not notes:
            notes = [
                "Each way to expand it that was tried has a part that fails. That refutes nothing."
            ]
        whole = summary(claim, parts) if parts else unexamined(claim, "unknown", ())
        return replace(whole, notes=tuple(notes))


def _why_stuck(stuck: Stuck) -> Iterator[str]:
    where = " ".join(stuck.sequent.story)
    at = f" This is where: {where}" if where else ""
    if stuck.variables:
        yield f"No witness was found for {_listed(stuck.variables)}.{at}"
        yield from filter(None, [stuck.reason, _GIVE_A_WITNESS])
    elif stuck.reason:
        yield f"It cannot be expanded: {stuck.reason}.{at}"
    else:
        yield f"A part of it fails or cannot be stated, which refutes nothing.{at}"
        if any("The step from" in sentence for sentence in stuck.sequent.story):
            yield (
                "In that step a power is any table of its kind, and the variable is any real "
                "number. Try a stronger claim, which says more of the power."
            )


def _listed(names: Iterable[str]) -> str:
    return " and ".join(name if " " in name else f"`{name}`" for name in names)
