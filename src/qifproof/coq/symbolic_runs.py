"""A run of a function on symbolic arguments, from which its definition is written."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from qifproof.coq.function_variables import as_table
from qifproof.coq.laws import on_axis
from qifproof.coq.signatures import KINDS, Function, Signature, Slot, private
from qifproof.coq.terms import Term, size_of, term
from qifproof.kernel.laws import Law, RandomVariable
from qifproof.lemmas.domains import Domain, convex_functions
from qifproof.lemmas.variables import Variables
from qifproof.logic import terms as traced_terms
from qifproof.logic.axes import Axis, Index, parts_on
from qifproof.logic.exponents import exact_powers
from qifproof.logic.expressions import Formula, IndexTerm
from qifproof.logic.recording import recording

Result = TypeVar("Result")
_LAW = private("the law")  # No parameter of a Python function has this name.


class Run(NamedTuple):
    """`variables`, `indices` and `bound` are as `Expressions` takes them.

    The random arguments are the axes of one `law`, and `random` has the parameter for each.
    """

    result: Any
    parameters: tuple[Term, ...]
    variables: dict[str, Term]
    indices: dict[int, Term]
    law: Term
    random: dict[Term, Term]
    bound: Variables


def run(function: Function, signature: Signature) -> Run | None:
    """There is none if an index is on a fixed axis. What the function raises is passed on."""
    random_slots = [slot for slot in signature if slot.kind == "random"]
    random_axes = tuple(axis for slot in random_slots for axis in slot.axes)
    law = term("name", *map(size_of, random_axes), label=_LAW)
    parameters: list[Term] = []
    variables, indices, random = {_LAW: law}, dict[int, Term](), dict[Term, Term]()
    arguments: list[Any] = []
    with recording() as log, exact_powers():
        bound = Variables(log, whole_tables=True)
        bound.sizes |= {a: a for slot in signature for a in slot.axes if isinstance(a, str)}
        joint = _symbolic(Slot(_LAW, Law, random_axes), _LAW)
        for slot in signature:
            sizes = map(size_of, slot.axes)
            label = KINDS.get(slot.kind, slot.name) if slot.name == "self" else slot.name
            if slot.kind == "literal":
                arguments.append(slot.value)
            elif slot.kind == "axis":
                arguments.append(Axis(slot.axes))
            elif slot.kind == "index":
                [axis] = slot.axes
                if not isinstance(axis, str):
                    return None
                index = IndexTerm("bound", value=axis)
                log.binding += (index,)
                parameters.append(term("index", *sizes, label=label))
                indices[id(index)] = parameters[-1]
                arguments.append(Index(Axis(slot.axes), [index]))
            elif slot.kind == "function":
                parameters.append(term("function", label=label))
                variables[private(slot.name)] = as_table(parameters[-1])
                variable = traced_terms.Term("var", value=private(slot.name))
                arguments.append(convex_functions().of_variable(variable))
            elif slot.kind == "relation":
                [size] = sizes
                parameters.append(term("relation", size, size, label=label))
                variables[private(slot.name)] = parameters[-1]
                arguments.append(partial(_related, private(slot.name), Axis(slot.axes)))
            elif slot.kind == "random":
                place = len(random)
                parameters.append(term("random", *sizes, label=label))
                random[on_axis(law, place)] = parameters[-1]
                arguments.append(RandomVariable(joint, place, label))
            else:
                parameters.append(term("name", *sizes, label=label))
                variables[private(slot.name)] = parameters[-1]
                arguments.append(_symbolic(slot, private(slot.name)))
        given = list(zip(signature, arguments, strict=True))
        options = {slot.name: value for slot, value in given if slot.is_option}
        result = function(*(value for slot, value in given if not slot.is_option), **options)
    return Run(result, tuple(parameters), variables, indices, law, random, bound)


def attempted(part: Callable[[], Result]) -> Result | None:
    """What some of an author's code gives, in a run of its own. It may fail there in any way."""
    try:
        with recording(), exact_powers():
            return part()
    except (Exception, SystemExit):
        return None


def _related(name: str, axis: Axis, *indices: Any) -> Formula:
    """The entry of the relation of that name."""
    parts = (part for index in indices for part in parts_on(axis, index))
    terms = (part if isinstance(part, IndexTerm) else traced_terms.as_term(part) for part in parts)
    return Formula("at", traced_terms.Term("var", value=name), *terms)


def _symbolic(slot: Slot, name: str) -> Any:
    """A number or a table that is the variable of that name."""
    variable = traced_terms.Term("var", value=name)
    if slot.kind == "entries":
        return Domain(Law, slot.axes).of_variable(variable).items
    return Domain(slot.kind if slot.axes else None, slot.axes).of_variable(variable)
