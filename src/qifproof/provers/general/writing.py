"""A proof as JSON. The search cites facts and variables; a certificate, their positions."""

from collections.abc import Sequence
from typing import Any

from qifproof.checker.facts import Fact, leaves
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.proofs import Cases, Citation, Have, Identity, Proof, Replace
from qifproof.checker.sums import SAME, Term, is_variable, opened
from qifproof.provers.encoding import number_data

Variables = Sequence[Term]


def proof_data(proof: Proof, facts: Sequence[Fact], scope: Variables = ()) -> list[Any]:
    """For a checker whose list of facts is `facts`."""
    known, steps = list(facts), list[Any]()
    for step in proof.steps:
        if isinstance(step, Have):
            inner = (*scope, *step.over)
            by = proof_data(step.by, known + leaves([step.claim.negation], "and"), inner)
            claim = {"have": _polynomial(step.claim.polynomial, inner), "is": step.claim.relation}
            steps.append(claim | ({"for": _axes(step.over)} if step.over else {}) | {"by": by})
        else:
            assert isinstance(step, Replace)
            indices = {"replace": _term(step.old, scope), "with": _term(step.new, scope)}
            since, within = (_citation(c, known, scope) for c in (step.since, step.within))
            steps.append(indices | {"since": since, "in": within})
        known.append(step.result)
    if isinstance(last := proof.last, Cases):
        each = [proof_data(by, known + leaves([case], "and"), scope) for case, by in last.each]
        return [*steps, {"cases": _citation(last.disjunction, known, scope), "each": each}]
    assert isinstance(last, Identity)
    return [*steps, _identity(last, known, scope)]


def _identity(identity: Identity, facts: list[Fact], scope: Variables) -> dict[str, Any]:
    def summed(over: Variables, body: list[Any]) -> Any:
        return {"sum": _axes(over), "of": body} if over else body

    products, multiples = [], []
    for weight, factors, roots, over in identity.products:
        cited = [_citation(factor, facts, (*scope, *over)) for factor in factors]
        squared = (_polynomial(root, (*scope, *over)) for root in roots)
        products.append(summed(over, [number_data(weight), cited, *squared]))
    for equality, multiplier, over in identity.multiples:
        inner = (*scope, *over)
        multiples.append(
            summed(over, [_citation(equality, facts, inner), _polynomial(multiplier, inner)])
        )
    return {"identity": products} | ({"modulo": multiples} if multiples else {})


def _axes(variables: Variables) -> list[int]:
    return [variable[1] for variable in variables]


def _citation(citation: Citation, facts: list[Fact], scope: Variables) -> Any:
    position = facts.index(citation.source)
    return (
        [position, *(_term(i, scope) for i in citation.indices)] if citation.indices else position
    )


def _term(term: Term, scope: Variables) -> Any:
    if is_variable(term):
        return max(place for place, variable in enumerate(scope) if variable == term)
    return ["=" if term[0] == SAME else term[0], *(_term(index, scope) for index in term[1:])]


def _polynomial(polynomial: Polynomial, scope: Variables) -> list[Any]:
    return [
        [number_data(coefficient), _axes(bound), *(_term(f, (*scope, *bound)) for f in factors)]
        for monomial, coefficient in sorted(polynomial.items())
        for bound, factors in [opened(monomial)]
    ]
