"""The prelude: the foundation, and a definition for each function of the kernel."""

import inspect
from collections.abc import Iterable, Iterator
from itertools import groupby

from qifproof.coq.names import FOUNDATION, comment
from qifproof.coq.terms import Definition, Term, subterms
from qifproof.coq.theorems import Reading
from qifproof.coq.wording import as_usual, domain_definition
from qifproof.coq.wrapping import WIDTH, wrapped
from qifproof.lemmas.domains import channels, distributions, joints, stratified_joints
from qifproof.notation.calls import kernel_functions

_DOMAINS = (
    distributions("n"),
    channels("n", "m"),
    joints("n", "m"),
    stratified_joints("n", "m", "l"),
)


def prelude(stated: Iterable[Term]) -> str:
    """Each function as it is usually called, and then the other ways that these terms need."""
    functions = sorted(kernel_functions(), key=_place)
    usual = _with_their_parts([*map(domain_definition, _DOMAINS), *map(as_usual, functions)])
    called = _with_their_parts(sorted(set(_calls(stated)), key=str))
    further = [each for each in called if each not in usual]
    # A method calls only methods, and a module cannot be opened twice.
    methods = sorted((each for each in usual + further if "." in each.name), key=_module)
    parts = [FOUNDATION, "(** * The kernel's functions, each generated from its own code *)\n"]
    for module, members in groupby(methods, _module):
        parts.append(f"Module {module}.\n{_defined(members, '  ')}End {module}.\n")
    parts.append(_defined(each for each in usual if each not in methods))
    if further := [each for each in further if each not in methods]:
        parts.append(
            "(** * With the options, and at the fixed sizes, that these theorems need *)\n"
        )
        parts.append(_defined(further))
    return "\n".join(parts)


def _place(function: object) -> tuple[str, int]:
    code = inspect.unwrap(function).__code__  # type: ignore[arg-type]
    return code.co_filename, code.co_firstlineno


def _module(definition: Definition) -> str:
    return definition.name.partition(".")[0]


def _calls(terms: Iterable[Term]) -> Iterator[Definition]:
    return (part.label for part in subterms(terms) if part.op == "call")


def _with_their_parts(definitions: Iterable[Definition]) -> list[Definition]:
    found: dict[Definition, None] = {}
    for definition in definitions:
        found |= dict.fromkeys([*_with_their_parts(_calls([definition.body])), definition])
    return list(found)


def _defined(definitions: Iterable[Definition], indent: str = "") -> str:
    return "".join(f"{wrapped(line, indent)}\n" for each in definitions for line in _lines(each))


def _lines(definition: Definition) -> Iterator[str]:
    reading, head = Reading(definition.sizes, definition.parameters), ["Definition"]
    head.append(definition.name.rpartition(".")[2])
    for inferred, same in groupby(definition.sizes, definition.is_inferred):
        sizes = f"{' '.join(reading.names[size] for size in same)} : size"
        head.append(f"{{{sizes}}}" if inferred else f"({sizes})")
    lines = " ".join([*head, *reading.declared(), ":="]), f"{reading(definition.body).text}."
    if definition.about:
        yield comment(definition.about)
    yield from (
        [" ".join(lines)] if len(" ".join(lines)) < WIDTH - 2 else [lines[0], f"  {lines[1]}"]
    )
