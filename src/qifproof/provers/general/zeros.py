"""Conjectures that terms are 0. Each that is proved becomes a rewrite rule."""

from collections.abc import Iterator

from qifproof.checker.facts import Sign, body_of, leaves
from qifproof.checker.polynomials import Monomial, multiply
from qifproof.checker.proofs import Citation, Multiple, Product
from qifproof.checker.sums import applied, replaced, substituted
from qifproof.provers.general.context import Context, is_strict
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.matching import Substitution, as_sum, is_closed, matches, product_of
from qifproof.provers.general.rewriting import Addend
from qifproof.provers.general.side_proofs import SideProver
from qifproof.provers.general.symbols import unless_same


def find_zeros(prover: SideProver, known: Known) -> bool:
    """Where terms that are at least 0 have a sum of at most 0, each is 0.

    It returns False if it should be tried again once more signs are known.
    """
    context, polynomial, relation = prover.context, known.sign.polynomial, known.sign.relation
    if known not in context.equations:
        polynomial = context.rules.reduced(polynomial)
    all_negative = all(coefficient < 0 for coefficient in polynomial.values())
    all_positive = all(coefficient > 0 for coefficient in polynomial.values())
    at_most_zero = (all_negative and relation != ">") or (all_positive and relation == "=")
    if not at_most_zero or () in polynomial:
        return True
    if not all(context.nonnegative(as_sum(monomial).factors) for monomial in polynomial):
        return False
    for monomial in polynomial:
        if zero := _summand_is_zero(prover, known, monomial):
            _times_reciprocals(context, zero)
            _on_smaller_supports(prover, zero)
    return True


def _summand_is_zero(prover: SideProver, known: Known, monomial: Monomial) -> Known | None:
    """Prove that each term of a sum in the fact is 0, without its positive factors."""
    context, (bound, factors) = prover.context, as_sum(monomial)
    positive = [f for f in factors if (alone := context.nonnegative([f])) and is_strict(alone)]
    summand = product_of(factor for factor in factors if factor not in positive)
    if not context.rules.reduced(summand) or len(positive) == len(factors):
        return None

    def seeds(values: Substitution, case: Context) -> Iterator[Addend]:
        """The fact, the denial times the positive factors, and the sum of all the other terms."""
        fixed = {variable: values[variable] for variable in known.over}
        yield known.addend(tuple(fixed.values()))
        denial, *_ = case.goals
        others = context.nonnegative([replaced(factor, values) for factor in positive])
        assert others
        yield Product(1, (denial.citation, *others.factors))
        for place, x in enumerate(bound):
            rest = context.nonnegative([replaced(f, fixed) for f in factors], bound[place:])
            assert rest
            elsewhere = unless_same(context.families, x, values[x])
            yield rest._replace(factors=(*rest.factors, elsewhere))
            fixed[x] = values[x]

    return prover.prove(Sign(summand, "="), known.over + bound, "equation", seeds)


def _times_reciprocals(context: Context, zero: Known) -> None:
    """If a·b = 0, then a is 0 unless the divisor b is. Rewriting would not show that."""
    [monomial] = zero.sign.polynomial
    term, axis_of = as_sum(monomial), context.families.axis_of
    for number in context.defined:
        symbol = context.families.symbols[number]
        if symbol.kind != "reciprocal":
            continue
        [divisor] = symbol.arguments
        if len(divisor) == 1:
            [pattern] = divisor
            for match in matches(pattern, symbol.parameters, term, axis_of):
                reciprocal = applied((number, *(match.values[p] for p in symbol.parameters)))
                context.deduce([Multiple(zero.citation, reciprocal)], zero.over, "equation")


def _on_smaller_supports(prover: SideProver, zero: Known) -> None:
    """If q·c = 0, and a hypothesis says that p is 0 unless q is positive, then p·c = 0."""
    context, [monomial] = prover.context, zero.sign.polynomial
    term = as_sum(monomial)

    def seeds(values: Substitution, case: Context) -> Iterator[Addend]:
        yield Product(1, tuple(goal.citation for goal in case.goals if goal.sign.relation == ">"))

    for clause in [c for c in context.clauses if c.owner is None and c.over]:
        if (supports := _as_inclusion(clause)) is None:
            continue
        p, q = supports
        for match in matches(q, clause.over, term, context.families.axis_of):
            at = tuple(match.values[v] for v in clause.over if v in match.values)
            if len(at) < len(clause.over) or not all(i in zero.over or is_closed(i) for i in at):
                continue
            c = product_of(term.factors_outside(match.places))
            claim = multiply([substituted({p: 1}, match.values), c])
            if not context.rules.reduced(claim):
                continue
            cases = Citation(clause.fact, at)
            if smaller := prover.prove(Sign(claim, "="), zero.over, "equation", seeds, cases):
                _on_smaller_supports(prover, smaller)  # Another factor may have such a hypothesis.


def _as_inclusion(clause: Known) -> tuple[Monomial, Monomial] | None:
    """The monomials p and q, if the clause has the form "p is 0 or q is positive"."""
    weak, strict = set[Monomial](), set[Monomial]()
    for part in leaves([body_of(clause.fact)], "or"):
        if not isinstance(part, Sign) or len(part.polynomial) != 1:
            return None
        if part.relation == ">":
            strict.update(part.polynomial)
        else:
            weak.update(part.polynomial)
    return (weak.pop(), strict.pop()) if len(weak) == len(strict) == 1 else None
