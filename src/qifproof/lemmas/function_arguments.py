"""A Python function that is given where a lemma has a convex function, read as a formula."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.logic.curvature import ARGUMENT, Analysis, Need
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.convex import CONVEX, Interval
from qifproof.logic.functions.patterns import Pattern, constant
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.substitution import MAX_PARTS
from qifproof.logic.terms import Term, as_term

_RULES = (
    "It can tell that of sums, maxima and positive multiples of convex parts, and of exp, log, "
    "sqrt, abs, xlogy(t, t) and powers on parts of the right curvature and sign"
)


class Formula(NamedTuple):
    """In the `pattern`, variable 0 is the argument, and the others are these `parameters`."""

    pattern: Pattern
    parameters: tuple[Expression, ...]


def formula_of(function: Callable[[Any], Any]) -> Formula:
    """What it computes. Its own obligations are dropped: the rules of curvature replace them."""
    log, argument = active_recording(), Term("var", value="t")
    assert log, "a formula is read while a lemma is traced"
    entries, conditions, calls = len(log.entries), len(log.conditions), len(log.calls)
    try:
        body = as_term(exact(function(argument)))
        if any(not entry.implicit for entry in log.entries[entries:]):
            raise misuse(
                "a convex function only computes a value; move assume(), require() and use() out"
            )
    except ZeroDivisionError:
        raise misuse("this function divides by zero") from None
    finally:
        del log.entries[entries:], log.conditions[conditions:], log.calls[calls:]
    varying = {id(argument)}
    for part in parts_first(body):
        if not varying.isdisjoint(map(id, part.args)):
            varying.add(id(part))
    parameters: list[Expression] = []
    written = 0

    def node(op: str, *args: Pattern, value: Fraction = Fraction(0)) -> Any:
        return Pattern(op, args, value)

    def read(part: Expression) -> Any:
        nonlocal written
        if (written := written + (part.value if part.op == "pow" else 1)) > MAX_PARTS // 4:
            raise misuse(f"this function is past the limit of {MAX_PARTS // 4} operations")
        if part is argument or part.op == "const":
            return ARGUMENT if part is argument else constant(part.value)
        if id(part) not in varying and part.op not in _SPELLED_OUT:
            if not any(part is known for known in parameters):
                parameters.append(part)
            place = next(k for k, known in enumerate(parameters, 1) if known is part)
            return Pattern("var", value=Fraction(place))
        if part.op in (*BINDERS, "let", "at"):
            raise misuse(f"the convexity of a sum or a maximum over a named size is open. {_RULES}")
        args = list(map(read, part.args))
        if part.op == "named":
            return args[0]
        lowered = OPERATORS[part.op].lowered
        exponent = [part.value] if part.op == "pow" else []
        return lowered(node, *args, *exponent) if lowered else node(part.op, *args)

    return Formula(read(body), tuple(parameters))


# Arithmetic on parameters stays in the formula, where the rules can see a sign such as that of −1.
_SPELLED_OUT = ("add", "sub", "neg", "mul", "div")


def require_convex(name: str, formula: Formula, interval: Interval) -> None:
    """Refuse it unless the rules make it convex for some values of its parameters."""
    analysis = Analysis(interval)
    if not analysis.need("convex", formula.pattern).ways:
        raise misuse(
            f"{name} must be convex on {interval}, and qifproof cannot tell that "
            f"{_needed(analysis.unexplained[0], formula)} there. {_RULES}; write it so, or state "
            "the lemma for this function"
        )


def _needed(need: Need, formula: Formula) -> str:
    names = ["t", *(each.value if each.op == "var" else "c" for each in formula.parameters)]
    return f"`{_text(need.part, names)}` is {need.quality}"


def _text(part: Pattern, names: list[str]) -> str:
    """As Python, roughly."""
    op, args = part.op, part.args

    def inner(arg: Pattern) -> str:
        text = _text(arg, names)
        is_whole = arg.op in ("var", "max", "min", *PRIMITIVES) and arg.op != "power"
        return text if is_whole or text.isdigit() else f"({text})"

    if op in ("var", "const"):
        return names[int(part.value)] if op == "var" else str(part.value)
    if op == "add":
        return " + ".join(_text(arg, names) for arg in args).replace("+ -", "- ")
    if op == "mul" and args[0] == constant(-1):
        return "-" + " * ".join(map(inner, args[1:]))
    if op == "mul" and len(set(args)) == 1:
        return f"{inner(args[0])}**{len(args)}"
    if op in (signs := {"mul": " * ", "div": " / ", "power": "**"}):
        return signs[op].join(map(inner, args))
    if op in (CONVEX.name, "where"):
        return f"f({_text(args[0], names)})" if op == CONVEX.name else "where(...)"
    return f"{op}({', '.join(_text(arg, names) for arg in args)})"
