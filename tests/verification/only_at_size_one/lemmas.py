"""Its evidence was stored by commit a0ef3af, which took an example of any size."""

from qifproof import Work, assume, distributions, for_all, lemma, vulnerability


@lemma(p=distributions("n"), source=Work("A").states("Lemma 1"))
def each_is_likely(p):
    assume(for_all(p.axes, lambda x: 3 * p[x] > 2))
    return vulnerability(p) == 1
