"""3×4, multiplicative Bayes flow: the region that `qifproof region` found.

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
    # Corners (1, 1), (1, 2), (2, 3)
    triangle(
        lambda alpha, beta: (
            10 * alpha - 2 * beta - 2 * alpha * beta - 2,
            3 * beta - alpha - alpha * beta - 1,
            4 * alpha * beta + 2 - 2 * alpha - 4 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, v, v, 2 * v + w],
            [0, v + w, 0, 0],
            [0, 0, v + w, 0],
        ],
    ),
    # Corners (1, 1), (2, 3), (3, 3)
    triangle(
        lambda alpha, beta: (
            3 * alpha + beta - alpha * beta - 3,
            2 * beta - 2 * alpha,
            alpha + alpha * beta + 1 - 3 * beta,
        ),
        lambda u, v, w: [
            [u + v + w, 0, 0, v],
            [0, v + w, 0, 0],
            [0, 0, v + w, 0],
        ],
    ),
    # Corners (1, 1), (13/6, 1), (5/2, 4/3)
    triangle(
        lambda alpha, beta: (
            16 * beta - 2 * alpha - 4 * alpha * beta - 3,
            2 * alpha + 1 - 2 * beta - alpha * beta,
            2 * beta + 5 * alpha * beta - 5 * alpha - 2,
        ),
        lambda u, v, w: [
            [u + 6 * v + 2 * w, 0, 0, 0],
            [2 * v, 2 * v + w, 2 * v + w, 0],
            [3 * v + w, 0, 0, 3 * v + w],
        ],
    ),
    # Corners (1, 1), (5/2, 4/3), (3, 5/2)
    triangle(
        lambda alpha, beta: (
            8 * beta + 1 - 2 * alpha - 2 * alpha * beta,
            3 * alpha + 1 - 4 * beta,
            2 * beta + alpha * beta - 2 * alpha - 1,
        ),
        lambda u, v, w: [
            [u + 2 * v + 2 * w, 0, 0, 0],
            [0, v + w, v + w, 0],
            [v, 0, 0, v + 2 * w],
        ],
    ),
    # Corners (1, 1), (3, 5/2), (3, 3)
    triangle(
        lambda alpha, beta: (
            3 - alpha,
            2 * alpha - 2 * beta,
            4 * beta - 3 * alpha - 1,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0, 0],
            [0, v + w, v, 0],
            [0, 0, 0, 2 * v + w],
        ],
    ),
]


@exact_region(of=flows, over=joints(3, 4), witness=witness)
def multiplicative_region_3x4(alpha, beta):
    """The flows of 3×4 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (alpha + 1) * beta <= 5 * alpha - 1,
        beta <= 3,
        (4 * beta + 2) * alpha <= 16 * beta - 3,
        (2 * beta + 2) * alpha <= 8 * beta + 1,
        alpha <= 3,
    )


# qifproof wrote this as 'region_3x4.py', sha256 07c37a296a5bd786
