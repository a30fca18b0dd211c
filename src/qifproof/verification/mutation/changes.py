"""The changes worth trying on a claim: those that make it say more."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Values, parts_first, replaced
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.terms import Expression, Formula, Term
from qifproof.provers.sampling.points import Point, sample
from qifproof.verification.mutation.rerunning import values_at

# A constant moves by this share of itself; 0 moves by this much, and a bound on a size by 1.
NUDGE = Fraction(1, 100)
_DRAWS, _SAMPLES = 400, 40
_SAMPLED_SIZES = (2, 3)
_STRICT = {"le": "lt", "ge": "gt"}
_LAX = {"lt": "le", "gt": "ge"}
_KERNEL = "qifproof.kernel."


class Rewrite(NamedTuple):
    """In the trace's entry number `entry`, the condition `before` gives way to `after`."""

    kind: Literal["hypothesis", "strictness", "constant"]
    entry: int
    before: Expression
    after: Expression


class Widening(NamedTuple):
    """A variable ranges over a larger domain."""

    kind: Literal["hypothesis", "strictness"]
    variable: str
    domain: Domain
    description: str


Change = Rewrite | Widening


def changes(traced: Trace) -> Iterator[Change]:
    for name, domain in traced.claim.domains.items():
        yield from _widenings(name, domain)
    samples = [values_at(traced, traced.claim.at(s).arguments(p)) for s, p in sampled(traced)]
    for index, entry in enumerate(traced.entries):
        if entry.condition is not None and entry.kind in ("assume", "conclusion"):
            for hypothesis in _hypotheses(entry.condition, assumed=entry.kind == "assume"):
                dropped = Rewrite("hypothesis", index, hypothesis, Formula("and"))
                yield _enclosed(dropped, entry.condition)
            roles = _roles(entry.condition, -1 if entry.kind == "assume" else 1)
            for comparison, role in roles.items():
                for sharper in _sharpenings(index, comparison, role, samples):
                    yield _enclosed(sharper, entry.condition)


def sampled(traced: Trace) -> Iterator[tuple[tuple[int, ...], Point]]:
    """Points that meet the hypotheses, each with its sizes."""
    for sizes in dict.fromkeys((size,) * len(traced.claim.sizes) for size in _SAMPLED_SIZES):
        with suppress(PastLimit):
            statement, domains = at_sizes(traced.statement, sizes), traced.claim.at(sizes).domains
            for point in sample(statement, list(domains.values()), _DRAWS)[:_SAMPLES]:
                yield sizes, point


def _enclosed(change: Rewrite, condition: Expression) -> Rewrite:
    """A part with a free index says nothing alone, so the change is to a condition around it."""
    if change.kind == "hypothesis" and change.before.free:
        change = _left_out(change, condition)
    around = {change.before}
    for part in parts_first(condition):
        if part in around or not around.isdisjoint(part.args):
            around.add(part)
            if isinstance(part, Formula) and not part.free:
                after = replaced(part, change.before, change.after)
                return change._replace(before=part, after=after)
    raise AssertionError("a step has no free index")


def _left_out(change: Rewrite, condition: Expression) -> Rewrite:
    """The same change, without writing "true" in the place of the hypothesis."""
    for part in parts_first(condition):
        rest = [arg for arg in part.args if arg is not change.before]
        premise = part.op == "implies" and part.args[0] is change.before
        if (premise or part.op == "and") and 0 < len(rest) < len(part.args):
            return change._replace(before=part, after=Formula("and", *rest))
    return change


def _widenings(name: str, domain: Domain) -> Iterator[Widening]:
    if domain.exclusive and (domain.low, domain.high) != (None, None):
        allowed = "have zeros" if domain.sums_to_one else "reach its bounds"
        yield Widening("strictness", name, replace(domain, exclusive=False), f"may {allowed}")
    if domain.low is not None and not domain.sums_to_one:
        yield Widening("hypothesis", name, replace(domain, low=None), f"may be below {domain.low}")
    if domain.high is not None:
        wider = replace(domain, high=None)
        yield Widening("hypothesis", name, wider, f"may be above {domain.high}")


def _own_parts(expression: Expression) -> Sequence[Expression]:
    """The kernel's measures are what a claim is about, so they stay as they are. So do indices."""
    measure = expression.op == "named" and expression.value.function.__module__.startswith(_KERNEL)
    return () if measure or expression.op == "at" else expression.args


def _conjuncts(condition: Expression, through: str = "") -> list[Expression]:
    def opened(part: Expression) -> Sequence[Expression]:
        return _own_parts(part) if part.op in ("and", "named", through) else ()

    return [
        part for part in parts_first(condition, opened) if part.op != "and" and not opened(part)
    ]


def _hypotheses(condition: Expression, *, assumed: bool) -> list[Expression]:
    """What is assumed; or, in a conclusion, the premises of its implications."""
    inner = _conjuncts(condition, through="for_all")
    if not assumed:
        return [each for part in inner if part.op == "implies" for each in _conjuncts(part.args[0])]
    outer = _conjuncts(condition)
    # Under a for_all, a part can go by itself only if it has company.
    return outer + [
        part
        for whole in outer
        if len(parts := _conjuncts(whole, through="for_all")) > 1
        for part in parts
    ]


def _roles(condition: Expression, role: int) -> dict[Expression, int]:
    """For each comparison: 1 if it is claimed, −1 if it is supposed, and 0 if it is both."""
    roles, order = {condition: role}, list(parts_first(condition, _own_parts))
    for whole in reversed(order):
        for index, part in enumerate(_own_parts(whole)):
            negated = whole.op == "not" or (whole.op == "implies" and index == 0)
            monotone = whole.op in ("and", "or", "not", "implies", "named", "for_all", "for_some")
            inherited = roles[whole] * (-1 if negated else 1) * monotone
            roles[part] = inherited if roles.get(part, inherited) == inherited else 0
    return {part: roles[part] for part in order if part.op in COMPARISONS}


def _sharpenings(
    entry: int, comparison: Expression, role: int, samples: Sequence[Values]
) -> Iterator[Rewrite]:
    signs = {1: _STRICT, -1: _LAX, 0: _STRICT | _LAX}[role]
    if comparison.op in signs:
        flipped = Formula(signs[comparison.op], *comparison.args)
        yield Rewrite("strictness", entry, comparison, flipped)

    def terms(part: Expression) -> Sequence[Expression]:
        return [arg for arg in _own_parts(part) if isinstance(arg, Term)]

    for constant in (part for part in parts_first(comparison, terms) if part.op == "const"):
        bounds_a_size = {side.op for side in comparison.args} == {"size", "const"}
        step = 1 if bounds_a_size else abs(constant.value or 1) * NUDGE
        for value in (constant.value - step, constant.value + step):
            after = replaced(comparison, constant, Term("const", value=value))
            if not _only_eases(comparison, after, role, samples):
                yield Rewrite("constant", entry, comparison, after)


def _only_eases(
    before: Expression, after: Expression, role: int, samples: Sequence[Values]
) -> bool:
    """A looser bound survives as a matter of course. Samples tell which way a change goes."""
    direction = role * {"le": 1, "lt": 1, "ge": -1, "gt": -1}.get(before.op, 0)
    free = [part for part in parts_first(before) if id(part) in before.free]
    shifts, choose = [], random.Random(0).randrange
    for point in samples:
        values = point.given(free, [choose(len(point.axes[index.value])) for index in free])
        with suppress(ZeroDivisionError):
            old, new = (values[c.args[1]] - values[c.args[0]] for c in (before, after))
            shifts.append((new - old) * direction)
    return any(shifts) and all(shift >= 0 for shift in shifts)
