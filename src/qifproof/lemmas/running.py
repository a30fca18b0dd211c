"""One run of a claim on symbolic variables, which gives the statement that every prover sees."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from qifproof.errors import QifproofError
from qifproof.kernel.parts import Nested
from qifproof.lemmas.bytecode import return_taken, returns
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.entropic import with_independences
from qifproof.lemmas.laws import unpacked
from qifproof.lemmas.lemma import READ_SIZE, Claim
from qifproof.lemmas.misstatements import has_nothing_to_prove
from qifproof.lemmas.refusals import with_fix
from qifproof.lemmas.size_names import with_sizes
from qifproof.lemmas.variables import NeedsWholeTables, Variables
from qifproof.logic.chains import chains_beside, misplaced_chains
from qifproof.logic.decisions import decided
from qifproof.logic.doubts import Doubts, Misstatement
from qifproof.logic.exponents import exact_powers
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.instances import PastLimit, instance
from qifproof.logic.lowering import Lowering
from qifproof.logic.operations import exact
from qifproof.logic.quantifiers import COPIES, INSTANCE, OVER_DOMAINS, WHOLE
from qifproof.logic.recording import (
    Entry,
    Recording,
    adding_no_hypothesis,
    record,
    recording,
)
from qifproof.logic.runs import Location, misuse
from qifproof.logic.statement import DEFINEDNESS, Statement, Step, mentions
from qifproof.logic.substitution import NoFunction, at_functions, calls_of
from qifproof.logic.terms import NONZERO_DIVISOR, as_formula, as_term, is_truth

_ESCAPED = (
    "a quantifier's variable belongs to its lambda, and so does whatever is made from it; this one "
    "has left"
)
_TOO_DEEP = "a term under a sum or a maximum is nested too deeply"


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
    def variables(self) -> Variables:
        """The claim's own, and then those of its quantifiers and powers."""
        return cast(Variables, self.log.table_of_variables)

    @cached_property
    def is_quantified(self) -> bool:
        """If so, its statement only identifies it. What is verified are its parts."""
        has_more = len(self.statement.parameters) > len(self.claim.domains)
        return has_more or mentions(self.statement, *OVER_DOMAINS, WHOLE, INSTANCE)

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


def run(
    claim: Claim,
    trace_used: Callable[[Claim], Trace],
    repeated: Container[Location] = (),
    unwrapped: Container[Location] = (),
) -> Trace:
    try:
        return _run(claim, trace_used, repeated, unwrapped, whole_tables=bool(claim.sizes))
    except NeedsWholeTables:
        return _run(claim, trace_used, repeated, unwrapped, whole_tables=True)


def _run(
    claim: Claim,
    trace_used: Callable[[Claim], Trace],
    repeated: Container[Location],
    unwrapped: Container[Location],
    *,
    whole_tables: bool,
) -> Trace:
    with recording(claim.location) as log, exact_powers():
        log.repeated, log.unwrapped = repeated, unwrapped
        variables = Variables(log, whole_tables=whole_tables)
        try:
            result = claim.run(**(arguments := _enter_domains(claim, variables)))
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
            _take_hints(claim, variables, arguments)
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
    return lowered(claim, log, log.entries, trace_used)


def _return(claim: Claim) -> Location:
    """The line of the lemma's `return`, if it has just one."""
    lines = list(returns(claim.definition.__code__))
    return lines[0] if claim.function is claim.definition and len(lines) == 1 else claim.location


def _files_of(claim: Claim) -> set[str]:
    """The files of the functions that the claim can call by name."""
    values = claim.definition.__globals__.values()
    return {value.__code__.co_filename for value in values if hasattr(value, "__code__")}


def _enter_domains(claim: Claim, variables: Variables) -> dict[str, Any]:
    each = [variables.add(name, domain, is_own=True) for name, domain in claim.domains.items()]
    for own in each:
        inside = as_formula(own.domain.contains(own.value))
        entry = Entry("domain", inside, f"{own.name} lies in its domain", claim.location)
        variables.log.entries.append(entry)
    return unpacked(claim.domains, {own.name: own.value for own in each})


def _take_hints(claim: Claim, variables: Variables, arguments: Mapping[str, Any]) -> None:
    if not claim.by:
        return
    log, stated = variables.log, len(variables.log.entries)
    bound = {name: _bound_as(name, claim, variables) for name in _further(claim.by, arguments)}
    sizes = claim.sizes_at(arguments)
    with adding_no_hypothesis("{assumption} is in `by`, which cannot change the claim"):
        try:
            with with_sizes(lambda: sizes):
                result = claim.by(**arguments, **bound)
        except ZeroDivisionError as error:
            # It is the hint that is undefined, not the claim.
            place = explain(error, claim.location).args[0]
            raise LemmaError(place, f"in {claim.id}: `by` divides by zero") from None
    # No code of the author's is running now, so what it returned is placed at `home`.
    log.home = return_taken(claim.by, log.frames) or claim.location
    may_need_witnesses = len(variables.each) > len(claim.domains)
    if may_need_witnesses and not (
        result is None or isinstance(result, Formula) or is_truth(result)
    ):
        variables.witnesses += _witnesses(result, variables)
    elif result is not None:
        record("require", as_formula(result), "the required condition holds")
    log.entries, log.hints = log.entries[:stated], log.entries[stated:]


def _further(by: Callable[..., Any], arguments: Container[str]) -> list[str]:
    return [name for name in inspect.signature(by).parameters if name not in arguments]


def _bound_as(name: str, claim: Claim, variables: Variables) -> Any:
    bound = [each for each in variables.each.values() if each.name not in claim.domains]
    if found := [each.value for each in bound if each.written == name and not each.power]:
        return found[0]
    if name in claim.sizes:
        raise misuse(f"{name} is a size, and no parameter; {READ_SIZE}")
    raise misuse(
        f"`by` has the parameter {name}, which is no variable of the lemma or of a quantifier in "
        f"it; drop it, or give it a domain: add {name}=reals(...)"
    )


def _witnesses(given: Any, variables: Variables) -> list[tuple[str, Any]]:
    """One, several, or a dict that has them by the names of their variables."""
    if isinstance(given, Mapping):
        known = {each.written for each in variables.each.values()}
        if unknown := [name for name in given if name not in known]:
            raise misuse(f"`by` gives a witness for {unknown[0]!r}, which no quantifier binds")
        return [(name, one) for name in given for _, one in _witnesses(given[name], variables)]
    if type(given) in (tuple, list):
        return [each for one in given for each in _witnesses(one, variables)]
    return [("", given if isinstance(given, Nested) else as_term(exact(given)))]


def lowered(
    claim: Claim, log: Recording, entries: Sequence[Entry], trace_used: Callable[[Claim], Trace]
) -> Trace:
    """Number the expressions, step by step. Those of the hints come last."""
    variables: Variables = log.table_of_variables
    parameters = tuple(each.parameter for each in variables.each.values())
    sizes = Statement(parameters, (), ()).sizes
    lowering = Lowering(log, sizes)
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
        if used[entry].is_quantified:
            digest = int(used[entry].statement.digest, 16)
            return Step("use", lowering.table.add(INSTANCE, *arguments, value=digest))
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

    _check_scopes(claim, variables, entries)
    for each in variables.each.values():
        if each.power:
            parts = variables.lowered(each.power.base, lowering)
            ends = map(lowering.position, (each.terms[0], each.power.exponent.variable.value))
            lowering.table.add(COPIES, *ends, *parts, value=each.power.exponent.offset)
    stated = steps(entries[:-1], known := set[int]()) | steps(entries[-1:], set())
    nodes, positions = tuple(lowering.table.nodes), dict(lowering.positions)
    hints = steps(log.hints, known)
    statement = Statement(
        parameters,
        nodes,
        tuple(stated.values()),
        tuple(lowering.table.nodes[len(nodes) :]),
        tuple(hints.values()),
    )
    _check_functions(claim, statement.argued)
    uses = tuple({lemma.claim: None for lemma in used.values()})
    return Trace(claim, statement, tuple(stated), positions, uses, log, tuple(hints))


def _check_scopes(claim: Claim, variables: Variables, entries: Sequence[Entry]) -> None:
    if len(variables.each) > len(claim.domains):
        own = variables.names_of(variables.each[name] for name in claim.domains)
        for entry in entries:
            if any(not name.endswith("?") for name in variables.free_in(entry) - own):
                raise LemmaError(entry.location, f"in {claim.id}: {_ESCAPED}")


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
