"""The formula that a certificate puts for a convex function, as its author would write it."""

from collections.abc import Sequence
from itertools import groupby

from qifproof.logic.expressions import Expression
from qifproof.logic.functions.patterns import Pattern, constant
from qifproof.logic.observed import Observed
from qifproof.logic.recording import recording
from qifproof.logic.terms import Term, as_term

_MINUS_ONE = constant(-1)


def function_of(formula: Pattern, parameters: Sequence[Expression]) -> Observed:
    """It has run once, so it can be printed."""
    with recording():
        function = Observed(lambda t: _term(formula, [as_term(t), *parameters]))
        function(Term("var", value="t"))
    return function


def _term(part: Pattern, variables: Sequence[Expression]) -> Expression:
    """With differences, absolute values and whole powers, which a statement lacks."""
    op, args = part.op, part.args
    if op in ("var", "const"):
        return variables[int(part.value)] if op == "var" else Term(op, value=part.value)
    if (positive := _negated(part)) is not None:
        return Term("neg", _term(positive, variables))
    if op == "max" and len(args) == 2 and args[1] == _MINUS_ONE * args[0]:
        return Term("abs", _term(args[0], variables))
    if op not in ("add", "mul"):
        return Term(op, *(_term(arg, variables) for arg in args))
    if op == "mul":
        runs = ((_term(arg, variables), len(list(run))) for arg, run in groupby(args))
        whole, *factors = (base if n == 1 else Term("pow", base, value=n) for base, n in runs)
        for factor in factors:
            whole = Term(op, whole, factor)
        return whole
    whole = _term(args[0], variables)
    for arg in args[1:]:
        positive = _negated(arg)
        sign, addend = ("add", arg) if positive is None else ("sub", positive)
        whole = Term(sign, whole, _term(addend, variables))
    return whole


def _negated(part: Pattern) -> Pattern | None:
    """What it is the negative of, if it has a minus."""
    if part.op == "const" and part.value < 0:
        return constant(-part.value)
    if part.op != "mul" or part.args[0] != _MINUS_ONE or len(part.args) < 2:
        return None
    return part.args[1] if len(part.args) == 2 else Pattern("mul", part.args[1:])
