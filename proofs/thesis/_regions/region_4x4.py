"""4×4, multiplicative Bayes flow: the region that `qifproof region` found.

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
    # Corners (1, 1), (1, 5/2), (4, 4)
    triangle(
        lambda alpha, beta: (
            5 * alpha - beta - alpha * beta,
            beta - alpha,
            alpha * beta - beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, v, v, v],
            [0, v + w, 0, 0],
            [0, 0, v + w, 0],
            [0, 0, 0, v + w],
        ],
    ),
    # Corners (1, 1), (5/2, 1), (4, 4)
    triangle(
        lambda alpha, beta: (
            5 * beta - alpha - alpha * beta,
            alpha - beta,
            alpha * beta - alpha,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0, 0],
            [v, v + w, 0, 0],
            [v, 0, v + w, 0],
            [v, 0, 0, v + w],
        ],
    ),
]


@exact_region(of=flows, over=joints(4, 4), witness=witness)
def multiplicative_region_4x4(alpha, beta):
    """The flows of 4×4 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (alpha + 1) * beta <= 5 * alpha,
        (beta + 1) * alpha <= 5 * beta,
    )


# qifproof wrote this as 'region_4x4.py', sha256 fffa0b12f5dc8fc0
