"""2×4, additive Bayes flow: the region that `qifproof region` found.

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
            [u + 2 * v + w, v, 0, 0],
            [0, v + w, 0, 0],
        ],
    ),
    # Corners (0, 0), (3/8, 0), (1/2, 1/6)
    triangle(
        lambda alpha, beta: (
            6 * beta + 3 - 8 * alpha,
            alpha - 3 * beta,
            3 * beta,
        ),
        lambda u, v, w: [
            [u + 4 * v + 3 * w, 0, 0, 0],
            [v, v + w, v + w, v + w],
        ],
    ),
    # Corners (0, 0), (1/2, 1/6), (1/2, 1/2)
    triangle(
        lambda alpha, beta: (
            2 - 4 * alpha,
            alpha - beta,
            3 * beta - alpha,
        ),
        lambda u, v, w: [
            [u + 3 * v + w, 0, 0, 0],
            [0, v + w, v, v],
        ],
    ),
]


@exact_region(of=flows, over=joints(2, 4), witness=witness)
def additive_region_2x4(alpha, beta):
    """The flows of 2×4 joints are exactly these pairs."""
    return all_of(
        alpha >= 0,
        beta >= 0,
        4 * beta <= 2 * alpha + 1,
        8 * alpha <= 6 * beta + 3,
        2 * alpha <= 1,
    )


# qifproof wrote this as 'region_2x4_additive.py', sha256 224ff89b8f868997
