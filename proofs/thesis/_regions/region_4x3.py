"""4×3, multiplicative Bayes flow: the region that `qifproof region` found.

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
    # Corners (1, 1), (1, 13/6), (4/3, 5/2)
    triangle(
        lambda alpha, beta: (
            16 * alpha - 2 * beta - 4 * alpha * beta - 3,
            2 * beta + 1 - 2 * alpha - alpha * beta,
            2 * alpha + 5 * alpha * beta - 5 * beta - 2,
        ),
        lambda u, v, w: [
            [u + 6 * v + 2 * w, 2 * v, 3 * v + w],
            [0, 2 * v + w, 0],
            [0, 2 * v + w, 0],
            [0, 0, 3 * v + w],
        ],
    ),
    # Corners (1, 1), (4/3, 5/2), (5/2, 3)
    triangle(
        lambda alpha, beta: (
            8 * alpha + 1 - 2 * beta - 2 * alpha * beta,
            3 * beta + 1 - 4 * alpha,
            2 * alpha + alpha * beta - 2 * beta - 1,
        ),
        lambda u, v, w: [
            [u + 2 * v + 2 * w, 0, v],
            [0, v + w, 0],
            [0, v + w, 0],
            [0, 0, v + 2 * w],
        ],
    ),
    # Corners (1, 1), (5/2, 3), (3, 3)
    triangle(
        lambda alpha, beta: (
            3 - beta,
            2 * beta - 2 * alpha,
            4 * alpha - 3 * beta - 1,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0],
            [0, v + w, 0],
            [0, v, 0],
            [0, 0, 2 * v + w],
        ],
    ),
    # Corners (1, 1), (2, 1), (3, 2)
    triangle(
        lambda alpha, beta: (
            10 * beta - 2 * alpha - 2 * alpha * beta - 2,
            3 * alpha - beta - alpha * beta - 1,
            4 * alpha * beta + 2 - 4 * alpha - 2 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0],
            [v, v + w, 0],
            [v, 0, v + w],
            [2 * v + w, 0, 0],
        ],
    ),
    # Corners (1, 1), (3, 2), (3, 3)
    triangle(
        lambda alpha, beta: (
            alpha + 3 * beta - alpha * beta - 3,
            2 * alpha - 2 * beta,
            beta + alpha * beta + 1 - 3 * alpha,
        ),
        lambda u, v, w: [
            [u + v + w, 0, 0],
            [0, v + w, 0],
            [0, 0, v + w],
            [v, 0, 0],
        ],
    ),
]


@exact_region(of=flows, over=joints(4, 3), witness=witness)
def multiplicative_region_4x3(alpha, beta):
    """The flows of 4×3 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (4 * alpha + 2) * beta <= 16 * alpha - 3,
        (2 * alpha + 2) * beta <= 8 * alpha + 1,
        beta <= 3,
        (beta + 1) * alpha <= 5 * beta - 1,
        alpha <= 3,
    )


# qifproof wrote this as 'region_4x3.py', sha256 12279bade658b9fb
