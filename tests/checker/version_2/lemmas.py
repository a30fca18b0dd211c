"""Claims whose scripts, beside this file, are in format version 2. Never regenerate them."""

from qifproof import bayes_flow, joints, lemma, reals


@lemma(joint=joints(2, 2))
def one_solver_needs_a_guide(joint):
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    return beta <= 3 * alpha / (alpha + 1)


@lemma(p=reals(0, 1), expect="refuted")
def square_is_larger(p):
    return p * p >= p
