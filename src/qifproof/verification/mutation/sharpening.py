"""The changes worth trying on a proved claim: those that make it say more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from qifproof.lemmas.restating import Restating
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.expressions import Expression, Formula, parts_first, replaced
from qifproof.logic.quantifiers import EXTREMA, OVER_DOMAINS, Quantified, quantified
from qifproof.logic.terms import Term
from qifproof.verification.mutation.changes import (
    LAX,
    STRICT,
    Change,
    NewDomain,
    Rewrite,
    asks_more_if_wider,
    conjuncts,
    own_parts,
    polarities,
    roles,
)
from qifproof.verification.mutation.samples import only_eases, sampled, values_on

# A constant moves by this share of itself; 0 moves by this much, and a bound on a count by 1.
NUDGE = Fraction(1, 100)


def changes(traced: Trace) -> Iterator[Change]:
    for name in traced.claim.domains:
        yield from _widenings(traced, traced.variables.each[name])
    samples = [values_on(traced, sizes, point) for sizes, point in sampled(traced)]
    for index, entry in enumerate(traced.entries):
        if entry.condition is not None and entry.kind in ("assume", "conclusion"):
            whole = -1 if entry.kind == "assume" else 1
            hypotheses = _hypotheses(entry.condition, assumed=whole < 0)
            for part, role in polarities(entry.condition, whole).items():
                if part.op in OVER_DOMAINS:
                    hypotheses += _hypotheses_under(quantified(part), role)
                    # An extremum over events has no obligation to be bounded, as a wider one needs.
                    is_finite = part.op in EXTREMA and part.value.domain.zero_or_one
                    if asks_more_if_wider(part.op, role) and not is_finite:
                        yield from _widenings(traced, part.value)
            for hypothesis in hypotheses:
                dropped = Rewrite("hypothesis", index, hypothesis, Formula("and"))
                yield _enclosed(dropped, entry.condition)
            for comparison, role in roles(entry.condition, whole).items():
                for sharper in _sharpenings(traced, index, comparison, role, samples):
                    yield _enclosed(sharper, entry.condition)


def _enclosed(change: Rewrite, condition: Expression) -> Rewrite:
    """A part with a free index says nothing alone, so the change is to a condition around it."""
    change = change._replace(inner=(*change.inner, (change.before, change.after)))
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


def _widenings(traced: Trace, variable: Variable) -> Iterator[NewDomain]:
    name, domain = variable.name, variable.domain
    if domain.whole:
        lower = (domain.low or 0) - 1
        if lower >= _least_count(traced, variable):
            wider = replace(domain, low=Fraction(lower))
            yield NewDomain("hypothesis", name, wider, f"may be {lower}")
        return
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


def _least_count(traced: Trace, variable: Variable) -> int:
    """A power of a table takes at least one copy."""
    exponents = (each.power.exponent for each in traced.variables.each.values() if each.power)
    return max([0, *(1 - each.offset for each in exponents if each.variable is variable)])


def _hypotheses_under(quantifier: Quantified, role: int) -> list[Expression]:
    """Those in its `where`, and in its body."""
    restricts = not role or asks_more_if_wider(quantifier.op, role)
    found = conjuncts(quantifier.guard) if restricts else []
    if quantifier.op in EXTREMA:
        return found
    if role > 0:
        return found + _hypotheses(quantifier.body, assumed=False)
    supposed = _hypotheses(quantifier.body, assumed=True) if role < 0 else []
    return found + supposed if len(supposed) > 1 else found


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


def _is_a_count(traced: Trace, term: Expression) -> bool:
    """A size, or a whole variable."""
    owner = traced.variables.owner(term)
    return term.op == "size" or (owner is not None and owner[0].domain.whole)


def _sharpenings(
    traced: Trace, entry: int, comparison: Expression, role: int, samples: Sequence[Restating]
) -> Iterator[Rewrite]:
    signs = {1: STRICT, -1: LAX, 0: STRICT | LAX}[role]
    if comparison.op in signs:
        flipped = Formula(signs[comparison.op], *comparison.args)
        yield Rewrite("strictness", entry, comparison, flipped)

    def terms(part: Expression) -> Sequence[Expression]:
        return [arg for arg in own_parts(part) if isinstance(arg, Term)]

    def is_a_side(constant: Expression) -> bool:
        return any(side is constant for side in comparison.args)

    for constant in (part for part in parts_first(comparison, terms) if part.op == "const"):
        bounds_a_count = any(_is_a_count(traced, side) for side in comparison.args)
        step = 1 if bounds_a_count and is_a_side(constant) else abs(constant.value or 1) * NUDGE
        for value in (constant.value - step, constant.value + step):
            moved = Term("const", value=value)
            after = replaced(comparison, constant, moved)
            if not only_eases(comparison, after, role, samples):
                yield Rewrite("constant", entry, comparison, after, ((constant, moved),))
