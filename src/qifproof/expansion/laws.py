"""The theorems with quantifiers that a move may cite.

A law is trusted, and is proved in Coq under its name. A lemma of the core needs its certificate.
"""

from pathlib import Path

from qifproof.kernel.matrices import Channel, Gain
from qifproof.lemmas.domains import channels, gains
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load
from qifproof.lemmas.optima import refines
from qifproof.lemmas.quantifiers import for_some
from qifproof.logic.binders import max_over, sum_over
from qifproof.logic.operations import Condition, any_of
from qifproof.logic.runs import Location

_COPIES = LIBRARY / "core" / "copies.py"


def farkas(a: Channel, b: Channel) -> Condition:
    """Farkas's lemma: either a·R = b has a solution, or a hyperplane separates b from every a·R.

    Adding a constant to a column of g, or scaling g, keeps the inequality; so g lies in [0, 1].
    """
    (xs, ys), (_, zs) = a.axes, b.axes

    def separates(g: Gain) -> Condition:
        best = sum_over(
            ys, lambda y: max_over(zs, lambda z: sum_over(xs, lambda x: a[x, y] * g[z, x]))
        )
        return best < sum_over(zs, lambda z: sum_over(xs, lambda x: b[x, z] * g[z, x]))

    return any_of(refines(a, b), for_some(gains(zs, xs, 0, 1), separates))


FARKAS = Claim(
    farkas.__name__,
    None,
    farkas,
    farkas,
    {"a": channels("n", "m"), "b": channels("n", "l")},
    Location(__file__, farkas.__code__.co_firstlineno),
)
LAWS = {FARKAS.name: FARKAS}


def on_copies(citing: Claim) -> dict[str, Claim]:
    """The core's theorems on n copies. No lemma of the core may cite them, so none cites itself."""
    if Path(citing.location.file).resolve().is_relative_to(_COPIES.parent):
        return {}
    return {claim.id: claim for lemma in load(_COPIES, Lemma) for claim in lemma.claims}
