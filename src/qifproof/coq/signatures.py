"""The ways in which a function of the kernel can be called. Each has its own name in Coq."""

import inspect
import numbers
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from qifproof.kernel import matrices
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, StratifiedJoint
from qifproof.kernel.parts import factors_of
from qifproof.kernel.tables import Table
from qifproof.logic.axes import Axis, as_axis
from qifproof.logic.statement import Size
from qifproof.logic.terms import Call, Term

Function = Callable[..., Any]

KINDS = {
    Prior: "prior",
    Channel: "channel",
    Joint: "joint",
    StratifiedJoint: "stratified_joint",
    Gain: "gain",
}
RANKS = {Prior: 1, Channel: 2, Joint: 2, StratifiedJoint: 3, Gain: 2, "index": 1, "axis": 1}
_NEEDED = inspect.Parameter.empty
_SIZE_NAMES = "nmlursabcdef"


class Slot(NamedTuple):
    """An argument: a table of some kind, or else a "real", an "index", an "axis" or a "literal"."""

    name: str
    kind: Any
    axes: tuple[Size, ...] = ()
    value: Any = None


Signature = tuple[Slot, ...]


@cache
def _declared(function: Function) -> dict[str, tuple[Any, Any]]:
    """The usual kind of each parameter, from its annotation, and its default."""
    hints, owner = typing.get_type_hints(function), function.__qualname__.partition(".")[0]
    return {
        name: (_kind(hints[name]) if name in hints else getattr(matrices, owner), given.default)
        for name, given in inspect.signature(function).parameters.items()
    }


def _kind(hint: Any) -> Any:
    members = [hint] if typing.get_origin(hint) is Iterable else typing.get_args(hint) or [hint]
    if isinstance(hint, typing.TypeVar):
        return Channel
    if any(typing.get_origin(member) is Iterable for member in members):
        return Prior
    kinds = {**{kind: kind for kind in KINDS}, Axis: "axis", Term: "real", int: "index"}
    return next((kind for member, kind in kinds.items() if member in members), "literal")


def usual(function: Function) -> Signature:
    """With the usual kind of each argument that it needs, and with no option."""
    return tuple(
        Slot(name, kind) if default is _NEEDED else Slot(name, "literal", value=default)
        for name, (kind, default) in _declared(function).items()
    )


def arguments_of(call: Call) -> dict[str, Any]:
    bound = inspect.signature(call.function).bind(*call.args, **call.options)
    bound.apply_defaults()
    return dict(bound.arguments)


def signature_of(call: Call) -> Signature | None:
    """Its axes are left open. There is none if it gives None for an argument that is needed."""
    slots = []
    for name, value in arguments_of(call).items():
        kind, default = _declared(call.function)[name]
        if value is None and default is not None and kind != "literal":
            return None
        if value is default or (isinstance(value, numbers.Rational) and default == value):
            slots.append(Slot(name, "literal", value=default))
        elif kind == "literal":
            slots.append(Slot(name, kind, value=value if isinstance(value, str) else bool(value)))
        elif kind in KINDS:
            by_rank = Prior, Joint, StratifiedJoint
            own = next((each for each in KINDS if isinstance(value, each)), None)
            if not (isinstance(value, Table) or 0 < len(factors_of(value)) <= len(by_rank)):
                return None
            slots.append(Slot(name, own or by_rank[len(factors_of(value)) - 1]))
        else:
            slots.append(Slot(name, kind))
    return tuple(slots)


def on_named_sizes(signature: Signature) -> Iterator[Signature]:
    """Each way to name its axes, from the most names to the fewest."""
    namings: list[str] = [""]
    for _ in range(sum(RANKS.get(slot.kind, 0) for slot in signature)):
        namings = [names + n for names in namings for n in _SIZE_NAMES[: len(set(names)) + 1]]
    for names in map(iter, sorted(namings, key=lambda names: -len(set(names)))):
        yield tuple(
            slot._replace(axes=tuple(next(names) for _ in range(RANKS.get(slot.kind, 0))))
            for slot in signature
        )


def at_its_sizes(signature: Signature, call: Call) -> Signature:
    """With the fixed sizes and indices that the call has."""
    names: dict[tuple[Size, ...], str] = {}

    def size(factors: tuple[Size, ...]) -> Size:
        if all(isinstance(factor, int) for factor in factors):
            return factors[0]
        return names.setdefault(factors, _SIZE_NAMES[len(names)])

    def sized(slot: Slot, value: Any) -> Slot:
        if slot.kind == "index" and isinstance(value, numbers.Integral):
            return Slot(slot.name, "literal", value=int(value))
        if slot.kind in ("index", "axis"):
            axis = value.axis if slot.kind == "index" else as_axis(value)
            return slot._replace(axes=(size(axis.factors),))
        return (
            slot._replace(axes=tuple(map(size, factors_of(value)))) if slot.kind in KINDS else slot
        )

    return tuple(map(sized, signature, arguments_of(call).values()))


def name_of(function: Function, signature: Sequence[Slot], with_sizes: bool) -> str:
    """As in bayes_flow_additive, capacity_of_joint, vulnerability_with_gain or parity_gap_2x2."""
    parts, shapes = [function.__qualname__], []
    for slot in signature:
        kind, default = _declared(function)[slot.name]
        if slot.kind == "literal":
            if slot.value != default:
                value = f"{slot.name}_{slot.value}" if kind == "index" else slot.value
                parts.append(slot.name if value is True else value.replace("-", "minus_"))
            continue
        if default is not _NEEDED:
            parts.append(f"with_{slot.name}")
        elif slot.kind != kind and (of := f"of_{KINDS[slot.kind]}") not in parts:
            parts.append(of)
        shapes += ["x".join(map(str, slot.axes))] * bool(with_sizes and slot.axes)
    return "_".join(parts + shapes)
