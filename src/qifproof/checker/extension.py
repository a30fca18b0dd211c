"""A statement with the steps that a certificate puts into it: laws, and conditions to prove.

None of them is a hypothesis, so if every obligation is then proved, so are the statement's own.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from qifproof.checker.embedded import MAX_NODES, check_sorts, is_below, read_node
from qifproof.checker.logarithms import Bound, Law, enclosure, gibbs, root
from qifproof.checker.polynomials import insist, read_number
from qifproof.logic.statement import NodeTable, Statement, Step


class Extension(NamedTuple):
    """Step k is, or stands before, step `origins[k]` of the statement that was extended.

    `added` has the entry of the certificate for each step that is new.
    """

    statement: Statement
    origins: Sequence[int]
    added: dict[int, Any]


def extended(statement: Statement, terms: Any = (), laws: Any = ()) -> Extension:
    """`terms` are further nodes, which the `laws` cite as they do the statement's."""
    if not (terms or laws):
        return Extension(statement, range(len(statement.steps)), {})
    insist(len(terms) + len(laws) <= MAX_NODES, "limit: the laws are too long")
    further = (read_node(place, *each) for place, each in enumerate(terms, len(statement.nodes)))
    table = NodeTable((*statement.nodes, *further))
    before: list[list[tuple[Step, Any]]] = [[] for _ in statement.steps]
    for data in laws:
        insist(is_below(data["before"], len(before)), "law: there is no such step")
        before[data["before"]] += ((step, data) for step in steps_of(table, data))
    steps, origins, added = list[Step](), list[int](), dict[int, Any]()
    for origin, own in enumerate(statement.steps):
        for step, data in before[origin]:
            added[len(steps)] = data
            steps.append(step)
        steps.append(own)
        origins += [origin] * (len(steps) - len(origins))
    result = replace(statement, nodes=tuple(table.nodes), steps=tuple(steps))
    check_sorts(result)
    return Extension(result, origins, added)


def steps_of(table: NodeTable, data: Any) -> list[Step]:
    """Each is about all indices on the axes `for`, which the terms see from the outside in."""
    for_all = partial(table.under, "for_all", _axes(data.get("for", [])))
    if "show" in data:
        return [Step("require", for_all(_term(table, data["show"])))]
    premise, result = _law(table, data)
    premises = [] if premise is None else [Step("require", for_all(premise))]
    return [*premises, Step("law", for_all(result))]


def _law(table: NodeTable, data: Any) -> Law:
    if "root" in data:
        return root(table, _term(table, data["root"]))
    if "enclosure" in data:
        return enclosure(table, _term(table, data["enclosure"]))
    w, v = (_term(table, node) for node in data["gibbs"])
    powers = [(e, _term(table, node)) for e, node in data["logs"]]
    bound = Bound(*(list(map(read_number, coefficients)) for coefficients in data.get("bound", [])))
    over, strict = _axes(data.get("sum", [])), data.get("strict") is True
    return gibbs(table, w, v, powers, bound, over, k=data.get("power", 1), strict=strict)


def _axes(data: Any) -> list[int]:
    insist(all(is_below(axis, MAX_NODES) for axis in data), "law: there is no such axis")
    return list(data)


def _term(table: NodeTable, node: Any) -> int:
    insist(is_below(node, len(table.nodes)), "law: there is no such term")
    return int(node)
