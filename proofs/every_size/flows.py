"""Reverse flow α and direct flow β, with n groups and m classes. We found no earlier statement.

Topic: Reverse and direct flow.
"""

from fractions import Fraction

from qifproof import (
    Joint,
    all_of,
    any_of,
    argmax_over,
    assume,
    bayes_flow,
    distributions,
    for_all,
    implies,
    joints,
    lemma,
    posterior_vulnerability,
    reals,
    require,
    sum_over,
    use,
    vulnerability,
    where,
)

SIZE = distributions("n")  # A variable that is there only for its size.


def column_by_column(joint):
    """Each row picks a column where it is largest, and no two entries of a column exceed c."""
    rows, columns = joint.axes
    heaviest, c = argmax_over(rows, lambda x: joint.prior[x]), vulnerability(joint.T.prior)

    def top(y):
        return argmax_over(rows, lambda x: joint[x, y])

    def picks(x, y):
        return where(argmax_over(columns, lambda z: joint[x, z]) == y, 1, 0)

    def picked(y):
        return sum_over(rows, lambda x: picks(x, y) * joint[x, y])

    def excess(y):
        """Only the top entry of a column can be above c/2."""
        return picks(top(y), y) * (2 * joint[top(y), y] - c)

    def picks_are_small(y):
        return 2 * picked(y) <= sum_over(rows, lambda x: picks(x, y)) * c + excess(y)

    def top_makes_up_for_it(y):
        return excess(y) + joint[heaviest, y] <= joint[top(y), y] + picks(heaviest, y) * c

    require(
        for_all(joint.axes, lambda x, y: implies(x != top(y), joint[x, y] + joint[top(y), y] <= c))
    )
    require(for_all(joint.axes, lambda x, y: implies(x != top(y), 2 * joint[x, y] <= c)))
    require(for_all(columns, picks_are_small))
    require(for_all(columns, top_makes_up_for_it))
    require(
        for_all(columns, lambda y: picked(y) + joint[heaviest, y] <= (1 + picks(heaviest, y)) * c)
    )
    before, after = vulnerability(joint.prior), posterior_vulnerability(joint)
    direct = posterior_vulnerability(joint.T)
    require(direct + before <= (columns.size + 1) * c)
    require(2 * direct + before - after <= (rows.size + 1) * c)
    require(after >= before)


@lemma(joint=joints("n", "m"), by=column_by_column)
def reverse_flow_caps_direct_flow_at_every_size(joint):
    """With n groups and m classes, (α+1)β ≤ (m+1)α − (m−n)."""
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    n, m = (axis.size for axis in joint.axes)
    return (alpha + 1) * beta <= (m + 1) * alpha - (m - n)


@lemma(joint=joints("n", "n"))
def flow_of_a_joint_with_a_heavy_diagonal(joint):
    """If each column is largest on the diagonal and row 0 is the heaviest, α = trace / π[0]."""
    axis, _ = joint.axes
    assume(for_all(joint.axes, lambda x, y: joint[x, y] <= joint[y, y]))
    assume(for_all(axis, lambda x: joint.prior[x] <= joint.prior[0]))
    return bayes_flow(joint) * joint.prior[0] == sum_over(axis, lambda x: joint[x, x])


def arrow(axis, corner, row, diagonal):
    """The square joint that has only row 0 and the diagonal."""

    def entry(x, y):
        return where(x == 0, where(y == 0, corner, row), where(x == y, diagonal, 0))

    return Joint.from_function(axis, axis, entry)


def in_both_directions(prior, corner, row, diagonal):
    joint = arrow(*prior.axes, corner, row, diagonal)
    use(flow_of_a_joint_with_a_heavy_diagonal, joint=joint)
    use(flow_of_a_joint_with_a_heavy_diagonal, joint=joint.T)


@lemma(prior=SIZE, corner=reals(0), row=reals(0), diagonal=reals(0), by=in_both_directions)
def flows_of_an_arrow(prior, corner, row, diagonal):
    """A square joint with only row 0 and the diagonal has α = trace / π[0] and β = trace / J[0,0].

    The corner must outweigh any other column, and a diagonal entry the one above it in row 0.
    """
    others = prior.axes[0].size - 1
    assume(corner + others * (row + diagonal) == 1, row <= diagonal, row + diagonal <= corner)
    joint, trace = arrow(*prior.axes, corner, row, diagonal), corner + others * diagonal
    reverse, direct = bayes_flow(joint), bayes_flow(joint.T)
    return all_of(reverse * (corner + others * row) == trace, direct * corner == trace)


def entries_for(n, alpha, beta):
    counts = {"corner": (n - 1) * alpha, "row": beta - alpha, "diagonal": alpha * (beta - 1)}
    return {
        name: count / ((n - 1) * (alpha * beta + beta - alpha)) for name, count in counts.items()
    }


def as_an_arrow(prior, alpha, beta):
    use(flows_of_an_arrow, prior=prior, **entries_for(prior.axes[0].size, alpha, beta))


@lemma(prior=SIZE, alpha=reals(1), beta=reals(1), by=as_an_arrow)
def square_bound_is_attained(prior, alpha, beta):
    """Each α ≤ β within the bound is attained by an n×n joint; for α ≥ β, transpose it."""
    n = prior.axes[0].size
    assume(n >= 2, alpha <= beta, (alpha + 1) * beta <= (n + 1) * alpha)
    joint = arrow(*prior.axes, **entries_for(n, alpha, beta))
    return all_of(bayes_flow(joint) == alpha, bayes_flow(joint.T) == beta)


def by_the_two_picks(joint):
    (_, columns), outcome = joint.axes, joint.T.prior
    a, b = (argmax_over(columns, lambda y, row=row: row[y]) for row in joint)
    require(any_of(a == b, outcome[a] + outcome[b] <= 1))


@lemma(joint=joints(2, "m"), by=by_the_two_picks)
def two_groups_cap_additive_direct_flow_at_every_size(joint):
    """With two groups and any number of classes, the additive flows obey β ≤ 1/4 + α/2."""
    alpha, beta = bayes_flow(joint, additive=True), bayes_flow(joint.T, additive=True)
    return beta <= Fraction(1, 4) + alpha / 2
