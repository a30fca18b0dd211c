"""Which `@named` functions are written by name. The others are unfolded, which is always true."""

import pkgutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from types import FunctionType
from typing import Any

from qifproof import kernel
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Event, RandomVariable
from qifproof.kernel.parts import Family, each_entry, mapped
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import parallel_power, tensor_power
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.optima import refines, shannon_capacity
from qifproof.logic.axes import Index
from qifproof.logic.expressions import Call, Expression, IndexTerm
from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.observed import Observed
from qifproof.logic.operators import OPERATORS
from qifproof.logic.recording import recording
from qifproof.logic.statement import Size
from qifproof.notation import random_variables
from qifproof.notation.graph import Graph, call_of
from qifproof.notation.lambdas import Lambda, read
from qifproof.notation.measures import MEASURES
from qifproof.notation.symbols import Symbols

# Operators that are written like functions, and are no words of every formula.
_BY_NAME = {"ratio", *(name for name in FUNCTIONS if OPERATORS[name].sign == name)}
# These are defined by a quantifier or a power, and so stand above the kernel.
BY_A_QUANTIFIER: tuple[Any, ...] = (refines, shannon_capacity, tensor_power, parallel_power)


@cache
def kernel_functions() -> frozenset[FunctionType]:
    """The kernel's `@named` functions themselves, as a user's wrapper may borrow their names."""
    listed = pkgutil.iter_modules(kernel.__path__, f"{kernel.__name__}.")
    members = [member for module in listed for member in vars(import_module(module.name)).values()]
    kinds = (kind for kind in members if isinstance(kind, type) and issubclass(kind, Table))
    members += [getattr(kind, name) for kind in list(kinds) for name in vars(kind)]
    functions = (member.fget if isinstance(member, property) else member for member in members)
    wrapped = (f for f in functions if isinstance(f, FunctionType) and "__wrapped__" in vars(f))
    # The kernel also imports context managers, which wrap a function too.
    own = (f for f in wrapped if f.__module__.startswith(kernel.__name__))
    return frozenset([*own, *BY_A_QUANTIFIER])


def is_kernel(function: object) -> bool:
    return function in kernel_functions()


def is_method(function: Any) -> bool:
    return is_kernel(function) and "." in function.__qualname__


def upright(table: Any) -> tuple[Any, bool]:
    """The table before any transposes, and whether their number is odd."""
    odd = False
    while (call := call_of(table)) and is_method(call.function) and call.function.__name__ == "T":
        table, odd = call.args[0], not odd
    return table, odd


def symbols_for(
    shapes: Mapping[str, Sequence[Size]],
    roots: Iterable[object],
    sizes: Sequence[str] = (),
    field: bool = False,
    law: Domain | None = None,
) -> Symbols:
    """The symbols of the variables, and of every function, lemma and option under the roots."""
    parts = list(parts_in(roots))
    calls: dict[Any, list[tuple[Call, Any]]] = defaultdict(list)
    for part in parts:
        if call := call_of(part):
            calls[call.function].append((call, part))
    measures = [f for f in calls if is_kernel(f) and f not in random_variables.FUNCTIONS]
    reserved = {function.__name__ for function in measures if not is_method(function)}
    reserved |= {part.op for part in parts if isinstance(part, Expression)} & _BY_NAME
    symbols = Symbols(shapes, reserved, sizes, field, law)
    symbols.functions |= {f: f.__name__ for f in random_variables.FUNCTIONS if law}
    symbols.functions |= {function: function.__name__ for function in measures}
    known = {f: MEASURES[f.__qualname__] for f in measures if field}
    # A measure whose letter a variable has keeps its name.
    free = {
        stem
        for stem in dict.fromkeys(m.stem for m in known.values())
        if stem and (stem in symbols.shared or symbols.take(stem))
    }
    symbols.measures |= {f: m for f, m in known.items() if not m.stem or m.stem in free}
    # A lemma that is used cannot be unfolded.
    lemmas: dict[Any, None] = {part.function: None for part in parts if isinstance(part, Call)}
    symbols.functions |= {lemma: symbols.primed(lemma.id) for lemma in lemmas}
    own = [function for function in calls if not is_kernel(function)]
    bearers = Counter(function.__name__ for function in own)
    # A measure's name means that measure, even in a claim that does not use it.
    ours = {*_BY_NAME, *(function.__qualname__ for function in kernel_functions())}
    for function in own:
        name = function.__name__
        distinct = name.isidentifier() and bearers[name] == 1 and name not in ours
        if distinct and _is_pure(calls[function]) and symbols.take(name):
            symbols.functions[function] = name
    options = (item for made in calls.values() for call, _ in made for item in call.options.items())
    symbols.flags |= {name for name, setting in options if setting is True and symbols.take(name)}
    return symbols


def parts_in(roots: Iterable[object]) -> Iterator[Any]:
    """The roots, and all that they are made of, both as they were written and unfolded."""
    return _reached(roots, _written_or_unfolded)


def admit(symbols: Symbols, parts: Iterable[object]) -> None:
    """Write by name the kernel's functions among these too, though the statement lacks them."""
    for call in filter(None, map(call_of, parts)):
        if is_kernel(function := call.function) and function not in symbols.functions:
            symbols.functions[function] = function.__name__
            measure = MEASURES[function.__qualname__]
            stems = {"", *symbols.shared, *(each.stem for each in symbols.measures.values())}
            if symbols.field and (measure.stem in stems or symbols.take(measure.stem)):
                symbols.measures[function] = measure


def variables_in(root: object) -> list[str]:
    return [part.value for part in parts_in([root]) if _is_variable(part)]


def _reached(roots: Iterable[object], parts_of: Callable[[Any], Iterable[Any]]) -> Iterator[Any]:
    pending, seen = list(roots)[::-1], dict[int, object]()
    while pending:
        if id(value := pending.pop()) not in seen:
            seen[id(value)] = value
            yield value
            pending += list(parts_of(value))[::-1]


def _written_or_unfolded(value: Any) -> Iterator[Any]:
    if call := value if isinstance(value, Call) else call_of(value):
        yield from (*call.args, *call.options.values())
    if not isinstance(value, Call):
        yield from _unfolded(value)


def _unfolded(value: Any) -> Sequence[Any]:
    if isinstance(value, Expression):
        return value.args
    if isinstance(value, Event):
        return value.variable, value.other
    if isinstance(value, Observed):
        return [formula.body] if isinstance(formula := read(value), Lambda) else []
    if isinstance(value, Table | Family):
        return [entry.term for entry in each_entry(value)]
    return (
        value.parts
        if isinstance(value, Index)
        else value
        if isinstance(value, list | tuple)
        else ()
    )


def _is_pure(calls: Iterable[tuple[Call, Any]]) -> bool:
    """Whether these results of one function follow from its arguments as they are printed."""
    graph, results = Graph(), dict[object, object]()

    def number(value: object) -> int:
        return graph.add(_as_lists(value))

    for call, result in calls:
        given, got = number([call.args, list(call.options.items())]), number(result)
        indices = tuple(graph.values[index] for index in graph.free[given])
        # Twice, as a function that counts its calls may be right once by chance.
        again = (graph.nameless(number(_run_again(call, indices))) for _ in range(2))
        first = results.setdefault(graph.nameless(given), form := graph.nameless(got))
        if first != form or graph.free[got] - graph.free[given] or any(o != form for o in again):
            return False
    return True


def _as_lists(value: Any) -> Any:
    """Tables, tuples and lists can look the same."""
    level = value.items if isinstance(value, Table) else value
    return [_as_lists(part) for part in level] if isinstance(level, list | tuple) else level


def _run_again(call: Call, indices: tuple[IndexTerm, ...]) -> object:
    """The result; or None if the call fails, or reads a variable that it was not given."""
    with recording() as log:
        log.binding = indices
        try:
            args, settings = _marked((call.args, list(call.options.values())), {})
            result = call.function(*args, **dict(zip(call.options, settings, strict=True)))
        except (Exception, SystemExit):
            return None
    body = _reached([result], lambda part: () if _is_marked(part) else _unfolded(part))
    return None if any(map(_is_variable, body)) else result


def _marked(value: Any, laws: dict[int, Any]) -> Any:
    """A copy of an argument, whose terms can be told from those that a function closes over."""
    marked = partial(_marked, laws=laws)
    if isinstance(value, Expression):
        return value.under("named")
    if isinstance(value, ConvexFunction):
        return value._trusted(marked(value.items)).on(value.interval)
    if isinstance(value, Table):
        return value._trusted(marked(value.items))
    if isinstance(value, RandomVariable):
        # The random variables of one law must stay of one law.
        if id(value.law) not in laws:
            laws[id(value.law)] = marked(value.law).written_as(value.law.origin)
        return replace(value, law=laws[id(value.law)])
    if isinstance(value, Event):
        other = value.other
        other = marked(other) if isinstance(other, RandomVariable) else other
        return replace(value, variable=marked(value.variable), other=other)
    if isinstance(value, Family):
        return mapped(marked, value)
    if isinstance(value, tuple):
        return tuple.__new__(type(value), map(marked, value))
    return list(map(marked, value)) if isinstance(value, list) else value


def _is_variable(value: object) -> bool:
    return isinstance(value, Expression) and value.op == "var"


def _is_marked(value: object) -> bool:
    return isinstance(value, Expression) and value.op == "named" and value.value is None
