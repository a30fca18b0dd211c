"""A citation says just what its theorem says of its arguments, by brute force.

The theorem is a random statement, true or not, and the arguments are random terms of another, with
any free indices. Whatever the checker takes is compared with an evaluator that shares no code.
"""

import itertools
import math
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest
from brute_force import Source
from general_lemmas import random_source

from qifproof.checker.citing import jensen, statement_of_law
from qifproof.checker.embedded import read_statement
from qifproof.checker.extension import extended
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.convex import Interval
from qifproof.logic.instances import PastLimit
from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import HYPOTHESES, NodeTable
from qifproof.provers.encoding import carried_data

VALUES = [Fraction(value) for value in ("-1", "0", "0", "1/2", "1/2", "1", "1", "2")]


def stand_in(k, args):
    return (k + sum((place + 1) * arg * (arg + place) for place, arg in enumerate(args))) % 3 - 1


PLAIN = {
    "add": sum,
    "mul": math.prod,
    "max": max,
    "min": min,
    "and": all,
    "or": any,
    "not": lambda a: not a[0],
    "le": lambda a: a[0] <= a[1],
    "lt": lambda a: a[0] < a[1],
    "eq": lambda a: a[0] == a[1],
    "same": lambda a: a[0] == a[1],
    "div": lambda a: a[0] / a[1] if a[1] else 0,
    "ratio": lambda a: a[0] / a[1] if a[1] else a[2],
    "where": lambda a: a[1] if a[0] else a[2],
    # A citation only moves a function's arguments, so any values do that tell their places apart.
    **{name: partial(stand_in, k) for k, name in enumerate(PRIMITIVES)},
}
OVER = {"sum_over": sum, "max_over": max, "min_over": min, "for_all": all, "for_some": any}
OVER["argmax_over"] = lambda values: values.index(max(values))


def evaluator(statement, sizes, entry):
    """Of a node, under indices from the inside out. `entry` reads a variable at its indices."""

    def value(node, indices=()):
        op, args, own = statement.nodes[node]
        if op in ("var", "at"):
            return entry(args[0] if args else node, [int(value(a, indices)) for a in args[1:]])
        if op in ("const", "first"):
            return own if op == "const" else 0
        if op in ("size", "bound"):
            return Fraction(sizes[int(own)]) if op == "size" else indices[int(own)]
        if op in OVER:
            return OVER[op]([value(args[0], (i, *indices)) for i in range(sizes[int(own)])])
        return PLAIN[op]([value(arg, indices) for arg in args])

    return value


def factors_of(theorem, citation):
    """For each variable and each of its axes, the factors of that."""
    given = dict(zip(theorem.sizes, citation["sizes"], strict=True))
    return [[given.get(size, [size]) for size in shape] for shape in theorem.shapes]


def entries_in(axes):
    return math.prod(factor for axis in axes for factor in axis if isinstance(factor, int))


def random_citation(host, theorem, draw):
    def factor():
        return draw.choice([1, 2, *({"axis": k} for k in range(len(host.sizes)) for _ in "ab")])

    around = draw.choices(range(len(host.sizes)), k=draw.choice([0, 0, 1]))
    sizes = [[factor() for _ in range(draw.choice([1, 1, 1, 2]))] for _ in theorem.sizes]
    citation = {"before": 0, "cite": 0, "for": around, "sizes": sizes, "at": []}
    table = NodeTable(host.nodes)

    def argument(axes):
        """Mostly an entry at indices that fit, and else any number of the host."""
        if draw.random() < 0.04:
            numbers = (
                k for k, node in enumerate(host.nodes) if OPERATORS[node.op].sort == "number"
            )
            return draw.choice(list(numbers))
        variable = draw.randrange(len(host.shapes))
        indices = [index(size, axes) for size in host.shapes[variable]]
        return table.add("at", variable, *indices) if indices else variable

    def index(size, axes):
        if isinstance(size, int):
            return table.add("const", value=draw.randrange(size))
        axis = host.sizes.index(size)
        depths = [depth for depth, own in enumerate(reversed(axes)) if own == axis]
        if draw.random() < 0.02:
            depths = [len(axes)]  # One of the theorem's binders would capture it.
        return (
            table.add("bound", value=draw.choice(depths))
            if depths
            else table.add("first", value=axis)
        )

    for axes in factors_of(theorem, citation):
        named = [factor["axis"] for axis in axes for factor in axis if isinstance(factor, dict)]
        citation["at"] += [argument([*around, *named]) for _ in range(entries_in(axes))]
    terms = [[op, int(value), *args] for op, args, value in table.nodes[len(host.nodes) :]]
    return terms, citation


def by_brute_force(theorem, citation, sizes, value):
    """Whether all its hypotheses hold of the arguments, and whether all the rest does."""
    factors = factors_of(theorem, citation)
    starts = [0, *itertools.accumulate(map(entries_in, factors))]

    def length(factor):
        return factor if isinstance(factor, int) else sizes[factor["axis"]]

    def entry(around, variable, indices):
        place, named = 0, []
        for axis, index in zip(factors[variable], indices, strict=True):
            parts = list(itertools.product(*(range(length(factor)) for factor in axis)))[index]
            for factor, part in zip(axis, parts, strict=True):
                if isinstance(factor, int):
                    place = place * factor + part
                else:
                    named.append(part)
        return value(citation["at"][starts[variable] + place], (*around, *named)[::-1])

    its_sizes = [math.prod(map(length, axis)) for axis in citation["sizes"]]
    truths = {True: [], False: []}
    for around in itertools.product(*(range(sizes[axis]) for axis in citation["for"])):
        holds = evaluator(theorem, its_sizes, lambda *at, around=around: entry(around, *at))
        for step in theorem.steps:
            truths[step.kind in HYPOTHESES].append(holds(step.condition))
    return all(truths[True]), all(truths[False])


def random_statement(draw):
    return trace(Source(random_source(draw.randrange(10**6))).claim).statement


def random_law(draw):
    """Jensen's on some interval, or one of powers."""
    if draw.random() < 0.5:
        return jensen(Interval(*(draw.choice([None, Fraction(end)]) for end in (0, 1))))
    return statement_of_law(draw.choice(PRIMITIVES["power"].laws).name)


@pytest.mark.parametrize("random_theorem", [random_statement, random_law])
def test_a_citation_says_what_its_theorem_says(random_theorem, cases):
    count, seen = cases(120), Counter()
    for seed in range(count):
        draw = random.Random(seed)
        host, theorem = random_statement(draw), read_statement(carried_data(random_theorem(draw)))
        # Few arguments meet a domain, so most theorems go without theirs.
        steps = [s for s in theorem.steps if s.kind != "domain" or draw.random() < 0.2]
        theorem = replace(theorem, steps=tuple(steps))
        terms, citation = random_citation(host, theorem, draw)
        try:
            statement, _, added = extended(host, terms, [citation], [theorem])
        except (Rejected, PastLimit):
            seen["refused"] += 1
            continue
        for _ in range(4):
            sizes, point = [draw.randint(1, 2) for _ in host.sizes], {}

            def entry(variable, indices, point=point, draw=draw):
                return point.setdefault((variable, *indices), draw.choice(VALUES))

            value = evaluator(statement, sizes, entry)
            *premises, result = (value(statement.steps[step].condition) for step in added)
            said = all(premises), result
            assert said == by_brute_force(theorem, citation, sizes, value), seed
            seen[said] += 1
    print(f"\n{count} random citations: {dict(seen)}")
    assert (
        min(seen[True, True], seen[True, False], seen[False, True], seen["refused"]) > count // 20
    )
