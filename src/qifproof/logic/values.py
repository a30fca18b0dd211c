"""The values of a claim's expressions, on numbers. Unlike a statement's, a division may fail.

To put terms or tables in the place of variables is the job of lemmas/restating.py.
"""

import copy
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, cast

from qifproof.logic import binders
from qifproof.logic.axes import Axis
from qifproof.logic.expressions import GUARDED, Expression, parts_first
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS


class Values:
    """The value of any expression, given a number or a table of them for each variable's name.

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
        return cast(Callable[..., Any], OPERATORS[op].meaning)(*args)

    def _guarded(self, expression: Expression, guard: Any) -> Any:
        """Its second argument is run only where its first holds."""
        op, (_, part, *rest) = expression.op, expression.args
        if guard:
            return self[part]
        return self[rest[0]] if rest else op == "implies"


_AS_WRITTEN = {"div": operator.truediv, "same": operator.eq}


def _outside_binders(expression: Expression) -> Sequence[Expression]:
    if expression.value is GUARDED:
        return expression.args[:1]
    return expression.args[expression.op == "let" or expression.op in BINDERS :]
