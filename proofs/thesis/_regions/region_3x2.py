"""3×2, multiplicative Bayes flow: the region that `qifproof region` found.

It is a conjecture until `qifproof verify` has proved this file.
"""

from qifproof import Joint, all_of, bayes_flow, exact_region, joints


def flows(joint):
    """Reverse flow α and direct flow β."""
    return bayes_flow(joint), bayes_flow(joint.T)


def triangle(shares, counts):
    """Three joints, mixed in the shares u, v and w, have the flows α and β."""

    def inside(alpha, beta):
        u, v, w = shares(alpha, beta)
        return all_of(u >= 0, v >= 0, w >= 0, u + v + w > 0)

    return inside, lambda alpha, beta: Joint.from_counts(counts(*shares(alpha, beta)))


witness = [
    # Corners (1, 1), (1, 5/3), (3/2, 2)
    triangle(
        lambda alpha, beta: (
            6 * alpha - beta - 2 * alpha * beta - 1,
            beta + 1 - 2 * alpha,
            alpha + alpha * beta - beta - 1,
        ),
        lambda u, v, w: [
            [u + 3 * v + 2 * w, v],
            [0, v + w],
            [0, v + w],
        ],
    ),
    # Corners (1, 1), (3/2, 2), (2, 2)
    triangle(
        lambda alpha, beta: (
            2 - beta,
            beta - alpha,
            2 * alpha - beta - 1,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0],
            [0, v + w],
            [0, v],
        ],
    ),
    # Corners (1, 1), (3/2, 1), (2, 3/2)
    triangle(
        lambda alpha, beta: (
            4 * beta - alpha - alpha * beta - 1,
            2 * alpha - alpha * beta - 1,
            3 * alpha * beta + 2 - 3 * alpha - 2 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0],
            [v, v + w],
            [2 * v + w, 0],
        ],
    ),
    # Corners (1, 1), (2, 3/2), (2, 2)
    triangle(
        lambda alpha, beta: (
            alpha + 2 * beta - alpha * beta - 2,
            alpha - beta,
            alpha * beta + 1 - 2 * alpha,
        ),
        lambda u, v, w: [
            [u + v + w, 0],
            [0, v + w],
            [v, 0],
        ],
    ),
]


@exact_region(of=flows, over=joints(3, 2), witness=witness)
def multiplicative_region_3x2(alpha, beta):
    """The flows of 3×2 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (2 * alpha + 1) * beta <= 6 * alpha - 1,
        beta <= 2,
        (beta + 1) * alpha <= 4 * beta - 1,
        alpha <= 2,
    )


# qifproof wrote this as 'region_3x2.py', sha256 8ba9b150df2d7533
