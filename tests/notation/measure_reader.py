"""The measures that have an order, a function or ε, computed in floats from their definitions."""

import math
from fractions import Fraction

import qifproof as q
from qifproof.kernel.tables import Table

TOLERANCE = 1e-9


def power(base, exponent):
    return float(base) ** float(exponent) if base > 0 else 0


def entries(table):
    return list(map(float, table.entries if isinstance(table, Table) else table))


def pairs(p, r):
    return zip(entries(p), entries(r), strict=True)


def in_floats(f):
    """A convex variable is the greatest of its lines."""
    return (lambda t: max(a * t + b for a, b in f.items)) if isinstance(f, Table) else f


def f_divergence(f, p, r):
    return sum(b * in_floats(f)(a / b) for a, b in pairs(p, r) if b)


def _scaled_log(total, divisor):
    return math.log(total) / divisor if total > 0 else 0


def renyi_entropy(order, p):
    if order == 1:
        return -sum(a * math.log(a) for a in entries(p) if a)
    return _scaled_log(sum(power(a, order) for a in entries(p)), 1 - order)


def renyi_divergence(order, p, r):
    if order == 1:
        return sum(a * math.log(a / b) for a, b in pairs(p, r) if a and b)
    return _scaled_log(
        sum(power(a, order) * power(b, 1 - order) for a, b in pairs(p, r)), order - 1
    )


def sibson_information(order, joint):
    if order == 1:
        return q.mutual_information(joint)
    means = (
        sum(a * power(j / a, order) for j, a in pairs(column, map(sum, joint)) if a)
        for column in zip(*joint, strict=True)
    )
    return order * _scaled_log(sum(power(mean, 1 / order) for mean in means), order - 1)


def pointwise_leakage(joint, y):
    chance = sum(row[int(y)] for row in joint)
    lifts = [row[int(y)] / (sum(row) * chance) for row in joint if sum(row) * chance]
    return math.log(max(lifts)) if lifts else 0


def overlaps(p, r):
    return any(a > 0 and b > 0 for a, b in pairs(p, r))


def is_private(channel, k, delta=0, adjacent=None):
    """`adjacent` is a function of two rows, or a set of pairs."""

    def counts(x, z):
        if adjacent is None:
            return x != z
        return adjacent(x, z) if callable(adjacent) else (x, z) in adjacent

    rows = list(enumerate(channel))
    excesses = (
        sum(max(a - k * b, 0) for a, b in pairs(ours, theirs))
        for x, ours in rows
        for z, theirs in rows
        if counts(x, z)
    )
    return all(excess <= delta + TOLERANCE for excess in excesses)


INDEXED = {
    "H": renyi_entropy,
    "D": lambda index, *rest: (f_divergence if callable(index) else renyi_divergence)(index, *rest),
    "I": sibson_information,
    "ℓ": pointwise_leakage,
    "RR": lambda epsilon, n: q.randomized_response(int(n), Fraction(math.exp(epsilon))),
}
