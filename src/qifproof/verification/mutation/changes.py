"""The changes worth trying on a claim: those that make it say more."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Values, parts_first, replaced
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.terms import Expression, Formula, Term
from qifproof.provers.sampling.points import sample

# A constant moves by this share of itself; 0 moves by this much.
NUDGE = Fraction(1, 100)
_DRAWS, _SAMPLES = 400, 40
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
    domains = traced.claim.domains
    for name, domain in domains.items():
        yield from _widenings(name, domain)
    points = sample(traced.statement, list(domains.values()), _DRAWS)[:_SAMPLES]
    samples = [dict(zip(traced.statement.variables, point, strict=True)) for point in points]
    for index, entry in enumerate(traced.entries):
        if entry.condition is not None and entry.kind in ("assume", "conclusion"):
            for hypothesis in _hypotheses(entry.condition, assumed=entry.kind == "assume"):
                yield Rewrite("hypothesis", index, hypothesis, Formula("and"))
            roles = _roles(entry.condition, -1 if entry.kind == "assume" else 1)
            for comparison, role in roles.items():
                yield from _sharpenings(index, comparison, role, samples)


def _widenings(name: str, domain: Domain) -> Iterator[Widening]:
    if domain.exclusive and (domain.low, domain.high) != (None, None):
        allowed = "have zeros" if domain.simplices else "reach its bounds"
        yield Widening("strictness", name, replace(domain, exclusive=False), f"may {allowed}")
    if domain.low is not None and not domain.simplices:
        yield Widening("hypothesis", name, replace(domain, low=None), f"may be below {domain.low}")
    if domain.high is not None:
        wider = replace(domain, high=None)
        yield Widening("hypothesis", name, wider, f"may be above {domain.high}")


def _own_parts(expression: Expression) -> Sequence[Expression]:
    """The kernel's measures are what a claim is about, so they stay as they are."""
    measure = expression.op == "named" and expression.value.function.__module__.startswith(_KERNEL)
    return () if measure else expression.args


def _conjuncts(condition: Expression) -> list[Expression]:
    def opened(part: Expression) -> Sequence[Expression]:
        return _own_parts(part) if part.op in ("and", "named") else ()

    return [
        part for part in parts_first(condition, opened) if part.op != "and" and not opened(part)
    ]


def _hypotheses(condition: Expression, *, assumed: bool) -> list[Expression]:
    """What is assumed; or, in a conclusion, the premises of its implications."""
    parts = _conjuncts(condition)
    if assumed:
        return parts
    return [
        premise for part in parts if part.op == "implies" for premise in _conjuncts(part.args[0])
    ]


def _roles(condition: Expression, role: int) -> dict[Expression, int]:
    """For each comparison: 1 if it is claimed, −1 if it is supposed, and 0 if it is both."""
    roles, order = {condition: role}, list(parts_first(condition, _own_parts))
    for whole in reversed(order):
        for index, part in enumerate(_own_parts(whole)):
            negated = whole.op == "not" or (whole.op == "implies" and index == 0)
            monotone = whole.op in ("and", "or", "not", "implies", "named")
            inherited = roles[whole] * (-1 if negated else 1) * monotone
            roles[part] = inherited if roles.get(part, inherited) == inherited else 0
    return {part: roles[part] for part in order if part.op in COMPARISONS}


def _sharpenings(
    entry: int, comparison: Expression, role: int, samples: Sequence[dict[str, Fraction]]
) -> Iterator[Rewrite]:
    signs = {1: _STRICT, -1: _LAX, 0: _STRICT | _LAX}[role]
    if comparison.op in signs:
        flipped = Formula(signs[comparison.op], *comparison.args)
        yield Rewrite("strictness", entry, comparison, flipped)

    def terms(part: Expression) -> Sequence[Expression]:
        return [arg for arg in _own_parts(part) if isinstance(arg, Term)]

    for constant in (part for part in parts_first(comparison, terms) if part.op == "const"):
        step = abs(constant.value or 1) * NUDGE
        for value in (constant.value - step, constant.value + step):
            after = replaced(comparison, constant, Term("const", value=value))
            if not _only_eases(comparison, after, role, samples):
                yield Rewrite("constant", entry, comparison, after)


def _only_eases(
    before: Expression, after: Expression, role: int, samples: Sequence[dict[str, Fraction]]
) -> bool:
    """A looser bound survives as a matter of course. Samples tell which way a change goes."""
    direction = role * {"le": 1, "lt": 1, "ge": -1, "gt": -1}.get(before.op, 0)
    shifts = []
    for values in map(Values, samples):
        with suppress(ZeroDivisionError):
            old, new = (values[c.args[1]] - values[c.args[0]] for c in (before, after))
            shifts.append((new - old) * direction)
    return any(shifts) and all(shift >= 0 for shift in shifts)
