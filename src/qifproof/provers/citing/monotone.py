"""Increasing functions come off a comparison, and out of a maximum.

So log a ≤ log b + log c follows from a ≤ b·c, and the greatest logarithm is that of the greatest.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.functions import PRIMITIVES
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.terms import Terms

_HIGHEST_POWER = 4


class Bare(NamedTuple):
    """A `comparison` of some `arguments`, which implies one of their function's values."""

    comparison: int
    arguments: list[int]


class _Addend(NamedTuple):
    times: Fraction
    node: int


def without_the_function(terms: Terms, atoms: Atoms, goal: int) -> Bare | None:
    op, sides, _ = terms.nodes[goal]
    if op not in ("le", "lt", "eq"):
        return None
    low, high = _without_a_common_divisor(terms, *sides)
    addends = [*_addends(terms, atoms, low, -1), *_addends(terms, atoms, high, 1)]
    names = {"" if atoms.is_atom(node) else terms.op(node) for _, node in addends}
    if len(names) != 1 or not _increases(name := names.pop()):
        return _squared(terms, atoms, op, low, high) or _in_logarithms(terms, atoms, op, low, high)
    unit = Fraction(
        math.gcd(*(times.numerator for times, _ in addends)),
        math.lcm(*(times.denominator for times, _ in addends)),
    )
    powers = [int(times / unit) for times, _ in addends]
    arguments = [terms.nodes[node].args[0] for _, node in addends]
    # Only logarithms add up to one value of the function.
    if sorted(powers) != [-1, 1] and (name != "log" or max(map(abs, powers)) > _HIGHEST_POWER):
        return None

    def product(side: int) -> int:
        pairs = zip(powers, arguments, strict=True)
        return terms.joined("mul", (factor for power, factor in pairs for _ in range(side * power)))

    return Bare(terms.add(op, product(-1), product(1)), arguments)


class Outside(NamedTuple):
    """For max f(u): the `value` f(max u), the `extreme` max u, and the `signs` that f needs."""

    value: int
    extreme: int
    signs: list[int]


class Order(NamedTuple):
    """A `condition` follows from these `facts`, whatever the function's `argument` is."""

    condition: int
    facts: list[int]
    argument: int


def with_the_function_outside(terms: Terms, atom: int) -> Outside | None:
    """The maximum may be over several axes. Scaling by a positive number is such a function too."""
    binder, axes, body = terms.op(atom), list[int](), atom
    while binder in ("max_over", "min_over") and terms.op(body) == binder:
        axes.append(terms.axis_of(body))
        [body] = terms.nodes[body].args
    layers: list[tuple[int, int]] = []  # each with the place of its argument that varies
    while axes:
        op, args, _ = terms.nodes[body]
        places = [place for place, arg in enumerate(args) if not terms.is_closed(arg)]
        if len(places) != 1 or not (_increases(op) or op == "mul" or (op, places) == ("div", [0])):
            break
        layers.append((body, places[0]))
        body = args[places[0]]
    if not layers:
        return None
    value = extreme = terms.table.under(binder, axes, body)
    signs = []
    for layer, place in reversed(layers):
        op, args, _ = terms.nodes[layer]
        value = terms.add(op, *args[:place], value, *args[place + 1 :])
        signs += [terms.add("lt", terms.number(0), a) for a in (*args[:place], *args[place + 1 :])]
    return Outside(value, extreme, signs)


def both_orders(terms: Terms, atom: int, outside: Outside) -> Iterator[Order]:
    """That neither of max f(u) and f(max u) is the greater, each by the index that attains it."""
    binder = terms.op(atom)

    def within(inner: int, extreme: int) -> int:
        return terms.add("le", *((inner, extreme) if binder == "max_over" else (extreme, inner)))

    for attained, other in (atom, outside.extreme), (outside.extreme, atom):
        ours, theirs, outermost = attained, other, atom
        while terms.op(outermost) == binder:
            best, [outermost] = terms.best_index(ours), terms.nodes[outermost].args
            ours, theirs = terms.body_at(ours, best), terms.body_at(theirs, best)
        facts = [*outside.signs, within(attained, ours), within(theirs, other)]
        if attained == atom:
            yield Order(within(atom, outside.value), facts, theirs)
        else:
            yield Order(within(outside.value, atom), facts, ours)


def _increases(op: str) -> bool:
    return op in PRIMITIVES and PRIMITIVES[op].increasing


def _squared(terms: Terms, atoms: Atoms, op: str, low: int, high: int) -> Bare | None:
    """A root that stands alone on one side is squared, and so is the other side."""
    roots = [side for side in (low, high) if terms.op(side) == "sqrt" and not atoms.is_atom(side)]
    if len(roots) != 1:
        return None
    [radicand], other = terms.nodes[roots[0]].args, high if roots[0] == low else low
    square = terms.add("mul", other, other)
    squared = terms.add(op, *((radicand, square) if other == high else (square, radicand)))
    if other == high or op == "eq":
        squared = terms.add("and", terms.add("le", terms.number(0), other), squared)
    return Bare(squared, [radicand, other])


def _in_logarithms(terms: Terms, atoms: Atoms, op: str, low: int, high: int) -> Bare | None:
    """An exponential that stands alone on one side comes off, and the other side gets a log."""
    for power, other in (low, high), (high, low):
        if terms.op(power) == "exp" and not atoms.is_atom(power):
            [exponent], logarithm = terms.nodes[power].args, terms.add("log", other)
            sides = (exponent, logarithm) if power == low else (logarithm, exponent)
            is_defined = terms.add("lt", terms.number(0), other)
            return Bare(terms.add("and", is_defined, terms.add(op, *sides)), [exponent, other])
    return None


def _without_a_common_divisor(terms: Terms, low: int, high: int) -> tuple[int, int]:
    """Logarithms to a base b are divided by log b on both sides, so that is dropped."""
    ours, theirs = terms.nodes[low], terms.nodes[high]
    if ours.op == theirs.op == "div" and ours.args[1] == theirs.args[1]:
        return ours.args[0], theirs.args[0]
    return low, high


def _addends(terms: Terms, atoms: Atoms, node: int, times: Fraction | int) -> Iterator[_Addend]:
    op, args, value = terms.nodes[node]
    constants = [terms.nodes[arg].value for arg in args if terms.op(arg) == "const"]
    others = [arg for arg in args if terms.op(arg) != "const"]
    if atoms.is_atom(node):
        yield _Addend(Fraction(times), node)
    elif op == "add":
        for arg in args:
            yield from _addends(terms, atoms, arg, times)
    elif op == "mul" and len(others) == 1:
        yield from _addends(terms, atoms, others[0], times * math.prod(constants))
    elif op == "div" and others == [args[0]] and all(constants):
        yield from _addends(terms, atoms, args[0], times / constants[0])
    elif times and (op != "const" or value):
        yield _Addend(Fraction(times), node)
