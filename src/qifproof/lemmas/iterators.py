"""Iterators that a lemma may find spent. A sum over one is then 0, and no term can tell."""

import ast
import builtins
import inspect
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from qifproof.logic.runs import Location
from qifproof.logic.syntax import COMPREHENSIONS, syntax_of


class _Place(NamedTuple):
    """How many loops or inner functions may repeat a node, and which way each `if` went."""

    depth: int = 0
    branches: frozenset[tuple[ast.AST, bool]] = frozenset()

    def excludes(self, other: "_Place") -> bool:
        return any((choice, not taken) in other.branches for choice, taken in self.branches)


def read_again(
    code: CodeType, module: dict[str, Any], iterators: Collection[str]
) -> Iterator[tuple[str, Location]]:
    """Each local name for an iterator that is read twice or in a loop, with the line of that.

    `iterators` are the locals that were seen to hold one. The source shows others.
    """
    tree = syntax_of(code.co_filename, module)
    for function in _functions(tree).get((code.co_name, code.co_firstlineno), ()):
        lazy = (name for name, value in _assigned_once(function) if _is_lazy(value, module))
        for name in sorted({*iterators, *lazy}):
            nodes = list(_in_order(function, _Place()))
            if any(_calls_next(node, name) for node, _ in nodes):
                continue
            if line := _second_read(name, nodes):
                yield name, Location(code.co_filename, line)


def _calls_next(node: ast.AST, name: str) -> bool:
    """Whoever calls next() on it knows what it is."""
    match node:
        case ast.Call(ast.Name("next"), [ast.Name(stepped), *_]):
            return stepped == name
    return False


def _second_read(name: str, nodes: list[tuple[ast.AST, _Place]]) -> int | None:
    made, reads = _Place(), list[_Place]()
    for node, place in nodes:
        match node:
            case ast.Name(found, ast.Store()) | ast.arg(found) if found == name:
                made, reads = place, []
            case ast.Name(found, ast.Load()) if found == name:
                if place.depth > made.depth or not all(map(place.excludes, reads)):
                    return node.lineno
                reads.append(place)
    return None


@lru_cache(maxsize=1024)
def _assigned_once(function: ast.AST) -> list[tuple[str, ast.expr]]:
    stores, assigned = Counter[str](), []
    for node in ast.walk(function):
        match node:
            case ast.Name(name, ast.Store()):
                stores[name] += 1
            case ast.Assign([ast.Name(name)], value):
                assigned.append((name, value))
    return [(name, value) for name, value in assigned if stores[name] == 1]


@lru_cache(maxsize=64)
def _functions(tree: ast.Module) -> dict[tuple[str, int], list[ast.AST]]:
    """By their name and their first line, which is that of a decorator."""
    found: dict[tuple[str, int], list[ast.AST]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0] if node.decorator_list else node
            found[node.name, first.lineno] = [node]
        elif isinstance(node, ast.Lambda):
            found.setdefault(("<lambda>", node.lineno), []).append(node)
    return found


def _in_order(node: ast.AST, place: _Place) -> Iterator[tuple[ast.AST, _Place]]:
    """Each part, in the order in which Python evaluates them."""
    yield node, place
    repeated = place._replace(depth=place.depth + 1)
    parts: list[tuple[Any, _Place]]
    if isinstance(node, ast.Assign):
        parts = [(part, place) for part in (node.value, *node.targets)]
    elif isinstance(node, ast.For):
        parts = [(node.iter, place), *((part, repeated) for part in (node.target, *node.body))]
    elif isinstance(node, COMPREHENSIONS):
        first, *rest = (part for loop in node.generators for part in _of_loop(loop))
        results = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)
        parts = [(first, place), *((part, repeated) for part in (*rest, *results))]
    elif isinstance(node, ast.If | ast.IfExp):
        parts = [(node.test, place)]
        for taken, branch in (True, node.body), (False, node.orelse):
            within = place._replace(branches=place.branches | {(node, taken)})
            parts += [(part, within) for part in (branch if isinstance(branch, list) else [branch])]
    else:
        repeats = isinstance(node, ast.While | ast.Lambda | ast.FunctionDef)
        parts = [(part, repeated if repeats else place) for part in ast.iter_child_nodes(node)]
    for part, its_place in parts:
        yield from _in_order(part, its_place)


def _of_loop(loop: ast.comprehension) -> list[ast.expr]:
    return [loop.iter, loop.target, *loop.ifs]


def _is_lazy(value: ast.expr, module: Mapping[str, Any]) -> bool:
    def meaning(part: ast.expr) -> Any:
        if isinstance(part, ast.Attribute):
            return inspect.getattr_static(meaning(part.value), part.attr, None)
        if isinstance(part, ast.Name):
            return module.get(part.id, getattr(builtins, part.id, None))
        return None

    maker = meaning(value.func) if isinstance(value, ast.Call) else None
    if isinstance(maker, type):
        return issubclass(maker, Iterator)
    return (
        isinstance(value, ast.GeneratorExp) or maker is iter or inspect.isgeneratorfunction(maker)
    )
