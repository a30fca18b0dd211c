"""Lower bounds without logarithms on a polynomial with them, by Gibbs's inequality in each cell."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mat, fmpq_poly

from qifproof.checker.gibbs import Bound, lower_bound
from qifproof.checker.polynomials import MAX_DEGREE, Polynomial, add, subtract
from qifproof.checker.sums import Term, applied, symbol_of
from qifproof.logic.functions.root import root
from qifproof.provers.encoding import number_data
from qifproof.provers.general.matching import as_sum
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.cells import Cell, Cells, Weight
from qifproof.provers.logarithms.factors import Factors
from qifproof.provers.logarithms.probing import Probe, Truths
from qifproof.provers.logarithms.terms import Terms, Variables, axes_of
from qifproof.provers.search.algebra import number

# The orders of Padé approximants to try after Gibbs's inequality itself, which is of order 1.
_HIGHER_ORDERS, _HIGHER_ORDERS_ON_NAMED_SIZES = (2, 3, 4, 6, 9), (2,)
_MOST_CHOICES_OF_ROOTS = 40
# With more factors in a ratio, a proof would soon pass the checker's limit on degrees.
_MOST_FACTORS = MAX_DEGREE // 8
LawData = dict[str, Any]


class LowerBound(NamedTuple):
    """By the `laws`, the polynomial is at least the `node`, and equal only if all `tight_if`."""

    laws: list[LawData]
    node: int
    tight_if: list[int]


class _Ratio(NamedTuple):
    """A cell as nodes: the sum over the `axes` of w·log((w / v) ** power).

    That logarithm is Σ exponent·log(argument), over the pairs in `logs`. The ratio is `at_least_1`
    if the samples suggest so.
    """

    axes: list[int]
    w: int
    v: int
    logs: list[list[int]]
    at_least_1: bool
    power: int = 1


class _Regrouped(NamedTuple):
    """A polynomial as the sum of its cells and of the node `rest`."""

    rest: int
    ratios: list[_Ratio]


class _Product(NamedTuple):
    scale: Fraction
    factors: list[int]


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
    t = fmpq_poly([-1, 1])
    top, bottom = top(t), bottom(t)
    common = top.denom().lcm(bottom.denom())
    return Bound(*([number(c * common) for c in part.coeffs()] for part in (top, bottom)))


class Bounds:
    """For a polynomial under the binders `around`. Only the samples `given` count.

    Where one of the conditions in `unless` holds, no bound is needed.
    """

    def __init__(
        self,
        terms: Terms,
        rules: Rules,
        probe: Probe,
        given: Truths,
        around: Variables,
        unless: Sequence[int],
    ) -> None:
        self._terms, self._rules, self._probe = terms, rules, probe
        self._given, self._around, self._unless = given, around, unless

    def lower_bounds(self, polynomial: Polynomial) -> Iterator[LowerBound]:
        """The simplest first."""
        seen: list[_Regrouped] = []
        for logarithms in self._choices_of_logarithms(polynomial):
            rest = self._terms.node(subtract(polynomial, add(logarithms.values())), self._around)
            if not any(map(self._rules.reduced, logarithms.values())):
                yield LowerBound([], rest, [])  # The logarithms cancel.
                continue
            for cells in Cells(self._terms, self._rules, logarithms, self._magnitude).groupings():
                if any(sum(map(abs, cell.exponents.values())) > _MOST_FACTORS for cell in cells):
                    continue
                regrouped = _Regrouped(rest, [self._ratio(cell) for cell in cells])
                if regrouped not in seen:
                    seen.append(regrouped)
                    yield from self._of_order_1(regrouped, cells)
        named = self._terms.statement.sizes
        for order in _HIGHER_ORDERS_ON_NAMED_SIZES if named else _HIGHER_ORDERS:
            for rest, ratios in seen:
                yield self._lower_bound(rest, ratios, bound_of_order(order))

    def _of_order_1(self, regrouped: _Regrouped, cells: Sequence[Cell]) -> Iterator[LowerBound]:
        """With 0 for the cells that are not negative; then by Gibbs in each; then with roots."""
        rest, ratios = regrouped
        if any(ratio.at_least_1 for ratio in ratios):
            dropped = [each._replace(v=each.w) if each.at_least_1 else each for each in ratios]
            yield self._lower_bound(rest, dropped, Bound())
        yield self._lower_bound(rest, ratios, Bound())
        with_roots = list(map(self._with_roots, cells, ratios))
        if with_roots != ratios:
            yield self._lower_bound(rest, with_roots, Bound())

    def _choices_of_logarithms(self, polynomial: Polynomial) -> list[dict[int, Polynomial]]:
        """A logarithm of a constant may join a cell, or stay as it is."""
        every = self._by_logarithm(polynomial, with_constants=True)
        varying = self._by_logarithm(polynomial, with_constants=False)
        return [every] if every == varying else [every, varying]

    def _by_logarithm(
        self, polynomial: Polynomial, *, with_constants: bool
    ) -> dict[int, Polynomial]:
        """The monomials that are linear in one logarithm, by its symbol."""
        found: dict[int, Polynomial] = {}
        for monomial, coefficient in polynomial.items():
            logs = [f for f in as_sum(monomial).factors if self._terms.kind_of(f) == "log"]
            chosen = [log for log in logs if not self._is_constant(log)]
            if with_constants and not chosen:
                chosen = logs
            if len(chosen) == 1:
                found.setdefault(symbol_of(*chosen), {})[monomial] = coefficient
        return found

    def _is_constant(self, log: Term) -> bool:
        [argument] = self._terms.symbol(symbol_of(log)).arguments
        return argument.keys() <= {()}

    def _seems_at_most(self, over: Variables, low: int, high: int) -> bool:
        """Whether low ≤ high at every sample and index."""
        table = self._terms.table
        whole = table.under("for_all", axes_of(self._around + over), table.add("le", low, high))
        return bool(self._probe.holds(whole)[self._given].all())

    def _sign(self, over: Variables, polynomial: Polynomial) -> int | None:
        """1 if no sample makes it negative, −1 if none makes it positive, and otherwise None."""
        node, zero = self._terms.node(polynomial, self._around + over), self._terms.number(0)
        likelier = 1 if max(polynomial.values()) > 0 else -1
        for sign in likelier, -likelier:
            low, high = (zero, node) if sign > 0 else (node, zero)
            if self._seems_at_most(over, low, high):
                return sign
        return None

    def _magnitude(self, weight: Weight) -> float | None:
        """The weight's sign, times a number that grows with its total at the samples."""
        if (sign := self._sign(weight.over, weight.polynomial)) is None:
            return None
        variables = self._around + weight.over
        node = self._terms.node(weight.polynomial, variables)
        total = self._terms.table.under("sum_over", axes_of(variables), node)
        # The 1 keeps the sign where the total is 0.
        return sign * (1 + float(abs(self._probe.values(total)[self._given]).sum()))

    def _factors(self, cell: Cell, power: int) -> Factors:
        """The cell's weight to this power, over the product of its logarithms' arguments."""
        factors = Factors(self._terms, self._rules)
        factors.times(cell.weight.polynomial, power)
        for log, exponent in cell.exponents.items():
            factors.times_argument(log, -exponent)
        return factors

    def _product(
        self, over: Variables, scale: Fraction, powers: Iterable[tuple[Polynomial, int]]
    ) -> _Product:
        """A factor that is negative at the samples is negated, and the scale takes its sign."""
        terms, factors = self._terms, list[int]()
        for factor, exponent in powers:
            sign = -1 if self._sign(over, factor) == -1 else 1
            node = terms.node(scaled(factor, sign), self._around + over)
            factors += [node if exponent > 0 else terms.reciprocal(node)] * abs(exponent)
            scale *= sign ** abs(exponent)
        return _Product(scale, factors)

    def _with_roots(self, cell: Cell, ratio: _Ratio) -> _Ratio:
        """With √(w·v) for v, if one or two roots of the statement give that: log x = 2·log √x."""
        over = cell.weight.over
        roots = list(self._terms.roots(self._around + over))
        choices = itertools.chain(*(itertools.combinations(roots, count) for count in (1, 2)))
        for chosen in itertools.islice(choices, _MOST_CHOICES_OF_ROOTS):
            # Once w·v is divided by the squares of these roots, a perfect square must be left.
            factors = self._factors(cell, power=2)
            for each in chosen:
                factors.times_argument(each, -1)
            scale, powers = root(factors.scale), list(factors.powers)
            if scale and isinstance(scale, Fraction) and all(e % 2 == 0 for _, e in powers):
                halves = [(applied(each), 1) for each in chosen] + [(f, e // 2) for f, e in powers]
                v = self._terms.product(scale, self._product(over, scale, halves).factors)
                return ratio._replace(v=v, power=2)
        return ratio

    def _ratio(self, cell: Cell) -> _Ratio:
        terms, (over, weight), factors = self._terms, cell.weight, self._factors(cell, power=1)
        variables = self._around + over
        scale, v_factors = self._product(over, factors.scale, factors.powers)
        w, v = terms.node(weight, variables), terms.product(scale, v_factors)
        logs = [[e, terms.argument(log, variables)] for log, e in cell.exponents.items()]
        # Where the weight is 0, the ratio does not matter.
        v_or_w = terms.table.add("where", terms.table.add("le", w, terms.number(0)), w, v)
        return _Ratio(axes_of(over), w, v, logs, at_least_1=self._seems_at_most(over, v_or_w, w))

    def _lower_bound(self, rest: int, ratios: Sequence[_Ratio], bound: Bound) -> LowerBound:
        table, laws, addends, tight_if = self._terms.table, [], [rest], []
        for ratio in ratios:
            axes, w, v = ratio.axes, ratio.w, ratio.v
            if w == v:  # The cell is bounded by 0.
                laws.append(self._law(ratio, Bound()))
                continue
            laws.append(self._law(ratio, bound))
            below = lower_bound(table, w, v, bound, ratio.power)
            addends.append(table.under("sum_over", axes, below))
            tight_if.append(table.under("for_all", axes, table.add("eq", w, v)))
        return LowerBound(laws, self._terms.joined("add", addends), tight_if)

    def _weights(self, ratio: _Ratio) -> list[int]:
        """Its w and v. Where a guard excludes an undefined logarithm, they are made 0."""
        table, zero = self._terms.table, self._terms.number(0)
        if self._unless and not ratio.axes:
            positive = table.add("and", *(table.add("lt", zero, a) for _, a in ratio.logs))
            is_defined = table.add("or", table.add("le", ratio.w, zero), positive)
            everywhere = table.under("for_all", axes_of(self._around), is_defined)
            if not self._probe.holds(everywhere)[self._given].all():
                excluded = self._terms.joined("or", self._unless)
                return [table.add("where", excluded, zero, each) for each in (ratio.w, ratio.v)]
        return [ratio.w, ratio.v]

    def _law(self, ratio: _Ratio, bound: Bound) -> LawData:
        """The certificate's entry. It leaves out what has its default value."""
        law: LawData = {"gibbs": self._weights(ratio), "logs": ratio.logs}
        if self._around:
            law["for"] = axes_of(self._around)
        if ratio.axes:
            law["sum"] = ratio.axes
        if bound.top:
            law["bound"] = [list(map(number_data, part)) for part in bound]
        if ratio.power > 1:
            law["power"] = ratio.power
        return law
