"""The changes worth trying on a proved claim: those that make it say more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression, Formula, parts_first, replaced
from qifproof.logic.terms import Term
from qifproof.logic.values import Values
from qifproof.verification.mutation.changes import (
    LAX,
    STRICT,
    Change,
    NewDomain,
    Rewrite,
    conjuncts,
    only_eases,
    own_parts,
    roles,
    sampled,
)
from qifproof.verification.mutation.rerunning import values_at

# A constant moves by this share of itself; 0 moves by this much, and a bound on a size by 1.
NUDGE = Fraction(1, 100)


def changes(traced: Trace) -> Iterator[Change]:
    for name, domain in traced.claim.domains.items():
        yield from _widenings(name, domain)
    samples = [values_at(traced, traced.claim.at(s).arguments(p)) for s, p in sampled(traced)]
    for index, entry in enumerate(traced.entries):
        if entry.condition is not None and entry.kind in ("assume", "conclusion"):
            for hypothesis in _hypotheses(entry.condition, assumed=entry.kind == "assume"):
                dropped = Rewrite("hypothesis", index, hypothesis, Formula("and"))
                yield _enclosed(dropped, entry.condition)
            whole = -1 if entry.kind == "assume" else 1
            for comparison, role in roles(entry.condition, whole).items():
                for sharper in _sharpenings(index, comparison, role, samples):
                    yield _enclosed(sharper, entry.condition)


def _enclosed(change: Rewrite, condition: Expression) -> Rewrite:
    """A part with a free index says nothing alone, so the change is to a condition around it."""
    change = change._replace(inner=((change.before, change.after),))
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


def _widenings(name: str, domain: Domain) -> Iterator[NewDomain]:
    if domain.zero_or_one:
        between = replace(domain, zero_or_one=False)
        yield NewDomain("hypothesis", name, between, "may have entries between 0 and 1")
        return
    if domain.exclusive and (domain.low, domain.high) != (None, None):
        allowed = "have zeros" if domain.sums_to_one else "reach its bounds"
        yield NewDomain("strictness", name, replace(domain, exclusive=False), f"may {allowed}")
    if domain.low is not None and not domain.sums_to_one:
        yield NewDomain("hypothesis", name, replace(domain, low=None), f"may be below {domain.low}")
    if domain.high is not None:
        wider = replace(domain, high=None)
        yield NewDomain("hypothesis", name, wider, f"may be above {domain.high}")


def _hypotheses(condition: Expression, *, assumed: bool) -> list[Expression]:
    """What is assumed; or, in a conclusion, the premises of its implications."""
    inner = conjuncts(condition, through="for_all")
    if not assumed:
        return [each for part in inner if part.op == "implies" for each in conjuncts(part.args[0])]
    outer = conjuncts(condition)
    # Under a for_all, a part can go by itself only if it has company.
    return outer + [
        part
        for whole in outer
        if len(parts := conjuncts(whole, through="for_all")) > 1
        for part in parts
    ]


def _sharpenings(
    entry: int, comparison: Expression, role: int, samples: Sequence[Values]
) -> Iterator[Rewrite]:
    signs = {1: STRICT, -1: LAX, 0: STRICT | LAX}[role]
    if comparison.op in signs:
        flipped = Formula(signs[comparison.op], *comparison.args)
        yield Rewrite("strictness", entry, comparison, flipped)

    def terms(part: Expression) -> Sequence[Expression]:
        return [arg for arg in own_parts(part) if isinstance(arg, Term)]

    for constant in (part for part in parts_first(comparison, terms) if part.op == "const"):
        bounds_a_size = {side.op for side in comparison.args} == {"size", "const"}
        step = 1 if bounds_a_size else abs(constant.value or 1) * NUDGE
        for value in (constant.value - step, constant.value + step):
            after = replaced(comparison, constant, Term("const", value=value))
            if not only_eases(comparison, after, role, samples):
                yield Rewrite("constant", entry, comparison, after)
