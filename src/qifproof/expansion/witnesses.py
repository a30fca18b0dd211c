"""The usual witnesses, and how a move writes one: the name of its kind, and then its arguments.

["in play", 3] is a table, a number or an index that the sequent has, by its place among those.
["given", 0] is what the lemma's `by` returned. The other kinds are built from such.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from qifproof.checker.polynomials import read_number
from qifproof.expansion.sequents import Sequent, Unfit, restating
from qifproof.kernel.composition import pushforward
from qifproof.kernel.flow import capacity
from qifproof.kernel.matrices import Channel, Joint, Prior, Vector, cascade
from qifproof.kernel.parts import Cells, Family, axes_of, each_entry, tabulated
from qifproof.kernel.rows import dot
from qifproof.kernel.tables import Table
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.restating import Restating
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.variables import Power, Variable
from qifproof.logic.axes import Axis, Index, fixed_axis
from qifproof.logic.binders import argmax_over, max_over, min_over
from qifproof.logic.elementary import log, sqrt
from qifproof.logic.expressions import Call, Expression, parts_first
from qifproof.logic.operations import maximum, minimum, ratio, where
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.quantifiers import EXTREMA, OVER_DOMAINS
from qifproof.logic.recording import Entry
from qifproof.logic.terms import Term, as_term


def build(sequent: Sequent, data: Any, target: Variable | None) -> tuple[Any, str]:
    """The value, of the target's kind if it has that shape, and what it is in words."""
    try:
        value = _Builder(sequent, target)(data)
    except (AttributeError, IndexError, TypeError) as error:
        raise Unfit(f"the witness cannot be built ({error})") from None
    wanted = target.domain.kind if target else None
    has_the_rank = target and len(axes_of(value)) == len(target.domain.sizes)
    if wanted and has_the_rank and type(value) is not wanted:
        value = wanted._trusted(value.items if isinstance(value, Table) else value)
    if isinstance(value, Fraction):
        value = as_term(value)
    return value, _WORDS.get(data[0], "")


_WORDS = {
    "given": "from `by`",
    "uniform": "uniform",
    "identity": "the identity",
    "above": "an indicator",
    "point": "an indicator",
    "best": "a best response",
}


def terms_of(value: Any) -> Iterator[Expression]:
    if isinstance(value, Entry):
        yield from [] if value.condition is None else [value.condition]
        yield from (argument.term for argument in value.arguments)
    else:
        parts = value.parts if isinstance(value, Index) else (e.term for e in each_entry(value))
        yield from (part for part in parts if isinstance(part, Expression))


@lru_cache(maxsize=64)
def in_play(sequent: Sequent) -> list[Any]:
    """The values of its variables; then the tables and the compared terms that it has as written.

    It does not look inside a measure, so the places do not depend on how the kernel defines one.
    """
    steps = [*reversed(sequent.pending), *sequent.universals, *sequent.done]
    stated = [step.condition for step in steps if step.condition is not None and not step.implicit]
    own = [*(each.value for each in sequent.variables), *(each.value for each in sequent.taken)]
    found: dict[int, Any] = {id(value): value for value in own}
    pending, seen = [*stated, *sequent.context][::-1], set[int]()
    while pending:
        if id(value := pending.pop()) not in seen:
            seen.add(id(value))
            offered, parts = _as_written(value, sequent)
            found |= {id(each): each for each in offered}
            pending += reversed(parts)
    sums = [each for each in found.values() if isinstance(each, Term) and each.op in ("add", "sub")]
    found |= {id(addend): addend for each in sums for addend in each.args}
    variables, scope = sequent.world.variables, sequent.scope
    kinds = Table, Cells, Family, Term, Index
    usable = (each for each in found.values() if isinstance(each, kinds))
    return [each for each in usable if variables.free_in(each) <= scope and _is_closed(each)]


def powers_in(sequent: Sequent) -> list[Power]:
    """Those with a variable exponent, in the order in which its steps have them."""
    roots = (term for step in (*sequent.done, *sequent.pending) for term in terms_of(step))
    owners = (sequent.world.variables.owner(part) for root in roots for part in parts_first(root))
    variables = dict.fromkeys(owner[0] for owner in owners if owner)
    return [each.power for each in variables if each.power]


def _as_written(value: Any, sequent: Sequent) -> tuple[Sequence[Any], Sequence[Any]]:
    """What of it may be a witness, and its parts."""
    if isinstance(value, Table | Cells | Family):
        call = getattr(value, "origin", None)
        return [value], _arguments(call) if isinstance(call, Call) else ()
    if not isinstance(value, Expression):
        return (), ()
    if value.op == "named":
        arguments = _arguments(value.value)
        ranges = [part for part in [value.args[0], *value.args[0].args] if part.op in OVER_DOMAINS]
        return arguments, [*arguments, *ranges]
    if value.op in OVER_DOMAINS:
        return (), value.args[:2]
    equations = sequent.world.variables.log.equations if value.op in ("and", "for_all") else ()
    if sides := next((each[:2] for each in equations if each.entrywise is value), None):
        return (), sides
    if value.op in (*COMPARISONS, "mul"):
        return [side for side in value.args if side.op not in EXTREMA], value.args
    return (), value.args


def _arguments(call: Call) -> list[Any]:
    return [*call.args, *call.options.values()]


def _is_closed(value: Any) -> bool:
    if isinstance(value, Index):
        return not any(part.free for part in terms_of(value))
    entries = (each for each in each_entry(value) if isinstance(each.term, Expression))
    return all(term.free <= set(map(id, indices)) for term, indices in entries)


def _from_the_lemma(sequent: Sequent) -> Restating:
    """Each variable of the lemma's trace has the latest value that its name has taken."""
    traced, latest = sequent.world.traced, {each.name: each.value for each in sequent.taken}
    own = {
        name: next(t.value for t in sequent.taken if t.name == name)
        for name in as_declared(traced.claim.domains)
    }
    own |= {name: latest[name] for name, domain in traced.claim.domains.items() if domain.whole}
    again = restating(traced, own)
    for variable in traced.variables.each.values():
        if variable.name not in traced.claim.domains and variable.written in latest:
            value = latest[variable.written]
            axes = sizes_of({"": variable.domain}, {"": value})
            again = again.within(
                variable, value, {s: axes[s] for s in variable.new_sizes if s in axes}
            )
    return again


def hint(sequent: Sequent, place: int) -> list[Entry]:
    return _from_the_lemma(sequent).step(sequent.world.traced.hints[place])


class _Builder:
    def __init__(self, sequent: Sequent, target: Variable | None) -> None:
        self._sequent, self._target = sequent, target

    def __call__(self, data: Any) -> Any:
        kind, *arguments = data
        if kind in _OF_VALUES:
            return _OF_VALUES[kind](*map(self, arguments))
        match kind, arguments:
            case "in play", [place]:
                return in_play(self._sequent)[place]
            case "given", [place]:
                _, value = self._sequent.world.traced.variables.witnesses[place]
                return _from_the_lemma(self._sequent).value(value)
            case "base", [place]:
                return powers_in(self._sequent)[place].base
            case "exponent", [place]:
                return powers_in(self._sequent)[place].exponent.term
            case "numbers", [numbers]:
                return _constant(numbers)
            case "first", []:
                return 0
            case "place", [int(place)]:
                return place
            case "size", [table, place]:
                return as_term(self(table).axes[place].size)
            case "constant", [number]:
                entry = self(number)
                return tabulated(self._axes(fixed_axis(1)), lambda *_: entry)
            case "uniform", []:
                return self._uniform()
            case "identity", []:
                known = [axis for axis in self._axes(None) if axis is not None]
                return tabulated(self._axes(known[0]), lambda x, y: as_term(where(x == y, 1, 0)))
        raise Unfit(f"there is no witness of the kind {kind!r:.40}")

    def _axes(self, for_a_new_size: Any) -> list[Any]:
        assert self._target
        new, axes = self._target.new_sizes, self._target.domain.axes
        return [for_a_new_size if axis.factors[0] in new else axis for axis in axes]

    def _uniform(self) -> Any:
        assert self._target
        kind, axes = self._target.domain.kind, self._axes(fixed_axis(1))
        if kind is Prior:
            return Prior.uniform(axes[0])
        count: Any = 1
        for axis in axes[-1:] if kind is Channel else axes:
            count = count * axis.size
        share = as_term(1 / count)
        return tabulated(axes, lambda *_: share)


def _constant(numbers: Any) -> Any:
    if isinstance(numbers, list):
        return Cells(map(_constant, numbers))
    return as_term(Fraction(read_number(numbers)))


def _indicator(condition: Any) -> Term:
    return as_term(where(condition, 1, 0))


def _above(p: Any, q: Any, factor: Any) -> Any:
    """The event that p exceeds that multiple of q."""
    return Vector._trusted(tabulated(p.axes, lambda x: _indicator(p[x] > factor * q[x])))


def _best_response(table: Any, gain: Any = None) -> Any:
    """The map from each column to the row that is largest in it, or to the action of most gain."""
    columns = table.columns
    choices, outcomes = (table if gain is None else gain).axes[0], table.axes[1]

    def row(y: Any) -> Any:
        best = argmax_over(
            choices, lambda w: table[w, y] if gain is None else dot(columns[y], gain[w])
        )
        return tabulated([choices], lambda w: _indicator(best == w))

    return Channel._trusted(tabulated([outcomes], row))


def _point(axis_of: Any, index: Any) -> Any:
    axis: Axis = axis_of.axes[0]
    return tabulated([axis], lambda x: _indicator(index == x))


_OF_VALUES: dict[str, Callable[..., Any]] = {
    "cascade": cascade,
    "pushforward": pushforward,
    "joint": Joint.from_channel,
    "rows": lambda joint: joint.prior,
    "columns": lambda joint: joint.T.prior,
    "row": lambda table, index: table[index],
    "argmax": lambda row: argmax_over(row.axes[0], row.__getitem__),
    "argmin": lambda row: argmax_over(row.axes[0], lambda x: -row[x]),
    "largest": lambda table: max_over(table.axes, lambda *at: table[at]),
    "smallest": lambda table: min_over(table.axes, lambda *at: table[at]),
    "above": _above,
    "best": _best_response,
    "point": _point,
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: ratio(a, b, 0) if b.degree else a / b,
    "abs": abs,
    "if above": lambda a, low, otherwise: where(a > low, a, otherwise),
    "max": maximum,
    "min": minimum,
    "capacity": capacity,
    "log": log,
    "sqrt": sqrt,
}
