"""Running the expressions that a claim wrote again, on other numbers, terms or tables."""

import copy
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, cast

from qifproof.logic import binders
from qifproof.logic.axes import Axis
from qifproof.logic.expressions import GUARDED, Expression, parts_first
from qifproof.logic.guards import SKIPPED, is_open, under_guard
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.terms import as_formula, as_term, is_truth


class Values:
    """The value of any expression, given a number, a term or a table for each variable's name.

    `axes` has the axis that each named size stands for.
    """

    def __init__(self, variables: Mapping[str, Any], axes: Mapping[str, Axis] = {}) -> None:
        self._variables, self.axes = variables, axes
        # By identity: while a claim is traced, its terms refuse to be keys.
        self._closed: dict[int, Any] = {}
        self._open: dict[int, Any] = {}
        self._indices: dict[int, Any] = {}
        self._kept: list[Expression] = []  # so that no other takes the id of one

    def given(self, variables: Sequence[Expression], indices: Sequence[Any]) -> "Values":
        """The values with these indices for those bound ones."""
        inner = copy.copy(self)
        inner._indices = self._indices | dict(zip(map(id, variables), indices, strict=True))
        inner._open = {}
        return inner

    def with_value(self, leaf: Expression, value: Any) -> "Values":
        """The values with this one for the argument of a function, whatever its name."""
        inner = copy.copy(self)
        inner._closed, inner._open = {id(leaf): value}, {}
        return inner

    def _known(self, expression: Any) -> dict[int, Any]:
        return self._open if expression.free else self._closed

    def __contains__(self, expression: object) -> bool:
        return id(expression) in self._known(expression)

    def __getitem__(self, root: Expression) -> Any:
        self._kept.append(root)
        for part in parts_first(root, _outside_binders, skip=self):
            args = [self._known(arg)[id(arg)] for arg in _outside_binders(part)]
            self._known(part)[id(part)] = self._apply(part, args)
        return self._known(root)[id(root)]

    def _apply(self, expression: Expression, args: list[Any]) -> Any:
        op, value = expression.op, expression.value
        match op:
            case "var":
                given = self._variables[value]
                return given if hasattr(given, "axes") else exact(given)
            case "const":
                return value
            case "size":
                return self.axes[value].size
            case "bound":
                return self._indices[id(expression)]
            case "first":
                return 0
            case "at":
                return args[0][tuple(int(i) if isinstance(i, Fraction) else i for i in args[1:])]
            case "let":
                return self.given(value, args)[expression.args[0]]
            case "named":
                return args[0]
            case "pow":
                return args[0] ** value
        if op in BINDERS:
            body, binder = expression.args[0], getattr(binders, op)
            return binder(self.axes[value.value], lambda i: self.given([value], [i])[body])
        if value is GUARDED:
            return self._guarded(expression, args[0])
        if op in _AS_WRITTEN:
            return _AS_WRITTEN[op](*args)
        if any(isinstance(arg, Expression) for arg in args):
            return type(expression)(op, *map(_as_expression, args))
        return cast(Callable[..., Any], OPERATORS[op].meaning)(*args)

    def _guarded(self, expression: Expression, guard: Any) -> Any:
        """Its second argument is run only where its first holds."""
        op, (_, part, *rest) = expression.op, expression.args
        elsewhere = self[rest[0]] if rest else op == "implies"
        result = under_guard(guard, lambda: self[part], if_undefined=elsewhere)
        if not is_open(guard):
            return elsewhere if result is SKIPPED else result
        args = guard, result, *[elsewhere] * len(rest)
        return type(expression)(op, *map(_as_expression, args), value=GUARDED)


# Unlike a statement's, this division is an obligation too.
_AS_WRITTEN = {"div": operator.truediv, "same": operator.eq}


def _outside_binders(expression: Expression) -> Sequence[Expression]:
    if expression.value is GUARDED:
        return expression.args[:1]
    return expression.args[expression.op == "let" or expression.op in BINDERS :]


def _as_expression(value: Any) -> Expression:
    if isinstance(value, Expression):
        return value
    return as_formula(value) if is_truth(value) else as_term(value)
