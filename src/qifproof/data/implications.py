"""What the library's lemmas say about one measured joint."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from qifproof.data.numerals import decimal_text
from qifproof.kernel.fairness import parity_gap
from qifproof.kernel.flow import bayes_flow, capacity, posterior_vulnerability
from qifproof.kernel.matrices import Joint
from qifproof.regions.caps import DIRECT_FLOW, REVERSE_FLOW, Measure, Relation, cap

_ANY_SHAPE = "reverse_flow_caps_direct_flow_at_every_size"
_ADDED_REVERSE, _ADDED_DIRECT = (
    flow._replace(additive=True) for flow in (REVERSE_FLOW, DIRECT_FLOW)
)
# For each lemma, the measured figures that it ties to the parity gap.
_FROM_THE_GAP = {
    "reverse_capacity_is_parity_gap": {
        "reverse_capacity_additive": Measure(capacity, additive=True),
        "reverse_capacity_multiplicative": Measure(capacity),
    },
    "best_attack_has_balanced_accuracy_half_one_plus_gap": {
        "inference_balanced_accuracy": Measure(posterior_vulnerability)
    },
    "additive_flows_are_at_most_half_the_gap": {
        "reverse_average_additive": _ADDED_REVERSE,
        "direct_average_additive": _ADDED_DIRECT,
    },
}
_FROM_THE_GAP_AND_THE_PRIOR = {
    "parity_gap_caps_direct_flow": {
        "direct_average_additive": _ADDED_DIRECT,
        "direct_average_multiplicative": DIRECT_FLOW,
    }
}


@dataclass(frozen=True)
class Implication:
    """Because of `premise`, the measure is at most, or equal to, `bound`."""

    lemma: str
    premise: str
    measure: str
    relation: Relation
    bound: Fraction


def any_shape_cap(flow: Fraction, rows: int, columns: int) -> Fraction:
    """The most direct flow that the bound for every size allows, for this reverse flow."""
    return cap(_ANY_SHAPE, DIRECT_FLOW, {REVERSE_FLOW: flow}, n=rows, m=columns)[1]


def support(joint: Joint) -> Joint:
    """The joint without its empty rows and columns, which change no flow."""
    rows = [row for row in joint if any(row)]
    return Joint(column for column in zip(*rows, strict=True) if any(column)).T


def _flow_caps(joint: Joint, known: str, capped: str) -> Iterator[Implication]:
    def implied(lemma: str, kind: str, **sizes: int) -> Implication:
        additive = kind == "additive"
        reverse, direct = (each._replace(additive=additive) for each in (REVERSE_FLOW, DIRECT_FLOW))
        flow = _number(bayes_flow(joint, additive=additive))
        premise = f"The {known} {kind} flow is {decimal_text(flow)}"
        bound = cap(lemma, direct, {reverse: flow}, **sizes)
        return Implication(lemma, premise, f"{capped}_average_{kind}", *bound)

    rows, columns = joint.shape
    if (rows, columns) == (2, 2):
        yield from (implied(f"average_{k}_region", k) for k in ("multiplicative", "additive"))
    # No flow exceeds the shorter side, so a higher cap says nothing.
    elif (found := implied(_ANY_SHAPE, "multiplicative", n=rows, m=columns)).bound <= min(
        joint.shape
    ):
        yield found


def _gap_consequences(joint: Joint, gap: Fraction) -> Iterator[Implication]:
    alone = f"The parity gap is {decimal_text(gap)}"
    both = f"{alone} and one group's share is {decimal_text(joint.prior[0])}"
    given: dict[str, Any] = {"prior": joint.prior}
    for premise, lemmas in (alone, _FROM_THE_GAP), (both, _FROM_THE_GAP_AND_THE_PRIOR):
        for lemma, figures in lemmas.items():
            for name, measure in figures.items():
                bound = cap(lemma, measure, {Measure(parity_gap): gap}, **given)
                yield Implication(lemma, premise, name, *bound)


def _number(value: object) -> Fraction:
    assert isinstance(value, Fraction)
    return value


def implications(full: Joint, measured_gap: object) -> list[Implication]:
    joint = support(full)
    if min(joint.shape) < 2:
        return []
    found = [*_flow_caps(joint, "reverse", "direct"), *_flow_caps(joint.T, "direct", "reverse")]
    # The measured gap is another one if a group is empty or the positive class never occurs.
    if joint.shape == (2, 2) and measured_gap == parity_gap(joint):
        found += _gap_consequences(joint, _number(measured_gap))
    return found
