"""The kinds of change to a claim, and the parts of it that they touch."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, cast

from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import GUARDED, Expression, Formula, parts_first, replaced
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.reals import Undecided, sign
from qifproof.logic.values import Values
from qifproof.provers.sampling.points import Point, sample

Kind = Literal["hypothesis", "strictness", "constant", "size", "bound"]

STRICT = {"le": "lt", "ge": "gt"}
LAX = {"lt": "le", "gt": "ge"}
_DRAWS, _SAMPLES = 400, 40
_SAMPLED_SIZES = (2, 3)
_KERNEL = "qifproof.kernel."


class Rewrite(NamedTuple):
    """In the trace's entry number `entry`, the condition `before` gives way to `after`.

    `inner` has the parts of it that change, each with its new form. If one is the guard of a
    `where=`, the obligations under that guard change with it.
    """

    kind: Kind
    entry: int
    before: Expression
    after: Expression
    inner: tuple[tuple[Expression, Expression], ...] = ()


class NewDomain(NamedTuple):
    """A variable ranges over another domain."""

    kind: Kind
    variable: str
    domain: Domain
    description: str


class Assumption(NamedTuple):
    """A new hypothesis, before entry number `entry`.

    If it says that each entry of a table is `positive`, the `description` is what that means.
    """

    kind: Kind
    entry: int
    condition: Formula
    positive: Table | None = None
    description: str = ""


Change = Rewrite | NewDomain | Assumption


def rewrites(
    kind: Kind, traced: Trace, entry: int, new: Mapping[Expression, Expression]
) -> list[Rewrite]:
    """One for each conjunct of the entry in which a comparison gives way to its `new` one."""
    found = []
    for before in conjuncts(cast(Formula, traced.entries[entry].condition)):
        inner = tuple((old, new[old]) for old in new.keys() & parts_first(before, own_parts))
        after = before
        for old, changed in inner:
            after = replaced(after, old, changed)
        found += [Rewrite(kind, entry, before, after, inner)] * (after is not before)
    return found


def sampled(traced: Trace) -> Iterator[tuple[tuple[int, ...], Point]]:
    """Points that meet the hypotheses, each with its sizes."""
    for sizes in dict.fromkeys((size,) * len(traced.claim.sizes) for size in _SAMPLED_SIZES):
        with suppress(PastLimit):
            statement, domains = at_sizes(traced.statement, sizes), traced.domains_at(sizes)
            for point in sample(statement, domains, _DRAWS, most=_SAMPLES):
                yield sizes, point


def own_parts(expression: Expression) -> Sequence[Expression]:
    """The kernel's measures are what a claim is about, so they stay as they are. So do indices."""
    if expression.value is GUARDED:
        return expression.args[:2]  # The author did not write the value outside the guard.
    if expression.op == CONVEX.name:
        return expression.args[:1]  # The others only say which function it is.
    measure = expression.op == "named" and expression.value.function.__module__.startswith(_KERNEL)
    return () if measure or expression.op == "at" else expression.args


def conjuncts(condition: Expression, through: str = "") -> list[Expression]:
    def opened(part: Expression) -> Sequence[Expression]:
        return own_parts(part) if part.op in ("and", "named", through) else ()

    return [
        part for part in parts_first(condition, opened) if part.op != "and" and not opened(part)
    ]


def roles(condition: Expression, role: int) -> dict[Expression, int]:
    """For each comparison: 1 if it is claimed, −1 if it is supposed, and 0 if it is both."""
    found, order = {condition: role}, list(parts_first(condition, own_parts))
    for whole in reversed(order):
        for index, part in enumerate(own_parts(whole)):
            negated = whole.op == "not" or (whole.op == "implies" and index == 0)
            monotone = whole.op in ("and", "or", "not", "implies", "named", "for_all", "for_some")
            inherited = found[whole] * (-1 if negated else 1) * monotone
            found[part] = inherited if found.get(part, inherited) == inherited else 0
    return {part: found[part] for part in order if part.op in COMPARISONS}


def only_eases(before: Expression, after: Expression, role: int, samples: Sequence[Values]) -> bool:
    """A looser bound survives as a matter of course. Samples tell which way a change goes."""
    direction = role * {"le": 1, "lt": 1, "ge": -1, "gt": -1}.get(before.op, 0)
    free = [part for part in parts_first(before) if id(part) in before.free]
    shifts, choose = [], random.Random(0).randrange
    for point in samples:
        values = point.given(free, [choose(len(point.axes[index.value])) for index in free])
        with suppress(ZeroDivisionError, Undecided):
            old, new = (values[c.args[1]] - values[c.args[0]] for c in (before, after))
            shifts.append(sign(new - old) * direction)
    return any(shifts) and all(shift >= 0 for shift in shifts)
