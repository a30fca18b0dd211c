"""3×3, additive Bayes flow: the region that `qifproof region` found.

It is a conjecture until `qifproof verify` has proved this file.
"""

from fractions import Fraction

from qifproof import Joint, all_of, bayes_flow, exact_region, implies, joints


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
            [u + 3 * v + 2 * w, v, 0],
            [0, v + w, 0],
            [0, v + w, 0],
        ],
    ),
    # Corners (0, 0), (1/4, 1/2), (1/3, 1/2)
    triangle(
        lambda alpha, beta: (
            1 - 2 * beta,
            2 * beta - 3 * alpha,
            2 * alpha - beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + 3 * w, 0, 0],
            [0, v + 2 * w, 0],
            [0, v + w, 0],
        ],
    ),
    # Corners (0, 0), (1/3, 1/2), (2/3, 2/3)
    triangle(
        lambda alpha, beta: (
            3 * alpha + 2 - 6 * beta,
            2 * beta - 2 * alpha,
            3 * alpha - 2 * beta,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, v],
            [0, 2 * v + w, 0],
            [0, 0, v + w],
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
            [0, 0, 0],
        ],
    ),
    # Corners (0, 0), (1/2, 1/4), (1/2, 1/3)
    triangle(
        lambda alpha, beta: (
            1 - 2 * alpha,
            2 * alpha - 3 * beta,
            2 * beta - alpha,
        ),
        lambda u, v, w: [
            [u + 2 * v + 3 * w, 0, 0],
            [0, v + 2 * w, v + w],
            [0, 0, 0],
        ],
    ),
    # Corners (0, 0), (1/2, 1/3), (2/3, 2/3)
    triangle(
        lambda alpha, beta: (
            3 * beta + 2 - 6 * alpha,
            2 * alpha - 2 * beta,
            3 * beta - 2 * alpha,
        ),
        lambda u, v, w: [
            [u + 2 * v + w, 0, 0],
            [0, 2 * v + w, 0],
            [v, 0, v + w],
        ],
    ),
]


@exact_region(of=flows, over=joints(3, 3), witness=witness)
def additive_region_3x3(alpha, beta):
    """The flows of 3×3 joints are exactly these pairs."""
    return all_of(
        alpha >= 0,
        beta >= 0,
        3 * beta <= 2 * alpha + 1,
        implies(alpha <= Fraction(1, 3), 2 * beta <= 1),
        implies(beta > Fraction(1, 2), 6 * beta <= 3 * alpha + 2),
        3 * alpha <= 2 * beta + 1,
        implies(beta <= Fraction(1, 3), 2 * alpha <= 1),
        implies(alpha > Fraction(1, 2), 6 * alpha <= 3 * beta + 2),
    )


# qifproof wrote this as 'region_3x3_additive.py', sha256 4f38d0d0e90bc513
