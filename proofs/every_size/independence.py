"""The semi-graphoid rules. Each is of Shannon's type, so no proof needs to cite it.

Topic: Independence.
"""

from qifproof import assume, lemma
from qifproof.rv import independent, random_variables

FOUR = {name: random_variables(size) for name, size in zip("XYWZ", "nmkl", strict=True)}
THREE = {name: FOUR[name] for name in "XYZ"}


@lemma(**THREE)
def symmetry_rule(X, Y, Z):
    """If X ⊥ Y | Z, then Y ⊥ X | Z.

    Known as: Symmetry rule; semi-graphoid axiom of symmetry.
    """
    assume(independent(X, Y, given=Z))
    return independent(Y, X, given=Z)


@lemma(**FOUR)
def decomposition_rule(X, Y, W, Z):
    """If X ⊥ (Y, W) | Z, then X ⊥ Y | Z.

    Known as: Decomposition rule; semi-graphoid axiom of decomposition.
    """
    assume(independent(X, (Y, W), given=Z))
    return independent(X, Y, given=Z)


@lemma(**FOUR)
def weak_union_rule(X, Y, W, Z):
    """If X ⊥ (Y, W) | Z, then X ⊥ Y | Z, W.

    Known as: Weak union rule; semi-graphoid axiom of weak union.
    """
    assume(independent(X, (Y, W), given=Z))
    return independent(X, Y, given=(Z, W))


@lemma(**FOUR)
def contraction_rule(X, Y, W, Z):
    """If X ⊥ Y | Z and X ⊥ W | Z, Y, then X ⊥ (Y, W) | Z.

    Known as: Contraction rule; semi-graphoid axiom of contraction.
    """
    assume(independent(X, Y, given=Z), independent(X, W, given=(Z, Y)))
    return independent(X, (Y, W), given=Z)


@lemma(**THREE, expect="refuted")
def intersection_rule_without_full_support(X, Y, Z):
    """If X ⊥ Y | Z and X ⊥ Z | Y, then X ⊥ (Y, Z).

    It fails where X = Y = Z.

    What holds instead: `intersection_rule`.
    """
    assume(independent(X, Y, given=Z), independent(X, Z, given=Y))
    return independent(X, (Y, Z))
