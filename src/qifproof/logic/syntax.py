"""The source of the author's running code, for what Python settles before any term is asked."""

import ast
import linecache
import threading
from dis import Positions
from functools import lru_cache
from itertools import islice
from types import FrameType
from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=ast.expr)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# Cited lemmas are traced in threads, and Python 3.11's parser fails if two run it at once.
_parsing = threading.Lock()


def syntax_of(file: str, module: dict[str, Any]) -> ast.Module:
    """Empty if there is no source, as for text that was given to `exec`."""
    linecache.checkcache(file)
    return _parsed("".join(linecache.getlines(file, module)))


@lru_cache(maxsize=64)
def _parsed(source: str) -> ast.Module:
    try:
        with _parsing:
            return ast.parse(source)
    except SyntaxError:
        return ast.Module([], [])


def position_of(frame: FrameType) -> Positions:
    """Where the operation stands that the frame is at."""
    instruction_bytes = 2
    place = max(frame.f_lasti, 0) // instruction_bytes
    return Positions(*next(islice(frame.f_code.co_positions(), place, None)))


def running(kind: type[Kind], frame: FrameType) -> Kind | None:
    """The expression that the frame is evaluating, if it is of this kind."""
    tree, at = syntax_of(frame.f_code.co_filename, frame.f_globals), position_of(frame)
    found = _by_end(tree).get((kind, at.end_lineno, at.end_col_offset))
    return found if isinstance(found, kind) else None


@lru_cache(maxsize=64)
def _by_end(tree: ast.Module) -> dict[tuple[type, int | None, int | None], ast.expr]:
    expressions = (node for node in ast.walk(tree) if isinstance(node, ast.expr))
    return {(type(node), node.end_lineno, node.end_col_offset): node for node in expressions}
