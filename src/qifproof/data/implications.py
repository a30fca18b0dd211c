"""What the library's lemmas say about one measured joint."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from qifproof.data.numerals import decimal_text
from qifproof.kernel.fairness import parity_gap
from qifproof.kernel.flow import bayes_flow
from qifproof.kernel.matrices import Joint

_ANY_SHAPE = "reverse_flow_caps_direct_flow_at_every_size"


@dataclass(frozen=True)
class Implication:
    """Because of `premise`, the measure is at most, or equal to, `bound`."""

    lemma: str
    premise: str
    measure: str
    relation: Literal["<=", "=="]
    bound: Fraction


def any_shape_cap(flow: Any, rows: int, columns: int) -> Any:
    """The most direct flow β that (α+1)β ≤ (m+1)α − (m−n) allows, for reverse flow α."""
    return ((columns + 1) * flow - (columns - rows)) / (flow + 1)


def support(joint: Joint) -> Joint:
    """The joint without its empty rows and columns, which change no flow."""
    rows = [row for row in joint if any(row)]
    return Joint(column for column in zip(*rows, strict=True) if any(column)).T


def _flow_caps(joint: Joint, known: str, capped: str) -> Iterator[Implication]:
    flow = bayes_flow(joint)
    premise = f"The {known} multiplicative flow is {decimal_text(_number(flow))}"
    measure, cap = f"{capped}_average_multiplicative", any_shape_cap(flow, *joint.shape)
    if joint.shape != (2, 2):
        # No flow exceeds the shorter side, so a higher cap says nothing.
        if cap <= min(joint.shape):
            yield Implication(_ANY_SHAPE, premise, measure, "<=", cap)
        return
    yield Implication("average_multiplicative_region", premise, measure, "<=", cap)
    added = _number(bayes_flow(joint, additive=True))
    premise = f"The {known} additive flow is {decimal_text(added)}"
    measure, cap = f"{capped}_average_additive", Fraction(1, 4) + added / 2
    yield Implication("average_additive_region", premise, measure, "<=", cap)


def _gap_consequences(gap: Fraction, share: Fraction) -> Iterator[Implication]:
    premise = f"The parity gap is {decimal_text(gap)}"
    lemma = "reverse_capacity_is_parity_gap"
    yield Implication(lemma, premise, "reverse_capacity_additive", "==", gap)
    yield Implication(lemma, premise, "reverse_capacity_multiplicative", "==", 1 + gap)
    lemma = "best_attack_has_balanced_accuracy_half_one_plus_gap"
    yield Implication(lemma, premise, "inference_balanced_accuracy", "==", (1 + gap) / 2)
    lemma = "additive_flows_are_at_most_half_the_gap"
    yield Implication(lemma, premise, "reverse_average_additive", "<=", gap / 2)
    yield Implication(lemma, premise, "direct_average_additive", "<=", gap / 2)
    premise += f" and one group's share is {decimal_text(share)}"
    lemma, cap = "parity_gap_caps_direct_flow", 2 * gap * share * (1 - share)
    yield Implication(lemma, premise, "direct_average_additive", "<=", cap)
    yield Implication(lemma, premise, "direct_average_multiplicative", "<=", 1 + 2 * cap)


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
        found += _gap_consequences(_number(measured_gap), joint.prior[0])
    return found
