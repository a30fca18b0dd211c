"""Lemmas about convex functions, at the variables and the Python functions that a claim has."""

import json
from dataclasses import dataclass, replace
from functools import cache, cached_property

from qifproof.checker.embedded import read_formula
from qifproof.lemmas.mentions import Mention
from qifproof.logic.curvature import Analysis
from qifproof.logic.functions.convex import ENDS, Interval
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.statement import NodeTable, Statement, Step
from qifproof.logic.substitution import NoFunction, at_functions
from qifproof.provers.citing.index import Citable


@cache
def _pattern(formula: str) -> Pattern:
    return read_formula(json.loads(formula))


@cache
def may_stand_for(formula: str, variable: str) -> bool:
    """Whether the rules can make it convex on the interval of that variable."""
    interval = Interval.from_numbers([end.value for end in _pattern(variable).args[ENDS]])
    return bool(Analysis(interval).need("convex", _pattern(formula)).ways)


@dataclass(frozen=True, eq=False)
class _AtFunctions(Citable):
    """`whole` has the nodes of its mentions too."""

    whole: Statement

    @cached_property
    def statement(self) -> Statement:
        return self.whole

    @cached_property
    def table(self) -> NodeTable:
        return NodeTable(self.whole.nodes)


@cache
def at_formulas(lemma: Citable, formulas: tuple[str, ...]) -> Citable | None:
    """With these for its parameters, where they are not "". None if a mention does not survive."""
    count = len(lemma.variables)
    own = [mention.entries if k >= count else () for k, mention in enumerate(lemma.mentions)]
    marks = [Step("conclusion", entry) for entries in own for entry in entries]
    marked = replace(
        lemma.statement, nodes=tuple(lemma.table.nodes), steps=(*lemma.statement.steps, *marks)
    )
    try:
        whole = at_functions(marked, tuple(_pattern(each) if each else None for each in formulas))
    except NoFunction:
        return None
    stated = len(whole.steps) - len(marks)
    nodes = (step.condition for step in whole.steps[stated:])
    mentions: list[Mention] = [
        mention._replace(entries=tuple(next(nodes) for _ in entries))
        for mention, entries in zip(lemma.mentions, own, strict=True)
    ]
    return _AtFunctions(
        lemma.theorem, [], tuple(mentions), replace(whole, steps=whole.steps[:stated])
    )
