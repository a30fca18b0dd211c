"""Iterators that a lemma may find spent. A sum over one is then 0, and no term can tell."""

import ast
import builtins
import inspect
import linecache
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from qifproof.logic.recording import Location

_LOOPS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@lru_cache(maxsize=1024)
def read_again(function: Callable[..., Any]) -> tuple[tuple[str, Location], ...]:
    """Each local name for an iterator that is read twice or in a loop, with the line of that."""
    return tuple(_read_again(function))


def _read_again(function: Callable[..., Any]) -> Iterator[tuple[str, Location]]:
    code = function.__code__
    linecache.checkcache(code.co_filename)
    source = "".join(linecache.getlines(code.co_filename, function.__globals__))
    if not (tree := _functions(source).get(code.co_firstlineno)):
        return
    names = vars(builtins) | function.__globals__
    nodes = list(_with_depth(tree, 0))
    named = [(part, depth) for part, depth in nodes if isinstance(part, ast.Name)]
    stores = Counter(part.id for part, _ in named if type(part.ctx) is ast.Store)
    for node, depth in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if stores[name] == 1 and _is_lazy(
                value, names
            ):
                reads = [
                    (n.lineno, d) for n, d in named if n.id == name and type(n.ctx) is ast.Load
                ]
                late = [line for i, (line, d) in enumerate(sorted(reads)) if i or d > depth]
                if late and not any(_is_stepped(n, name) for n, _ in nodes):
                    yield name, Location(code.co_filename, late[0])


@lru_cache(maxsize=64)
def _functions(source: str) -> dict[int, ast.FunctionDef]:
    """By their first line, which is that of a decorator."""
    with suppress(SyntaxError):
        found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
        return {(f.decorator_list[0] if f.decorator_list else f).lineno: f for f in found}
    return {}


def _with_depth(node: ast.AST, depth: int) -> Iterator[tuple[ast.AST, int]]:
    """Each part, with the number of loops that repeat it."""
    once = node.iter if isinstance(node, ast.For) else None
    once = node.generators[0].iter if isinstance(node, _LOOPS) else once
    yield node, depth
    for child in ast.iter_child_nodes(node):
        for part in (
            ast.iter_child_nodes(child) if isinstance(child, ast.comprehension) else [child]
        ):
            yield from _with_depth(part, depth + (once is not None and part is not once))


def _is_lazy(value: ast.expr, names: Mapping[str, Any]) -> bool:
    def meaning(part: ast.expr) -> Any:
        if isinstance(part, ast.Attribute):
            return inspect.getattr_static(meaning(part.value), part.attr, None)
        return names.get(part.id) if isinstance(part, ast.Name) else None

    maker = meaning(value.func) if isinstance(value, ast.Call) else None
    if isinstance(maker, type):
        return issubclass(maker, Iterator)
    return (
        isinstance(value, ast.GeneratorExp) or maker is iter or inspect.isgeneratorfunction(maker)
    )


def _is_stepped(node: ast.AST, name: str) -> bool:
    """Whoever calls next() on it knows what it is."""
    return isinstance(node, ast.Call) and ast.unparse(node).startswith(f"next({name}")
