"""The figures of a table of counts: each measure's value, and what to beware of in reading them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from qifproof.data.bootstrap import Bootstrap, Interval, intervals
from qifproof.data.definitions import DIRECTIONS, Concern, Definition, Distributions, definitions
from qifproof.data.implications import Implication
from qifproof.data.numerals import decimal_text, exact_text, sum_of_logarithms
from qifproof.data.table import CountTable
from qifproof.kernel.matrices import Joint
from qifproof.logic.elementary import log
from qifproof.logic.operations import Scalar

Value = Fraction | float | None


@dataclass(frozen=True)
class Figure:
    """One measure. `undefined` says why it has no value.

    `exact` is "p/q", "ln(p/q)", "inf" or a sum of logarithms; in place of a long sum, it is "≈" and
    the first digits.
    """

    concern: Concern
    convention: str
    value: Value = None
    exact: str | None = None
    undefined: str | None = None
    interval: Interval | None = None
    _number: Scalar | Value = field(default=None, repr=False, compare=False)


@dataclass(frozen=True, repr=False)
class Findings:
    """All that was measured in one table. Printing, plotting and thresholds read this."""

    figures: Mapping[str, Figure]
    joint: Joint
    implications: Sequence[Implication]
    warnings: Sequence[str]
    bootstrap: Bootstrap | None
    _table: CountTable = field(compare=False)

    def __getitem__(self, name: str) -> Value:
        if name not in self.figures:
            raise KeyError(f"{name!r} was not measured; there are {', '.join(self.figures)}")
        return self.figures[name].value

    def __iter__(self) -> Iterator[str]:
        return iter(self.figures)

    @property
    def doubts(self) -> list[str]:
        """The warnings that the data may be misread. With any, `--fail-above` does not pass."""
        return [caveat.text for caveat in self._table.caveats if caveat.is_doubt]


def figures_of(data: Distributions, bootstrap: Bootstrap | None) -> dict[str, Figure]:
    """By name, in the order in which they are printed."""
    wanted = list(definitions(data))
    defined = [definition for definition in wanted if not definition.obstacle]
    spans = intervals(data.table, defined, bootstrap) if bootstrap else {}
    figures = {}
    for definition in wanted:
        figures[definition.name] = _evaluate(definition, data, spans.get(definition.name))
        if definition.name == "ldp_ratio":
            figures["ldp_epsilon"] = _epsilon(figures["ldp_ratio"])
    return figures


def _evaluate(definition: Definition, data: Distributions, interval: Interval | None) -> Figure:
    figure = Figure(definition.concern, definition.convention, interval=interval)
    if definition.obstacle:
        return replace(figure, undefined=definition.obstacle)
    try:
        value = definition.compute(data)
    except ZeroDivisionError:
        # One group gets a class that another never does.
        if definition.name == "ldp_ratio":
            return replace(figure, value=math.inf, exact="inf", _number=math.inf)
        raise
    if definition.name == "mutual_information":
        return replace(figure, value=float(value), exact=sum_of_logarithms(value), _number=value)
    return replace(figure, value=value, exact=exact_text(value), _number=value)


def _epsilon(ratio: Figure) -> Figure:
    """ε, from the figure for e^ε."""
    figure = replace(
        ratio, convention="of local differential privacy, with the group as the secret"
    )
    if span := ratio.interval:
        logarithms = span._replace(low=math.log(span.low), high=math.log(span.high))
        figure = replace(figure, interval=logarithms)
    if isinstance(ratio.value, Fraction):
        exact = "0" if ratio.value == 1 else f"ln({ratio.exact})"
        return replace(
            figure, value=math.log1p(ratio.value - 1), exact=exact, _number=log(ratio.value)
        )
    return figure


def warnings_about(figures: Mapping[str, Figure]) -> Iterator[str]:
    gap = figures["parity_gap"].value
    hidden = [way for way in DIRECTIONS if figures[f"{way}_average_additive"].value == 0]
    if gap and hidden:
        yield (
            f"The average {' and '.join(hidden)} flow is minimal although the parity gap is "
            f"{decimal_text(gap)}. Average Bayes flow misses any gap that does not change the best "
            "guess, as when groups or classes are unbalanced (Nogueira 2023, section 7.2.7). "
            "Judge these data by the gap or by capacity."
        )
    if lost := max(f.interval.undefined_resamples if f.interval else 0 for f in figures.values()):
        yield (
            f"Up to {lost:,} resamples left a small group empty. An interval uses only the "
            "resamples in which its measure is defined, so it may be too narrow."
        )
