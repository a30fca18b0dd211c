"""A variable that is any convex function. In Coq it is a function R -> R, with a hypothesis.

The checker's statement has a table of lines for it, and reads that only in calls. So the table's
entries serve here only to tell which function a call is of.
"""

from collections.abc import Sequence

from qifproof.coq.terms import Term, term
from qifproof.logic.functions.convex import LINES, Interval


def interval_term(interval: Interval) -> Term:
    return term("interval", label=interval)


def function_variable(name: str, interval: Interval) -> Term:
    return term("function", interval_term(interval), label=name)


def interval_of(variable: Term) -> Interval:
    interval: Interval = variable.args[0].label
    return interval


def as_table(variable: Term) -> Term:
    """What the checker has for a variable. Any that is no function is a table already."""
    if variable.op != "function":
        return variable
    lines = ([term("coefficient", variable, label=2 * k + j) for j in (0, 1)] for k in range(LINES))
    return term("listed", *(term("listed", *line) for line in lines))


def convex_on(interval: Interval, function: Term) -> Term:
    return term("declared", interval_term(interval), function, label="convex_on")


def convexity_hypothesis(variable: Term) -> Term:
    """It is a parameter of the proof's module, so that every lemma there can use it."""
    condition = convex_on(interval_of(variable), variable)
    return term("hypothesis", condition, label=f"{variable.label}_is_convex")


def convexity_hypotheses(variables: Sequence[Term]) -> list[Term]:
    return [convexity_hypothesis(each) for each in variables if each.op == "function"]
