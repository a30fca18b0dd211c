"""Walking, rebuilding and running the expressions that a claim wrote."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from typing import Any, cast

from qifproof.errors import QifproofError
from qifproof.logic.operations import exact
from qifproof.logic.operators import OPERATORS
from qifproof.logic.recording import Entry, Recording
from qifproof.logic.terms import Expression, as_formula, as_term, is_truth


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
    """The value of any expression, given a number or a term for each variable's name."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables
        # By identity: while a claim is traced, its terms refuse to be keys.
        self._known: dict[int, Any] = {}

    def __contains__(self, expression: object) -> bool:
        return id(expression) in self._known

    def __getitem__(self, root: Expression) -> Any:
        for part in parts_first(root, skip=self):
            self._known[id(part)] = self._apply(part, [self._known[id(a)] for a in part.args])
        return self._known[id(root)]

    def _apply(self, expression: Expression, args: list[Any]) -> Any:
        op = expression.op
        if op in ("var", "const"):
            return exact(self._variables[expression.value]) if op == "var" else expression.value
        if op in ("named", "div", "pow"):
            # These differ from a statement's: a division is an obligation too.
            return (
                args[0] / args[1]
                if op == "div"
                else args[0] ** expression.value
                if op == "pow"
                else args[0]
            )
        if any(isinstance(arg, Expression) for arg in args):
            parts = (
                as_formula(a) if is_truth(a) else a if isinstance(a, Expression) else as_term(a)
                for a in args
            )
            return type(expression)(op, *parts)
        return cast(Callable[..., Any], OPERATORS[op].meaning)(*args)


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


def constant_value(expression: Expression) -> Any:
    if fault := fault_of_kept(expression):
        raise QifproofError(fault)
    return Values({})[expression]
