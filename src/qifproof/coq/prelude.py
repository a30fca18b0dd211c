"""The prelude: the foundation, and a definition for each function of the kernel."""

import inspect
from collections.abc import Iterable
from itertools import groupby

from qifproof.coq.expressions import domain_definition, usual_definition
from qifproof.coq.names import FOUNDATION, QUANTIFIERS, RANDOM_VARIABLES
from qifproof.coq.reading import definition_lines, with_callees
from qifproof.coq.signatures import Function, functions_of_tables
from qifproof.coq.terms import Definition
from qifproof.coq.wrapping import wrapped
from qifproof.lemmas.domains import channels, distributions, joints, stratified_joints

_DOMAINS = (
    distributions("n"),
    channels("n", "m"),
    joints("n", "m"),
    stratified_joints("n", "m", "l"),
)


def prelude(
    needed: Iterable[Definition], *, with_laws: bool = False, with_quantifiers: bool = False
) -> str:
    """Each function as it is usually called, then in the other ways that are needed.

    Random variables are defined only `with_laws`, and suprema and powers only `with_quantifiers`,
    since an auditor has to read all of it.
    """
    functions = sorted(functions_of_tables(), key=_source_position)
    usual = with_callees([*map(domain_definition, _DOMAINS), *map(usual_definition, functions)])
    called = with_callees(sorted(set(needed), key=str))
    further = [each for each in called if each not in usual]
    # A method calls only methods, and a module cannot be opened twice. So all methods come first.
    methods = sorted((each for each in usual + further if "." in each.name), key=_class_name)
    parts = [FOUNDATION, RANDOM_VARIABLES] if with_laws else [FOUNDATION]
    parts += [QUANTIFIERS] if with_quantifiers else []
    parts += ["(** * The kernel's functions, each generated from its own code *)\n"]
    for module, members in groupby(methods, _class_name):
        parts.append(f"Module {module}.\n{_text(members, '  ')}End {module}.\n")
    parts.append(_text(each for each in usual if each not in methods))
    further_functions = [each for each in further if each not in methods]
    if further_functions:
        heading = (
            "(** * The further functions, options and fixed sizes that these theorems need *)\n"
        )
        parts += [heading, _text(further_functions)]
    return "\n".join(parts)


def _source_position(function: Function) -> tuple[str, int]:
    code = inspect.unwrap(function).__code__
    return code.co_filename, code.co_firstlineno


def _class_name(method: Definition) -> str:
    return method.name.split(".")[0]


def _text(definitions: Iterable[Definition], indent: str = "") -> str:
    lines = (line for each in definitions for line in definition_lines(each))
    return "".join(f"{wrapped(line, indent)}\n" for line in lines)
