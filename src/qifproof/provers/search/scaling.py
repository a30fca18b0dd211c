"""Where a claim does not change when a table is scaled, its sum need not be 1, only positive.

That spares substituting 1 − Σ for an entry, which would make every product dense.
"""

from collections.abc import Iterator, Mapping, Sequence

from qifproof.checker.facts import Fact, Sign
from qifproof.provers.search.algebra import Poly, generators
from qifproof.provers.search.forms import Summand
from qifproof.provers.search.problem import Given, Problem


def unnormalized(problem: Problem, given: Sequence[Given], atoms: Sequence[int]) -> list[Given]:
    """The facts, with Σ > 0 for each distribution in whose entries the rest is homogeneous."""
    rewriter, result = problem.rewriter, list(given)
    for index, (fact, role) in enumerate(given):
        if fact in problem.simplices and len(total := 1 - rewriter.poly(fact)) > 2:
            others = [other for other, _ in result if other is not fact]
            if _scales(problem, generators(total), others, atoms):
                result[index] = (_positive(problem, fact, total), role)
    return result


def _positive(problem: Problem, equation: Sign, total: Poly) -> Sign:
    rewriter = problem.rewriter
    positive = rewriter.sign(total, ">")
    assert isinstance(positive.negation, Sign)
    denial, form = rewriter.form(positive.negation), rewriter.form(equation)
    summands = [Summand(1 / denial.scale, (denial,)), Summand(1, ())]
    modulo = [(form, total.ring(-1 / form.poly.coeff(1)))]
    return rewriter.lemmas.promise(positive, lambda: rewriter.identity(summands, modulo, ()))


def _scales(
    problem: Problem, scaled: frozenset[int], facts: Sequence[Fact], atoms: Sequence[int]
) -> bool:
    weights = dict.fromkeys(scaled, 1)
    for atom in atoms:
        polys = list(_polys(problem, [problem.definitions[atom]]))
        candidates = ({**weights, atom: weight} for weight in (0, 1, 2, -1))
        fitting = next((w for w in candidates if all(_homogeneous(p, w) for p in polys)), None)
        if fitting is None:
            return False
        weights = fitting
    return all(_homogeneous(poly, weights) for poly in _polys(problem, facts))


def _homogeneous(poly: Poly, weights: Mapping[int, int]) -> bool:
    weighted = [(g, weights[g]) for g in generators(poly) if weights.get(g)]
    return len({sum(powers[g] * weight for g, weight in weighted) for powers in poly}) <= 1


def _polys(problem: Problem, facts: Sequence[Fact]) -> Iterator[Poly]:
    pending, seen = list(facts), set(facts)
    for fact in pending:
        if isinstance(fact, Sign):
            yield problem.rewriter.poly(fact)
        else:
            pending += [part for part in fact.parts if part not in seen]
            seen.update(fact.parts)
