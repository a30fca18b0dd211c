"""A theorem about every convex function, at particular ones.

Its proof knew only that each is convex on its interval. So it holds with any formula in the place
of each call, once it has the further hypothesis under which that formula is convex there.
"""

import itertools
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import lru_cache

from qifproof.logic.curvature import Analysis
from qifproof.logic.functions.convex import COEFFICIENTS, CONVEX, ENDS, LINES, Interval
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.statement import (
    Node,
    NodeTable,
    Origin,
    Parameter,
    Statement,
    Step,
    beneath,
    without_uses,
)

SHAPE = (LINES, 2)
MAX_PARTS = 400  # of a formula, written out


class NoFunction(ValueError):
    """A statement reads a variable other than by calling it."""


def entries_of(table: NodeTable, statement: Statement, number: int) -> tuple[int, ...]:
    """The nodes of a parameter that has no named size."""
    parameter = statement.parameters[number]
    if not statement.sizes:
        start = sum(len(earlier.entries) for earlier in statement.parameters[:number])
        return tuple(range(start, start + len(parameter.entries)))
    places = itertools.product(*(range(int(size)) for size in parameter.shape))
    return tuple(
        table.add("at", number, *(table.add("const", value=i) for i in at)) for at in places
    )


def interval_of(nodes: Sequence[Node], call: int) -> Interval:
    ends = [nodes[arg] for arg in nodes[call].args[ENDS]]
    if any(end.op != "const" for end in ends):
        raise NoFunction("the interval of a convex function is not constant")
    return Interval.from_numbers([end.value for end in ends])


def calls_of(statement: Statement, number: int) -> list[int]:
    """Those of a parameter in the steps. They must be all that depends on it."""
    if statement.parameters[number].shape != SHAPE:
        raise NoFunction("this variable is no convex function")
    table, calls = NodeTable(statement.nodes), list[int]()
    entries = entries_of(table, statement, number)
    for node in beneath(statement.nodes, (step.condition for step in statement.steps)):
        op, args, _ = statement.nodes[node]
        if op == CONVEX.name and args[COEFFICIENTS] == entries:
            calls.append(node)
            args = args[: COEFFICIENTS.start]
        if set(args).intersection(entries):
            raise NoFunction("a convex function is read other than by calling it")
    return calls


def count_of_parameters(formula: Pattern) -> int:
    return max((int(part.value) for part in formula.parts() if part.op == "var"), default=0)


def at_functions(general: Statement, formulas: tuple[Pattern | None, ...]) -> Statement:
    """A variable with a formula becomes the list of its parameters, or goes if there is none."""
    if not any(formula is not None for formula in formulas):
        return general
    # The lemmas that it uses are left out first: to hash them would unfold each chain of uses.
    substituted = _substituted(without_uses(general), formulas)
    return replace(substituted, origin=Origin(general, formulas))


@lru_cache(maxsize=256)
def _substituted(source: Statement, formulas: tuple[Pattern | None, ...]) -> Statement:
    pairs = list(zip(source.parameters, formulas, strict=True))
    own = [old if f is None else Parameter(old.name, (count_of_parameters(f),)) for old, f in pairs]
    kept = [number for number, parameter in enumerate(own) if 0 not in parameter.shape]
    empty, table = Statement(tuple(own[number] for number in kept), (), ()), NodeTable()
    for variable in range(len(empty.variables)):
        table.add("var", value=variable)
    copies, calls, steps = dict[int, int](), dict[int, tuple[Pattern, Sequence[int]]](), []
    for number, formula in enumerate(formulas):
        if formula is None:
            theirs, ours = _variables_of(source, number), _variables_of(empty, kept.index(number))
            copies.update(zip(theirs, ours, strict=True))
            continue
        parameters = entries_of(table, empty, kept.index(number)) if number in kept else ()
        found = calls_of(source, number)
        calls |= dict.fromkeys(found, (formula, parameters))
        for interval in dict.fromkeys(interval_of(source.nodes, call) for call in found):
            condition = Analysis(interval).need("convex", formula).condition
            no_argument = table.add("const")
            steps.append(Step("assume", condition.built(table.add, [no_argument, *parameters])))
    for node in _needed(source, calls):
        op, args, value = source.nodes[node]
        if node in calls:
            formula, given = calls[node]
            copies[node] = formula.built(table.add, [copies[args[0]], *given])
        elif op != "var":
            copies[node] = table.add(op, *(copies[arg] for arg in args), value=value)
    steps += (Step(step.kind, copies[step.condition]) for step in source.steps)
    return Statement(empty.parameters, tuple(table.nodes), tuple(steps))


def _variables_of(statement: Statement, number: int) -> Sequence[int]:
    return [number] if statement.sizes else entries_of(NodeTable(), statement, number)


def _needed(statement: Statement, calls: Container[int]) -> list[int]:
    """The parts of its steps. Of these calls, only the point at which each is taken counts."""
    nodes = [
        n._replace(args=n.args[:1]) if k in calls else n for k, n in enumerate(statement.nodes)
    ]
    return beneath(nodes, (step.condition for step in statement.steps))
