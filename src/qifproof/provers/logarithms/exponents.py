"""The laws of exponents, which bring powers and exponentials to a normal form.

Each power is split into powers of the factors of its base. The exponents of one base then obey
linear relations with whole coefficients, such as a + (1 − a) = 1. Each gives an equation between
two products of its powers. None of these laws needs a case for a base that is 0.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from qifproof.logic.functions import LAWS
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.standing import Occurrence, citation, occurrences_up_to
from qifproof.provers.logarithms.terms import Terms

_LARGEST_COEFFICIENT, _MOST_LAWS, _TOLERANCE = 12, 60, 1e-8
Axes = tuple[int, ...]


class Exponents:
    """The `laws` for the powers and exponentials up to one step, and the `calls` they add."""

    def __init__(self, terms: Terms, probe: Probe, step: int) -> None:
        self._terms, self._probe, self._given = terms, probe, probe.given(step)
        self._nodes, self._add = terms.table.nodes, terms.table.add
        self.laws: list[LawData] = []
        self.calls: list[Occurrence] = []
        # The exponents of each base. That of an exponential is None.
        self._of = defaultdict[tuple[int | None, Axes], dict[int, None]](dict)
        found = occurrences_up_to(terms, step) if self._given.any() else []
        has_powers = any(self._nodes[node].op in ("power", "exp") for node, _ in found)
        for node, axes in found:
            op, args, _ = self._nodes[node]
            if op == "power":
                self._split(args[0], args[1], axes)
            elif op == "exp":
                self._of[None, axes][args[0]] = None
            elif op == "log" and (has_powers or not terms.statement.sizes):
                self._under_a_logarithm(args[0], axes)
        for (base, axes), exponents in self._of.items():
            self._relate(base, [e for e in exponents if not terms.table.reach[e]], axes)
        del self.laws[_MOST_LAWS:]

    def _cite(self, name: str, arguments: Sequence[int], axes: Axes) -> bool:
        """Unless the samples are against its premise."""
        law, table = LAWS[name], self._terms.table
        axes = axes[len(axes) - max(table.reach[node] for node in arguments) :]
        entry = citation(law, arguments, axes)
        if law.premise is not None:
            premise = table.under("for_all", axes, law.premise.built(self._add, arguments))
            holds = self._probe.holds(premise)[self._given]
            if not holds.all():
                # The laws that fail at 0 are cited by cases.
                is_partial = name.startswith("log") or name == "power_zero"
                if not (is_partial and holds.any() and not self._terms.statement.sizes):
                    return False
                entry["conditional"] = True
        if entry not in self.laws:
            self.laws.append(entry)
        return True

    def _product(self, one: int, other: int) -> int:
        return self._add("mul", one, other)

    def _split(self, base: int, exponent: int, axes: Axes) -> None:
        (op, args, _), number = self._nodes[base], self._terms.number
        axes = axes[len(axes) - max(self._terms.table.reach[n] for n in (base, exponent)) :]
        parts: Iterable[tuple[int, int]] = ()
        if op == "mul" and len(args) > 1:
            rest = self._terms.joined("mul", args[1:])
            if self._cite("power_of_product", [args[0], rest, base, exponent], axes):
                parts = (args[0], exponent), (rest, exponent)
        elif op in ("div", "ratio"):
            if self._cite("power_of_quotient", [*args[:2], base, exponent], axes):
                parts = (args[0], exponent), (args[1], self._product(number(-1), exponent))
        elif op == "power" and self._cite("power_of_power", [*args, exponent], axes):
            parts = [(args[0], self._product(args[1], exponent))]
        elif op == "exp" and self._cite("power_of_exp", [args[0], exponent], axes):
            self._of[None, axes][self._product(args[0], exponent)] = None
            return
        for part in parts:
            self._split(*part, axes)
        if not parts and not self._cite("power_of_one", [base, exponent], axes):
            same = self._equal_base(base, axes)
            if same != base:
                self._cite("power_of_equals", [base, exponent, same, exponent], axes)
            self._of[same, axes][exponent] = None
            self.calls.append(Occurrence(self._add("power", same, exponent), axes))

    def _equal_base(self, base: int, axes: Axes) -> int:
        def agrees(other: int) -> bool:
            equal = self._terms.table.under("for_all", axes, self._add("eq", base, other))
            return bool(self._probe.holds(equal)[self._given].all())

        others = (other for other, its in self._of if other is not None and its == axes)
        return next(filter(agrees, others), base)

    def _under_a_logarithm(self, argument: int, axes: Axes) -> None:
        (op, args, _), parts = self._nodes[argument], list[int]()
        if op in ("power", "exp", "sqrt"):
            name = "log_of_root" if op == "sqrt" else f"log_of_{op}"
            parts = list(args[:1]) if self._cite(name, args, axes) and op != "exp" else []
        elif op == "mul" and len(args) > 1:
            factors = [args[0], self._terms.joined("mul", args[1:])]
            parts = factors if self._cite("log_of_product", [*factors, argument], axes) else []
        elif op in ("div", "ratio"):
            top, bottom = args[:2]
            parts = (
                [top, bottom] if self._cite("log_of_product", [bottom, argument, top], axes) else []
            )
        for part in parts:
            self.calls.append(Occurrence(self._add("log", part), axes))
            self._under_a_logarithm(part, axes)

    def _relate(self, base: int | None, exponents: Sequence[int], axes: Axes) -> None:
        """Each exponent that is a rational combination of earlier ones gives one equation."""
        one = self._terms.number(1)
        if base is not None:
            exponents = list(dict.fromkeys([one, *exponents]))
        left = list(exponents)
        for exponent in exponents[::-1]:
            others = [other for other in left if other != exponent]
            if (base is None or exponent != one) and self._as_a_sum(base, exponent, others, axes):
                left = others
        basis: list[int] = []
        for exponent in left:
            weights = self._combination(exponent, basis)
            if weights is None:
                basis.append(exponent)
                continue
            times = lcm(*(weight.denominator for weight in weights))
            counts = [(exponent, times)]
            counts += ((each, -int(w * times)) for each, w in zip(basis, weights, strict=True))
            if max(abs(count) for _, count in counts) <= _LARGEST_COEFFICIENT:
                above, below = ([e for e, n in counts for _ in range(side * n)] for side in (1, -1))
                self._equate(base, above, below, axes)

    def _as_a_sum(self, base: int | None, exponent: int, others: Sequence[int], axes: Axes) -> bool:
        """If it is the sum of two others, its power is their product, which is simplest."""
        values = {n: self._probe.values(n)[self._given] for n in (exponent, *others)}
        for pair in itertools.combinations_with_replacement(others, 2):
            if np.allclose(values[pair[0]] + values[pair[1]], values[exponent], rtol=_TOLERANCE):
                self._equate(base, list(pair), [exponent], axes)
                return True
        return False

    def _combination(self, exponent: int, basis: Sequence[int]) -> list[Fraction] | None:
        wanted, *columns = (self._probe.values(n)[self._given] for n in (exponent, *basis))
        matrix = np.reshape(columns, (len(basis), len(wanted))).T
        if not (np.isfinite(matrix).all() and np.isfinite(wanted).all()):
            return None
        solution = np.linalg.lstsq(matrix, wanted, rcond=None)[0]
        weights = [Fraction(w).limit_denominator(_LARGEST_COEFFICIENT) for w in solution]
        error = abs(matrix @ np.array(weights, float) - wanted) / (1 + abs(wanted))
        return weights if (error < _TOLERANCE).all() else None

    def _equate(self, base: int | None, left: list[int], right: list[int], axes: Axes) -> None:
        """The laws by which the product of the powers to the left is that to the right."""
        totals = [self._multiplied(base, side, axes) for side in (left, right)]
        if base is None:
            self._cite("exp_of_equals", totals, axes)
            return
        self._cite("power_of_equals", [base, totals[0], base, totals[1]], axes)
        if (one := self._terms.number(1)) in left + right:
            self._cite("power_one", [base, one], axes)
        if not right:
            self._cite("power_zero", [base, totals[1]], axes)

    def _multiplied(self, base: int | None, exponents: Sequence[int], axes: Axes) -> int:
        """Their sum, whose power is then known to be the product of theirs."""
        total, *others = exponents or [self._terms.number(0)]
        if not exponents and base is None:
            self._cite("exp_above_tangent", [total], axes)
        for exponent in others:
            arguments = [total, exponent, total := self._add("add", total, exponent)]
            if base is None:
                self._cite("exp_of_sum", arguments, axes)
            else:
                self._cite("power_to_a_sum", [base, *arguments], axes)
        return total

    def signs(self) -> Iterator[LawData]:
        """That each power that is left is not negative."""
        for node, axes in dict.fromkeys(self.calls):
            if (call := self._nodes[node]).op == "power":
                yield citation(LAWS["power_is_not_negative"], call.args, axes)
