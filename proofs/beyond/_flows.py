"""What the files here share: the flows (α, β), the bound between them, and its witness."""

from qifproof import Joint, all_of, bayes_flow


def flows(joint, additive=False):
    return bayes_flow(joint, additive=additive), bayes_flow(joint.T, additive=additive)


def within_cap(alpha, beta, n, m):
    """The bound for n groups and m classes."""
    return (alpha + 1) * beta <= (m + 1) * alpha - (m - n)


def in_square_region(alpha, beta, n):
    caps = within_cap(alpha, beta, n, n), within_cap(beta, alpha, n, n)
    return all_of(alpha >= 1, beta >= 1, *caps)


def square_witnesses(n):
    """An n×n joint with flows α ≤ β has only row 0 and the diagonal. For α ≥ β, transpose."""

    def above(alpha, beta):
        top = [(n - 1) * alpha, *[beta - alpha] * (n - 1)]
        rest = [[alpha * (beta - 1) if x == y else 0 for y in range(n)] for x in range(1, n)]
        return Joint.from_counts([top, *rest])

    return [
        (lambda alpha, beta: alpha <= beta, above),
        (lambda alpha, beta: alpha >= beta, lambda alpha, beta: above(beta, alpha).T),
    ]
