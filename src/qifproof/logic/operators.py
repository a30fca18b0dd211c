"""The one table of operators. What the checker may assume of each is in checker/facts.py."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from qifproof.logic.functions import ABBREVIATIONS, FUNCTIONS, PRIMITIVES
from qifproof.logic.functions.record import Abbreviation, Function


class Operator(NamedTuple):
    """`meaning` is its value on exact numbers, and `sign` is how it is printed.

    A statement has only some operators: the others are `lowered` to those, given a function that
    makes nodes. A binder is `unrolled` to that operator at a fixed size. In SMT-LIB an operator
    is the function `smt`, or else a constant with a `definition` that exactly one value meets.
    """

    sort: Literal["number", "condition", "index"]
    meaning: Callable[..., Any] | None = None
    sign: str = ""
    lowered: Callable[..., int] | None = None
    unrolled: str = ""
    smt: str = ""
    definition: Callable[..., str] | None = None


def _quotient(top: Any, bottom: Any, if_zero: Any = Fraction(0)) -> Any:
    # Any value does for x/0: the obligation of that division fails before it is looked at.
    return if_zero if bottom == 0 else top / bottom


def _is_quotient(name: str, top: str, bottom: str, if_zero: str = "0.0") -> str:
    return f"(ite (= {bottom} 0.0) (= {name} {if_zero}) (= (* {name} {bottom}) {top}))"


def _is_extreme(relation: str) -> Callable[..., str]:
    def definition(name: str, *args: str) -> str:
        bounds = " ".join(f"({relation} {name} {arg})" for arg in args)
        return f"(and {bounds} {_one_of([f'(= {name} {arg})' for arg in args])})"

    return definition


def _one_of(conditions: Sequence[str]) -> str:
    return f"(or {' '.join(conditions)})" if len(conditions) > 1 else conditions[0]


def _negative(node: Callable[..., int], a: int) -> int:
    return node("mul", node("const", value=Fraction(-1)), a)


def _implication(node: Callable[..., int], a: int, b: int) -> int:
    return node("or", node("not", a), b)


def _power(node: Callable[..., int], base: int, exponent: int) -> int:
    if exponent < 2:
        return base if exponent else node("const", value=Fraction(1))
    return node("mul", *[base] * exponent)


def _of_primitive(function: Function) -> Operator:
    in_smt = function.smt or (lambda name, *of: "true")
    return Operator("number", function.value, function.exact.sign, definition=in_smt)


def _of_abbreviation(function: Abbreviation) -> Operator:
    def lowered(node: Callable[..., int], *args: int) -> int:
        return function.definition.built(node, args)

    return Operator("number", function.value, function.name, lowered)


OPERATORS: dict[str, Operator] = {
    "var": Operator("number"),
    "const": Operator("number"),
    "add": Operator("number", lambda *xs: sum(xs[1:], xs[0]), "+", smt="+"),
    "mul": Operator("number", lambda *xs: math.prod(xs[1:], start=xs[0]), "·", smt="*"),
    "max": Operator("number", lambda *xs: max(xs), "max", definition=_is_extreme(">=")),
    "min": Operator("number", lambda *xs: min(xs), "min", definition=_is_extreme("<=")),
    "div": Operator("number", _quotient, "/", definition=_is_quotient),
    "ratio": Operator("number", _quotient, "ratio", definition=_is_quotient),
    "where": Operator(
        "number",
        lambda condition, then, otherwise: then if condition else otherwise,
        definition=lambda name, c, a, b: f"(ite {c} (= {name} {a}) (= {name} {b}))",
    ),
    **{name: _of_primitive(function) for name, function in PRIMITIVES.items()},
    "le": Operator("condition", operator.le, "≤", smt="<="),
    "lt": Operator("condition", operator.lt, "<", smt="<"),
    "eq": Operator("condition", operator.eq, "=", smt="="),
    "not": Operator("condition", operator.not_, "¬", smt="not"),
    "and": Operator("condition", lambda *xs: all(xs), "∧", smt="and"),
    "or": Operator("condition", lambda *xs: any(xs), "∨", smt="or"),
    # Only on named sizes. Their meaning is that of their instances.
    "size": Operator("number"),
    "at": Operator("number"),
    "bound": Operator("index"),
    "first": Operator("index"),
    "same": Operator("condition", sign="="),
    "sum_over": Operator("number", sign="Σ", unrolled="add"),
    "max_over": Operator("number", sign="max", unrolled="max"),
    "min_over": Operator("number", sign="min", unrolled="min"),
    "argmax_over": Operator("index", sign="argmax", unrolled="max"),
    "for_all": Operator("condition", sign="∀", unrolled="and"),
    "for_some": Operator("condition", sign="∃", unrolled="or"),
    # Only as a lemma writes them.
    "neg": Operator("number", operator.neg, "−", _negative),
    "sub": Operator(
        "number", operator.sub, "−", lambda node, a, b: node("add", a, _negative(node, b))
    ),
    "abs": Operator("number", abs, "|", lambda node, a: node("max", a, _negative(node, a))),
    "pow": Operator("number", operator.pow, "^", _power),
    **{name: _of_abbreviation(function) for name, function in ABBREVIATIONS.items()},
    "ge": Operator("condition", operator.ge, "≥", lambda node, a, b: node("le", b, a)),
    "gt": Operator("condition", operator.gt, ">", lambda node, a, b: node("lt", b, a)),
    "ne": Operator("condition", operator.ne, "≠", lambda node, a, b: node("not", node("eq", a, b))),
    "implies": Operator("condition", lambda a, b: b or not a, "⇒", _implication),
    "iff": Operator(
        "condition",
        operator.eq,
        "⇔",
        lambda node, a, b: node("and", _implication(node, a, b), _implication(node, b, a)),
    ),
}
COMPARISONS = ("le", "lt", "ge", "gt", "eq", "ne")
# Those that provers treat as unknowns with a definition.
ATOMS = tuple(op for op, known in OPERATORS.items() if known.definition)
# Those whose values may be irrational. The checker knows nothing of them but by its laws.
IRRATIONAL = tuple(PRIMITIVES)
# Those of them that SMT-LIB cannot define, so that a solver takes them for any number.
TRANSCENDENTAL = tuple(name for name, function in PRIMITIVES.items() if function.smt is None)
# Those that are undefined somewhere.
PARTIAL = ("div", *(name for name, function in FUNCTIONS.items() if function.domain))
BINDERS = tuple(op for op, known in OPERATORS.items() if known.unrolled)
