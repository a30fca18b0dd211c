"""Walking, rebuilding and running the expressions that a claim wrote."""

import copy
import operator
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextvars import Context
from fractions import Fraction
from functools import lru_cache
from typing import Any, cast

from qifproof.errors import QifproofError
from qifproof.logic import binders
from qifproof.logic.axes import Axis
from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.recording import Entry, Recording
from qifproof.logic.terms import Expression, as_formula, as_term, bits_of, is_truth


def parts_first(
    root: Expression,
    parts: Callable[[Expression], Sequence[Expression]] = lambda expression: expression.args,
    skip: Container[Expression] = (),
) -> Iterator[Expression]:
    """Each expression once, after its parts. A loop, as terms may be deeper than the stack."""
    pending, seen = [(root, False)], set()
    while pending:
        expression, ready = pending.pop()
        if ready:
            yield expression
        elif id(expression) not in seen and expression not in skip:
            seen.add(id(expression))
            pending += [(expression, True), *((p, False) for p in reversed(parts(expression)))]


def replaced(root: Expression, old: Expression, new: Expression) -> Expression:
    changed = {old: new}
    for part in parts_first(root, skip=changed):
        if any(arg in changed for arg in part.args):
            args = [changed.get(arg, arg) for arg in part.args]
            # A changed definition no longer goes by its name.
            unnamed = part.op == "named"
            changed[part] = args[0] if unnamed else type(part)(part.op, *args, value=part.value)
    return changed.get(root, root)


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
        if op in _AS_WRITTEN:
            return _AS_WRITTEN[op](*args)
        if any(isinstance(arg, Expression) for arg in args):
            return type(expression)(op, *map(_as_expression, args))
        return cast(Callable[..., Any], OPERATORS[op].meaning)(*args)


# Unlike a statement's, this division is an obligation too.
_AS_WRITTEN = {"div": operator.truediv, "same": operator.eq}


def _outside_binders(expression: Expression) -> Sequence[Expression]:
    return expression.args[expression.op == "let" or expression.op in BINDERS :]


def _as_expression(value: Any) -> Expression:
    if isinstance(value, Expression):
        return value
    return as_formula(value) if is_truth(value) else as_term(value)


@lru_cache(maxsize=64)
def failed_constant_step(log: Recording) -> Entry | None:
    """The first step before the conclusion that has no variable, and is false."""
    values = Values({})
    earlier = (e for e in log.entries if e.kind != "conclusion")
    steps = (e for e in earlier if e.condition is not None and not e.condition.degree)
    return next((step for step in steps if not values[cast(Expression, step.condition)]), None)


def fault_of_kept(expression: Expression) -> str | None:
    """A constant may outlive its run only if no step about constants failed in that run.

    Otherwise a cache could pass on a table without the obligation that shows it to be invalid.
    """
    if not (expression.log and (step := failed_constant_step(expression.log))):
        return None
    return (
        f"a cache kept a constant from a run in which it is false that {step.description} "
        f"({step.location}); mend that line, or drop the cache"
    )


def value_if_constant(number: Any) -> Any:
    """Of a number in a lemma that is being traced. None if it depends on a variable."""
    if isinstance(number, Expression):
        return None if number.degree else _evaluated(number)
    return number


def _evaluated(constant: Expression) -> Any:
    """Outside the run, in which each operation would give a term again."""
    return Context().run(Values({}).__getitem__, constant)


def length_of(constant: Expression) -> int | None:
    """In bits, if it has no logarithm or root."""
    if any(part.op in FUNCTIONS for part in parts_first(constant)):
        return None
    return bits_of(Fraction(_evaluated(constant)))


def constant_value(expression: Expression) -> Any:
    if fault := fault_of_kept(expression):
        raise QifproofError(fault)
    return Values({})[expression]
