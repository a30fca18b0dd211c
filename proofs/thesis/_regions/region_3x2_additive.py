"""3×2, additive Bayes flow: the region that `qifproof region` found.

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
    # Corners (0, 0), (0, 1/3), (1/4, 1/2)
    triangle(
        lambda alpha, beta: (
            4 * alpha + 2 - 6 * beta,
            beta - 2 * alpha,
            2 * alpha,
        ),
        lambda u, v, w: [
            [u + 3 * v + 2 * w, v],
            [0, v + w],
            [0, v + w],
        ],
    ),
    # Corners (0, 0), (1/4, 1/2), (1/2, 1/2)
    triangle(
        lambda alpha, beta: (
            1 - 2 * beta,
            beta - alpha,
            2 * alpha - beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0],
            [0, v + w],
            [0, v],
        ],
    ),
    # Corners (0, 0), (1/4, 0), (1/2, 1/2)
    triangle(
        lambda alpha, beta: (
            2 * beta + 1 - 4 * alpha,
            alpha - beta,
            beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0],
            [v, v + w],
            [0, 0],
        ],
    ),
]


@exact_region(of=flows, over=joints(3, 2), witness=witness)
def additive_region_3x2(alpha, beta):
    """The flows of 3×2 joints are exactly these pairs."""
    return all_of(
        alpha >= 0,
        beta >= 0,
        3 * beta <= 2 * alpha + 1,
        2 * beta <= 1,
        4 * alpha <= 2 * beta + 1,
    )


# qifproof wrote this as 'region_3x2_additive.py', sha256 1e8ed58f336bff39
