"""What each name in a file may stand for. The order of statements is ignored."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from qifproof.spotting.imports import Dotted, Import, skim, split

DECORATORS = ("lemma", "exact_region")
_IMPORTERS = ("import_module", "__import__", "importorskip")
_Function = ast.FunctionDef | ast.AsyncFunctionDef

# A name of this file with its attributes, or something of another module.
Reference = Dotted | Import


@dataclass
class Names:
    # What the code that runs on import refers to.
    run: set[Reference] = field(default_factory=set)
    # What each name is imported as, and what its definitions refer to.
    imported: dict[str, set[Import]] = field(default_factory=lambda: defaultdict(set))
    defined: dict[str, set[Reference]] = field(default_factory=lambda: defaultdict(set))
    starred: set[Import] = field(default_factory=set)

    def meanings(self, name: Dotted) -> Iterator[Reference]:
        """The empty name is the module itself, from which anything may be taken."""
        if not name:
            yield from ((each,) for each in (*self.imported, *self.defined))
            yield from self.starred
            return
        yield from (Import(level, parts + name[1:]) for level, parts in self.imported[name[0]])
        yield from (Import(level, parts + name) for level, parts in self.starred)
        yield from self.defined[name[0]]
        # A module's __getattr__ stands for every name.
        yield from self.defined["__getattr__"]


def names_in(source: bytes) -> Names:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # A broken lemma file must fail the run rather than drop out of it.
        everything: set[Reference] = set(skim(source))
        if not any(name.encode() in source for name in DECORATORS):
            everything.discard(Import(0, ("qifproof",)))
        return Names(everything, defined=defaultdict(set, __getattr__=everything))
    names = Names()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            _add_imports(names, node)
    for statement in tree.body:
        names.run.update(_references(statement, on_import=True))
        _add_definitions(names, statement)
    return names


def _add_imports(names: Names, node: ast.Import | ast.ImportFrom) -> None:
    for alias in node.names:
        parts = split(alias.name)
        if isinstance(node, ast.Import):
            target = Import(0, parts if alias.asname else parts[:1])
        else:
            target = Import(node.level, split(node.module) + parts)
        (names.imported[alias.asname or parts[0]] if parts else names.starred).add(target)


def _add_definitions(names: Names, statement: ast.stmt) -> None:
    references = set(_references(statement, on_import=False))
    if isinstance(statement, _Function | ast.ClassDef):
        outermost = [d.func for d in statement.decorator_list[:1] if isinstance(d, ast.Call)]
        # A finished lemma makes no others, so a script that only verifies it is left alone.
        if any(_dotted(each)[-1:] == (name,) for each in outermost for name in DECORATORS):
            return
        bound = [statement.name]
        bound += [n for g in ast.walk(statement) if isinstance(g, ast.Global) for n in g.names]
    else:
        bound = [name for node in ast.walk(statement) for name in _changed_by(node)]
    for name in bound:
        names.defined[name] |= references


def _changed_by(node: ast.AST) -> Dotted:
    """As `x` is by `x = ...`, `x[0] = ...`, `x.append(...)` and `def x`."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return (name,)
        case ast.Name(id=name, ctx=ast.Store()):
            return (name,)
        case (
            ast.Attribute(value=holder, ctx=ast.Store())
            | ast.Subscript(value=holder, ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=holder)))
        ):
            return _dotted(holder)[:1]
    return ()


def _dotted(node: ast.AST) -> Dotted:
    """The parts of `a.b.c`, or none for any other expression."""
    attributes: Dotted = ()
    while isinstance(node, ast.Attribute):
        attributes, node = (node.attr, *attributes), node.value
    return (node.id, *attributes) if isinstance(node, ast.Name) else ()


def _references(statement: ast.stmt, *, on_import: bool) -> Iterator[Reference]:
    pending: list[ast.AST] = [statement]
    while pending:
        match node := pending.pop():
            case ast.Name(ctx=ast.Store()):
                continue
            case ast.Name(id="exec" | "eval" | "globals"):
                yield ()
            case ast.Name() | ast.Attribute() if name := _dotted(node):
                yield name
                continue
            case ast.Call(args=[ast.Constant(value=str(module)), *_]) if any(
                _dotted(node.func)[-1:] == (importer,) for importer in _IMPORTERS
            ):
                yield Import(len(module) - len(module.lstrip(".")), split(module))
            # A decorator may call its function at once.
            case ast.FunctionDef(decorator_list=[]) if on_import:
                pending.append(node.args)
                continue
            case ast.If(
                test=ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            ):
                pending += node.orelse
                continue
        pending += ast.iter_child_nodes(node)
