"""The ways in which a function of the kernel can be called. Each has its own name in Coq."""

import inspect
import numbers
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from qifproof.kernel import matrices, random_variables
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, StratifiedJoint, Vector
from qifproof.kernel.parts import factors_of
from qifproof.lemmas.optima import refines, shannon_capacity
from qifproof.logic.axes import Axis, as_axis
from qifproof.logic.expressions import Call
from qifproof.logic.statement import Size
from qifproof.logic.terms import Term
from qifproof.notation.calls import BY_A_QUANTIFIER, kernel_functions

Function = Callable[..., Any]

KINDS = {
    Prior: "prior",
    Channel: "channel",
    Joint: "joint",
    StratifiedJoint: "stratified_joint",
    Gain: "gain",
    Vector: "vector",
}
RANKS = {
    Prior: 1,
    Channel: 2,
    Joint: 2,
    StratifiedJoint: 3,
    Gain: 2,
    Vector: 1,
    "index": 1,
    "axis": 1,
    "relation": 1,
}
_REQUIRED = inspect.Parameter.empty  # The default of a parameter that has none.
_KIND_OF_RANK = {1: Prior, 2: Joint, 3: StratifiedJoint}  # For plain nested sequences.
SIZE_NAMES = "nmlursabcdef"
# The measures that a quantifier defines. The prelude has one only if a theorem needs it.
OPTIMA: tuple[Function, ...] = (refines, shannon_capacity)


class Slot(NamedTuple):
    """An argument: a table of some kind, or else a "real", an "index", an "axis" or a "literal".

    It may also be a "function" of a number, or a "relation" between two indices on its axis.

    A literal, such as an option, is no argument in Coq: its `value` is part of the function's name.
    An author's function may also take a "random" variable, or plain nested "entries". It is passed
    an argument by keyword if that `is_option`.
    """

    name: str
    kind: Any
    axes: tuple[Size, ...] = ()
    value: Any = None
    is_option: bool = False


Signature = tuple[Slot, ...]


class _Parameter(NamedTuple):
    """As a function declares it. Its usual `kind` comes from its annotation.

    One that `is_usual` is part of the function's plain name, and any other is an option.
    """

    kind: Any
    default: Any
    is_usual: bool


def private(name: str) -> str:
    """For a parameter of a function, so that it differs from a variable that this closes over.

    It is spelled in Coq as the name itself.
    """
    return f"{name}\0"


@cache
def functions_of_tables() -> frozenset[Function]:
    """The kernel's functions, without those of random variables, quantifiers or powers."""
    plain = kernel_functions().difference(BY_A_QUANTIFIER)
    return frozenset(f for f in plain if f.__module__ != random_variables.__name__)


@cache
def _parameters(function: Function) -> dict[str, _Parameter]:
    hints, parameters = typing.get_type_hints(function), {}
    for name, declared in inspect.signature(function).parameters.items():
        if name in hints:
            kind = _kind(hints[name])
        else:  # The `self` of a method.
            kind = getattr(matrices, function.__qualname__.split(".")[0])
        # A level of privacy is usually given as k, for which ε is the option.
        is_usual = declared.default is _REQUIRED or (name == "k" and "epsilon" in hints)
        parameters[name] = _Parameter(kind, declared.default, is_usual)
    return parameters


def _kind(hint: Any) -> Any:
    if isinstance(hint, typing.TypeVar):
        return Channel
    if typing.get_origin(hint) is Callable:
        arguments, _ = typing.get_args(hint)
        return "function" if len(arguments) == 1 else "relation"
    members = (hint, *typing.get_args(hint))
    if any(typing.get_origin(member) is Iterable for member in members):
        return Prior
    kinds = {
        **{kind: kind for kind in KINDS},
        Axis: "axis",
        Term: "real",
        int: "index",
        Any: "index",
    }
    return next((kind for member, kind in kinds.items() if member in members), "literal")


def usual_signature(function: Function) -> Signature:
    """With the usual kind of each required argument, and with no option."""
    return tuple(
        Slot(name, p.kind) if p.is_usual else Slot(name, "literal", value=p.default)
        for name, p in _parameters(function).items()
    )


def arguments_of(call: Call) -> dict[str, Any]:
    bound = inspect.signature(call.function).bind(*call.args, **call.options)
    bound.apply_defaults()
    return dict(bound.arguments)


def signature_of(call: Call) -> Signature | None:
    """With no axes yet. There is none if an argument fits no slot."""
    slots = []
    for name, value in arguments_of(call).items():
        slot = _slot(name, _parameters(call.function)[name], value)
        if slot is None:
            return None
        slots.append(slot)
    return tuple(slots)


def _slot(name: str, parameter: _Parameter, value: Any) -> Slot | None:
    kind, default = parameter.kind, parameter.default
    if value is default or (isinstance(value, numbers.Rational) and default == value):
        return Slot(name, "literal", value=default)
    if kind == "literal":
        return Slot(name, kind, value=value if isinstance(value, str) else bool(value))
    if value is None:
        return None
    if kind not in KINDS:
        return Slot(name, kind)
    for table_kind in KINDS:
        # No function has a formula of its own for a vector, so that counts as a plain row.
        if isinstance(value, table_kind) and table_kind is not Vector:
            return Slot(name, table_kind)
    rank = len(factors_of(value))
    return Slot(name, _KIND_OF_RANK[rank]) if rank in _KIND_OF_RANK else None


def on_named_sizes(signature: Signature) -> Iterator[Signature]:
    """Each way to name its axes, from the most distinct names to the fewest.

    A naming has a letter for each axis: one that an earlier axis has, or the next new one.
    """
    ranks = [RANKS.get(slot.kind, 0) for slot in signature]
    namings = [""]
    for _ in range(sum(ranks)):
        namings = [names + n for names in namings for n in SIZE_NAMES[: len(set(names)) + 1]]
    for naming in sorted(namings, key=lambda names: len(set(names)), reverse=True):
        letters = iter(naming)
        yield tuple(
            slot._replace(axes=tuple(islice(letters, rank)))
            for slot, rank in zip(signature, ranks, strict=True)
        )


def at_its_sizes(signature: Signature, call: Call) -> Signature:
    """With the fixed sizes and indices that the call has. Its other sizes are named in turn."""
    names: dict[tuple[Size, ...], str] = {}
    values = list(arguments_of(call).values())

    def size(factors: tuple[Size, ...]) -> Size:
        if all(isinstance(factor, int) for factor in factors):
            return factors[0]
        return names.setdefault(factors, SIZE_NAMES[len(names)])

    def sized(slot: Slot, value: Any) -> Slot:
        if slot.kind == "index" and isinstance(value, numbers.Integral):
            return Slot(slot.name, "literal", value=int(value))
        if slot.kind in ("index", "axis"):
            axis = value.axis if slot.kind == "index" else as_axis(value)
            return slot._replace(axes=(size(axis.factors),))
        if slot.kind == "relation":  # It is between the rows of the first argument.
            return slot._replace(axes=(size(factors_of(values[0])[0]),))
        if slot.kind in KINDS:
            return slot._replace(axes=tuple(map(size, factors_of(value))))
        return slot

    return tuple(map(sized, signature, values))


def name_of(function: Function, signature: Sequence[Slot], with_sizes: bool) -> str:
    """As in bayes_flow_additive, capacity_of_joint, vulnerability_with_gain or parity_gap_2x2."""
    parts, shapes = [function.__qualname__], []
    for slot in signature:
        parameter = _parameters(function)[slot.name]
        if slot.kind == "literal":
            if slot.value != parameter.default:
                parts.append(_literal_name(slot, parameter))
            continue
        if not parameter.is_usual:
            parts.append(f"with_{slot.name}")
        elif slot.kind != parameter.kind and f"of_{KINDS[slot.kind]}" not in parts:
            parts.append(f"of_{KINDS[slot.kind]}")
        if with_sizes and slot.axes:
            shapes.append("x".join(map(str, slot.axes)))
    return "_".join(parts + shapes)


def _literal_name(slot: Slot, parameter: _Parameter) -> str:
    """A flag by its name, a choice by its value, and an index by both."""
    if slot.value is True:
        return slot.name
    text = f"{slot.name}_{slot.value}" if parameter.kind == "index" else str(slot.value)
    return text.replace("-", "minus_")
