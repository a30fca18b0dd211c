"""The prelude: the foundation, and a definition for each function of the kernel."""

import inspect
from collections.abc import Iterable, Iterator
from itertools import groupby

from qifproof.coq.domains import domain_definition
from qifproof.coq.expressions import usual_definition
from qifproof.coq.names import FOUNDATION, comment
from qifproof.coq.signatures import Function, functions_of_tables
from qifproof.coq.terms import Definition, Term, subterms
from qifproof.coq.theorems import StatementPrinter
from qifproof.coq.wrapping import WIDTH, wrapped
from qifproof.lemmas.domains import channels, distributions, joints, stratified_joints

_DOMAINS = (
    distributions("n"),
    channels("n", "m"),
    joints("n", "m"),
    stratified_joints("n", "m", "l"),
)


def prelude(conditions: Iterable[Term]) -> str:
    """Each function as it is usually called, then in the other ways that the conditions need."""
    functions = sorted(functions_of_tables(), key=_source_position)
    usual = _with_callees([*map(domain_definition, _DOMAINS), *map(usual_definition, functions)])
    called = _with_callees(sorted(set(_calls(conditions)), key=str))
    further = [each for each in called if each not in usual]
    # A method calls only methods, and a module cannot be opened twice. So all methods come first.
    methods = sorted((each for each in usual + further if "." in each.name), key=_class_name)
    parts = [FOUNDATION, "(** * The kernel's functions, each generated from its own code *)\n"]
    for module, members in groupby(methods, _class_name):
        parts.append(f"Module {module}.\n{_text(members, '  ')}End {module}.\n")
    parts.append(_text(each for each in usual if each not in methods))
    further_functions = [each for each in further if each not in methods]
    if further_functions:
        heading = "(** * With the options, and at the fixed sizes, that these theorems need *)\n"
        parts += [heading, _text(further_functions)]
    return "\n".join(parts)


def _source_position(function: Function) -> tuple[str, int]:
    code = inspect.unwrap(function).__code__
    return code.co_filename, code.co_firstlineno


def _class_name(method: Definition) -> str:
    return method.name.split(".")[0]


def _calls(terms: Iterable[Term]) -> Iterator[Definition]:
    return (part.label for part in subterms(terms) if part.op == "call")


def _with_callees(definitions: Iterable[Definition]) -> list[Definition]:
    """Each definition once, after those that it calls."""
    ordered: list[Definition] = []
    for definition in definitions:
        ordered += [*_with_callees(_calls([definition.body])), definition]
    return list(dict.fromkeys(ordered))


def _text(definitions: Iterable[Definition], indent: str = "") -> str:
    return "".join(f"{wrapped(line, indent)}\n" for each in definitions for line in _lines(each))


def _lines(definition: Definition) -> Iterator[str]:
    printer = StatementPrinter(definition.sizes, definition.parameters)
    parts = ["Definition", definition.name.split(".")[-1]]
    for inferred, sizes in groupby(definition.sizes, definition.is_inferred):
        declared = f"{' '.join(printer.names[size] for size in sizes)} : size"
        parts.append(f"{{{declared}}}" if inferred else f"({declared})")
    head = " ".join([*parts, *printer.declared(), ":="])
    body = f"{printer(definition.body).text}."
    if definition.about:
        yield comment(definition.about)
    if len(f"  {head} {body}") < WIDTH:  # With the indent that it has in a module.
        yield f"{head} {body}"
    else:
        yield head
        yield f"  {body}"
