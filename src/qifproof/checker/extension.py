"""A statement with the steps that a certificate puts into it: facts, and conditions to prove.

None of them is a hypothesis, so if every obligation is then proved, so are the statement's own.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from qifproof.checker.citing import Inference, cite, read_citation
from qifproof.checker.embedded import MAX_NODES, Sorts, is_below, read_node
from qifproof.checker.gibbs import Bound, gibbs
from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import Rejected, insist, read_number
from qifproof.logic.statement import NodeTable, Statement, Step

Rule = Literal["cite", "gibbs", "enclosure", "show"]
_RULES: tuple[Rule, ...] = ("cite", "gibbs", "enclosure", "show")


class Addition(NamedTuple):
    """Why a step was put in: by this `rule`, as an `entry` of the certificate asks.

    A fact's `premise` is the obligation just before it, if it has one.
    """

    rule: Rule
    entry: Any
    has_premise: bool = False
    citation: Step | None = None


class Extension(NamedTuple):
    """Step k is, or stands before, step `origins[k]` of the statement that was extended.

    `added` explains each step that is new.
    """

    statement: Statement
    origins: Sequence[int]
    added: dict[int, Addition]


def extended(
    statement: Statement, terms: Any = (), laws: Any = (), carried: Sequence[Statement] = ()
) -> Extension:
    """`terms` are further nodes, which the `laws` refer to as they do to the statement's."""
    if not (terms or laws):
        return Extension(statement, range(len(statement.steps)), {})
    insist(len(terms) + len(laws) <= MAX_NODES, "limit: the laws are too long")
    further = (read_node(place, *each) for place, each in enumerate(terms, len(statement.nodes)))
    additions = _Additions(replace(statement, nodes=(*statement.nodes, *further)), carried)
    before: list[list[tuple[Step, Addition]]] = [[] for _ in statement.steps]
    for entry in laws:
        insist(is_below(entry["before"], len(before)), "law: there is no such step")
        before[entry["before"]] += additions.of(entry)
    steps, origins, added = list[Step](), list[int](), dict[int, Addition]()
    for origin, own in enumerate(statement.steps):
        for step, addition in before[origin]:
            added[len(steps)] = addition
            steps.append(step)
        steps.append(own)
        origins += [origin] * (len(steps) - len(origins))
    result = replace(statement, nodes=tuple(additions.table.nodes), steps=tuple(steps))
    Sorts(result).check()
    return Extension(result, origins, added)


class _Additions:
    """`table` has the nodes of the statement and of the certificate, and then the rules' own."""

    def __init__(self, statement: Statement, carried: Sequence[Statement]) -> None:
        self.table, self._carried = NodeTable(statement.nodes), carried
        self._statement = statement

    @cached_property
    def _sorts(self) -> Sorts:
        """A citation copies its arguments, so those must be well formed beforehand."""
        sorts = Sorts(self._statement)
        sorts.check()
        return sorts

    def of(self, entry: Any) -> list[tuple[Step, Addition]]:
        """Each step is about all indices on the axes `for`, which terms see from the outside in."""
        rule = next((rule for rule in _RULES if rule in entry), None)
        if rule is None:
            raise Rejected("law: there is no such rule")
        around = _axes(entry.get("for", []))
        if rule == "show":
            shown = self._for_all(around, self._term(entry["show"]))
            return [(Step("require", shown), Addition(rule, entry))]
        citation = None
        if rule == "cite":
            citation = read_citation(entry, self._sorts.sizes, self._carried)
            conditional = entry.get("conditional") is True
            premise, result = cite(self.table, self._sorts, citation, conditional=conditional)
        else:
            premise, result = self._gibbs(entry) if rule == "gibbs" else self._enclosure(entry)
        steps = [] if premise is None else [Step("require", self._for_all(around, premise))]
        steps.append(Step("law", self._for_all(around, result)))
        return [(step, Addition(rule, entry, premise is not None, citation)) for step in steps]

    def _for_all(self, axes: Sequence[int], condition: int) -> int:
        return self.table.under("for_all", axes, condition)

    def _enclosure(self, entry: Any) -> Inference:
        condition = self._term(entry["enclosure"])
        holds = is_true_of_constants(self.table.nodes, condition)
        insist(holds, "enclosure: the condition is false")
        return Inference(None, condition)

    def _gibbs(self, entry: Any) -> Inference:
        w, v = map(self._term, entry["gibbs"])
        powers = [(exponent, self._term(node)) for exponent, node in entry["logs"]]
        bound = Bound(*(list(map(read_number, each)) for each in entry.get("bound", [])))
        over, strict = _axes(entry.get("sum", [])), entry.get("strict") is True
        return gibbs(self.table, w, v, powers, bound, over, k=entry.get("power", 1), strict=strict)

    def _term(self, node: Any) -> int:
        insist(is_below(node, len(self.table.nodes)), "law: there is no such term")
        return int(node)


def _axes(data: Any) -> list[int]:
    insist(all(is_below(axis, MAX_NODES) for axis in data), "law: there is no such axis")
    return list(data)
