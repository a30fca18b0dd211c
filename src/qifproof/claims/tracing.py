"""Running a claim on symbolic variables, to get the statement that every prover sees."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable, MutableMapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any
from weakref import WeakKeyDictionary

from qifproof.arithmetic.expressions import failed_constant_step, fault_of_kept
from qifproof.arithmetic.operations import decided_text
from qifproof.arithmetic.recording import Entry, Location, Recording, Remark, recording
from qifproof.arithmetic.statement import NodeTable, Statement, Step
from qifproof.arithmetic.terms import (
    MAX_OPERATIONS,
    Expression,
    Term,
    as_formula,
    float_message,
    is_truth,
)
from qifproof.claims.bytecode import float_literals, returns
from qifproof.claims.lemma import Claim
from qifproof.claims.remarks import has_nothing_to_prove, remarks
from qifproof.errors import QifproofError

MAX_USE_DEPTH = 50


class LemmaError(QifproofError):
    """A mistake in a lemma file; the message starts with the file and line."""

    def __init__(self, location: Location | str, message: str) -> None:
        super().__init__(location, message)

    def __str__(self) -> str:
        return "{}: {}".format(*self.args)


@dataclass(frozen=True, eq=False)
class Trace:
    """A claim's statement, beside how it was written: `entries[i]` is the source of `steps[i]`.

    `positions` maps each expression of the entries to its node in the statement. If a second run
    said something else, `second_run` is its digest or its error.
    """

    claim: Claim
    statement: Statement
    entries: tuple[Entry, ...]
    positions: dict[Expression, int]
    uses: tuple[Claim, ...]
    log: Recording
    remarks: tuple[Remark, ...] = ()
    second_run: str | None = None

    @property
    def nothing_to_prove(self) -> bool:
        return has_nothing_to_prove(self.claim, self.statement, self.entries)


_traces: WeakKeyDictionary[Claim, Trace] = WeakKeyDictionary()


def trace(claim: Claim) -> Trace:
    """The claim's latest trace."""
    return _traces.get(claim) or _trace(claim, (), _traces)


def trace_afresh(claims: Iterable[Claim]) -> None:
    """Run the claims and those they use again: a global or a helper may have been redefined."""
    traces: dict[Claim, Trace] = {}
    for claim in claims:
        _trace(claim, (), traces)
    for claim, traced in traces.items():
        # Earlier results point into the earlier trace, so it stays if it says the same.
        earlier = _traces.get(claim)
        if not earlier or _meaning(earlier) != _meaning(traced):
            _traces[claim] = traced


def _meaning(traced: Trace) -> object:
    return traced.statement.digest, traced.uses, traced.remarks, traced.second_run


def _trace(claim: Claim, callers: tuple[Claim, ...], done: MutableMapping[Claim, Trace]) -> Trace:
    if claim in callers:
        cycle = " uses ".join(c.id for c in (*callers[callers.index(claim) :], claim))
        raise LemmaError(claim.location, f"circular use: {cycle}; prove one without the other")
    if len(callers) > MAX_USE_DEPTH:
        raise LemmaError(
            callers[0].location, f"its uses are past the limit of {MAX_USE_DEPTH} deep"
        )
    if claim not in done:
        for value, location in float_literals(claim.definition.__code__):
            raise LemmaError(location, float_message(value))
        done[claim] = _run_twice(claim, lambda used: _trace(used, (*callers, claim), done))
    return done[claim]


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
        return replace(second, remarks=remarks(claim, second.log, second.positions))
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


def _run(claim: Claim, trace_used: Callable[[Claim], Trace]) -> Trace:
    names = [n for name, domain in claim.domains.items() for n in domain.entry_names(name)]
    with recording(claim.location) as log:
        log.variables = [Term("var", value=name) for name in names]
        try:
            result = claim.function(**_enter_domains(claim, log))
            log.entries.append(
                Entry("conclusion", as_formula(result), "the conclusion", _return(claim))
            )
            if is_truth(result):
                text = decided_text("the conclusion", result)
                log.remarks.append(Remark(log.entries[-1].location, text))
        except ZeroDivisionError as error:
            location = explain(error, claim.location).args[0]
            log.entries.append(
                Entry("division", as_formula(False), "the divisor is not zero", location)
            )
            log.conditions.clear()
        except (Exception, SystemExit) as error:
            if not log.slips:
                raise explain(error, claim.location) from None
    if log.slips:
        location, message = log.slips[0]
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
    arguments = claim.arguments(log.variables)
    for name, domain in claim.domains.items():
        inside = domain.contains(arguments[name].entries if domain.kind else [arguments[name]])
        description = f"{name} lies in its domain"
        log.entries.append(Entry("domain", as_formula(inside), description, claim.location))
        if domain.kind:
            arguments[name] = arguments[name].written_as(name)
    return arguments


def _lower(
    claim: Claim, log: Recording, entries: Sequence[Entry], trace_used: Callable[[Claim], Trace]
) -> Trace:
    """Number the expressions, step by step, in the few operations that a statement has."""
    table, variables = NodeTable(), log.variables
    used = {
        entry: trace_used(entry.call.function)
        for entry in entries
        if entry.call and isinstance(entry.call.function, Claim)
    }
    positions: dict[Expression, int] = {
        variable: table.add("var", value=Fraction(index))
        for index, variable in enumerate(variables)
    }

    def position(root: Expression) -> int:
        # A loop rather than recursion: terms may be deeper than Python's stack.
        pending = [root]
        while pending:
            expression = pending.pop()
            if expression in positions:
                continue
            if expression.op == "var":
                raise LemmaError(claim.location, "a term from another lemma was kept and reused")
            if expression.log is not log and (fault := fault_of_kept(expression)):
                raise LemmaError(claim.location, fault)
            if missing := [arg for arg in expression.args if arg not in positions]:
                pending += [expression, *reversed(missing)]
            else:
                args = [positions[arg] for arg in expression.args]
                positions[expression] = _node(table, expression, args)
        return positions[root]

    steps = []
    for entry in entries:
        if entry.condition is not None:
            steps.append(Step(entry.kind, position(entry.condition)))
        else:
            lemma, arguments = used[entry].statement, tuple(map(position, entry.arguments))
            steps.append(Step("use", table.instance(lemma, arguments), lemma, arguments))
            if len(table.positions) > MAX_OPERATIONS:
                message = f"with this use, it is past the limit of {MAX_OPERATIONS:,} operations"
                raise LemmaError(entry.location, f"in {claim.id}: {message}")
    # A step that repeats an earlier one adds nothing: that condition is already known.
    first = {step.condition: index for index, step in reversed(list(enumerate(steps)))}
    kept = [i for i, s in enumerate(steps) if first[s.condition] == i or i == len(steps) - 1]
    names = tuple(variable.value for variable in variables)
    statement = Statement(names, tuple(table.positions), tuple(steps[i] for i in kept))
    uses = tuple({lemma.claim: None for lemma in used.values()})
    return Trace(claim, statement, tuple(entries[i] for i in kept), positions, uses, log)


def _node(table: NodeTable, expression: Expression, args: list[int]) -> int:
    def negative(arg: int) -> int:
        return table.add("mul", table.add("const", value=Fraction(-1)), arg)

    def implication(premise: int, consequence: int) -> int:
        return table.add("or", table.add("not", premise), consequence)

    match expression.op:
        case "named":
            return args[0]
        case "const":
            return table.add("const", value=expression.value)
        case "neg":
            return negative(args[0])
        case "sub":
            return table.add("add", args[0], negative(args[1]))
        case "abs":
            return table.add("max", args[0], negative(args[0]))
        case "pow" if expression.value < 2:
            return args[0] if expression.value else table.add("const", value=Fraction(1))
        case "pow":
            return table.add("mul", *args * expression.value)
        case "ge" | "gt":
            return table.add("le" if expression.op == "ge" else "lt", args[1], args[0])
        case "ne":
            return table.add("not", table.add("eq", *args))
        case "implies":
            return implication(*args)
        case "iff":
            return table.add("and", implication(*args), implication(args[1], args[0]))
    return table.add(expression.op, *args)
