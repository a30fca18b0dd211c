"""The stored evidence of these lemmas is a sample of version 8, which has expansions."""

from qifproof import (
    Joint,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    for_some,
    lemma,
    naturals,
    reals,
    refines,
    supremum,
    tensor_power,
    vulnerability,
)


@lemma(x=reals())
def some_number_is_larger(x):
    return for_some(reals(), lambda y: y > x)


@lemma(a=channels("n", "m"), b=channels("n", "l"), c=channels("n", "k"))
def transitive(a, b, c):
    assume(refines(a, b), refines(b, c))
    return refines(a, c)


@lemma(a=channels(2, 2), b=channels(2, 2), expect="refuted")
def symmetric(a, b):
    assume(refines(a, b))
    return refines(b, a)


@lemma(channel=channels("n", "m"))
def greatest_flow(channel):
    flow = supremum(distributions("n"), lambda p: bayes_flow(Joint.from_channel(p, channel)))
    return flow == capacity(channel)


@lemma(x=reals(0, 1), expect="undefined")
def unbounded(x):
    return supremum(reals(), lambda y: x + y) <= 5


@lemma(p=distributions("m"), n=naturals(1))
def copies_are_harder_to_guess(p, n):
    return vulnerability(tensor_power(p, n)) <= vulnerability(p)
