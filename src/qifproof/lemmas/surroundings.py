"""The author's functions that a lemma can reach, and what their outer names stand for."""

import numbers
from collections.abc import Callable, Iterator
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from qifproof.kernel.tables import Table
from qifproof.lemmas.bytecode import assigned_outside, first_use, outer_values
from qifproof.logic.reals import Real
from qifproof.logic.recording import Misstatement, is_authors

Surroundings = dict[FunctionType, dict[str, object]]


def surroundings_of(function: Callable[..., Any]) -> Surroundings:
    """For the function and its helpers, at any depth. It is empty if the tool wrote the claim."""
    found: Surroundings = {}
    pending: list[object] = [function]
    seen: dict[int, object] = {}
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, FunctionType) and is_authors(value.__globals__):
            found[value] = outer_values(value)
            pending += [*found[value].values(), value.__defaults__]
        else:
            pending += _held_by(value)
    return found


def _held_by(value: object) -> list[object]:
    if type(value) in (list, tuple, dict):
        parts: Any = value.values() if isinstance(value, dict) else value
        return [part for part in parts if callable(part) or type(part) in (list, tuple, dict)]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if callable(value) and hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    # The claims of an exact region are our closures around the author's functions.
    if isinstance(value, FunctionType) and value.__closure__:
        outer = outer_values(value)
        return [outer.get(name) for name in value.__code__.co_freevars]
    return []


class Binding(NamedTuple):
    function: FunctionType
    name: str
    value: object


def bindings(surroundings: Surroundings) -> Iterator[Binding]:
    for function, values in surroundings.items():
        yield from (Binding(function, name, value) for name, value in values.items())


def assigned_again(before: Surroundings) -> Iterator[Misstatement]:
    """Lemmas that are made in a loop, for one, all see the last value of its variable."""
    now = {function: outer_values(function) for function in before}
    for function, name, value in bindings(before):
        if _is_the_same(value, now[function].get(name, value)):
            continue
        # A name that the lemma's own code assigns is a cache, or else a second run shows it.
        if any(name in assigned_outside(each.__code__) for each in before):
            continue
        if location := first_use(function.__code__, name):
            yield Misstatement(
                location,
                f"{name} was assigned again after the lemma, which now reads the later value. "
                "Give that value another name, or make the lemma in a function that takes "
                f"{name}. In a notebook, run the lemma's cell again.",
            )


def _is_the_same(old: Any, new: Any) -> bool:
    if old is new or type(old) is not type(new):
        return old is new
    if isinstance(old, Table):
        return _is_the_same(old.items, new.items)
    if isinstance(old, list | tuple):
        return len(old) == len(new) and all(map(_is_the_same, old, new))
    return isinstance(old, numbers.Rational | Real | str | range) and bool(old == new)
