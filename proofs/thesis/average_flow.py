"""Section 5.1 and Appendix A: which pairs of reverse and direct average Bayes flow occur."""

from qifproof import Joint, all_of, assume, exact_region, joints, lemma, maximum, reals

from ._measures import additive_flows, equal, flows, in_additive_region, in_multiplicative_region
from ._source import THESIS


def multiplicative_witness(alpha, beta):
    """The joint of Lemmas 2 and 10."""
    size = alpha * beta + alpha + beta
    return Joint(
        [
            [(alpha * beta + alpha - beta) / size, 0],
            [(alpha + beta - alpha * beta) / size, (alpha * beta - alpha + beta) / size],
        ]
    )


def additive_witness(alpha, beta):
    """The joint of Lemma 16."""
    return Joint(
        [[(1 - alpha - beta) / 3, (1 + 2 * beta - alpha) / 3], [(1 + 2 * alpha - beta) / 3, 0]]
    )


@exact_region(
    of=flows,
    over=joints(2, 2),
    witness=multiplicative_witness,
    source=[
        THESIS.states("Lemma 1"),
        THESIS.states("Lemma 2", part="attained"),
        THESIS.states("Lemma 10", part="attained"),
        THESIS.states("Lemma 11", part="bound"),
        THESIS.states("Table 5.1", key="table-5.1-average"),
    ],
)
def average_multiplicative_region(alpha, beta):
    """The multiplicative flows fill the part of [1,2]² where β/(3−β) ≤ α ≤ 3β/(β+1)."""
    return in_multiplicative_region(alpha, beta)


@exact_region(
    of=additive_flows,
    over=joints(2, 2),
    witness=additive_witness,
    source=[
        THESIS.states("Lemma 3"),
        THESIS.states("Lemma 16", part="attained"),
        THESIS.states("Lemma 17", part="bound"),
        THESIS.states("Table 5.1", key="table-5.1-average"),
    ],
)
def average_additive_region(alpha, beta):
    """The additive flows fill the part of [0,1/2]² where 2β − 1/2 ≤ α ≤ 1/4 + β/2."""
    return in_additive_region(alpha, beta)


@lemma(joint=joints(2, 2), source=THESIS.argues("Lemma 11"))
def flows_ignore_the_order_of_rows_and_columns(joint):
    """Exchanging the rows, or the columns, changes neither flow."""
    (a, b), (c, d) = joint
    exchanged = Joint([[c, d], [a, b]]), Joint([[b, a], [d, c]])
    return all_of(*(equal(flows(other), *flows(joint)) for other in exchanged))


@lemma(joint=joints(2, 2), source=THESIS.argues("Lemma 11"))
def flows_split_into_nine_cases(joint):
    """With the heavier row and column first, each flow is the largest of three ratios."""
    (a, b), (c, d) = joint
    assume(a + b >= c + d, a + c >= b + d)
    alpha, beta = maximum(a + b, a + d, c + b) / (a + b), maximum(a + c, a + d, c + b) / (a + c)
    return equal(flows(joint), alpha, beta)


@lemma(joint=joints(2, 2), source=THESIS.argues("Lemma 11"))
def main_diagonal_case_keeps_the_bound(joint):
    """The first case that the thesis proves by hand: a + d is the best guess both ways."""
    (a, b), (c, d) = joint
    assume(a + b >= c + d, a + c >= b + d, a + d >= b + c, a + d >= a + b, a + d >= a + c)
    return in_multiplicative_region(*flows(joint))


@lemma(joint=joints(2, 2), source=THESIS.argues("Lemma 11"))
def antidiagonal_case_keeps_the_bound(joint):
    """The second case that the thesis proves by hand: b + c is the best guess both ways."""
    (a, b), (c, d) = joint
    assume(a + b >= c + d, a + c >= b + d, b + c >= a + d, b + c >= a + b, b + c >= a + c)
    return in_multiplicative_region(*flows(joint))


@lemma(alpha=reals(1, 2), beta=reals(1, 2), source=THESIS.argues("Lemma 10"), expect="refuted")
def witness_entry_chain_as_printed(alpha, beta):
    """On the region of Lemma 1, β(α−1) ≥ β.

    The proof passes through this to show a ≥ 0.
    """
    assume(in_multiplicative_region(alpha, beta))
    return beta * (alpha - 1) >= beta


@lemma(alpha=reals(1, 2), beta=reals(1, 2), source=THESIS.argues("Lemma 10"), expect="refuted")
def witness_diagonal_strictly_larger_as_printed(alpha, beta):
    """On the region of Lemma 1, αβ > β.

    The proof uses this to show d ≥ c.
    """
    assume(in_multiplicative_region(alpha, beta))
    return alpha * beta > beta


@lemma(alpha=reals(1, 2), beta=reals(1, 2), source=THESIS.argues("Lemma 10"), expect="refuted")
def witness_second_row_strictly_heavier_as_printed(alpha, beta):
    """In the joint of Lemma 10, (c + d) − (a + b) is always larger than zero."""
    assume(in_multiplicative_region(alpha, beta))
    (a, b), (c, d) = multiplicative_witness(alpha, beta)
    return (c + d) - (a + b) > 0


@lemma(alpha=reals(1, 2), beta=reals(1, 2), source=THESIS.corrected("Lemma 10"))
def witness_steps_hold_without_strictness(alpha, beta):
    """The proof goes through with β(α−1) ≥ 0, with αβ ≥ α for d ≥ c, and with c + d ≥ a + b."""
    assume(in_multiplicative_region(alpha, beta))
    (a, b), (c, d) = multiplicative_witness(alpha, beta)
    return all_of(beta * (alpha - 1) >= 0, alpha * beta >= alpha, d >= c, c + d >= a + b)


@lemma(joint=joints(2, 2), source=[THESIS.states("Lemma 1"), THESIS.states("Lemma 11")])
def direct_flow_bounds_reverse_flow(joint):
    """β/(3−β) ≤ α ≤ 3β/(β+1), with the quotients as printed."""
    alpha, beta = flows(joint)
    return all_of(beta / (3 - beta) <= alpha, alpha <= 3 * beta / (beta + 1))
