"""Reverse flow α and direct flow β, with n groups and m classes. We found no earlier statement."""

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
    vulnerability,
    where,
)


def column_by_column(joint):
    """Each row picks a column where it is largest. A column's share of the bound counts its picks."""
    rows, columns = joint.axes
    heaviest, c = argmax_over(rows, lambda x: joint.prior[x]), vulnerability(joint.T.prior)

    def top(y):
        return argmax_over(rows, lambda x: joint[x, y])

    def picks(x, y):
        return where(argmax_over(columns, lambda z: joint[x, z]) == y, 1, 0)

    def picked(y):
        return sum_over(rows, lambda x: picks(x, y) * joint[x, y])

    def shared_between_two(x, z, y):
        return implies(x != z, joint[x, y] + joint[z, y] <= c)

    def within_one_column(y):
        return picked(y) + joint[heaviest, y] <= (1 + picks(heaviest, y)) * c

    def within_its_picks(y):
        count = sum_over(rows, lambda x: picks(x, y)) + picks(heaviest, y)
        return 2 * picked(y) + joint[heaviest, y] - joint[top(y), y] <= count * c

    require(for_all((rows, rows, columns), shared_between_two))
    require(for_all(joint.axes, lambda x, y: implies(x != top(y), 2 * joint[x, y] <= c)))
    require(for_all(columns, within_one_column))
    require(for_all(columns, within_its_picks))
    after, before = posterior_vulnerability(joint), vulnerability(joint.prior)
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


def square_witness(axis, alpha, beta):
    """Only row 0 and the diagonal are filled."""
    n = axis.size

    def entry(x, y):
        first_row = where(y == 0, (n - 1) * alpha, beta - alpha)
        count = where(x == 0, first_row, where(x == y, alpha * (beta - 1), 0))
        return count / ((n - 1) * (alpha * beta + beta - alpha))

    return Joint.from_function(axis, axis, entry)


def largest_on_the_diagonal(prior, alpha, beta):
    (axis,) = prior.axes
    joint = square_witness(axis, alpha, beta)
    require(beta <= axis.size)
    require(for_all(joint.axes, lambda x, y: joint[x, y] <= joint[x, x]))
    require(for_all(joint.axes, lambda x, y: joint[x, y] <= joint[y, y]))
    for side in joint, joint.T:
        require(for_all(axis, lambda x, side=side: side.prior[x] <= side.prior[0]))


@lemma(prior=distributions("n"), alpha=reals(1), beta=reals(1), by=largest_on_the_diagonal)
def square_bound_is_attained(prior, alpha, beta):
    """Each α ≤ β within the bound is attained by an n×n joint; for α ≥ β, transpose it.

    The prior is there only for its size.
    """
    (axis,) = prior.axes
    n = axis.size
    assume(n >= 2, alpha <= beta, (alpha + 1) * beta <= (n + 1) * alpha)
    joint = square_witness(axis, alpha, beta)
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
