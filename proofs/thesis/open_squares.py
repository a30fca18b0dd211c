"""Sections 5.2 and 5.3: max-case flow and capacity fill the inside of their squares."""

from qifproof import Joint, lemma, reals

from ._measures import (
    HALF,
    additive_capacities,
    additive_max_case_flows,
    capacities,
    equal,
    max_case_flows,
)
from ._source import THESIS

MULTIPLICATIVE, ADDITIVE = reals(1, 2, exclusive=True), reals(0, HALF, exclusive=True)
UNIT = reals(0, 1, exclusive=True)


def max_case_witness(alpha, beta):
    """The joint of Lemma 4."""
    d = (alpha + beta - alpha * beta) / (alpha * beta)
    return Joint([[0, (alpha - 1) / alpha], [(beta - 1) / beta, d]])


def additive_max_case_witness(alpha, beta):
    """The joint of Lemma 5."""
    return Joint([[0, alpha], [beta, 1 - alpha - beta]])


def capacity_witness(alpha, beta):
    """The joint of Lemma 6."""
    size = alpha * beta - alpha - beta
    return Joint(
        [
            [(alpha - 2) * (beta - 1) / size, 0],
            [-(alpha - 2) * (beta - 2) / size, (alpha - 1) * (beta - 2) / size],
        ]
    )


def additive_capacity_witness(alpha, beta):
    """The joint of Lemma 7."""
    size = alpha * beta - 1
    return Joint(
        [
            [(alpha - 1) * beta / size, 0],
            [-(alpha - 1) * (beta - 1) / size, (beta - 1) * alpha / size],
        ]
    )


@lemma(alpha=MULTIPLICATIVE, beta=MULTIPLICATIVE, source=THESIS.states("Lemma 4"))
def max_case_flows_fill_the_open_square(alpha, beta):
    """Every point of (1,2)² is a pair of multiplicative max-case flows."""
    return equal(max_case_flows(max_case_witness(alpha, beta)), alpha, beta)


@lemma(alpha=ADDITIVE, beta=ADDITIVE, source=THESIS.states("Lemma 5"))
def additive_max_case_flows_fill_the_open_square(alpha, beta):
    """Every point of (0,1/2)² is a pair of additive max-case flows."""
    return equal(additive_max_case_flows(additive_max_case_witness(alpha, beta)), alpha, beta)


@lemma(alpha=MULTIPLICATIVE, beta=MULTIPLICATIVE, source=THESIS.states("Lemma 6"))
def capacities_fill_the_open_square(alpha, beta):
    """Every point of (1,2)² is a pair of multiplicative capacities."""
    return equal(capacities(capacity_witness(alpha, beta)), alpha, beta)


@lemma(alpha=ADDITIVE, beta=ADDITIVE, source=THESIS.states("Lemma 7"))
def additive_capacities_fill_the_open_square(alpha, beta):
    """Every point of (0,1/2)² is a pair of additive capacities."""
    return equal(additive_capacities(additive_capacity_witness(alpha, beta)), alpha, beta)


@lemma(alpha=UNIT, beta=UNIT, source=THESIS.extends("Lemma 7"))
def additive_capacities_fill_the_open_unit_square(alpha, beta):
    """The joint of Lemma 7 works on all of (0,1)², four times the area claimed."""
    return equal(additive_capacities(additive_capacity_witness(alpha, beta)), alpha, beta)
