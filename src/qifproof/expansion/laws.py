"""The theorems with quantifiers that a move may cite. Each is proved in Coq, under its name."""

from qifproof.kernel.matrices import Channel, Gain
from qifproof.lemmas.domains import channels, gains
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.optima import refines
from qifproof.lemmas.quantifiers import for_some
from qifproof.logic.binders import max_over, sum_over
from qifproof.logic.operations import Condition, any_of
from qifproof.logic.runs import Location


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
