"""Each finding in words, for the author. The lemmas that cite the same row prove what is said."""

from qifproof import erratum, misprint

from ._source import THESIS


def fix(passage, printed, intended, why="", key=None):
    erratum(THESIS, passage, printed=printed, intended=intended, why=why, key=key)


def slip(passage, printed, intended, why="", *, key):
    """That the row fails only by a slip of the pen is our judgement."""
    misprint(THESIS, passage, printed=printed, intended=intended, why=why, key=key)


fix(
    "Definition 9",
    "the maximum over every output y",
    "one over the outputs that occur",
    "The formula divides by the probability of y, which may be 0.",
)
fix(
    "Definition 24",
    "the summand π_x·C_xy·g(w, y)",
    "C_xy·g(w, y), for the groups x that occur",
    "With the factor π_x, the uniform joint would have multiplicative flow 1/2, although no flow "
    "is below 1. Chapter 5 already computes without it, so no result there changes.",
)
fix(
    "Table 5.1",
    "the range 0 ≤ α, β ≤ 1/2 of additive capacity",
    "0 < α, β < 1, with the corners (0, 0) and (1, 1)",
    "By Theorem 4 the reverse additive capacity is γ, which reaches 1. The joint of Lemma 7 "
    "already fills the larger square.",
    key="table-5.1-capacity-additive",
)
fix(
    "Table 5.1",
    "1 ≤ α, β ≤ 2 for multiplicative capacity",
    "1 < α, β < 2, with the corners (1, 1) and (2, 2)",
    key="table-5.1-capacity-multiplicative",
)
fix(
    "Table 5.1",
    "0 ≤ α, β ≤ 1/2 for additive max-case flow",
    "0 < α, β ≤ 1/2, with the corner (0, 0)",
    key="table-5.1-max-additive",
)
fix(
    "Table 5.1",
    "1 ≤ α, β ≤ 2 for multiplicative max-case flow",
    "1 < α, β ≤ 2, with the corner (1, 1)",
    key="table-5.1-max-multiplicative",
)
fix(
    "Sections 5.2, 5.3 and 6.1.3",
    "the conclusion that all combinations of direct and reverse flow are possible, at the end of "
    "each of 5.2.1, 5.2.2, 5.3.1, 5.3.2 and 6.1.3,",
    "“all combinations inside the square are possible”",
    "One of these measures is minimal exactly when group and outcome are independent, and then so "
    "is its dual. Lemmas 4 to 7 claim only the inside of the squares, and hold.",
    key="flows-never-bound-each-other",
)
slip(
    "Equation 5.1",
    "the factor π_s₀ in the second row",
    "π_s₁",
    "Definition 6 and Table 6.2 have it so.",
    key="equation-5.1",
)
fix(
    "Chapter 5, after Equation 5.1",
    "“a joint uniquely defines a prior and a channel”",
    "“a joint in which both groups occur uniquely defines a prior and a channel”",
    "A group of probability 0 leaves its row of the channel open. No flow depends on that row.",
    key="joint-determines-channel",
)
fix(
    "Section 5.1.1",
    "the interval (1, 2)",
    "[1, 2]",
    "Both ends are attained, as Lemma 1 says.",
    key="flow-in-open-interval",
)
fix(
    "Section 5.1.1.1",
    "“an entry of the joint is zero”",
    "“an entry is zero and the other in its column is not”",
    "If a whole column is zero, that outcome never occurs, and the channel is private with ε = 0.",
    key="zero-entry-breaks-dp",
)
fix(
    "Conjecture 1",
    "the lower limit 0 of b",
    "max(0, (α − β)/(αβ + α − β))",
    "At α = 3/2, β = 4/3 and b = 0, the entry c is −1/11. For α ≤ β the conjecture is proved as it "
    "stands, and with this one change it is a theorem. An improvement, which it does not need, is "
    "4β for 4α in the second case of the upper limit. Then, away from (1, 1), the interval holds "
    "every b that works, and it is non-empty exactly on the region of Lemma 1. With 4α it is empty "
    "at some feasible points, such as (3/2, 1).",
)
fix(
    "Sections 5.2 and 5.3",
    "“we have”, before each of the four pairs of formulas for α and β,",
    "“if no row sum or column sum is 0, we have”",
    "The formulas divide by each of those sums.",
    key="closed-forms",
)
fix(
    "Theorem 3",
    "“the maximal value”",
    "“an upper bound on the value”, twice",
    "Both bounds hold. With M = max(p, 1 − p), they are attained if γM ≤ 1/2, or if p is 0 or 1. "
    "Otherwise the maxima are 1 − M and 1 + (1 − M)/(γM), since the proof's a = (1 − 2pγ)/2 gives "
    "no channel. Corollary 1 stands.",
    key="theorem-3-attained",
)
fix(
    "Table 6.3",
    "“This enables us to compute the direct channel”, above the table,",
    "“If 0 < a + pγ < 1, this enables us to compute the direct channel”",
    "Its rows divide by the probabilities of the two outcomes.",
)
fix(
    "Proof of Theorem 3",
    "“positive” and “negative”, of the derivatives,",
    "“not negative” and “not positive”",
    "They are 0 where p is 0 or 1. The argument is not affected.",
    key="theorem-3-signs",
)
fix(
    "Lemma 9",
    "“If a reverse channel C satisfies statistical parity”",
    "“If a reverse channel C satisfies statistical parity and both outcomes occur (0 < a < 1)”",
    "If one outcome never occurs, its row of the direct channel is 0/0.",
)
slip(
    "Section 6.2.2.3",
    "“this does not happen with sum or average”",
    "“with max or average”",
    "The sentence before says that it does happen with the sum.",
    key="sum-or-average",
)
slip(
    "Table 7.3",
    "3172 rows",
    "6172",
    "The same table has a group of 4997, and its other counts match those of 6172 rows.",
    key="table-7.3",
)
fix(
    "Figure 7.9",
    "“no case where naive Bayes has more flow”",
    "“few cases”, unless your own runs have none",
    "Ours have some, where flows are small. Our variant of naive Bayes is a guess.",
    key="naive-bayes-never-more",
)
slip("Proof of Lemma 10", "αβ > β, the reason for d ≥ c,", "αβ ≥ α", key="lemma-10")
slip("Proof of Lemma 10", "“always larger than zero”", "“never negative”", key="lemma-10")
slip(
    "Proof of Lemma 10",
    "β(α − 1) ≥ β ≥ 0",
    "β(α − 1) ≥ 0",
    "The proof then goes through, and the lemma holds.",
    key="lemma-10",
)
slip(
    "Appendix B, Figure B.4",
    "“direct capacity is equal to mean difference”",
    "“reverse capacity is 1 plus the mean difference”",
    "That is Theorem 4, to which the text refers; the directions seem to have been exchanged.",
    key="direct-capacity-is-parity",
)
