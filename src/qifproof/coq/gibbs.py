"""Gibbs's inequality as checker/gibbs.py has it, from its proof in theory/logarithms.v."""

from collections.abc import Sequence
from typing import Any

from qifproof.checker.gibbs import Bound, slope
from qifproof.checker.polynomials import Number, read_number
from qifproof.coq.algebra import plus, times
from qifproof.coq.conditions import Conditions
from qifproof.coq.constants import Powers, as_powers, logarithms, product
from qifproof.coq.facts import sign
from qifproof.coq.nodes import Nodes
from qifproof.coq.scripts import TRIVIAL, Known, Lemma, Proof, listing, under
from qifproof.coq.terms import FALSE, REAL, TRUE, ZERO, Term, bind, fresh, number, term


def gibbs(entry: Any, nodes: Nodes, conditions: Conditions, premise: Known) -> Known:
    """Its result, in the words of the rule in Coq."""
    variables: list[Term] = []
    for axis in (*entry.get("for", []), *entry.get("sum", [])):
        variables.append(fresh(nodes.sizes[axis], variables))
    count = len(entry.get("for", []))
    around, over = variables[:count], variables[count:]
    w, v = (nodes(node, variables[::-1]) for node in entry["gibbs"])
    powers = [(exponent, nodes(node, variables[::-1])) for exponent, node in entry["logs"]]
    bound = Bound(*(list(map(read_number, each)) for each in entry.get("bound", [])))
    k = entry.get("power", 1)

    everywhere = conditions.derived(premise, bind("for_all", variables, _premise(w, v, k, powers)))
    arguments = str(k), as_powers(powers), w, v, (everywhere, *variables)
    proof: Proof = "gibbs", _below(bound, conditions), *arguments
    for x in reversed(over):
        proof = "gibbs_summed", under([x], proof)
    sides = term("mul", number(k), _lower(bound, w, v)), term("mul", w, logarithms(powers))
    low, high = (bind("sum_over", over, side) for side in sides)
    equal = bind("for_all", over, term("eq", w, v))
    result = term("and", term("le", low, high), term("or", term("lt", low, high), equal))
    return Known(bind("for_all", around, result), under(around, proof))


def _premise(w: Term, v: Term, k: int, powers: Powers) -> Term:
    empty, signs = term("le", w, ZERO), [sign(base, ">") for _, base in powers]
    each = term("and", *(term("or", empty, positive) for positive in signs), TRUE)
    some = term("or", *(term("not", positive) for positive in signs), FALSE)
    sides = (term("mul", term("pow", x, label=k), product(s, powers)) for x, s in [(w, -1), (v, 1)])
    covers = term("or", empty, some, term("le", *sides))
    return term("and", sign(w, ">="), sign(v, ">="), each, covers)


def _form(coefficients: Sequence[Number], w: Term, v: Term) -> Term:
    degree = len(coefficients) - 1
    return plus(
        times([number(c), *[w] * j, *[v] * (degree - j)]) for j, c in enumerate(coefficients)
    )


def _lower(bound: Bound, w: Term, v: Term) -> Term:
    gap, (top, bottom) = term("sub", w, v), (_form(each, w, v) for each in bound)
    return term("add", gap, term("ratio", term("mul", gap, gap, top), bottom, ZERO))


def _below(bound: Bound, conditions: Conditions) -> Proof:
    """That the bound lies below the logarithm."""
    w = fresh(REAL, ())
    v = fresh(REAL, [w])
    (b, *bottom), (roots, rising) = bound.bottom, slope(bound)
    c, *rest = (rising.get((0,) * k, 0) for k in range(len(max(rising)) + 1))

    def evident(*facts: Term) -> Proof:
        return conditions.derived(TRIVIAL, term("and", *facts))

    def at_least_0(coefficients: Sequence[Number]) -> Proof:
        return evident(*(sign(number(each), ">=") for each in coefficients), TRUE)

    lists = [listing(map(number, each)) for each in (bound.top, bottom, rest)]
    forms = (bind("fun", [w, v], _form(each, w, v)) for each in bound)
    signs = [
        evident(sign(number(b), ">")),
        evident(term("lt", number([*bound.top, 0][0]), number(b))),
        at_least_0(bottom),
        evident(sign(number(c), ">")),
        at_least_0(rest),
    ]
    given = lists[0], number(b), lists[1], str(roots // 2), number(c), lists[2], *forms
    rule = "bound", *given, "eq_refl", *signs, "_ _ _"
    statement = term("below_ln", bind("fun", [w, v], _lower(bound, w, v)))
    return Lemma(statement, [("refine", rule, "; coefficients")])
