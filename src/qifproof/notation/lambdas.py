"""The functions in a claim: Python's, read back as formulas, and the calls of convex variables."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from qifproof.logic.axes import Index
from qifproof.logic.expressions import Call, Expression, IndexTerm, parts_first, replaced
from qifproof.logic.functions.convex import COEFFICIENTS, CONVEX, LINES
from qifproof.logic.observed import Observed
from qifproof.logic.operations import exact
from qifproof.logic.statement import Parameter
from qifproof.logic.terms import Term, as_formula, as_term

# In the place of a size, for a bound variable that is a real number.
REAL = ""
# All formulas share it, so that equal ones are printed once.
ARGUMENT = Term("bound", value=REAL)


@dataclass(frozen=True, eq=False)
class Lambda:
    parameters: tuple[Expression, ...]
    body: Expression


@dataclass(frozen=True)
class Pairs:
    """A relation on a fixed size."""

    members: tuple[tuple[int, ...], ...]


@lru_cache(maxsize=1024)
def read(function: Observed) -> Lambda | Pairs | None:
    """None unless that accounts for every run."""
    runs = function.runs
    if runs and all(len(args) == 2 and _is_fixed(args, result) for args, result in runs):
        return Pairs(tuple(dict.fromkeys(tuple(map(int, args)) for args, holds in runs if holds)))
    each = [_abstracted(args, result) for args, result in runs]
    formulas = [formula for formula in each if formula]
    if len(formulas) < len(runs) or not _are_alike([formula.body for formula in formulas]):
        return None
    return formulas[0]


def _is_fixed(args: Sequence[Any], result: Any) -> bool:
    is_known = not isinstance(result, Expression) or (
        result.op in ("and", "or") and not result.args
    )
    return is_known and all(isinstance(arg, int) for arg in args)


@cache
def _index(size: str, place: int) -> IndexTerm:
    return IndexTerm("bound", value=size)


def _abstracted(args: Sequence[Any], result: Any) -> Lambda | None:
    if len(args) == 1 and isinstance(args[0], Term):
        return Lambda((ARGUMENT,), replaced(as_term(exact(result)), args[0], ARGUMENT))
    singles = (arg.parts[0] for arg in args if isinstance(arg, Index) and len(arg.parts) == 1)
    parts = [part for part in singles if isinstance(part, IndexTerm)]
    if len(parts) < len(args):
        return None
    parameters = tuple(_index(part.value, place) for place, part in enumerate(parts))
    body: Expression = as_formula(result)
    for part, parameter in zip(parts, parameters, strict=True):
        body = replaced(body, part, parameter)
    return Lambda(parameters, body)


def _are_alike(terms: Sequence[Expression]) -> bool:
    """Whether there are any, and all are the same term."""
    numbers, forms = dict[int, int](), dict[object, int]()
    for term in terms:
        for part in parts_first(term):
            is_plain = isinstance(part.value, Fraction | int | str | None) and part.op != "bound"
            label = None if isinstance(part.value, Call) else part.value if is_plain else id(part)
            form = part.op, label, *(numbers[id(arg)] for arg in part.args)
            numbers[id(part)] = forms.setdefault(form, len(forms))
    return len({numbers[id(term)] for term in terms}) == 1


def function_called(call: Expression) -> str | None:
    """The variable of a call f(t). None if its lines are given, as by a counterexample."""
    entries = [_entry(coefficient) for coefficient in call.args[COEFFICIENTS]]
    name = entries[0].partition("[")[0]
    return name if entries == Parameter(name, (LINES, 2)).entries else None


def variable_called(function: Lambda) -> str | None:
    """The variable f, if this is t ↦ f(t)."""
    body = function.body
    return function_called(body) if body.op == CONVEX.name and body.args[0] is ARGUMENT else None


def _entry(term: Expression) -> str:
    if term.op == "at" and all(index.op == "const" for index in term.args[1:]):
        return f"{term.args[0].value}[{','.join(str(index.value) for index in term.args[1:])}]"
    return term.value if term.op == "var" else ""


def greatest_line(call: Expression) -> Expression:
    t, coefficients = call.args[0], call.args[COEFFICIENTS]
    lines = zip(coefficients[::2], coefficients[1::2], strict=True)
    return Term("max", *(Term("add", Term("mul", slope, t), height) for slope, height in lines))
