"""Running a claim on symbolic variables, to get the statement that every prover sees."""

from __future__ import annotations

import traceback
from collections import ChainMap
from collections.abc import Callable, Container, Iterable, Mapping, MutableMapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any
from weakref import WeakKeyDictionary

from qifproof.errors import QifproofError
from qifproof.lemmas.bytecode import return_taken, returns
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.entropic import with_independences
from qifproof.lemmas.laws import unpacked
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.misstatements import has_nothing_to_prove, misstatements
from qifproof.lemmas.refusals import faults_in_code, with_fix
from qifproof.logic.chains import chains_beside, misplaced_chains
from qifproof.logic.decisions import decided
from qifproof.logic.doubts import Doubts, Misstatement
from qifproof.logic.exponents import exact_powers
from qifproof.logic.expressions import Expression
from qifproof.logic.instances import PastLimit, instance
from qifproof.logic.lowering import Lowering
from qifproof.logic.recording import (
    Entry,
    Recording,
    adding_no_hypothesis,
    failed_constant_step,
    record,
    recording,
)
from qifproof.logic.runs import Location
from qifproof.logic.statement import DEFINEDNESS, Statement, Step
from qifproof.logic.substitution import NoFunction, at_functions, calls_of
from qifproof.logic.terms import NONZERO_DIVISOR, Term, as_formula, is_truth

MAX_USE_DEPTH = 50
_TOO_DEEP = "a term under a sum or a maximum is nested too deeply"
_KEEPS_STATE = (
    "the function given here changes something outside itself, but on a named size it runs just "
    "once, for all indices; make it depend on its index alone, and add up with sum_over"
)


class LemmaError(QifproofError):
    """A mistake in a lemma file; the message starts with the file and line."""

    def __init__(self, location: Location | str, message: str) -> None:
        super().__init__(location, message)

    def __str__(self) -> str:
        return "{}: {}".format(*self.args)


@dataclass(frozen=True, eq=False)
class Trace:
    """A claim's statement, beside how it was written: `entries[i]` is the source of `steps[i]`.

    `positions` maps each expression of the entries to its node, unless it has a free index. If a
    second run said something else, `second_run` is its digest or its error. With any `remarks`, the
    claim is misstated.
    """

    claim: Claim
    statement: Statement
    entries: tuple[Entry, ...]
    positions: dict[Expression, int]
    uses: tuple[Claim, ...]
    log: Recording
    hints: tuple[Entry, ...] = ()
    remarks: tuple[Misstatement, ...] = ()
    second_run: str | None = None

    @property
    def argued_entries(self) -> tuple[Entry, ...]:
        """The sources of the steps of `statement.argued`."""
        return self.entries[:-1] + self.hints + self.entries[-1:]

    @cached_property
    def domains(self) -> list[Domain]:
        """Those of its variables, to draw from."""
        return with_independences(self.statement, self.claim.domains.values())

    def domains_at(self, sizes: Sequence[int]) -> list[Domain]:
        given = dict(zip(self.claim.sizes, sizes, strict=True))
        return [domain.at(given) for domain in self.domains]

    @property
    def nothing_to_prove(self) -> bool:
        return has_nothing_to_prove(self.claim, self.statement, self.entries)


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
    return _lower(traced.claim, log, entries, lambda used: without_distance_steps(trace(used)))


def trace_once(claim: Claim) -> Trace | None:
    """One run that is kept nowhere, or None if it fails. Nothing may rest on what it says."""
    try:
        return _run(claim, trace)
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
            return done.setdefault(claim, _run(claim, trace_used))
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
            return _run(traced.claim, trace_used, repeated).statement != traced.statement
        except LemmaError:
            return True

    if lines and not traced.second_run and matters(lines):
        line = next((line for line in reversed(lines) if matters([line])), lines[0])
        raise LemmaError(line, f"in {traced.claim.id}: {_KEEPS_STATE}")


def _with_misstatements(traced: Trace, trace_used: Callable[[Claim], Trace]) -> Trace:
    def rerun(unwrapped: Container[Location]) -> Statement | None:
        try:
            return _run(traced.claim, trace_used, unwrapped=unwrapped).statement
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
            return _run(claim, trace_used)
        except LemmaError as error:
            return error

    def outcome(run: Trace | LemmaError) -> str:
        return run.statement.digest if isinstance(run, Trace) else str(run)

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

    def essence(run: Trace) -> str:
        *steps, last = run.log.entries
        variable = [e for e in steps if e.condition is None or e.condition.degree]
        return _lower(run.claim, run.log, [*variable, last], trace_used).statement.digest

    sound = not (failed_constant_step(first.log) or failed_constant_step(second.log))
    return sound and essence(first) == essence(second)


def explain(error: BaseException, fallback: Location) -> LemmaError:
    """The error, placed at the innermost line of the user's file that led to it."""
    if isinstance(error, LemmaError):
        return error
    if isinstance(error, SyntaxError) and error.filename:
        return LemmaError(Location(error.filename, error.lineno or 1), f"SyntaxError: {error.msg}")
    lines = [
        Location(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == fallback.file
    ]
    prefix = "" if isinstance(error, QifproofError) else f"{type(error).__name__}: "
    return LemmaError(lines[-1] if lines else fallback, f"{prefix}{error}")


def _run(
    claim: Claim,
    trace_used: Callable[[Claim], Trace],
    repeated: Container[Location] = (),
    unwrapped: Container[Location] = (),
) -> Trace:
    with recording(claim.location) as log, exact_powers():
        log.repeated, log.unwrapped = repeated, unwrapped
        try:
            result = claim.function(**(arguments := _enter_domains(claim, log)))
            log.entries.append(
                Entry("conclusion", as_formula(result), "the conclusion", _return(claim))
            )
            if is_truth(result):
                text = decided("the conclusion", result)
                log.doubts.decisions[Misstatement(log.entries[-1].location, text)] = False
            if claim.expect == "refuted":
                log.misuses += chains_beside(result, log)
            # Nothing that a hint does can change the claim.
            made, doubts, log.doubts = len(log.conditions), log.doubts, Doubts()
            doubts.frames = list(log.frames)
            _take_hints(claim, log, arguments)
            log.conditions, log.doubts = log.conditions[:made], doubts
        except ZeroDivisionError as error:
            location = explain(error, claim.location).args[0]
            log.entries.append(
                Entry(
                    DEFINEDNESS,
                    as_formula(False),
                    NONZERO_DIVISOR,
                    location,
                    implicit=True,
                )
            )
            log.conditions.clear()
        except (Exception, SystemExit) as error:
            if not log.misuses:
                raise explain(with_fix(error, claim), claim.location) from None
    log.misuses += misplaced_chains(log)
    if log.misuses:
        location, message = log.misuses[0]
        ours = location.file == claim.location.file or location.file in _files_of(claim)
        raise LemmaError(location if ours else claim.location, f"in {claim.id}: {message}")
    return _lower(claim, log, log.entries, trace_used)


def _return(claim: Claim) -> Location:
    """The line of the lemma's `return`, if it has just one."""
    lines = list(returns(claim.definition.__code__))
    return lines[0] if claim.function is claim.definition and len(lines) == 1 else claim.location


def _files_of(claim: Claim) -> set[str]:
    """The files of the functions that the claim can call by name."""
    values = claim.definition.__globals__.values()
    return {value.__code__.co_filename for value in values if hasattr(value, "__code__")}


def _enter_domains(claim: Claim, log: Recording) -> dict[str, Any]:
    names = Statement(claim.parameters, (), ()).variables
    log.variables = [Term("var", value=name) for name in names]
    if claim.sizes:
        pairs = zip(claim.domains.items(), log.variables, strict=True)
        arguments = {name: domain.of_variable(variable) for (name, domain), variable in pairs}
    else:
        arguments = claim.tables(log.variables)
    for name, domain in claim.domains.items():
        inside, description = domain.contains(arguments[name]), f"{name} lies in its domain"
        log.entries.append(Entry("domain", as_formula(inside), description, claim.location))
        if domain.kind:
            arguments[name] = arguments[name].written_as(name)
    return unpacked(claim.domains, arguments)


def _take_hints(claim: Claim, log: Recording, arguments: Mapping[str, Any]) -> None:
    if claim.by:
        stated = len(log.entries)
        with adding_no_hypothesis("{assumption} is in `by`, which cannot change the claim"):
            try:
                result = claim.by(**arguments)
            except ZeroDivisionError as error:
                # It is the hint that is undefined, not the claim.
                place = explain(error, claim.location).args[0]
                raise LemmaError(place, f"in {claim.id}: `by` divides by zero") from None
        if result is not None:
            # No code of the author's is running now, so the step is placed at `home`.
            log.home = return_taken(claim.by, log.frames) or claim.location
            record("require", as_formula(result), "the required condition holds")
        log.entries, log.hints = log.entries[:stated], log.entries[stated:]


def _lower(
    claim: Claim, log: Recording, entries: Sequence[Entry], trace_used: Callable[[Claim], Trace]
) -> Trace:
    """Number the expressions, step by step. Those of the hints come last."""
    lowering, sizes = Lowering(log, claim.sizes), claim.sizes
    used = {
        entry: trace_used(entry.call.function)
        for entry in (*entries, *log.hints)
        if entry.call and isinstance(entry.call.function, Claim)
    }

    def step(entry: Entry) -> Step:
        if entry.condition is not None:
            return Step(entry.kind, lowering.position(entry.condition))
        arguments = (
            lowering.position(term, (*entry.within, *own)) for term, own in entry.arguments
        )
        within = tuple(index.value for index in entry.within)
        lemma = at_functions(used[entry].statement, entry.formulas)
        bare = Step("use", 0, lemma, tuple(arguments), entry.axes, within)
        return bare._replace(condition=instance(lowering.table, sizes, bare))

    def steps(entries: Sequence[Entry], known: set[int]) -> dict[Entry, Step]:
        """A step that repeats an earlier one adds nothing: that condition is already known."""
        found = {}
        for entry in entries:
            try:
                new = step(entry)
            except (QifproofError, PastLimit, RecursionError) as error:
                reason = {PastLimit: f"with this use, it is {error}", RecursionError: _TOO_DEEP}
                message = f"in {claim.id}: {reason.get(type(error), error)}"
                raise LemmaError(entry.location, message) from None
            if new.condition not in known:
                found[entry] = new
            known.add(new.condition)
        return found

    stated = steps(entries[:-1], known := set[int]()) | steps(entries[-1:], set())
    nodes, positions = tuple(lowering.table.nodes), dict(lowering.positions)
    hints = steps(log.hints, known)
    statement = Statement(
        claim.parameters,
        nodes,
        tuple(stated.values()),
        tuple(lowering.table.nodes[len(nodes) :]),
        tuple(hints.values()),
    )
    _check_functions(claim, statement.argued)
    uses = tuple({lemma.claim: None for lemma in used.values()})
    return Trace(claim, statement, tuple(stated), positions, uses, log, tuple(hints))


def _check_functions(claim: Claim, statement: Statement) -> None:
    """The lines of a convex function are only how it is drawn, so a claim may not speak of them."""
    for number, (name, domain) in enumerate(claim.domains.items()):
        if domain.interval:
            try:
                calls_of(statement, number)
            except NoFunction:
                message = (
                    f"in {claim.id}: {name} is a function, with no entries; call it, as {name}(t)"
                )
                raise LemmaError(claim.location, message) from None


def uses_of(claims: Iterable[Claim]) -> dict[Claim, Sequence[Claim]]:
    """For these claims and all that they rest on."""
    uses: dict[Claim, Sequence[Claim]] = {}
    pending = list(claims)[::-1]
    while pending:
        if (claim := pending.pop()) not in uses:
            uses[claim] = trace(claim).uses
            pending += uses[claim]
    return uses
