"""Signs that a statement says less than its author meant, because Python got there first."""

from collections.abc import Iterator, Sequence
from inspect import unwrap
from io import IOBase
from types import FunctionType

from qifproof.lemmas.bytecode import first_use, outer_values, returns
from qifproof.lemmas.iterators import read_again
from qifproof.lemmas.lemma import READ_SIZE, Claim
from qifproof.logic.expressions import parts_first
from qifproof.logic.recording import Entry, Recording, Remark, is_authors
from qifproof.logic.statement import Statement
from qifproof.logic.terms import Expression


def remarks(claim: Claim, log: Recording) -> tuple[Remark, ...]:
    """One for each line at most."""
    roots: list[Expression] = [
        entry.condition for entry in log.entries if entry.condition is not None
    ]
    roots += [argument.term for entry in log.entries for argument in entry.arguments]
    roots += log.spared
    stated: set[Expression] = set()
    for root in roots:
        stated.update(parts_first(root, skip=stated))
    dropped = (at for condition, at in log.conditions if condition not in stated)
    unused = "A condition made here is not part of the claim; return it, or assume() it."
    first: dict[object, Remark] = {}
    for each in (*log.remarks, *(Remark(at, unused) for at in dropped), *_of_names(claim)):
        first.setdefault(each.location, each)
    return tuple(sorted(first.values()))


def _of_names(claim: Claim) -> Iterator[Remark]:
    for name in claim.sizes:
        if name in claim.domains and not claim.domains[name].sizes:
            unrelated = f"The variable {name} is unrelated to the size {name}. If you mean the size"
            yield Remark(claim.location, f"{unrelated}, {READ_SIZE}.")
    outer = outer_values(claim.definition)
    spent = "{} is an iterator, which an earlier use may have spent; make it a list."
    for name, value in outer.items():
        # Lemmas that are made in a loop all see the last value of its variable.
        before = claim.outer_values.get(name)
        if before is not None and before is not value:
            text = "{} was assigned again after the lemma, which now reads the later value."
        elif isinstance(value, Iterator) and not isinstance(value, IOBase):
            text = spent
        else:
            continue
        if location := first_use(claim.definition.__code__, name):
            yield Remark(location, text.format(name))
    helpers = [unwrap(value) for value in outer.values() if isinstance(value, FunctionType)]
    for function in (claim.definition, *helpers):
        if isinstance(function, FunctionType) and is_authors(function.__globals__):
            yield from (Remark(at, spent.format(name)) for name, at in read_again(function))


def has_nothing_to_prove(claim: Claim, statement: Statement, entries: Sequence[Entry]) -> bool:
    """Whether Python alone made a lemma with variables true.

    A `require` is something to prove. Divisors and tables are, if the lemma says `return True`.
    """
    if not statement.variables or claim.may_be_trivial:
        return False
    truth = _settled(statement)
    if truth.get(statement.steps[-1].condition) is not True:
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
        elif op in ("and", "or"):
            parts, decisive = [truth.get(arg) for arg in args], op == "or"
            if decisive in parts or None not in parts:
                truth[position] = decisive if decisive in parts else not decisive
    return truth
