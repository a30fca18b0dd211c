"""A change to a claim in plain text, with the claim's own symbols."""

from collections.abc import Mapping
from typing import Any

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import RandomVariable
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression
from qifproof.notation import lines
from qifproof.notation.python import Python
from qifproof.notation.statements import statement
from qifproof.notation.text import text
from qifproof.verification.mutation.changes import Assumption, Change, NewDomain


def described(traced: Trace, change: Change) -> str:
    writer = statement(traced).writer
    if isinstance(change, NewDomain):
        return f"{text(writer.symbols[change.variable])} {change.description}"
    if isinstance(change, Assumption):
        if change.positive is not None:
            table = Python(traced, defined=True)(change.positive)
            return f"assume that {change.description}: {table} has no 0"
        return f"assume {formula(traced, change.condition)}"
    before = text(writer.formula(change.before))
    if change.kind == "hypothesis" and not change.after.args:
        return f"without {before}"
    return f"{formula(traced, change.after)}  (was {before})"


def with_their_law(values: Mapping[str, Any]) -> dict[str, Any]:
    """A point's values for one line of text. Its random variables give way to their outcomes."""
    values = dict(map(_with_its_formula, values.items()))
    names = [name for name, value in values.items() if isinstance(value, RandomVariable)]
    if not names:
        return dict(values)
    support = values[names[0]].law.support
    outcomes = ", ".join(f"{at if at[1:] else at[0]}: {mass}" for at, mass in support.items())
    others = {name: value for name, value in values.items() if name not in names}
    return {f"P({', '.join(names)})": f"{{{outcomes}}}", **others}


def _with_its_formula(variable: tuple[str, Any]) -> tuple[str, Any]:
    name, value = variable
    return (
        (f"{name}(t)", text(lines.formula(value)))
        if isinstance(value, ConvexFunction)
        else variable
    )


def formula(traced: Trace, expression: Expression) -> str:
    """With what its new names stand for. The others are defined where the claim is printed."""
    stated = statement(traced)
    definitions = stated.writer.definitions(expression, set(stated.printed))
    names = "".join(f" with {text(line)}" for _, line in definitions)
    return text(stated.writer.formula(expression)) + names
