"""Bounds on one column of a joint, and how they add up to (α+1)β ≤ (m+1)α − (m−n).

Row 0 is the heaviest, c is the largest column sum, and each row picks a column where it is
largest. In one column, s is the sum of the picked entries, x row 0's entry and u the largest.
The bound itself is proved for every size in every_size/flows.py, without these lemmas.

Topic: Reverse and direct flow.
"""

from qifproof import assume, lemma, reals

from ._flows import within_cap

COLUMN = {"alpha": reals(1), "s": reals(0), "x": reals(0), "u": reals(0), "c": reals(0)}
COUNT, POSITIVE = reals(0), reals(0, exclusive=True)


def term(alpha, s, x, u):
    return (alpha + 1) * s + alpha * x - u


@lemma(**COLUMN)
def column_picked_by_the_heaviest_row(alpha, s, x, u, c):
    """The column that row 0 picks has (α+1)s + αx − u ≤ 2αc."""
    assume(s <= c, x <= u, u <= c)
    return term(alpha, s, x, u) <= 2 * alpha * c


@lemma(**COLUMN)
def column_picked_by_one_other_row(alpha, s, x, u, c):
    """A column picked by one other row alone has (α+1)s + αx − u ≤ αc."""
    assume(s <= u, s + x <= c)
    return term(alpha, s, x, u) <= alpha * c


@lemma(**COLUMN)
def column_picked_by_several_other_rows(alpha, s, x, u, c):
    """A column picked by several rows, but not by row 0, has (α+1)s + αx − u ≤ (α+1)c."""
    assume(s + x <= c, x <= u)
    return term(alpha, s, x, u) <= (alpha + 1) * c


@lemma(**COLUMN)
def column_picked_by_no_row(alpha, s, x, u, c):
    """A column that no row picks has (α+1)s + αx − u ≤ (α−1)c."""
    assume(s == 0, x <= u, u <= c)
    return term(alpha, s, x, u) <= (alpha - 1) * c


@lemma(alpha=reals(1), n=COUNT, m=COUNT, single=COUNT, shared=COUNT, unpicked=COUNT)
def column_bounds_add_up(alpha, n, m, single, shared, unpicked):
    """The counting step: over m columns picked by n rows, the bounds total (m+1)α − (m−n)."""
    assume(1 + single + shared + unpicked == m, 1 + single + 2 * shared <= n)
    bounds = 2 * alpha + single * alpha + shared * (alpha + 1) + unpicked * (alpha - 1)
    return bounds <= (m + 1) * alpha - (m - n)


@lemma(n=COUNT, m=COUNT, s=reals(0), x=POSITIVE, u=reals(0), c=POSITIVE)
def summed_columns_give_the_cap(n, m, s, x, u, c):
    """With s, x and u summed over the columns, α = u/x and β = s/c, and the bound follows."""
    alpha, beta = u / x, s / c
    assume(term(alpha, s, x, u) <= ((m + 1) * alpha - (m - n)) * c)
    return within_cap(alpha, beta, n, m)
