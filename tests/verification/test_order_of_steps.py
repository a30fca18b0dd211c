"""In an expansion, an obligation rests on no hypothesis that comes after it."""

from qifproof import assume, for_all, lemma, reals
from qifproof.verification.replay import Replay


def test_a_later_universal_hypothesis_guards_no_division():
    """The divisor is 0 at √2, which no sample meets. The instance y = 0 would exclude that."""

    @lemma(x=reals(0))
    def divides_first(x):
        quotient = 1 / (x * x - 2)
        assume(for_all(reals(), lambda y: y * y + x * x > 2))
        return quotient > 0

    @lemma(x=reals(0))
    def assumes_first(x):
        assume(for_all(reals(), lambda y: y * y + x * x > 2))
        return 1 / (x * x - 2) > 0

    early, late = (Replay().searched(*each.claims, 5) for each in (divides_first, assumes_first))
    assert early.verdict in ("unknown", "undefined")
    assert late.verdict == "proved"
