"""The signatures under which an author's own `@named` function may become a definition.

Its parameters have no annotations to go by, so each takes the kind of its argument.
"""

import inspect
import numbers
from collections.abc import Iterator
from types import FunctionType
from typing import Any, NamedTuple

from qifproof.coq.signatures import SIZE_NAMES, Function, Signature, Slot, private
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import RandomVariable, variables_in
from qifproof.kernel.parts import Family, each_entry, factors_of
from qifproof.kernel.tables import Table
from qifproof.logic.axes import Axis, Index, Position
from qifproof.logic.expressions import Call
from qifproof.logic.statement import Size
from qifproof.logic.terms import Term

_Factors = tuple[Size, ...]  # Those of one axis.


class _Argument(NamedTuple):
    slot: Slot
    shape: tuple[_Factors, ...]


def own_arguments(call: Call) -> dict[str, Any]:
    """Those that are given, in order, with a name for each of `*args`."""
    try:
        signature = inspect.signature(call.function)
        bound = signature.bind(*call.args, **call.options)
    except (TypeError, ValueError):  # A decorator may take other arguments than it declares.
        return {f"a[{k}]": value for k, value in enumerate(call.args)} | dict(call.options)
    arguments: dict[str, Any] = {}
    for name, value in bound.arguments.items():
        kind = signature.parameters[name].kind
        if kind is inspect.Parameter.VAR_POSITIONAL:
            arguments |= {f"{name}[{k}]": each for k, each in enumerate(value)}
        else:
            arguments |= value if kind is inspect.Parameter.VAR_KEYWORD else {name: value}
    return arguments


def own_signatures(call: Call) -> Iterator[Signature]:
    """From the most general. There is none if an argument fits no slot."""
    arguments = []
    for name, value in own_arguments(call).items():
        argument = _argument(name, value)
        if argument is None:
            return
        slot = argument.slot._replace(is_option=name in call.options)
        arguments.append(argument._replace(slot=slot))
    # A whole number may be an exponent, a count or an index, which a real cannot stand for.
    for integers_are_real in True, False:
        for sizes in "distinct", "shared", "fixed":
            yield _signature(arguments, sizes, integers_are_real)


def _argument(name: str, value: Any) -> _Argument | None:
    """The slot keeps the value of a whole number, in case it must be a literal."""
    if value is None or isinstance(value, str | bool):
        return _Argument(Slot(name, "literal", value=value), ())
    if isinstance(value, Position):
        return _Argument(Slot(name, "index", value=int(value)), (value.axis.factors,))
    if isinstance(value, Index):
        return _Argument(Slot(name, "index"), (value.axis.factors,))
    if isinstance(value, Axis):
        return _Argument(Slot(name, "axis"), (value.factors,))
    if isinstance(value, int):
        return _Argument(Slot(name, "real", value=int(value)), ())
    if isinstance(value, Term | numbers.Rational):
        return _Argument(Slot(name, "real"), ())
    if isinstance(value, ConvexFunction | FunctionType):
        return _Argument(Slot(name, "function"), ())
    if isinstance(value, Table):
        return _Argument(Slot(name, type(value)), factors_of(value))
    if _holds_only(value, RandomVariable):
        if len({id(variable.law.items) for variable in variables_in(value)}) > 1:
            return None
        factors = tuple(f for variable in variables_in(value) for f in variable.axis.factors)
        return _Argument(Slot(name, "random"), (factors,))
    if isinstance(value, Family) or _holds_only(value, Term | numbers.Rational):
        return _Argument(Slot(name, "entries"), factors_of(value))
    return None


def _holds_only(value: Any, kind: Any) -> bool:
    """Whether it is of that kind, or nested lists of one shape that are full of such."""
    if not isinstance(value, list | tuple):
        return all(isinstance(each.term, kind) for each in each_entry(value))
    is_regular = kind is RandomVariable or len(set(map(factors_of, value))) == 1
    return len(value) > 0 and is_regular and all(_holds_only(part, kind) for part in value)


def _signature(arguments: list[_Argument], sizes: str, integers_are_real: bool) -> Signature:
    """Each axis has a `distinct` name, or equal ones a `shared` one, or `fixed` ones have none."""
    names: dict[object, str] = {}

    def size(factors: _Factors) -> Size:
        if sizes == "fixed" and len(factors) == 1 and isinstance(factors[0], int):
            return factors[0]
        count = len(names)
        name = SIZE_NAMES[count] if count < len(SIZE_NAMES) else f"n{count}"
        return names.setdefault(count if sizes == "distinct" else factors, private(name))

    def sized(slot: Slot, shape: tuple[_Factors, ...]) -> Slot:
        if slot.kind == "literal":
            return slot
        is_variable = integers_are_real if slot.kind == "real" else sizes != "fixed"
        if slot.value is not None and not is_variable:
            return slot._replace(kind="literal")
        return slot._replace(axes=tuple(map(size, shape)), value=None)

    return tuple(sized(*argument) for argument in arguments)


def own_name(function: Function, signature: Signature) -> str:
    """With its literals, as in moment_k_3. It is not yet spelled for Coq."""
    literals = (
        slot.name if slot.value is True else f"{slot.name}_{slot.value}".replace("-", "minus_")
        for slot in signature
        if slot.kind == "literal" and slot.value is not None
    )
    return "_".join([getattr(function, "__name__", "f"), *literals])
