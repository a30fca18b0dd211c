"""What a changed claim needs in order to be defined: its obligations follow its terms."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, cast

from qifproof.lemmas.tracing import Trace
from qifproof.logic.elementary import log, power, sqrt
from qifproof.logic.expressions import GUARDED, Expression, Formula, parts_first, replaced
from qifproof.logic.operators import PARTIAL
from qifproof.logic.quantifiers import OVER_DOMAINS, quantified
from qifproof.logic.recording import Entry, recording
from qifproof.logic.statement import DEFINEDNESS
from qifproof.verification.mutation.changes import Rewrite, is_closed, quantifiers_in

# The partial operations that a new bound can have. Each leaves its obligation when it is called.
_OBLIGING: dict[str, Callable[..., Any]] = {
    "div": operator.truediv,
    "log": log,
    "sqrt": sqrt,
    "power": power,
}


def is_stated(entry: Entry) -> bool:
    """Whether it is a condition that the author wrote, and not one that a term brought."""
    return entry.condition is not None and not (entry.implicit or entry.kind == DEFINEDNESS)


def after_rewriting(entries: Sequence[Entry], change: Rewrite) -> list[Entry]:
    """The entries with the change, and with the obligations that it touches."""
    entries, entry = list(entries), entries[change.entry]
    condition = cast(Formula, entry.condition)
    entries[change.entry] = _with(entry, replaced(condition, change.before, change.after))
    for old, new in change.inner:
        if old.op == "const" or old in _under_guards_and_quantifiers(condition):
            entries = _following(entries, old, new)
    return entries


def _with(entry: Entry, condition: Expression) -> Entry:
    if condition is entry.condition:
        return entry
    return replace(entry, condition=cast(Formula, condition))


def _under_guards_and_quantifiers(condition: Expression) -> set[Expression]:
    roots = [part.args[0] for part in parts_first(condition) if part.value is GUARDED]
    return {part for root in (*roots, *quantifiers_in(condition)) for part in parts_first(root)}


def _following(entries: Sequence[Entry], old: Expression, new: Expression) -> list[Entry]:
    """Where the old part is still stated, the old obligation stays beside the new one."""

    def written(part: Expression) -> Sequence[Expression]:
        return part.args[:2] if part.op in OVER_DOMAINS else part.args

    stated = (cast(Formula, entry.condition) for entry in entries if is_stated(entry))
    stays = any(part is old for whole in stated for part in parts_first(whole, written))

    def followed(obligation: Expression) -> Expression:
        changed = replaced(obligation, old, new)
        if stays and changed is not obligation:
            return Formula("and", obligation, changed)
        return changed

    def again(entry: Entry) -> Entry:
        condition: Expression | None = entry.condition
        if condition is None:
            return entry
        if not is_stated(entry):
            return _with(entry, followed(condition))
        # A quantifier has a copy of the obligations of its function.
        for part in reversed(quantifiers_in(condition)):
            own = quantified(part)
            if (defined := followed(own.defined)) is not own.defined:
                condition = replaced(condition, part, own._replace(defined=defined).expression)
        return _with(entry, condition)

    return list(map(again, entries))


def of_a_new_bound(traced: Trace, change: Rewrite) -> list[Entry]:
    """That its divisors are not 0, and that its functions are taken where they are defined."""
    known = set(parts_first(change.before))
    new = [
        part
        for part in parts_first(change.after, skip=known)
        if part.op in _OBLIGING and is_closed(traced, part)
        if part.op != "div" or part.args[1] not in known
    ]
    with recording(traced.entries[change.entry].location) as steps:
        for part in new:
            _OBLIGING[part.op](*part.args)
    return [*steps.entries, *change.needs]


def partial_arguments(roots: Iterable[Expression]) -> set[Expression]:
    """The divisors, the arguments of logarithms and roots, and the bases of powers."""
    parts = (part for root in roots for part in parts_first(root))
    return {part.args[0 if part.op == "power" else -1] for part in parts if part.op in PARTIAL}
