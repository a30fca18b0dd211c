"""Functions and generators that are made in a loop, but read its variable after it has ended.

The source shows which ones could. A run of the lemma, with its calls watched, shows which do.
"""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dis import Positions
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, NamedTuple

from qifproof.lemmas.bytecode import lines_of, outer_reads
from qifproof.logic.doubts import Misstatement
from qifproof.logic.runs import Location
from qifproof.logic.syntax import COMPREHENSIONS, position_of, syntax_of

_FUNCTIONS = (ast.Lambda, ast.FunctionDef)
# These are done with their arguments when they return, which spares most lemmas the further run.
_EAGER = {
    *("sum", "list", "tuple", "all_of", "any_of", "assume", "maximum", "minimum"),
    *("sum_over", "max_over", "min_over", "argmax_over", "for_all", "for_some"),
    *("supremum", "infimum"),
}


class Capture(NamedTuple):
    """A name that `closure` reads, and that the `loop` around it assigns."""

    name: ast.Name
    closure: ast.AST
    loop: ast.AST


def late_reads(
    code: Mapping[CodeType, dict[str, Any]], lemma: Location, run: Callable[[], object]
) -> list[Misstatement]:
    """`code` is the author's, each with its globals, and `run` runs the lemma once more."""
    modules = {each.co_filename: module for each, module in code.items()}
    lines = {line for each in code for line in lines_of(each)}
    captures = {
        (file, capture.name.lineno, capture.name.col_offset): capture
        for file, module in modules.items()
        for capture in _captures_in(syntax_of(file, module))
        if Location(file, capture.name.lineno) in lines and not _makes(capture.loop, file, lemma)
    }
    found: list[Misstatement] = []

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        file = frame.f_code.co_filename
        for at in outer_reads(frame.f_code) if file in modules else ():
            capture = captures.get((file, at.lineno or 0, at.col_offset or 0))
            if capture and not _is_in_its_loop(capture, frame):
                found.append(Misstatement(Location(file, capture.name.lineno), _advice(capture)))

    if captures:
        debugger = sys.gettrace()
        sys.settrace(on_call)
        try:
            run()
        finally:
            sys.settrace(debugger)
    return found


def _makes(loop: Any, file: str, lemma: Location) -> bool:
    """A lemma remembers the outer values that it was made with, which is the exact test."""
    return file == lemma.file and bool(loop.lineno <= lemma.line <= loop.end_lineno)


def _advice(capture: Capture) -> str:
    name = capture.name.id
    if isinstance(capture.closure, ast.GeneratorExp):
        what, fix = "generator", "Make it a list."
    else:
        what, fix = "function", f"Give it the parameter {name}={name}."
    return f"This {what} runs after its loop has ended, so it sees only the last {name}. {fix}"


def _is_in_its_loop(capture: Capture, frame: FrameType) -> bool:
    outer = frame.f_back
    while outer:
        if outer.f_code.co_filename == frame.f_code.co_filename:
            at = position_of(outer)
            if _spans(capture.loop, at) and not _spans(capture.closure, at):
                return True
        outer = outer.f_back
    return False


def _spans(node: Any, at: Positions) -> bool:
    start, end = (at.lineno or 0, at.col_offset or 0), (at.end_lineno or 0, at.end_col_offset or 0)
    return (node.lineno, node.col_offset) <= start and end <= (node.end_lineno, node.end_col_offset)


@lru_cache(maxsize=64)
def _captures_in(tree: ast.Module) -> tuple[Capture, ...]:
    eager: set[ast.AST] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(function), args) if function in _EAGER:
                eager.update(arg.value if isinstance(arg, ast.Starred) else arg for arg in args)

    def search(
        node: ast.AST, loops: Mapping[str, ast.AST], closures: Mapping[str, ast.AST]
    ) -> Iterator[Capture]:
        """`loops` has the loop that assigns each name, and `closures` what may outlive that."""
        if isinstance(node, ast.Name) and node.id in closures:
            yield Capture(node, closures[node.id], loops[node.id])
        if isinstance(node, (*_FUNCTIONS, ast.GeneratorExp)) and node not in eager:
            closures = {**dict.fromkeys(loops, node), **closures}
        if isinstance(node, (*_FUNCTIONS, *COMPREHENSIONS, ast.For, ast.While)):
            own = set(_assigned(ast.iter_child_nodes(node)))
            closures = {name: each for name, each in closures.items() if name not in own}
            loops = {name: each for name, each in loops.items() if name not in own}
            if not isinstance(node, _FUNCTIONS):
                loops |= dict.fromkeys(own, node)
        for child in ast.iter_child_nodes(node):
            yield from search(child, loops, closures)

    return tuple(search(tree, {}, {}))


def _assigned(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that these bind in their own scope."""
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                yield name
        if not isinstance(node, (*_FUNCTIONS, *COMPREHENSIONS)):
            yield from _assigned(ast.iter_child_nodes(node))
