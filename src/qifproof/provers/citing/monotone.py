"""Taking an increasing function off a comparison: log a ≤ log b + log c follows from a ≤ b·c."""

import math
from collections.abc import Iterator
from fractions import Fraction

from qifproof.logic.functions import PRIMITIVES
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.terms import Terms

_HIGHEST_POWER = 4


def without_the_function(terms: Terms, atoms: Atoms, goal: int) -> tuple[int, list[int]] | None:
    """A comparison that implies the goal, and the arguments that it compares. Or else None."""
    op, sides, _ = terms.nodes[goal]
    if op not in ("le", "lt", "eq"):
        return None
    low, high = _without_a_common_divisor(terms, *sides)
    addends = [
        *_addends(terms, atoms, low, Fraction(-1)),
        *_addends(terms, atoms, high, Fraction(1)),
    ]
    calls = [(c, terms.nodes[node]) for c, node in addends if not atoms.is_atom(node)]
    names = {call.op for _, call in calls}
    if len(calls) == len(addends) and len(names) == 1 and (name := names.pop()) in PRIMITIVES:
        unit = Fraction(
            math.gcd(*(c.numerator for c, _ in calls)), math.lcm(*(c.denominator for c, _ in calls))
        )
        powers = [(int(c / unit), call.args[0]) for c, call in calls]
        is_one_pair = sorted(power for power, _ in powers) == [-1, 1]
        splits = name == "log" and all(abs(power) <= _HIGHEST_POWER for power, _ in powers)
        if PRIMITIVES[name].increasing and (is_one_pair or splits):
            products = ([a for power, a in powers for _ in range(side * power)] for side in (-1, 1))
            return terms.add(op, *(terms.joined("mul", each) for each in products)), [
                a for _, a in powers
            ]
    return _squared(terms, atoms, op, low, high)


def _squared(
    terms: Terms, atoms: Atoms, op: str, low: int, high: int
) -> tuple[int, list[int]] | None:
    """A root that stands alone on one side is squared, and so is the other side."""
    roots = [side for side in (low, high) if terms.op(side) == "sqrt" and not atoms.is_atom(side)]
    if len(roots) != 1:
        return None
    [radicand], other = terms.nodes[roots[0]].args, high if roots[0] == low else low
    square = terms.add("mul", other, other)
    squared = terms.add(op, *((radicand, square) if other == high else (square, radicand)))
    if other == high or op == "eq":
        squared = terms.add("and", terms.add("le", terms.number(0), other), squared)
    return squared, [radicand, other]


def _without_a_common_divisor(terms: Terms, low: int, high: int) -> tuple[int, int]:
    """Logarithms to one base have one."""
    ours, theirs = terms.nodes[low], terms.nodes[high]
    if ours.op == theirs.op == "div" and ours.args[1] == theirs.args[1]:
        return ours.args[0], theirs.args[0]
    return low, high


def _addends(
    terms: Terms, atoms: Atoms, node: int, times: Fraction
) -> Iterator[tuple[Fraction, int]]:
    op, args, value = terms.nodes[node]
    constants = [terms.nodes[arg].value for arg in args if terms.op(arg) == "const"]
    others = [arg for arg in args if terms.op(arg) != "const"]
    if atoms.is_atom(node):
        yield times, node
    elif op == "add":
        for arg in args:
            yield from _addends(terms, atoms, arg, times)
    elif op == "mul" and len(others) == 1:
        yield from _addends(terms, atoms, others[0], times * math.prod(constants))
    elif op == "div" and others == [args[0]] and all(constants):
        yield from _addends(terms, atoms, args[0], times / constants[0])
    elif times and (op != "const" or value):
        yield times, node
