"""The bounds on an unknown that may be close enough on a cell, as far as floats can tell.

Each is a law whose call matches the unknown. The law's other variables are its centre: they take
rational points of the cell, and the arguments of the other calls in the polynomial.
"""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from qifproof.checker.citing import statement_of_law
from qifproof.checker.facts import Fact, Junction, Sign
from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import Rejected
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.record import Law
from qifproof.logic.instances import instance
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Step
from qifproof.provers.intervals.derivations import keys_added_by
from qifproof.provers.intervals.estimates import CellEstimates, Estimates, Values
from qifproof.provers.intervals.laws import Reading, comparisons_in, readings_for
from qifproof.provers.intervals.terms import Terms
from qifproof.provers.logarithms.bounds import LawData

_EXACT_AT = (0, 1)  # the arguments at which a function may have a rational value
_DIGITS = (2, 4, 7, 11)  # of an enclosure
_MOST_CENTRES, _MOST_BINDINGS, _LARGEST_CENTRE, _LARGEST_DENOMINATOR = 4, 40, 1e9, 1000
_WORK_TO_MATCH, _WORK_TO_CITE, _WORK_TO_ENCLOSE = 10, 60, 600


class Source(NamedTuple):
    """A comparison, which is part of a fact that the proof may cite."""

    sign: Sign
    fact: Fact


class Instance(NamedTuple):
    """The `comparison`-th of a law's result, at these nodes."""

    law: Law
    arguments: tuple[int, ...]
    comparison: int


class Enclosure(NamedTuple):
    """value ≤ constant, or ≥ if `side` is −1. If that is 0, the constant is value·times."""

    constant: int
    side: int
    value: Fraction
    times: int | None = None


class Candidate(NamedTuple):
    """lead·unknown + offset ≥ 0, or > 0, or = 0. It brings in so many `new` calls that vary."""

    origin: Instance | Enclosure | Source
    relation: str
    lead: Values
    offset: Values
    new: int
    size: int


class Sources:
    """The facts that laws and enclosures give. `entries` says how a certificate gets each."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self.entries = terms, dict[object, LawData]()
        self._found: dict[object, Source | None] = {}

    def of(self, origin: Instance | Enclosure | Source) -> Source | None:
        if isinstance(origin, Source):
            return origin
        key = (origin.law.name, *origin[1:]) if isinstance(origin, Instance) else origin
        if key not in self._found:
            is_a_law = isinstance(origin, Instance)
            self._found[key] = self._cited(origin) if is_a_law else self._enclosed(origin)
        return self._found[key]

    def _cited(self, origin: Instance) -> Source:
        terms, (law, arguments, comparison) = self._terms, origin
        theorem = statement_of_law(law.name)
        terms.work.spend(_WORK_TO_CITE * len(theorem.nodes))
        whole = instance(terms.table, (), Step("use", 0, theorem, arguments))
        terms.catch_up()
        entry: LawData = {"cite": law.name, "at": list(arguments)}
        fact = result = terms.holds[whole]
        if law.premise is not None:
            entry["conditional"] = True
            assert isinstance(fact, Junction)
            _, result = fact.parts
        self.entries |= dict.fromkeys(keys_added_by(fact), entry)
        return Source([sign for sign, _ in comparisons_in(result)][comparison], fact)

    def _enclosed(self, origin: Enclosure) -> Source | None:
        terms, (constant, side, value, times) = self._terms, origin
        terms.work.spend(_WORK_TO_ENCLOSE)
        number = terms.node("const", value=value)
        if times is not None:
            number = terms.node("mul", number, times)
        ordered = (number, constant) if side > 0 else (constant, number)
        condition = terms.node("lt" if side else "eq", *ordered)
        with suppress(Rejected, Undecided):
            sign = terms.holds[condition]
            if isinstance(sign, Sign) and is_true_of_constants(terms.table.nodes, condition):
                self.entries |= dict.fromkeys(keys_added_by(sign), {"enclosure": condition})
                return Source(sign, sign)
        return None


class Bounds:
    """Those on one cell. `at_corners` has the terms at its vertices and in its middle."""

    def __init__(self, terms: Terms, estimates: CellEstimates, at_corners: CellEstimates) -> None:
        self._terms, self._estimates, self._at_corners = terms, estimates, at_corners
        self._found: dict[object, list[Candidate]] = {}

    def on(self, unknown: int, beside: Sequence[int]) -> list[Candidate]:
        """`beside` are the other unknowns of the polynomial that has this one."""
        terms = self._terms
        calls = tuple(
            u for u in beside if terms.op(u) in PRIMITIVES and unknown not in terms.within(u)
        )
        if (unknown, calls) not in self._found:
            self._found[unknown, calls] = list(self._candidates(unknown, calls))
        return self._found[unknown, calls]

    def _candidates(self, unknown: int, calls: Sequence[int]) -> Iterator[Candidate]:
        is_constant = self._terms.is_constant(unknown)
        if is_constant:
            yield from self._enclosures(unknown, calls)
        for reading in readings_for(self._terms.op(unknown)):
            if not is_constant or reading.relation == "=":
                for each in self._instances(reading, unknown, calls):
                    if not (is_constant and each.new):
                        yield each

    def _enclosures(self, constant: int, calls: Sequence[int]) -> Iterator[Candidate]:
        """It may be rational, or a rational multiple of another constant."""
        estimates, values = self._estimates, self._estimates.unknown(constant)
        value, one = float(values[:, 0].mean()), estimates.number(1.0)
        if not math.isfinite(value):
            return
        for other in None, *filter(self._terms.is_constant, calls):
            times = 1.0 if other is None else float(estimates.unknown(other)[:, 0].mean())
            if abs(times) > 1e-9 and (ratio := _as_a_fraction(value / times)) is not None:
                yield Candidate(Enclosure(constant, 0, ratio, other), "=", one, -values, 0, 0)
        for digits, side in itertools.product(_DIGITS if value else (), (1, -1)):
            unit = Fraction(10) ** (math.floor(math.log10(abs(value))) + 1 - digits)
            near = side * math.floor(side * Fraction(value) / unit - Fraction(1, 100)) * unit
            offset = estimates.number(-side * float(near))
            yield Candidate(Enclosure(constant, side, near), ">", side * one, offset, 0, digits)

    def _instances(
        self, reading: Reading, unknown: int, calls: Sequence[int]
    ) -> Iterator[Candidate]:
        terms, matched = self._terms, dict[int, int]()
        terms.work.spend(_WORK_TO_MATCH)
        if not self._match(reading, reading.call, unknown, matched):
            return
        free = [v for v in range(reading.law.arity) if v not in matched]
        choices = [self._choices(reading, v, unknown, calls, alone=len(free) == 1) for v in free]
        chosen = itertools.islice(itertools.product(*choices), _MOST_BINDINGS)
        counted = {}
        for binding in (matched | dict(zip(free, each, strict=True)) for each in chosen):
            arguments = tuple(binding[variable] for variable in range(reading.law.arity))
            if (new := self._new_calls(reading, arguments, unknown, calls)) is not None:
                counted[arguments] = new
        if not counted:
            return
        columns = zip(*counted, strict=True)
        values = {v: np.stack([self._value(n) for n in nodes]) for v, nodes in enumerate(columns)}
        translation, samples = reading.translation, self._estimates.samples
        law = Estimates(translation, translation.statement.nodes, values, samples, terms.work)
        applies = np.ones((len(counted), samples), dtype=bool)
        for fact in reading.excluded:
            applies &= ~law.surely(fact)
        if not (applies := applies.all(axis=-1)).any():
            return
        shape = values[0].shape
        lead = np.broadcast_to(law.polynomial(reading.lead), shape)
        offset = np.broadcast_to(law.polynomial(reading.offset), shape)
        for k, (arguments, (varying, constants)) in enumerate(counted.items()):
            if applies[k]:
                origin = Instance(reading.law, arguments, reading.comparison)
                size = len(reading.offset) + len(reading.lead) + 8 * constants
                yield Candidate(origin, reading.relation, lead[k], offset[k], varying, size)

    def _value(self, node: int) -> Values:
        if (node,) not in self._found:
            self._found[(node,)] = self._estimates.node(node)
        return self._found[(node,)]

    def _match(self, reading: Reading, pattern: int, node: int, binding: dict[int, int]) -> bool:
        op, args, value = reading.translation.statement.nodes[pattern]
        if op == "var":
            return binding.setdefault(int(value), node) == node
        own = self._terms.table.nodes[node]
        if (own.op, len(own.args), own.value) != (op, len(args), value):
            return False
        pairs = zip(args, own.args, strict=True)
        return all(self._match(reading, *pair, binding) for pair in pairs)

    def _choices(
        self, reading: Reading, variable: int, unknown: int, calls: Sequence[int], *, alone: bool
    ) -> list[int]:
        """For a variable that the unknown does not settle. If it is `alone`, any centre may do."""
        terms, nodes, found = self._terms, reading.translation.statement.nodes, []
        for op, args, _ in (nodes[call] for call in reading.other_calls):
            for place in (k for k, argument in enumerate(args) if argument == variable):
                found += [terms.arguments(call)[place] for call in calls if terms.op(call) == op]
                if alone and reading.relation != "=" and op == terms.op(unknown):
                    found += self._centres(terms.arguments(unknown)[place])
                    found += [call for call in calls if terms.op(call) != op]
        return list(dict.fromkeys(found))

    def _centres(self, argument: int) -> list[int]:
        """Simple numbers near the argument's values at the corners and in the middle."""
        values = self._at_corners.node(argument).mean(axis=0)
        usable = (float(value) for value in values if abs(value) < _LARGEST_CENTRE)
        near = list(dict.fromkeys(map(_simple, usable)))[:_MOST_CENTRES]
        return [self._terms.node("const", value=each) for each in (*_EXACT_AT, *near)]

    def _new_calls(
        self, reading: Reading, arguments: Sequence[int], unknown: int, calls: Sequence[int]
    ) -> tuple[int, int] | None:
        """How many of them vary, and how many are irrational constants. None if it is circular."""
        terms, nodes, varying, constants = self._terms, reading.translation.statement.nodes, 0, 0

        def built(pattern: int) -> int:
            op, args, value = nodes[pattern]
            if op == "var":
                return arguments[int(value)]
            return terms.node(op, *map(built, args), value=value)

        for call in reading.other_calls:
            [(own,)] = terms.value[built(call)]
            if own == unknown:
                return None
            if own in calls or own in terms.within(unknown):
                continue
            if not terms.is_constant(own) or terms.is_constant(unknown):
                varying += not _has_exact_argument(terms, own)
            else:
                constants += not _has_exact_argument(terms, own)
        return varying, constants


def _has_exact_argument(terms: Terms, call: int) -> bool:
    first: Mapping[tuple[int, ...], object] = terms.value[terms.arguments(call)[0]]
    least = PRIMITIVES[terms.op(call)].least
    return first == ({} if least is None else {(): 1})


def _as_a_fraction(value: float) -> Fraction | None:
    if not abs(value) < _LARGEST_CENTRE:
        return None
    near = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    return near if abs(near - value) < 1e-11 else None


def _simple(value: float) -> Fraction:
    """The number itself if it is a simple fraction, and otherwise one with two digits."""
    exact = _as_a_fraction(value)
    return Fraction(f"{value:.2g}") if exact is None else exact
