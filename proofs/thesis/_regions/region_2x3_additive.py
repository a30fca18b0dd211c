"""2×3, additive Bayes flow: the region that `qifproof region` found.

It is a conjecture until `qifproof verify` has proved this file.
"""

from qifproof import Joint, all_of, bayes_flow, exact_region, joints


def flows(joint):
    """Reverse flow α and direct flow β."""
    return bayes_flow(joint, additive=True), bayes_flow(joint.T, additive=True)


def triangle(shares, counts):
    """Three joints, mixed in the shares u, v and w, have the flows α and β."""

    def inside(alpha, beta):
        u, v, w = shares(alpha, beta)
        return all_of(u >= 0, v >= 0, w >= 0, u + v + w > 0)

    return inside, lambda alpha, beta: Joint.from_counts(counts(*shares(alpha, beta)))


witness = [
    # Corners (0, 0), (0, 1/4), (1/2, 1/2)
    triangle(
        lambda alpha, beta: (
            2 * alpha + 1 - 4 * beta,
            beta - alpha,
            alpha,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, v, 0],
            [0, v + w, 0],
        ],
    ),
    # Corners (0, 0), (1/3, 0), (1/2, 1/4)
    triangle(
        lambda alpha, beta: (
            4 * beta + 2 - 6 * alpha,
            alpha - 2 * beta,
            2 * beta,
        ),
        lambda u, v, w: [
            [u + 3 * v + 2 * w, 0, 0],
            [v, v + w, v + w],
        ],
    ),
    # Corners (0, 0), (1/2, 1/4), (1/2, 1/2)
    triangle(
        lambda alpha, beta: (
            1 - 2 * alpha,
            alpha - beta,
            2 * beta - alpha,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0],
            [0, v + w, v],
        ],
    ),
]


@exact_region(of=flows, over=joints(2, 3), witness=witness)
def additive_region_2x3(alpha, beta):
    """The flows of 2×3 joints are exactly these pairs."""
    return all_of(
        alpha >= 0,
        beta >= 0,
        4 * beta <= 2 * alpha + 1,
        3 * alpha <= 2 * beta + 1,
        2 * alpha <= 1,
    )


# qifproof wrote this as 'region_2x3_additive.py', sha256 a232ea4fb935e2ef
