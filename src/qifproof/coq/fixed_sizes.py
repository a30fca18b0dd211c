"""The model of checker/facts.py: each unknown is the term of the node that it stands for."""

import copy
from collections.abc import Iterable, Mapping
from typing import Self

from qifproof.checker.facts import Translation
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Model, extreme_facts, sign
from qifproof.coq.nodes import Nodes
from qifproof.coq.scripts import Known
from qifproof.coq.terms import REAL, ZERO, Term, term


class FixedSizeModel(Model):
    def __init__(self, nodes: Nodes, conditions: Conditions, translation: Translation) -> None:
        super().__init__(nodes, conditions)
        unknowns = (node for node, value in translation.value.items() if value == {(node,): 1})
        self._values = {node: nodes(node) for node in unknowns}

    def with_values(self, values: Mapping[int, Term]) -> Self:
        """A copy that has these unknowns alone."""
        other = copy.copy(self)
        other._values = dict(values)
        return other

    def with_variables(self, unknowns: Iterable[int]) -> Self:
        """A copy that also has these unknowns, each as a variable that the proof binds."""
        return self.with_values(self._values | {each: self.variable(each) for each in unknowns})

    def unknown(self, unknown: int) -> Term:
        """An unknown that nothing has introduced may be any number, so it is taken to be 0."""
        return self._values.get(unknown, ZERO)

    def variable(self, variable: int) -> Term:
        return term("variable", REAL, label=variable)

    def definition(self, number: int) -> Known:
        value = self.nodes(number)
        if value.op in ("max", "min"):
            return extreme_facts(value.op, value, value.args)
        return Known(_by_cases(value), (f"{value.op}_facts", *value.args))


def _by_cases(value: Term) -> Term:
    """What is true of a "where", a "div" or a "ratio"."""
    if value.op == "where":
        condition, then, otherwise = value.args
        return _either(condition, term("eq", value, then), term("eq", value, otherwise))
    top, bottom, *if_zero = value.args
    is_quotient = term("eq", term("mul", value, bottom), top)
    if value.op == "div":
        return term("or", sign(bottom, "="), is_quotient)
    return _either(sign(bottom, "="), term("eq", value, *if_zero), is_quotient)


def _either(condition: Term, then: Term, otherwise: Term) -> Term:
    return term("or", term("and", condition, then), term("and", term("not", condition), otherwise))
