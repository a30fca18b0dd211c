"""The laws that may bound a call on a cell, with their values at the samples.

One call in the law matches it. The law's other variables are its centre: they take rational points
of the cell, the arguments of the other calls in the polynomial, or those calls themselves.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from qifproof.logic.functions import PRIMITIVES
from qifproof.provers.intervals.cells import Cell
from qifproof.provers.intervals.estimates import (
    CellEstimates,
    Estimates,
    Values,
    as_a_fraction,
    spread_weights,
)
from qifproof.provers.intervals.laws import Reading, readings_for
from qifproof.provers.intervals.sources import Enclosure, Instance

_EXACT_AT = (0, 1)  # the arguments at which a function may have a simple value
_DIGITS = (2, 4, 7, 11)  # of an enclosure
_MOST_CENTRES, _MOST_BINDINGS, _LARGEST_CENTRE = 4, 40, 1e9
_SIMPLE_PARTS, _NEAR = 6, 2e-3  # the largest denominator of a simple value, and the tolerance
_FAR = 15  # the weight of a corner at infinity, in a point that may serve as a centre
_SIZE_OF_A_CONSTANT = 8  # in terms of a polynomial: it takes an enclosure to be rid of it
_WORK_TO_MATCH, _WORK_FOR_A_BINDING = 8, 15


class Candidate(NamedTuple):
    """lead·call + offset is ≥ 0, or = 0. It brings in so many `new` calls that are not constant.

    One that `is_relative` has another of the polynomial's calls.
    One that `is_for_growth` only passes to the same function at a root or a part of the argument.
    """

    origin: Instance | Enclosure
    lead: Values
    offset: Values
    size: int = 0
    new: int = 0
    is_relative: bool = False
    is_for_growth: bool = False


class _Binding(NamedTuple):
    """The arguments of a law, and how many calls they bring in that vary, and that do not."""

    arguments: tuple[int, ...]
    new: int
    constants: int
    is_relative: bool


class Bounds:
    """Those on one cell. The hypotheses have the `assumed` unknowns."""

    def __init__(self, cell: Cell, estimates: CellEstimates, assumed: Sequence[int]) -> None:
        self._terms, self._estimates, count = cell.terms, estimates, len(cell.corners)
        self._assumed = assumed
        self._spread = len(spread_weights(count))  # Any further samples lie in valleys.
        far_out = [1 if corner.vertex[0] else _FAR for corner in cell.corners]
        self._at_corners = CellEstimates(cell, np.vstack([np.eye(count), np.ones(count), far_out]))
        self._candidates: dict[tuple[object, ...], list[Candidate]] = {}
        self._bindings: dict[tuple[object, ...], list[_Binding]] = {}
        self._centres: dict[int, list[int]] = {}

    def is_singular(self, call: int) -> bool:
        """Whether it has no finite value at some corner."""
        return bool(np.isnan(self._at_corners.unknown(call)).any())

    def on(self, call: int, beside: Sequence[int], *, equations: bool, new: int) -> list[Candidate]:
        """The equations or else the inequalities. The polynomial's other unknowns are `beside`."""
        terms = self._terms
        calls = tuple(
            u for u in beside if terms.op(u) in PRIMITIVES and call not in terms.within(u)
        )
        if (key := (call, calls, equations, new)) not in self._candidates:
            found = list[Candidate]()
            is_constant = terms.is_constant(call)
            if is_constant and not new:
                found += self._multiples(call, calls) if equations else self._enclosures(call)
            if not is_constant or (equations and not new):
                for reading in readings_for(terms.op(call)):
                    if (reading.relation == "=") == equations:
                        bindings = self._bindings_of(reading, call, calls)
                        found += self._instances(reading, [b for b in bindings if b.new == new])
            self._candidates[key] = found
        return self._candidates[key]

    def _multiples(self, constant: int, calls: Sequence[int]) -> Iterator[Candidate]:
        """It may be a rational multiple of another constant, as log 4 is of log 2."""
        estimates = self._estimates
        for other in filter(self._terms.is_constant, calls):
            if (times := estimates.constant(other)) and (
                ratio := as_a_fraction(estimates.constant(constant) / times)
            ):
                offset = -estimates.unknown(constant)
                yield Candidate(Enclosure(constant, 0, ratio, other), estimates.number(1), offset)

    def _enclosures(self, constant: int) -> Iterator[Candidate]:
        number, value = self._estimates.number, self._estimates.constant(constant)
        for digits, side in itertools.product(_DIGITS if abs(value) > 0 else (), (1, -1)):
            unit = Fraction(10) ** (math.floor(math.log10(abs(value))) + 1 - digits)
            near = side * math.floor(side * Fraction(value) / unit - Fraction(1, 100)) * unit
            origin = Enclosure(constant, side, near)
            yield Candidate(origin, number(side), number(-side * float(near)), digits)

    def _instances(self, reading: Reading, bindings: Sequence[_Binding]) -> Iterator[Candidate]:
        """Those whose premises seem to hold throughout the cell."""
        if not bindings:
            return
        estimates, translation = self._estimates, reading.translation
        columns = zip(*(binding.arguments for binding in bindings), strict=True)
        values = {v: np.stack(list(map(estimates.node, nodes))) for v, nodes in enumerate(columns)}
        nodes = translation.statement.nodes
        law = Estimates(translation, nodes, values, estimates.samples, self._terms.spend)
        applies = np.ones(len(bindings), dtype=bool)
        for fact in reading.excluded:
            applies &= ~law.surely(fact, or_nearly=True).any(axis=-1)
        if not applies.any():
            return
        lead = np.broadcast_to(law.polynomial(reading.lead), values[0].shape)
        offset = np.broadcast_to(law.polynomial(reading.offset), values[0].shape)
        for k, (arguments, new, constants, is_relative) in enumerate(bindings):
            if applies[k]:
                origin = Instance(reading.law.name, arguments, reading.comparison)
                size = len(reading.offset) + len(reading.lead) + _SIZE_OF_A_CONSTANT * constants
                is_for_growth = new > 0 and reading.is_for_growth
                yield Candidate(origin, lead[k], offset[k], size, new, is_relative, is_for_growth)

    def _bindings_of(self, reading: Reading, call: int, calls: Sequence[int]) -> list[_Binding]:
        if (key := (id(reading), call, calls)) not in self._bindings:
            chosen = itertools.islice(self._arguments(reading, call, calls), _MOST_BINDINGS)
            found = (self._binding(reading, each, call, calls) for each in dict.fromkeys(chosen))
            self._bindings[key] = list(filter(None, found))
        return self._bindings[key]

    def _arguments(
        self, reading: Reading, call: int, calls: Sequence[int]
    ) -> Iterator[tuple[int, ...]]:
        self._terms.spend(_WORK_TO_MATCH)
        matched, variables = dict[int, int](), range(reading.arity)
        if not self._match(reading, reading.call, call, matched):
            return
        is_alone = len(matched) == len(variables) - 1
        choices = [
            [matched[v]] if v in matched else self._choices(reading, v, call, calls, is_alone)
            for v in variables
        ]
        yield from itertools.product(*choices)
        if (defined := reading.defined) and defined[0] not in matched:
            variable, term = defined
            choices[variable] = [call]  # It only holds the place.
            for each in itertools.product(*choices):
                yield *each[:variable], self._built(reading, term, each), *each[variable + 1 :]

    def _built(self, reading: Reading, pattern: int, arguments: Sequence[int]) -> int:
        op, args, value = reading.translation.statement.nodes[pattern]
        if op == "var":
            return arguments[int(value)]
        parts = [self._built(reading, arg, arguments) for arg in args]
        return self._terms.node(op, *parts, value=value)

    def _match(self, reading: Reading, pattern: int, node: int, binding: dict[int, int]) -> bool:
        op, args, value = reading.translation.statement.nodes[pattern]
        if op == "var":
            return binding.setdefault(int(value), node) == node
        if op in PRIMITIVES and (unknown := self._terms.as_an_unknown(node)) is not None:
            node = unknown
        own = self._terms.table.nodes[node]
        if (own.op, len(own.args), own.value) != (op, len(args), value):
            return False
        pairs = zip(args, own.args, strict=True)
        return all(self._match(reading, *pair, binding) for pair in pairs)

    def _choices(
        self, reading: Reading, variable: int, call: int, calls: Sequence[int], is_alone: bool
    ) -> list[int]:
        """For a variable that the call does not settle. If it is the only one, it is a centre."""
        terms, nodes, found = self._terms, reading.translation.statement.nodes, []
        for op, args, _ in (nodes[other] for other in reading.other_calls):
            for place in (k for k, argument in enumerate(args) if argument == variable):
                found += [terms.arguments(other)[place] for other in calls if terms.op(other) == op]
                if is_alone and reading.relation != "=" and op == terms.op(call):
                    found += [
                        centre
                        for centre in self._centres_of(terms.arguments(call)[place])
                        if place or terms.value[centre] or PRIMITIVES[op].least is None
                    ]
                    found += self._other_centres(call, calls)
        return list(dict.fromkeys(found))

    def _other_centres(self, call: int, calls: Sequence[int]) -> list[int]:
        """Calls at which a law has its function, as log has at exp x.

        If its value seems simple where the claim is tightest, the inverse of that is one too. So
        x·log x ≥ −1/e gets the centre exp(−1).
        """
        terms, inner, found = self._terms, set[str](), []
        for reading in readings_for(terms.op(call)):
            nodes = reading.translation.statement.nodes
            if (op := nodes[nodes[reading.call].args[0]].op) in PRIMITIVES:
                inner.add(op)
                if not reading.other_calls and PRIMITIVES[op].arity == 1:
                    found += [terms.node(op, value) for value in self._simple_values(call)]
        near = (*calls, *sorted(terms.within(call)), *self._assumed)
        usable = (u for u in near if terms.op(u) in inner and call not in terms.closure([u]))
        return [*usable, *found]

    def _simple_values(self, call: int) -> list[int]:
        values = self._estimates.unknown(call)[0, self._spread :]
        usable = (float(value) for value in values[:1] if abs(value) < _LARGEST_CENTRE)
        pairs = ((value, Fraction(value).limit_denominator(_SIMPLE_PARTS)) for value in usable)
        simple = (near for value, near in pairs if near and abs(near - value) < _NEAR)
        return [self._terms.node("const", value=near) for near in simple]

    def _centres_of(self, argument: int) -> list[int]:
        """Simple numbers near the argument's values at the corners, in the middle and far out."""
        if argument not in self._centres:
            values = self._at_corners.node(argument)[0]
            usable = (float(value) for value in values if abs(value) < _LARGEST_CENTRE)
            near = list(dict.fromkeys(map(_simple, usable)))[:_MOST_CENTRES]
            numbers = [*map(Fraction, _EXACT_AT), *near]
            self._centres[argument] = [self._terms.node("const", value=each) for each in numbers]
        return self._centres[argument]

    def _binding(
        self, reading: Reading, arguments: tuple[int, ...], call: int, calls: Sequence[int]
    ) -> _Binding | None:
        """None if the law would bound the call by itself."""
        terms, new, constants = self._terms, 0, 0
        terms.spend(_WORK_FOR_A_BINDING)
        built = (self._built(reading, each, arguments) for each in reading.other_calls)
        others = list(map(terms.as_an_unknown, built))
        for other in others:
            if other is None or other == call:
                return None
            if other in calls or other in terms.within(call) or self._is_simple(other):
                continue
            if terms.is_constant(other) and not terms.is_constant(call):
                constants += 1
            else:
                new += 1
        is_relative = not set(others).isdisjoint(calls)
        # To divide by a new call is of no use.
        divisors = (
            other
            for u, other in zip(reading.other_calls, others, strict=True)
            if any(u in m for m in reading.lead)
        )
        if new and reading.relation == "=" and not set(divisors) <= set(calls):
            return None
        return _Binding(arguments, new, constants, is_relative)

    def _is_simple(self, call: int) -> bool:
        """Whether it is such as exp 0, log 1 or x¹."""
        terms = self._terms
        first, *others = (terms.value[argument] for argument in terms.arguments(call))
        neutral = {} if PRIMITIVES[terms.op(call)].least is None else {(): 1}
        return first == neutral or any(other in ({}, {(): 1}) for other in others)


def _simple(value: float) -> Fraction:
    """The number itself if it is a simple fraction, and otherwise one with two digits."""
    exact = as_a_fraction(value)
    return Fraction(f"{value:.2g}") if exact is None else exact
