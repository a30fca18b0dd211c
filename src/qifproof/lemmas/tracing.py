"""Tracing a claim: running it often enough to see that it has one statement, and keeping that."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Container, Iterable, MutableMapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.misstatements import misstatements
from qifproof.lemmas.refusals import faults_in_code
from qifproof.lemmas.running import LemmaError, Trace, explain, lowered, run
from qifproof.logic.instances import PastLimit
from qifproof.logic.recording import (
    failed_constant_step,
)
from qifproof.logic.runs import Location
from qifproof.logic.statement import Statement

__all__ = ["LemmaError", "Trace", "Unfinished", "explain", "trace", "trace_afresh", "trace_once"]

MAX_USE_DEPTH = 50
_KEEPS_STATE = (
    "the function given here changes something outside itself, but on a named size it runs just "
    "once, for all indices; make it depend on its index alone, and add up with sum_over"
)


class Unfinished(LemmaError):
    """The lemma's function was ended at a time limit, and so has no statement."""


# Gives what the function gives, or else raises `Unfinished`.
Limited = Callable[[Claim, Callable[[], Trace]], Trace]
_traces: WeakKeyDictionary[Claim, Trace] = WeakKeyDictionary()
_unfinished: WeakKeyDictionary[Claim, Unfinished] = WeakKeyDictionary()


def trace(claim: Claim) -> Trace:
    """The claim's latest trace."""
    if claim in _unfinished:
        raise _unfinished[claim]
    return _traces.get(claim) or _trace(claim, (), _traces)


def trace_afresh(
    claims: Iterable[Claim], limited: Limited = lambda claim, tracing: tracing()
) -> None:
    """Run the claims and those they use again: a global or a helper may have been redefined."""
    traces, asked = dict[Claim, Trace](), dict.fromkeys(claims)
    for claim in asked:
        try:
            # A run that is ended may have left anything behind, so it works on a copy.
            attempt = ChainMap({}, traces)
            limited(claim, partial(_trace, claim, (), attempt, asked))
            traces |= attempt.maps[0]
        except Unfinished as error:
            _unfinished[claim] = error
    for claim, traced in traces.items():
        _unfinished.pop(claim, None)
        # Earlier results point into the earlier trace, so it stays if it says the same.
        earlier = _traces.get(claim)
        if not earlier or _meaning(earlier) != _meaning(traced):
            _traces[claim] = traced


def without_distance_steps(traced: Trace) -> Trace:
    """As if any list were a distribution. That is the statement of some stored evidence."""
    log, dropped = copy(traced.log), set(traced.log.of_distances)
    log.hints = [entry for entry in log.hints if entry not in dropped]
    entries = [entry for entry in log.entries if entry not in dropped]
    return lowered(traced.claim, log, entries, lambda used: without_distance_steps(trace(used)))


def trace_once(claim: Claim) -> Trace | None:
    """One run that is kept nowhere, or None if it fails. Nothing may rest on what it says."""
    try:
        return run(claim, trace)
    except (QifproofError, PastLimit, RecursionError):
        return None


def _meaning(traced: Trace) -> object:
    return traced.statement.argued.digest, traced.uses, traced.remarks, traced.second_run


def _trace(
    claim: Claim,
    callers: tuple[Claim, ...],
    done: MutableMapping[Claim, Trace],
    asked: Container[Claim] = (),
) -> Trace:
    """A bundled lemma that is not `asked` for runs once: a citation needs only its statement."""
    if claim in callers:
        cycle = " uses ".join(c.id for c in (*callers[callers.index(claim) :], claim))
        raise LemmaError(claim.location, f"circular use: {cycle}; prove one without the other")
    if len(callers) > MAX_USE_DEPTH:
        raise LemmaError(
            callers[0].location, f"its uses are past the limit of {MAX_USE_DEPTH} deep"
        )
    if claim not in done:
        trace_used = partial(_trace, callers=(*callers, claim), done=done, asked=asked)
        if is_bundled(claim) and claim not in asked:
            return done.setdefault(claim, run(claim, trace_used))
        for location, fault in faults_in_code(claim):
            raise LemmaError(location, fault)
        traced = _run_twice(claim, trace_used)
        _check_lambdas(traced, trace_used)
        done[claim] = traced if traced.second_run else _with_misstatements(traced, trace_used)
    return done[claim]


def _check_lambdas(traced: Trace, trace_used: Callable[[Claim], Trace]) -> None:
    """Refuse a function on a named size if it matters how often it runs."""
    lines = list(traced.log.lambdas)

    def matters(repeated: Container[Location]) -> bool:
        try:
            return run(traced.claim, trace_used, repeated).statement != traced.statement
        except LemmaError:
            return True

    if lines and not traced.second_run and matters(lines):
        line = next((line for line in reversed(lines) if matters([line])), lines[0])
        raise LemmaError(line, f"in {traced.claim.id}: {_KEEPS_STATE}")


def _with_misstatements(traced: Trace, trace_used: Callable[[Claim], Trace]) -> Trace:
    def rerun(unwrapped: Container[Location]) -> Statement | None:
        try:
            return run(traced.claim, trace_used, unwrapped=unwrapped).statement
        except LemmaError:
            return None

    earlier = _traces.get(traced.claim)
    is_new = earlier is None or bool(earlier.remarks)
    found = misstatements(traced.claim, traced.statement, traced.log, rerun, is_new=is_new)
    return replace(traced, remarks=found)


def _run_twice(claim: Claim, trace_used: Callable[[Claim], Trace]) -> Trace:
    """A second run shows whether the lemma keeps state, such as an iterator that it uses up."""

    def attempt() -> Trace | LemmaError:
        try:
            return run(claim, trace_used)
        except LemmaError as error:
            return error

    def outcome(done: Trace | LemmaError) -> str:
        return done.statement.digest if isinstance(done, Trace) else str(done)

    first, earlier = attempt(), _traces.get(claim)
    if earlier and earlier.second_run == outcome(first):
        return earlier  # What it used up is still spent.
    if isinstance(first, LemmaError):
        raise first
    second = attempt()
    same = outcome(first) == outcome(second)
    if isinstance(second, Trace) and (same or _differs_by_a_cache(first, second, trace_used)):
        # The second, so that the statement does not depend on which lemma filled a cache.
        return second
    return replace(first, second_run=outcome(second))


def _differs_by_a_cache(first: Trace, second: Trace, trace_used: Callable[[Claim], Trace]) -> bool:
    """A cache spares the second run some true steps about constants, and nothing else."""

    def essence(traced: Trace) -> str:
        *steps, last = traced.log.entries
        variable = [e for e in steps if e.condition is None or e.condition.degree]
        return lowered(traced.claim, traced.log, [*variable, last], trace_used).statement.digest

    sound = not (failed_constant_step(first.log) or failed_constant_step(second.log))
    return sound and essence(first) == essence(second)


def uses_of(claims: Iterable[Claim]) -> dict[Claim, Sequence[Claim]]:
    """For these claims and all that they rest on."""
    uses: dict[Claim, Sequence[Claim]] = {}
    pending = list(claims)[::-1]
    while pending:
        if (claim := pending.pop()) not in uses:
            uses[claim] = trace(claim).uses
            pending += uses[claim]
    return uses
