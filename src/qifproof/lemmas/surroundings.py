"""The author's functions that a lemma can reach, and what their outer names stand for."""

import numbers
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from qifproof.kernel.tables import Table
from qifproof.lemmas.bytecode import assigned_outside, changes_entries, first_use, outer_values
from qifproof.logic.doubts import Misstatement
from qifproof.logic.reals import Real
from qifproof.logic.runs import is_authors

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
    """An outer name of a function. If its value is a list or a dict, `contents` is a copy."""

    function: Callable[..., Any]
    name: str
    value: object
    contents: object


def bindings(surroundings: Surroundings) -> tuple[Binding, ...]:
    return tuple(
        Binding(function, name, value, copy(value) if type(value) in (list, dict) else value)
        for function, values in surroundings.items()
        for name, value in values.items()
    )


def assigned_again(before: Sequence[Binding]) -> Iterator[Misstatement]:
    """Lemmas that are made in a loop, for one, all see the last value of its variable."""
    now = {function: outer_values(function) for function in {each.function for each in before}}
    for function, name, value, contents in before:
        current = now[function].get(name, value)
        if _is_the_same(contents, current):
            continue
        # What the lemma's own code changes is a cache, or else a second run shows it.
        if current is value:
            readers = (each.function for each in before if each.value is value)
            if _has_only_lemmas(value) or any(changes_entries(f.__code__) for f in readers):
                continue
        elif any(name in assigned_outside(each.__code__) for each in now):
            continue
        if location := first_use(function.__code__, name):
            yield Misstatement(
                location,
                f"{name} was assigned again after the lemma, which now reads the later value. "
                "Give that value another name, or make the lemma in a function that takes "
                f"{name}. In a notebook, run the lemma's cell again.",
            )


def _has_only_lemmas(collection: Any) -> bool:
    """Such a list or dict grows while they are made, and the later ones `use` the earlier."""
    members = collection.values() if isinstance(collection, dict) else collection
    return bool(collection) and all(hasattr(member, "claims") for member in members)


def _is_the_same(old: Any, new: Any) -> bool:
    if old is new or type(old) is not type(new):
        return old is new
    if isinstance(old, Table):
        return _is_the_same(old.items, new.items)
    if isinstance(old, dict):
        return _is_the_same(list(old.items()), list(new.items()))
    if isinstance(old, list | tuple):
        return len(old) == len(new) and all(map(_is_the_same, old, new))
    return isinstance(old, numbers.Rational | Real | str | range) and bool(old == new)
