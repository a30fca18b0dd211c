"""2×4, multiplicative Bayes flow: the region that `qifproof region` found.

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
    # Corners (1, 1), (1, 3/2), (4/3, 2)
    triangle(
        lambda alpha, beta: (
            5 * alpha - beta - alpha * beta - 2,
            alpha + 3 * beta - 2 * alpha * beta - 2,
            5 * alpha * beta + 4 - 4 * alpha - 5 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, v, 2 * v + w, 2 * v + w],
            [0, v + w, 0, 0],
        ],
    ),
    # Corners (1, 1), (4/3, 2), (2, 2)
    triangle(
        lambda alpha, beta: (
            4 * alpha + 2 * beta - 2 * alpha * beta - 4,
            beta - alpha,
            2 * alpha * beta + 2 - alpha - 3 * beta,
        ),
        lambda u, v, w: [
            [u + v + w, 0, v, v],
            [0, v + w, 0, 0],
        ],
    ),
    # Corners (1, 1), (7/4, 1), (2, 4/3)
    triangle(
        lambda alpha, beta: (
            9 * beta - alpha - 3 * alpha * beta - 2,
            alpha + 2 - 3 * beta,
            2 * beta + alpha * beta - alpha - 2,
        ),
        lambda u, v, w: [
            [u + 4 * v + 3 * w, 0, 0, 0],
            [v, v + w, v + w, v + w],
        ],
    ),
    # Corners (1, 1), (2, 4/3), (2, 2)
    triangle(
        lambda alpha, beta: (
            4 - 2 * alpha,
            alpha - beta,
            3 * beta - alpha - 2,
        ),
        lambda u, v, w: [
            [u + 3 * v + w, 0, 0, 0],
            [0, v + w, v, v],
        ],
    ),
]


@exact_region(of=flows, over=joints(2, 4), witness=witness)
def multiplicative_region_2x4(alpha, beta):
    """The flows of 2×4 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (alpha + 1) * beta <= 5 * alpha - 2,
        beta <= 2,
        (3 * beta + 1) * alpha <= 9 * beta - 2,
        alpha <= 2,
    )


# qifproof wrote this as 'region_2x4.py', sha256 6f344dcbb364a004
