"""Where a statement is not what its author wrote, because Python got there first."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from io import IOBase
from types import CodeType
from typing import Any

from qifproof.checker.specializing import Forms
from qifproof.kernel import privacy
from qifproof.lemmas.bytecode import first_use, returns
from qifproof.lemmas.closures import late_reads
from qifproof.lemmas.exactness import inexact_parts
from qifproof.lemmas.iterators import read_again
from qifproof.lemmas.lemma import READ_SIZE, Claim
from qifproof.lemmas.surroundings import Surroundings, assigned_again, surroundings_of
from qifproof.logic.doubts import Misstatement
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.quantifiers import EVERY, INSTANCE, OVER_DOMAINS, SOME, WHOLE
from qifproof.logic.recording import Entry, Recording
from qifproof.logic.runs import Location
from qifproof.logic.statement import DEFINEDNESS, Statement, mentions

# Runs the lemma again, without wrapping on these lines. None if that run fails.
Rerun = Callable[[Container[Location]], Statement | None]

_PLACE_OF_K = {"is_ldp": 1, "randomized_response": 1, "is_dp": 2}
_EPSILON = re.compile(r"(eps|epsilon|ε)_?\d*")
_UNUSED = "A condition made here is not part of the claim; return it, assume() it, or delete it."
_SPENT = "Python may find nothing left here, since {} is an iterator; make it a list."
_WRAPS = (
    "An index falls below 0 here, and Python then counts from the end. Leave that case out, as "
    "in implies(x > 0, ...); for a cycle, write (x - 1) % len(p)."
)


def misstatements(
    claim: Claim, statement: Statement, log: Recording, rerun: Rerun, *, is_new: bool
) -> tuple[Misstatement, ...]:
    """One for each line at most.

    Unless the claim `is_new`, it has had a verdict. Whoever then assigns a name anew, as in a
    notebook, means the new value.
    """
    surroundings = surroundings_of(claim.function)
    if not surroundings:
        return ()
    code = {function.__code__: function.__globals__ for function in surroundings}
    code |= {frame.f_code: frame.f_globals for frame in log.doubts.frames}
    found = [
        *_spent_iterators(surroundings, code, log),
        *log.doubts.misstatements,
        *(each for call, each in log.doubts.empty.items() if call not in log.doubts.filled),
        *(each for longer, each in log.doubts.cut_short if not longer.has_ended),
        *_doubtful_decisions(surroundings, log),
        *_unused_conditions(log),
        *_variables_named_as_sizes(claim),
        *_epsilons_given_as_k(claim, log),
        *assigned_again(claim.bindings if is_new else ()),
        *late_reads(code, claim.location, lambda: rerun(())),
        *_wrapped_indices(statement, log, rerun),
    ]
    first: dict[Location, Misstatement] = {}
    for each in found:
        first.setdefault(each.location, each)
    return tuple(sorted(first.values()))


def _unused_conditions(log: Recording) -> Iterator[Misstatement]:
    roots: list[Expression] = [
        entry.condition for entry in log.entries if entry.condition is not None
    ]
    roots += [argument.term for entry in log.entries for argument in entry.arguments]
    roots += log.spared
    stated: set[Expression] = set()
    for root in roots:
        stated.update(parts_first(root, skip=stated))
    return (Misstatement(at, _UNUSED) for made, at in log.conditions if made not in stated)


def _doubtful_decisions(surroundings: Surroundings, log: Recording) -> Iterator[Misstatement]:
    doubtful = [decision for decision, is_exact in log.doubts.decisions.items() if not is_exact]
    if doubtful and (part := next(inexact_parts(surroundings, log.doubts.frames), None)):
        for location, decided in doubtful:
            yield Misstatement(
                location,
                f"{decided}, which may rest on {part} and not on exact numbers. Compare terms, "
                "integers or Fractions; or choose between two cases with Python's `if`.",
            )


def _variables_named_as_sizes(claim: Claim) -> Iterator[Misstatement]:
    for name in claim.sizes:
        if name in claim.domains and not claim.domains[name].sizes:
            unrelated = f"The variable {name} is unrelated to the size {name}, so rename one"
            yield Misstatement(claim.location, f"{unrelated}. If you mean the size, {READ_SIZE}.")


def _epsilons_given_as_k(claim: Claim, log: Recording) -> Iterator[Misstatement]:
    """As k, such a variable asks for far more privacy than as ε, so a false bound would pass."""
    for (function, args, options), _ in log.calls:
        if (place := _PLACE_OF_K.get(function.__name__)) and _is_ours(function):
            k = args[place] if place < len(args) else options.get("k")
            name = k.value if isinstance(k, Expression) and k.op == "var" else ""
            domain = claim.domains.get(name) if _EPSILON.fullmatch(name) else None
            if domain and (domain.low is None or domain.low < 1):
                given = f"{function.__name__}() gets {name} as k, which is e^ε"
                yield Misstatement(claim.location, f"{given}. If it is ε, write epsilon={name}.")


def _is_ours(function: Callable[..., Any]) -> bool:
    return function.__module__ == privacy.__name__


def _is_iterator(value: object) -> bool:
    return isinstance(value, Iterator) and not isinstance(value, IOBase)


def _spent_iterators(
    surroundings: Surroundings, code: dict[CodeType, dict[str, Any]], log: Recording
) -> Iterator[Misstatement]:
    for function, outer in surroundings.items():
        for name, value in outer.items():
            if _is_iterator(value) and (location := first_use(function.__code__, name)):
                yield Misstatement(location, _SPENT.format(name))
    held: dict[CodeType, set[str]] = {each: set() for each in code}
    for frame in log.doubts.frames:
        names = (name for name, value in frame.f_locals.items() if _is_iterator(value))
        held[frame.f_code].update(name for name in names if name not in frame.f_code.co_freevars)
    for each, module in code.items():
        for name, location in read_again(each, module, held[each]):
            yield Misstatement(location, _SPENT.format(name))


def _wrapped_indices(statement: Statement, log: Recording, rerun: Rerun) -> Iterator[Misstatement]:
    """A wrap does no harm where the index is ruled out, as in implies(x > 0, p[x - 1] <= p[x])."""
    for line in log.doubts.wraps:
        unwrapped = rerun([line])
        if unwrapped is None or not _say_the_same(statement, unwrapped):
            yield Misstatement(line, _WRAPS)


def _say_the_same(one: Statement, other: Statement) -> bool:
    """But for the obligations that terms are defined, which nothing guards."""
    if mentions(one, *OVER_DOMAINS, WHOLE, INSTANCE):
        return one.digest == other.digest
    forms, sizes = Forms(), (2,) * len(one.sizes)
    try:
        ours, theirs = (
            [step for step in forms.of_steps(at_sizes(each, sizes)) if step[0] != DEFINEDNESS]
            for each in (one, other)
        )
    except PastLimit:
        return False
    return ours == theirs


def why_nothing_to_prove(conclusion: Entry, log: Recording) -> Misstatement:
    settled = Misstatement(conclusion.location, "Python settled the conclusion")
    location, cause = next(iter(log.doubts.decisions), settled)
    outcome = "which leaves nothing to prove about the variables. Return a condition on them."
    return Misstatement(location, f"{cause}, {outcome}")


def has_nothing_to_prove(claim: Claim, statement: Statement, entries: Sequence[Entry]) -> bool:
    """Whether Python alone made a lemma with variables true.

    A `require` is something to prove. Divisors and tables are, if the lemma says `return True`.
    """
    if not statement.variables or claim.may_be_trivial:
        return False
    truth = _settled(statement)
    if truth.get(statement.steps[-1].condition) is not True or not surroundings_of(claim.function):
        return False
    left = [
        entries[i] for i in statement.obligations if not truth.get(statement.steps[i].condition)
    ]
    if any(entry.kind == "require" and entry.by_author for entry in left):
        return False
    return not (left and all(returns(claim.definition.__code__).values()))


def _settled(statement: Statement) -> dict[int, bool]:
    """The conditions that are true or false whatever the comparisons in them are."""
    truth: dict[int, bool] = {}
    for position, (op, args, _) in enumerate(statement.nodes):
        if op == "not" and args[0] in truth:
            truth[position] = not truth[args[0]]
        elif op in ("for_all", "for_some") and args[0] in truth:
            truth[position] = truth[args[0]]
        elif op in (EVERY, SOME) and args[1] in truth and truth.get(args[0]):
            truth[position] = truth[args[1]]
        elif op in ("and", "or"):
            parts, decisive = [truth.get(arg) for arg in args], op == "or"
            if decisive in parts or None not in parts:
                truth[position] = decisive if decisive in parts else not decisive
    return truth
