"""Table 5.1 as it stands: every point of a closed square is a pair of flows.

Each claim builds the joint that `exact_squares` proves to attain every point which any joint does.
So it fails just where no joint has these flows.
"""

from qifproof import Joint, lemma, ratio, reals

from ._measures import HALF, additive_max_case_flows, capacities, equal, max_case_flows
from ._source import THESIS
from .exact_squares import ADDITIVE_MAX_CASE, CAPACITY, MAX_CASE, UNBOUNDED
from .open_squares import additive_max_case_witness, max_case_witness

MULTIPLICATIVE, ADDITIVE = reals(1, 2), reals(0, HALF)


def cited(cell):
    return [THESIS.states(**cell), THESIS.states(**UNBOUNDED)]


@lemma(alpha=MULTIPLICATIVE, beta=MULTIPLICATIVE, source=cited(MAX_CASE), expect="refuted")
def max_case_flows_fill_the_closed_square(alpha, beta):
    """Every point of [1,2]² is a pair of multiplicative max-case flows.

    The joint is that of Lemma 4, which attains every point that any joint does.
    """
    return equal(max_case_flows(max_case_witness(alpha, beta)), alpha, beta)


@lemma(alpha=ADDITIVE, beta=ADDITIVE, source=cited(ADDITIVE_MAX_CASE), expect="refuted")
def additive_max_case_flows_fill_the_closed_square(alpha, beta):
    """Every point of [0,1/2]² is a pair of additive max-case flows.

    The joint is that of Lemma 5, which attains every point that any joint does.
    """
    return equal(additive_max_case_flows(additive_max_case_witness(alpha, beta)), alpha, beta)


@lemma(alpha=MULTIPLICATIVE, beta=MULTIPLICATIVE, source=cited(CAPACITY), expect="refuted")
def capacities_fill_the_closed_square(alpha, beta):
    """Every point of [1,2]² is a pair of multiplicative capacities.

    The joint is that of Lemma 6, completed at (2, 2), where it is 0/0. It then attains every point
    that any joint does.
    """
    size = alpha + beta - alpha * beta
    a = ratio((2 - alpha) * (beta - 1), size, if_zero=HALF)
    d = ratio((alpha - 1) * (2 - beta), size, if_zero=HALF)
    return equal(capacities(Joint([[a, 0], [1 - a - d, d]])), alpha, beta)
