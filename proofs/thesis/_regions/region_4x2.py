"""4×2, multiplicative Bayes flow: the region that `qifproof region` found.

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
    # Corners (1, 1), (1, 7/4), (4/3, 2)
    triangle(
        lambda alpha, beta: (
            9 * alpha - beta - 3 * alpha * beta - 2,
            beta + 2 - 3 * alpha,
            2 * alpha + alpha * beta - beta - 2,
        ),
        lambda u, v, w: [
            [u + 4 * v + 3 * w, v],
            [0, v + w],
            [0, v + w],
            [0, v + w],
        ],
    ),
    # Corners (1, 1), (4/3, 2), (2, 2)
    triangle(
        lambda alpha, beta: (
            4 - 2 * beta,
            beta - alpha,
            3 * alpha - beta - 2,
        ),
        lambda u, v, w: [
            [u + 3 * v + w, 0],
            [0, v + w],
            [0, v],
            [0, v],
        ],
    ),
    # Corners (1, 1), (3/2, 1), (2, 4/3)
    triangle(
        lambda alpha, beta: (
            5 * beta - alpha - alpha * beta - 2,
            3 * alpha + beta - 2 * alpha * beta - 2,
            5 * alpha * beta + 4 - 5 * alpha - 4 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0],
            [v, v + w],
            [2 * v + w, 0],
            [2 * v + w, 0],
        ],
    ),
    # Corners (1, 1), (2, 4/3), (2, 2)
    triangle(
        lambda alpha, beta: (
            2 * alpha + 4 * beta - 2 * alpha * beta - 4,
            alpha - beta,
            2 * alpha * beta + 2 - 3 * alpha - beta,
        ),
        lambda u, v, w: [
            [u + v + w, 0],
            [0, v + w],
            [v, 0],
            [v, 0],
        ],
    ),
]


@exact_region(of=flows, over=joints(4, 2), witness=witness)
def multiplicative_region_4x2(alpha, beta):
    """The flows of 4×2 joints are exactly these pairs."""
    return all_of(
        alpha >= 1,
        beta >= 1,
        (3 * alpha + 1) * beta <= 9 * alpha - 2,
        beta <= 2,
        (beta + 1) * alpha <= 5 * beta - 2,
        alpha <= 2,
    )


# qifproof wrote this as 'region_4x2.py', sha256 1115345b401de12d
