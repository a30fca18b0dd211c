"""The range of a term in a claim with quantifiers, as the optimiser of ordinary claims finds it.

Each bound variable becomes one more input. The sizes and the whole variables are fixed, at the
counterexample if there is one. So the ends of the range are guesses, and no verdict rests on them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.laws import unpacked
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.restating import OutOfScope
from qifproof.lemmas.steps import assume
from qifproof.lemmas.tracing import LemmaError, Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.binders import bound
from qifproof.logic.expressions import Expression, Formula, IndexTerm, parts_first, replaced
from qifproof.logic.instances import PastLimit
from qifproof.logic.operations import Condition
from qifproof.logic.quantifiers import quantified
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import as_term
from qifproof.provers.sampling.points import draw
from qifproof.repairs.bounds import likeliest_bound
from qifproof.repairs.inquiry import Inquiry
from qifproof.repairs.profiles import Profile
from qifproof.repairs.slots import real_variables, whole_slots
from qifproof.verification.mutation.changes import conjuncts, opened, quantifiers_in
from qifproof.verification.mutation.rerunning import bound_variables, values_at, with_elements


def extreme_values(
    inquiry: Inquiry, comparison: Expression, term: Expression, parameters: Sequence[str]
) -> list[Expression]:
    """Its greatest and its least where the comparison counts, as functions of the `parameters`."""
    found = []
    premises = [opened(each) for each in _premises(inquiry.traced, comparison, term)]
    free = [cast(IndexTerm, part) for part in parts_first(term) if id(part) in term.free]
    for sign, over in ("le", "max_over"), ("ge", "min_over"):
        question = Formula(sign, bound(over, free, opened(term)), as_term(0))
        with suppress(LemmaError, PastLimit, OutOfScope):
            ordinary = inquiry.about(_ordinary_claim(inquiry, premises, question))
            for slot in whole_slots(ordinary)[:1]:
                if (value := likeliest_bound(Profile(ordinary, slot, parameters))) is not None:
                    found.append(_in_terms_of(inquiry.traced, value))
    return found


def _premises(traced: Trace, comparison: Expression, term: Expression) -> Iterator[Expression]:
    """What holds wherever the comparison counts, and the term has a meaning."""
    *earlier, last = (entry for entry in traced.entries if entry.condition is not None)
    assert last.condition is not None
    for entry in earlier:
        assert entry.condition is not None
        is_simple = entry.kind == DEFINEDNESS and not quantifiers_in(entry.condition)
        if entry.kind == "assume" or is_simple:
            yield entry.condition
    around = {comparison}
    for part in parts_first(last.condition):
        if not around.isdisjoint(part.args):
            around.add(part)
            if part.op == "implies" and not part.args[0].free:
                yield part.args[0]
    inside = set(parts_first(comparison))
    for part in quantifiers_in(last.condition):
        if part in around or part in inside:
            own = quantified(part)
            defined = (each for each in conjuncts(own.defined) if not quantifiers_in(each))
            yield from (each for each in (own.guard, *defined) if not each.free)
    # Where a constant's factor is 0, no value of it makes a difference.
    for part in parts_first(term, skip=inside):
        if part.op == "ratio" and not part.free:
            yield Formula("ne", part.args[1], as_term(0))


def _ordinary_claim(
    inquiry: Inquiry, premises: Sequence[Expression], question: Expression
) -> Claim:
    traced, found = inquiry.traced, inquiry.original.counterexample
    sizes, failing = (found.sizes, found.values) if found else ({}, {})
    sized = traced.claim.at([max(2, sizes.get(name, 2)) for name in traced.claim.sizes])

    def count(name: str, domain: Domain) -> Any:
        return failing.get(name, (domain.low or 0) + Fraction(1))

    needed = traced.variables.free_in(*premises, question)
    variables = [each for each in bound_variables(traced) if not needed.isdisjoint(each.names)]
    counts = {name: count(name, domain) for name, domain in sized.domains.items() if domain.whole}
    domains = {name: domain for name, domain in sized.domains.items() if not domain.whole}
    exponents = [
        each.power.exponent.variable for each in traced.variables.each.values() if each.power
    ]

    def declared(variable: Variable, domain: Domain) -> Any:
        if variable in exponents:
            counts[variable.name] = count(variable.name, domain)
            return counts[variable.name]
        domains[variable.name] = replace(domain, whole=False)
        return _simplest(domain)

    simplest = {name: _simplest(domain) for name, domain in domains.items()}
    with_elements(
        values_at(traced, unpacked(sized.domains, simplest | counts)), variables, declared
    )

    def function(**given: Any) -> Condition:
        given |= counts
        values = values_at(traced, given)
        values = with_elements(values, variables, lambda variable, _: given[variable.name])
        assume(*map(values.term, premises))
        return values.term(question)  # type: ignore[no-any-return]

    return Claim(sized.name, "opened", function, sized.definition, domains, sized.location)


def _simplest(domain: Domain) -> Any:
    return domain.build(draw([domain], lambda _: 0))


def _in_terms_of(traced: Trace, term: Expression) -> Expression:
    """With this trace's real variables for those of the same names."""
    for part in list(parts_first(term)):
        if part.op == "var":
            term = replaced(term, part, real_variables(traced)[part.value])
    return term
