"""Which measures apply to a count table, and the call to the kernel that gives each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from qifproof.data.table import CountTable, Layer, Layers
from qifproof.data.tally import listing, show_key
from qifproof.kernel import fairness, flow
from qifproof.kernel.information import mutual_information
from qifproof.kernel.matrices import Joint, StratifiedJoint
from qifproof.kernel.privacy import ldp_ratio
from qifproof.logic.operations import total

Concern = Literal["privacy", "fairness"]
DIRECTIONS: dict[str, Concern] = {"reverse": "privacy", "direct": "fairness"}
FLOWS: dict[str, Callable[..., Any]] = {
    "average": flow.bayes_flow,
    "max_case": partial(flow.bayes_flow, max_case=True),
    "capacity": flow.capacity,
}
FORMS = ("multiplicative", "additive")


def _split(items: Sequence[Any], chosen: int | None, add: Callable[[list[Any]], Any]) -> list[Any]:
    """The chosen item, and the sum of the rest; either may be a sum of nothing."""
    return [
        add([v for k, v in enumerate(items) if (k == chosen) is is_it]) for is_it in (True, False)
    ]


@dataclass(frozen=True)
class Distributions:
    """A count table as the kernel's distributions, whose entries are exact or are arrays."""

    table: CountTable
    layers: Layers

    def _sum(self, entries: list[Any]) -> Any:
        return total(entries) if entries else self.layers.overall[0][0] * 0

    def _sum_layers(self, layers: list[Layer]) -> Layer:
        return [
            [self._sum([layer[x][y] for layer in layers]) for y in range(len(row))]
            for x, row in enumerate(self.layers.overall)
        ]

    def _stratified(self, layers: Sequence[Layer]) -> StratifiedJoint:
        # Not checked again, since resampled floats sum to 1 only nearly.
        size = self._sum([count for layer in layers for row in layer for count in row])
        return StratifiedJoint._trusted(
            tuple(tuple(count / size for count in row) for row in layer) for layer in layers
        )

    def decisions(self, layers: Sequence[Layer]) -> StratifiedJoint:
        """The layers, with the positive class set against the rest if there is one."""
        classes, positive = self.table.classes, self.table.positive
        if positive is not None:
            chosen = classes.index(positive) if positive in classes else None
            layers = [[_split(row, chosen, self._sum) for row in layer] for layer in layers]
        return self._stratified(layers)

    @cached_property
    def joint(self) -> Joint:
        return self._stratified([self.layers.overall]).marginal

    @cached_property
    def truth_layers(self) -> list[Layer]:
        """A layer for each true label, or for the positive one and for the rest."""
        if self.table.positive is None or self.table.positive_label is None:
            return self.layers.by_label
        chosen = self.table.labels.index(self.table.positive_label)
        return _split(self.layers.by_label, chosen, self._sum_layers)

    @cached_property
    def by_truth(self) -> StratifiedJoint:
        return self.decisions(self.truth_layers)

    @cached_property
    def by_given(self) -> StratifiedJoint:
        return self.decisions(self.layers.by_given)


class Definition(NamedTuple):
    """`obstacle` says why the measure is undefined for these data, if it is."""

    name: str
    concern: Concern
    convention: str
    compute: Callable[[Distributions], Any]
    obstacle: str | None = None


def _obstacle(table: CountTable, layers: Sequence[Layer], scopes: Sequence[str]) -> str | None:
    """Why the groups' rates within these layers cannot be compared, if they cannot."""
    if len(table.groups) == 1:
        return f"{show_key(table.groups[0])} is the only group"
    if not layers:
        return "its column has no values"
    lack = "no rows" if table.columns.weight is None else "no weight"
    empty = [
        f"group {show_key(group)} has {lack}{scope}"
        for layer, scope in zip(layers, scopes, strict=True)
        for group, row in zip(table.groups, layer, strict=True)
        if not any(row)
    ]
    others = f" (and {len(empty) - 1:,} more such)" if len(empty) > 1 else ""
    return empty[0] + others if empty else None


def _flow(data: Distributions, *, direction: str, kind: str, form: str) -> Any:
    joint = data.joint if direction == "reverse" else data.joint.T
    return FLOWS[kind](joint, additive=form == "additive")


def _flows() -> Iterator[Definition]:
    guesses = {
        "reverse": "the group from the prediction",
        "direct": "the prediction from the group",
    }
    best_gains = {
        "multiplicative": "the best non-negative gain function",
        "additive": "the best gain function with g ≤ 1 and V_g ≥ 0",
    }
    for direction, concern in DIRECTIONS.items():
        for kind in FLOWS:
            for form in FORMS:
                gain = best_gains[form] if kind == "capacity" else "Bayes vulnerability"
                compute = partial(_flow, direction=direction, kind=kind, form=form)
                convention = f"guessing {guesses[direction]}; {gain}"
                yield Definition(f"{direction}_{kind}_{form}", concern, convention, compute)


def _balanced_accuracy(data: Distributions) -> Any:
    channel = data.joint.channel
    # The uniform prior is divided out last, so that arrays never meet a Fraction.
    return flow.posterior_vulnerability(Joint._trusted(channel)) / len(channel)


def _privacy(obstacle: str | None) -> Iterator[Definition]:
    yield Definition(
        "ldp_ratio",
        "privacy",
        "e^ε: the largest ratio between two groups' rates of one class",
        lambda data: ldp_ratio(data.joint.channel),
        obstacle,
    )
    yield Definition(
        "mutual_information",
        "privacy",
        "Shannon's flow in nats, which is the same in both directions",
        lambda data: mutual_information(data.joint),
    )
    yield Definition(
        "inference_accuracy",
        "privacy",
        "of the best guess at the group from the prediction",
        lambda data: flow.posterior_vulnerability(data.joint),
    )
    yield Definition(
        "inference_baseline",
        "privacy",
        "accuracy of always guessing the largest group",
        lambda data: flow.vulnerability(data.joint.prior),
    )
    yield Definition(
        "inference_balanced_accuracy",
        "privacy",
        "of the best guess when every group counts equally",
        _balanced_accuracy,
        obstacle,
    )


def _label_gaps(exact: Distributions) -> Iterator[Definition]:
    table, layers = exact.table, exact.truth_layers
    column, truth = table.columns.label, table.positive_label
    scopes = [f" where {column!r} is {label!r}" for label in table.labels]
    if table.positive is None:
        unknown = f"no class is known to be positive; pick --positive from {listing(table.classes)}"
    elif truth is None:
        unknown = (
            f"column {column!r} never holds {table.positive!r}; if it spells that differently, "
            f"pick --positive-label from {listing(table.labels)}"
        )
    else:
        unknown = None
        scopes = [f" where {column!r} {verb} {truth!r}" for verb in ("is", "is not")]
    yield Definition(
        "equal_opportunity_gap",
        "fairness",
        "highest minus lowest true positive rate",
        lambda data: fairness.equal_opportunity_gap(data.by_truth),
        unknown or _obstacle(table, layers[:1], scopes[:1]),
    )
    obstacle = _obstacle(table, layers, scopes)
    if len(layers) == 1:
        obstacle = f"{table.labels[0]!r} is the only true label"
    if unknown is None:
        yield Definition(
            "false_positive_rate_gap",
            "fairness",
            "highest minus lowest false positive rate",
            lambda data: fairness.parity_gap(data.by_truth.given(1)),
            _obstacle(table, layers[1:], scopes[1:]),
        )
    gaps = "the parity gaps within each true label" if unknown else "the TPR and FPR gaps"
    yield Definition(
        "equalized_odds_gap",
        "fairness",
        f"the maximum of {gaps}",
        lambda data: fairness.equalized_odds_gap(data.by_truth),
        obstacle,
    )
    yield Definition(
        "equalized_odds_gap_sum",
        "fairness",
        f"the sum of {gaps}",
        lambda data: fairness.equalized_odds_gap(data.by_truth, combine="sum"),
        obstacle,
    )


def _conditional_gaps(exact: Distributions) -> Iterator[Definition]:
    table = exact.table
    scopes = [f" where {show_key(table.columns.given)} is {show_key(s)}" for s in table.strata]
    obstacle = _obstacle(table, exact.layers.by_given, scopes)
    yield Definition(
        "conditional_parity_gap",
        "fairness",
        "the maximum of the parity gaps within the strata",
        lambda data: fairness.conditional_parity_gap(data.by_given),
        obstacle,
    )
    yield Definition(
        "conditional_parity_gap_mean",
        "fairness",
        "their mean, weighted by the strata's sizes",
        lambda data: fairness.conditional_parity_gap(data.by_given, combine="mean"),
        obstacle,
    )


def definitions(exact: Distributions) -> Iterator[Definition]:
    table = exact.table
    obstacle = _obstacle(table, [exact.layers.overall], [""])
    outcome = "in the class where that is widest"
    if table.positive is not None:
        outcome = f"of {table.positive!r}"
    yield from _flows()
    yield from _privacy(obstacle)
    yield Definition(
        "parity_gap",
        "fairness",
        f"highest minus lowest group rate {outcome}",
        lambda data: fairness.parity_gap(data.decisions([data.layers.overall]).marginal),
        obstacle,
    )
    if table.columns.label is not None:
        yield from _label_gaps(exact)
    if table.columns.given:
        yield from _conditional_gaps(exact)
