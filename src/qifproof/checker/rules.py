"""The rules of proof. A proof shows that a list of facts has no solution, at any size.

It is a list of steps, of which the last is `cases`, `identity` or `recall`. A step cites a fact
by its position in the list, to which the other steps append.
"""

from collections.abc import Callable
from typing import Any

from qifproof.checker.facts import Fact, Junction, Sign, at, every, leaves
from qifproof.checker.polynomials import (
    Polynomial,
    Rejected,
    add,
    constant,
    insist,
    multiply,
    read_number,
    subtract,
)
from qifproof.checker.proofs import (
    Cases,
    Have,
    Identity,
    InfeasibleCore,
    Last,
    Multiple,
    Product,
    Proof,
    Replace,
    Scope,
    Step,
)
from qifproof.checker.renaming import read_fact, recall
from qifproof.checker.sums import SAME, Term, applied, summed
from qifproof.checker.witnesses import mixture, quotient

_NO_SYMBOLS = Scope()


def read(facts: list[Fact], data: Any, scope: Scope) -> Proof:
    """The proof, by every rule but that of the identities in which it ends."""
    insist(isinstance(data, list) and len(data) > 0, "proof: a case is left open")
    scope.budget.spend(len(data) * (len(facts) + len(data)))
    *earlier, last = data
    steps: list[Step] = []
    for step in earlier:
        rule = next((rule for key, rule in _STEPS.items() if key in step), have)
        steps.append(rule(facts, step, scope))
        facts = assuming(facts, steps[-1].result)
    ending = cases if "cases" in last else recall if "recall" in last else _addends
    return Proof(steps, ending(facts, last, scope))


def assuming(facts: list[Fact], fact: Fact) -> list[Fact]:
    return facts + leaves([fact], "and")


def have(facts: list[Fact], step: Any, scope: Scope) -> Step:
    """A sign condition holds if its negation is refuted; for all indices, if those were new."""
    insist(step["is"] in (">", ">=", "="), "have: the relation is not one of >, >=, =")
    inner, over = scope.opening(step.get("for", []))
    claim = Sign(inner.polynomial(step["have"]), step["is"])
    by = read(assuming(facts, claim.negation), step["by"], inner)
    return Have(claim, over, by, every(over, claim))


def replace(facts: list[Fact], step: Any, scope: Scope) -> Step:
    """Where two indices are the same, what holds of one holds of the other."""
    old, axis = scope.index(step["replace"])
    new, _ = scope.index(step["with"], axis)
    since, within = (scope.citation(facts, step[key]) for key in ("since", "in"))
    same = subtract(applied((SAME, old, new)), constant(1))
    insist(_sign(since.fact, "=").polynomial == same, "replace: the indices may differ")
    scope.budget.for_instance(within.fact, [new])
    return Replace(old, new, since, within, at(within.fact, {old: new}))


def infeasible_core(facts: list[Fact], step: Any, scope: Scope) -> Step:
    """Facts that are refuted with no help from any other may be recalled anywhere after."""
    own, earlier = [read_fact(each, scope) for each in step["absurd"]], scope.at_a_fixed_size.cores
    by = read(own, step["by"], scope)
    earlier.append(InfeasibleCore(len(earlier), own, by))
    return earlier[-1]


_STEPS: dict[str, Callable[[list[Fact], Any, Scope], Step]]
_STEPS = {"replace": replace, "mix": mixture, "quotient": quotient, "absurd": infeasible_core}


def cases(facts: list[Fact], step: Any, scope: Scope) -> Last:
    """A disjunction is refuted if every one of its alternatives is."""
    cited = scope.citation(facts, step["cases"])
    fact = cited.fact
    insist(isinstance(fact, Junction) and fact.op == "or", "cases: the fact is no disjunction")
    alternatives = leaves([fact], "or")
    insist(len(step["each"]) == len(alternatives), "cases: they do not cover the disjunction")
    pairs = zip(alternatives, step["each"], strict=True)
    return Cases(cited, [(case, read(assuming(facts, case), by, scope)) for case, by in pairs])


def _addends(facts: list[Fact], step: Any, scope: Scope) -> Last:
    def opened(data: Any) -> tuple[Scope, tuple[Term, ...], Any]:
        is_sum = scope.symbols and isinstance(data, dict)
        return (*scope.opening(data["sum"]), data["of"]) if is_sum else (scope, (), data)

    products, multiples = [], []
    for inner, over, (weight, cited, *roots) in map(opened, step["identity"]):
        factors = tuple(inner.citation(facts, each) for each in cited)
        squared = tuple(map(inner.polynomial, roots))
        products.append(Product(read_number(weight), factors, squared, over))
    for inner, over, (cited, times) in map(opened, step.get("modulo", [])):
        multiples.append(Multiple(inner.citation(facts, cited), inner.polynomial(times), over))
    return Identity(products, multiples)


def identity(step: Identity, scope: Scope = _NO_SYMBOLS) -> None:
    """Σ weight·product·square² + Σ multiplier·equality cannot be 0 if one product is positive.

    A sum over indices keeps the sign of its terms, as no axis is empty.
    """
    addends, positive = [], False
    for weight, cited, roots, over in step.products:
        insist(weight > 0, "identity: a weight is not positive")
        factors = [_sign(citation.fact, ">", ">=") for citation in cited]
        # A square may be 0, so it never makes a product strictly positive.
        positive |= not roots and all(factor.relation == ">" for factor in factors)
        polynomials = [constant(weight), *(f.polynomial for f in factors), *roots, *roots]
        addends.append(_total(polynomials, over, scope))
    for equality, multiplier, over in step.multiples:
        addends.append(_total([multiplier, _sign(equality.fact, "=").polynomial], over, scope))
    insist(positive, "identity: no product is strictly positive")
    insist(not add(addends), "identity: the sum is not 0")


def _total(factors: list[Polynomial], over: tuple[Term, ...], scope: Scope) -> Polynomial:
    scope.budget.for_product(factors, len(over))
    # Even over no variable, that gives the normal form, in which [i = j]² is [i = j].
    return summed(multiply(factors), over) if over or scope.symbols else multiply(factors)


def _sign(fact: Any, *relations: str) -> Sign:
    if isinstance(fact, Sign) and fact.relation in relations:
        return fact
    raise Rejected(f"identity: a cited fact is not of the form p {' or '.join(relations)} 0")
