"""The steps that could go before one obligation, so that no logarithm is left to understand.

Each inequality with logarithms gives way to a stronger one without. The obligation, so changed, is
shown first, and then yields the obligation itself by the laws.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import (
    Monomial,
    Number,
    Polynomial,
    Rejected,
    add,
    multiply,
    subtract,
)
from qifproof.checker.sums import factors_in, summed
from qifproof.logic.operators import BINDERS
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import OBLIGATIONS
from qifproof.provers.general.matching import as_sum
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.logarithms.bounds import Bounds, LawData, cleared
from qifproof.provers.logarithms.probing import Probe, Truths
from qifproof.provers.logarithms.standing import matching_laws, means
from qifproof.provers.logarithms.terms import Terms, Variables

_MOST_PLANS, _MOST_TRIED = 5, 12


class Gap(NamedTuple):
    """The node `stated`: under the binders `around`, a polynomial is at least 0, or above it."""

    stated: int
    terms: frozenset[tuple[Monomial, Number]]
    strict: bool
    around: Variables

    @property
    def polynomial(self) -> Polynomial:
        return dict(sorted(self.terms))


class Stronger(NamedTuple):
    """A condition that implies a gap's, given the `laws`."""

    condition: int
    laws: list[LawData]


class Planner:
    """For one step of the statement."""

    def __init__(self, terms: Terms, probe: Probe, step: int) -> None:
        self._terms, self._probe, self._step, self._add = terms, probe, step, terms.table.add
        self._goal = terms.statement.steps[step].condition
        earlier = terms.statement.steps[:step]
        self._premises = [s.condition for s in earlier if probe.has_log(s.condition)]
        self._assumed = [s.condition for s in earlier if s.kind not in (*OBLIGATIONS, "use")]
        self._variables: dict[tuple[int, Variables], Variables] = {}
        self._options: dict[Gap, tuple[list[Stronger], Iterator[Stronger]]] = {}

    def plans(self) -> Iterator[list[LawData]]:
        """The likeliest first. There is at least one, which may be to add nothing."""
        by_laws = itertools.islice(self._plans(), _MOST_PLANS)
        is_last = self._step == len(self._terms.statement.steps) - 1
        if not (is_last and self._logs([self._goal]) <= self._logs(self._premises)):
            yield from itertools.islice(by_laws, 1)
        yield from filter(None, [means(self._terms, self._probe, self._step)])
        yield []
        yield from by_laws
        yield from matching_laws(self._terms, self._probe, self._step)

    def _logs(self, conditions: Sequence[int]) -> set[int]:
        gaps = self._gaps(self._add("and", *conditions))
        factors = factors_in(gap.polynomial for gap in gaps)
        return {f[0] for f in factors if self._terms.symbol(f[0]).kind == "log"}

    def _plans(self) -> Iterator[list[LawData]]:
        targets = [self._goal] if self._probe.has_log(self._goal) else []
        assumed = list(filter(self._probe.has_log, self._assumed))
        if assumed and not self._probe.holds(self._goal)[self._loosely].all():
            targets.append(self._add("or", *(self._add("not", c) for c in assumed), self._goal))
        seen = []
        for target in targets:
            given = self._given if target == self._goal else self._loosely
            for rank in range(_MOST_TRIED):
                laws: list[LawData] = []
                changed = self._changed(target, True, (), self._taking(rank, laws))
                if (plan := [*laws, {"show": changed}]) in seen:
                    break
                seen.append(plan)
                if changed != target and self._probe.holds(changed)[given].all():
                    yield plan

    @cached_property
    def _given(self) -> Truths:
        return self._probe.given(self._step)

    @cached_property
    def _loosely(self) -> Truths:
        return self._probe.given(self._step, logs=False)

    def _taking(self, rank: int, laws: list[LawData]) -> Callable[[Gap], int]:
        def take(gap: Gap) -> int:
            if gap not in self._options:
                self._options[gap] = [], self._ranked(gap)
            known, further = self._options[gap]
            known += itertools.islice(further, max(0, rank + 1 - len(known)))
            if not known:
                return gap.stated
            condition, own = known[min(rank, len(known) - 1)]
            laws.extend(law for law in own if law not in laws)
            return condition

        return take

    def _gaps(self, condition: int) -> list[Gap]:
        found: list[Gap] = []

        def note(gap: Gap) -> int:
            found.append(gap)
            return gap.stated

        self._changed(condition, True, (), note)
        return found

    def _changed(
        self, node: int, truth: bool, around: Variables, take: Callable[[Gap], int]
    ) -> int:
        """That the condition has this truth value, with what `take` gives for each inequality."""
        op, args, axis = self._terms.table.nodes[node]
        if not self._probe.has_log(node) or op == "same":
            return node if truth else self._add("not", node)
        if op == "not":
            return self._changed(args[0], not truth, around, take)
        op = op if truth else _DUALS.get(op, op)
        if op in ("and", "or"):
            return self._joined(op, [self._changed(arg, truth, around, take) for arg in args])
        if op in BINDERS:
            inner = self._variables.setdefault(
                (node, around), (*around, self._terms.variable(axis))
            )
            return self._add(op, self._changed(args[0], truth, inner, take), value=axis)
        if op == "eq":
            sides = [
                self._opened(self._gap(a, b, not truth, around), take)
                for a, b in (args, args[::-1])
            ]
            return self._joined("and" if truth else "or", sides)
        left, right = args if truth else args[::-1]
        return self._opened(self._gap(left, right, (op == "lt") == truth, around), take)

    def _gap(self, left: int, right: int, strict: bool, around: Variables) -> Gap:
        low, high = (self._terms.polynomial(side, around) for side in (left, right))
        stated = self._add("lt" if strict else "le", left, right)
        return Gap(stated, frozenset(subtract(high, low).items()), strict, around)

    def _opened(self, gap: Gap, take: Callable[[Gap], int]) -> int:
        """A maximum, minimum or root of logarithms gives way to conditions on its arguments."""
        terms, whole = self._terms, gap.polynomial

        def holds(polynomial: Polynomial) -> int:
            sides = terms.number(0), terms.node(polynomial, gap.around)
            stated = self._add("lt" if gap.strict else "le", *sides)
            part = gap._replace(stated=stated, terms=frozenset(polynomial.items()))
            return self._opened(part, take) if terms.has_log(polynomial) else stated

        for monomial, c in whole.items():
            (over, factors), kinds = as_sum(monomial), terms.kinds_in(monomial)
            if not over and kinds in (["max"], ["min"], ["sqrt"]) and terms.has_log({monomial: c}):
                rest, arguments = subtract(whole, {monomial: c}), terms.arguments(factors[0])
                if kinds != ["sqrt"]:
                    each = [holds(add([rest, scaled(argument, c)])) for argument in arguments]
                    return self._joined("or" if (c > 0) == (kinds == ["max"]) else "and", each)
                excess = subtract(scaled(arguments[0], c * c), multiply([rest, rest]))
                parts = [excess] if c > 0 else [rest, scaled(excess, -1)]
                return self._joined("and", list(map(holds, parts)))
        return take(gap)

    def _joined(self, op: str, parts: Sequence[int]) -> int:
        needed = [part for part in dict.fromkeys(parts) if part != self._add(op)]
        return self._terms.joined(op, needed)

    def _ranked(self, gap: Gap) -> Iterator[Stronger]:
        """Those that hold at each sample at which the gap does, if there are such."""
        stated, table = gap.stated, self._terms.table
        axes = [variable[1] for variable in gap.around]
        with suppress(Rejected, Undecided):
            if is_true_of_constants(table.nodes, stated):
                yield Stronger(self._add("and"), [{"enclosure": stated}])
                return
        somewhere = self._probe.holds(table.under("for_some", axes, stated))
        if len(somewhere) and not somewhere[self._loosely].any():
            yield Stronger(self._add("or"), [])
        lossy, found = [], False
        for option in self._stronger(gap):
            kept = table.under(
                "for_all", axes, self._add("or", self._add("not", stated), option[0])
            )
            if self._probe.holds(kept)[self._given].all():
                found = True
                yield option
            else:
                lossy.append(option)
        yield from () if found else lossy

    def _stronger(self, gap: Gap) -> Iterator[Stronger]:
        terms, zero = self._terms, self._terms.number(0)
        polynomial, divisors = cleared(terms, gap.polynomial)
        signs = []
        for divisor in map(terms.node, divisors):
            positive = self._probe.holds(self._add("lt", zero, divisor))[self._given].all()
            signs.append(self._add("lt", *(zero, divisor)[:: 1 if positive else -1]))
            polynomial = scaled(polynomial, 1 if positive else -1)
        rules = terms.rules_before(self._step)
        bounds = Bounds(terms, rules, self._probe, self._given, gap.around)
        for rest, premises in self._less_premises(polynomial):
            for laws, lower, unless in bounds.estimates(rest):
                weak, strong = self._add("le", zero, lower), self._add("lt", zero, lower)
                sides = [*signs, *premises]
                if not gap.strict:
                    yield Stronger(self._joined("and", [weak, *sides]), laws)
                    continue
                yield Stronger(self._joined("and", [strong, *sides]), laws)
                if unless:
                    apart = self._joined("or", [self._add("not", each) for each in unless])
                    strict = [law | {"strict": True} for law in laws]
                    yield Stronger(self._joined("and", [weak, apart, *sides]), strict)

    def _less_premises(self, polynomial: Polynomial) -> list[tuple[Polynomial, list[int]]]:
        """It less the multiples of earlier inequalities that cancel a logarithm; then it alone."""
        rest, used = polynomial, list[int]()
        for gap in self._gaps(self._add("and", *reversed(self._premises))):
            stated = self._terms.table.under("for_all", [v[1] for v in gap.around], gap.stated)
            if self._probe.holds(stated)[self._given].all():
                known, _ = cleared(self._terms, summed(gap.polynomial, gap.around))
                shared = (m for m in known if m in rest and "log" in self._terms.kinds_in(m))
                if (m := next(shared, None)) and (times := Fraction(rest[m]) / known[m]) > 0:
                    rest = subtract(rest, scaled(known, times))
                    used.append(stated)
        return [(rest, used)] * bool(used) + [(polynomial, [])]


_DUALS = {"and": "or", "or": "and", "for_all": "for_some", "for_some": "for_all"}
