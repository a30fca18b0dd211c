"""The ways to bound the logarithms of one inequality from below, by terms that have none."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mat, fmpq_poly

from qifproof.checker.gibbs import Bound, lower_bound
from qifproof.checker.polynomials import MAX_DEGREE, Polynomial, add, multiply, subtract
from qifproof.checker.sums import Term, applied, factors_in
from qifproof.logic.functions.root import root
from qifproof.provers.encoding import number_data
from qifproof.provers.general.matching import as_sum
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.cells import Cell, Cells, Weight
from qifproof.provers.logarithms.factors import Factors
from qifproof.provers.logarithms.probing import Probe, Truths
from qifproof.provers.logarithms.terms import Terms, Variables
from qifproof.provers.search.algebra import number

_ORDERS, _ORDERS_UNDER_A_SUM = (1, 2, 3, 4, 6, 9), 2
_MOST_CHOICES_OF_ROOTS = 40
LawData = dict[str, Any]


class Estimate(NamedTuple):
    """By the `laws`, the polynomial is at least `rest`; and above it, if one `unless` fails."""

    laws: list[LawData]
    rest: int
    unless: list[int]


class _Ratio(NamedTuple):
    """A cell as terms: the logarithm of (w / v) to the `power` has the weight w."""

    axes: list[int]
    w: int
    v: int
    logs: list[list[int]]
    at_least_1: bool
    power: int = 1


@cache
def bound_of_order(order: int) -> Bound:
    """Padé's approximant of x·log x at 1, which lies below it. Order 2 gives Pinsker."""
    degree = order - 1
    # x·log x = t + t²·Σ series[k]·tᵏ, where t = x − 1.
    series = [fmpq((-1) ** k, (k + 1) * (k + 2)) for k in range(2 * degree)]
    rows = [series[k - j] for k in range(degree, 2 * degree) for j in range(1, order)]
    sides = fmpq_mat(degree, 1, [-c for c in series[degree:]])
    bottom = fmpq_poly([1, *fmpq_mat(degree, degree, rows).solve(sides).entries()])
    top = fmpq_poly((fmpq_poly(series) * bottom).coeffs()[:degree])
    in_x = [part(fmpq_poly([-1, 1])) for part in (top, bottom)]
    whole = in_x[0].denom().lcm(in_x[1].denom())
    return Bound(*([number(c * whole) for c in part.coeffs()] for part in in_x))


class Bounds:
    """For a polynomial under the binders `around`. Only the samples `given` count."""

    def __init__(
        self, terms: Terms, rules: Rules, probe: Probe, given: Truths, around: Variables
    ) -> None:
        self._terms, self._rules, self._probe = terms, rules, probe
        self._given, self._around = given, around

    def estimates(self, polynomial: Polynomial) -> Iterator[Estimate]:
        """The simplest first. A logarithm of a constant may join a cell, or stay as it is."""
        ways, splits = [], [self._split(polynomial, constants) for constants in (True, False)]
        for logarithms in splits[: 1 + (splits[0] != splits[1])]:
            rest = self._terms.node(subtract(polynomial, add(logarithms.values())), self._around)
            if not any(map(self._rules.reduced, logarithms.values())):
                yield Estimate([], rest, [])
                continue
            for cells in Cells(self._terms, self._rules, logarithms, self._size).ways():
                if any(sum(map(abs, cell.exponents.values())) > MAX_DEGREE // 8 for cell in cells):
                    continue
                if (way := (rest, list(map(self._ratio, cells)))) not in ways:
                    ways.append(way)
                    if any(ratio.at_least_1 for ratio in way[1]):
                        dropped = [r._replace(v=r.w) if r.at_least_1 else r for r in way[1]]
                        yield self._estimate(rest, dropped, Bound())
                    yield self._estimate(*way, Bound())
                    if (rooted := list(map(self._rooted, cells, way[1]))) != way[1]:
                        yield self._estimate(rest, rooted, Bound())
        for order in _ORDERS[1 : _ORDERS_UNDER_A_SUM if self._terms.statement.sizes else None]:
            yield from (self._estimate(*way, bound_of_order(order)) for way in ways)

    def _split(self, polynomial: Polynomial, constants: bool) -> dict[int, Polynomial]:
        """The monomials that are linear in one logarithm, by its symbol."""
        found: dict[int, Polynomial] = {}
        for monomial, coefficient in polynomial.items():
            logs = [f for f in as_sum(monomial).factors if self._terms.symbol(f[0]).kind == "log"]
            varying = [log for log in logs if not self._is_constant(log)]
            if len(chosen := varying or logs * constants) == 1:
                found.setdefault(chosen[0][0], {})[monomial] = coefficient
        return found

    def _is_constant(self, log: Term) -> bool:
        return self._terms.symbol(log[0]).arguments[0].keys() <= {()}

    def _axes(self, variables: Variables) -> list[int]:
        return [variable[1] for variable in variables]

    def _always(self, over: Variables, op: str, left: int, right: int) -> bool:
        table = self._terms.table
        whole = table.under("for_all", self._axes(self._around + over), table.add(op, left, right))
        return bool(self._probe.holds(whole)[self._given].all())

    def _sign(self, over: Variables, polynomial: Polynomial) -> int | None:
        """The one that it has at every sample, if it is not 0 there."""
        node, zero = self._terms.node(polynomial, self._around + over), self._terms.number(0)
        likelier = 1 if max(polynomial.values()) > 0 else -1
        signs = (s for s in (likelier, -likelier) if self._always(over, "le", *(zero, node)[::s]))
        return next(signs, None)

    def _size(self, weight: Weight) -> float | None:
        if (sign := self._sign(*weight)) is None:
            return None
        variables = self._around + weight.over
        node = self._terms.node(weight.polynomial, variables)
        total = self._terms.table.under("sum_over", self._axes(variables), node)
        return sign * (1 + float(abs(self._probe.values(total)[self._given]).sum()))

    def _factors(self, cell: Cell, weights: int) -> Factors:
        """So many times its weight, over the product of its logarithms' arguments."""
        factors = Factors(self._terms, self._rules)
        factors.times(cell.weight.polynomial, weights)
        for log, exponent in cell.exponents.items():
            factors.times_argument(log, -exponent)
        return factors

    def _product(
        self, over: Variables, scale: Fraction, powers: Iterable[tuple[Polynomial, int]]
    ) -> tuple[Fraction, list[int]]:
        """A number, and factors that are not negative if the samples show how."""
        terms, parts = self._terms, list[int]()
        for factor, exponent in powers:
            sign = self._sign(over, factor) or 1
            node = terms.node(scaled(factor, sign), self._around + over)
            parts += [node if exponent > 0 else terms.reciprocal(node)] * abs(exponent)
            scale *= sign ** abs(exponent)
        return scale, parts

    def _joined(self, scale: Fraction, parts: list[int]) -> int:
        return self._terms.joined("mul", [self._terms.number(scale)] * (scale != 1) + parts)

    def _rooted(self, cell: Cell, ratio: _Ratio) -> _Ratio:
        """With √(w·v) for v, if roots of the statement give that: log x = 2·log √x."""
        over = cell.weight.over
        roots = list(self._terms.roots(self._around + over))
        choices = itertools.chain(*(itertools.combinations(roots, count) for count in (1, 2)))
        for chosen in itertools.islice(choices, _MOST_CHOICES_OF_ROOTS):
            factors = self._factors(cell, 2)
            for own in chosen:
                factors.times_argument(own, -1)
            scale, powers = root(factors.scale), list(factors.powers)
            if scale and isinstance(scale, Fraction) and not any(e % 2 for _, e in powers):
                halves = [(applied(own), 1) for own in chosen] + [(f, e // 2) for f, e in powers]
                v = self._joined(scale, self._product(over, scale, halves)[1])
                return ratio._replace(v=v, power=2)
        return ratio

    def _ratio(self, cell: Cell) -> _Ratio:
        terms, (over, weight), factors = self._terms, cell.weight, self._factors(cell, 1)
        variables = self._around + over
        v_parts = self._product(over, factors.scale, factors.powers)
        w, v = terms.node(weight, variables), self._joined(*v_parts)
        logs = [[e, terms.argument(log, variables)] for log, e in cell.exponents.items()]
        where_it_counts = terms.table.add("where", terms.table.add("le", w, terms.number(0)), w, v)
        return _Ratio(self._axes(over), w, v, logs, self._always(over, "le", where_it_counts, w))

    def _estimate(self, rest: int, ratios: Sequence[_Ratio], bound: Bound) -> Estimate:
        table, laws, addends, unless = self._terms.table, [], [rest], []
        for axes, w, v, logs, _, power in ratios:
            own = Bound() if w == v else bound
            further: LawData = {"for": self._axes(self._around), "sum": axes}
            further["bound"] = [list(map(number_data, part)) for part in own] if own.top else []
            further["power"] = power if power > 1 else None
            laws.append({"gibbs": [w, v], "logs": logs, **{k: v for k, v in further.items() if v}})
            if w != v:
                addends.append(table.under("sum_over", axes, lower_bound(table, w, v, own, power)))
                unless.append(table.under("for_all", axes, table.add("eq", w, v)))
        return Estimate(laws, self._terms.joined("add", addends), unless)


def cleared(terms: Terms, polynomial: Polynomial) -> tuple[Polynomial, list[Polynomial]]:
    """It times the divisors of its quotients of logarithms, such as log 2; and those divisors."""
    divisors = []
    while found := next(
        (
            (((), (factor,)), quotient)
            for factor in factors_in([polynomial])
            if len(factor) == 1
            and (quotient := terms.quotient(factor))
            and terms.has_log(*quotient)
        ),
        None,
    ):
        bottom, addends = found[1][1], []
        for monomial, coefficient in polynomial.items():
            # Quotients with one divisor are cleared together.
            rest, times = list(monomial), bottom
            for axes, own in monomial:
                other = not axes and len(own[0]) == 1 and terms.quotient(own[0])
                if other and other[1] == bottom and times is bottom:
                    rest.remove((axes, own))
                    times = other[0]
            addends.append(multiply([{tuple(rest): Fraction(coefficient)}, times]))
        polynomial = add(addends)
        divisors.append(bottom)
    return polynomial, divisors
