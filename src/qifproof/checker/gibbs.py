"""Gibbs's inequality, the law of logarithms. Apart from it, a logarithm is any number.

It is a schema, for any number of logarithms and any rational bound, so it is a rule and no theorem
to cite. It rests on two facts. For positive a and b,

    log(a·b) = log a + log b,    and    log a > r(a) unless a = 1,

where r is a rational function with r(1) = 0 and no pole, for which log − r falls up to 1 and rises
from there.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.citing import Inference
from qifproof.checker.polynomials import (
    MAX_DEGREE,
    Number,
    Polynomial,
    add,
    insist,
    multiply,
    subtract,
)
from qifproof.logic.statement import NodeTable

_X: Polynomial = {(0,): 1}
_X_LESS_1: Polynomial = {(0,): 1, (): -1}
_MOST_COEFFICIENTS = 16


class Bound(NamedTuple):
    """x·r(x) = x − 1 + (x − 1)²·top(x) / bottom(x), by their coefficients of 1, x, x², ..."""

    top: Sequence[Number] = ()
    bottom: Sequence[Number] = (1,)


def gibbs(
    table: NodeTable,
    w: int,
    v: int,
    powers: Sequence[tuple[int, int]],
    bound: Bound,
    over: Sequence[int] = (),
    *,
    k: int = 1,
    strict: bool = False,
) -> Inference:
    """w·Σ e·log a ≥ k·w·r(w / v), if wherever w is not 0, each a is positive and Π aᵉ ≥ (w / v)ᵏ.

    Σ e·log a is log Π aᵉ by the first fact, so at least k·log(w / v), to which the second applies.
    Where w is 0, the right side is −v times a positive constant. So equality needs w = v.
    The premise is about all indices on the axes `over`, and the result is summed over them.
    """
    check_bound(bound)
    exponents = [k, *(e for e, _ in powers)]
    whole = all(type(e) is int for e in exponents) and k > 0
    insist(whole and sum(map(abs, exponents)) <= MAX_DEGREE, "gibbs: an exponent is wrong")
    node, zero = table.add, table.add("const")
    above, below = ([a for e, a in powers for _ in range(side * e)] for side in (1, -1))
    empty, positive = node("le", w, zero), [node("lt", zero, a) for _, a in powers]
    covers = node("le", node("mul", *[w] * k, *below), node("mul", *[v] * k, *above))
    premise = node(
        "and",
        node("le", zero, w),
        node("le", zero, v),
        *(node("or", empty, each) for each in positive),
        node("or", empty, *(node("not", each) for each in positive), covers),
    )
    logs = node("add", zero, *(_scaled(table, e, node("log", a)) for e, a in powers))
    each = lower_bound(table, w, v, bound, k), node("mul", w, logs)
    sides = [table.under("sum_over", over, side) for side in each]
    result = [node("le", *sides)]
    if strict:
        result.append(
            node("or", node("lt", *sides), table.under("for_all", over, node("eq", w, v)))
        )
    return Inference(table.under("for_all", over, premise), node("and", *result))


def lower_bound(table: NodeTable, w: int, v: int, bound: Bound, k: int = 1) -> int:
    """k·w·r(w / v), with v multiplied out."""
    if k != 1:
        return _scaled(table, k, lower_bound(table, w, v, bound))
    node, gap = table.add, table.add("add", w, _scaled(table, -1, v))
    if not bound.top:
        return gap
    top, bottom = (
        node(
            "add",
            *(_scaled(table, c, *[w] * j, *[v] * (len(cs) - 1 - j)) for j, c in enumerate(cs)),
        )
        for cs in bound
    )
    return node("add", gap, node("ratio", node("mul", gap, gap, top), bottom, node("const")))


def check_bound(bound: Bound) -> None:
    """1/x − r′(x) is an odd power of x − 1, times a quotient with positive coefficients only."""
    fits = len(bound.top) + 1 == len(bound.bottom) <= _MOST_COEFFICIENTS
    insist(fits, "gibbs: the bound's bottom needs one coefficient more than its top")
    insist(all(c > 0 for c in bound.bottom), "gibbs: the bound may have a pole")
    roots, rest = slope(bound)
    rising = roots % 2 == 1 and () in rest and min(rest.values()) > 0
    insist(rising, "gibbs: the bound is not shown to lie below the logarithm")


def slope(bound: Bound) -> tuple[int, Polynomial]:
    """(1/x − r′)·q², where r = p / q: how many factors x − 1 it has, and what they leave."""
    top, bottom = (add({(0,) * k: c} for k, c in enumerate(cs)) for cs in bound)
    p, q = multiply([_X_LESS_1, add([bottom, multiply([_X_LESS_1, top])])]), multiply([_X, bottom])
    rest = subtract(multiply([bottom, q]), multiply([_derivative(p), q]))
    rest, roots = add([rest, multiply([p, _derivative(q)])]), 0
    while rest and not sum(rest.values()):
        degrees = range(max(map(len, rest)))
        rest = add({(0,) * k: sum(c for m, c in rest.items() if len(m) > k)} for k in degrees)
        roots += 1
    return roots, rest


def _derivative(polynomial: Polynomial) -> Polynomial:
    return {power[1:]: len(power) * c for power, c in polynomial.items() if power}


def _scaled(table: NodeTable, times: Number, *factors: int) -> int:
    return table.add("mul", table.add("const", value=Fraction(times)), *factors)
