"""Refinement: a ⊑ b if b is a post-processing of a."""

from qifproof import (
    Joint,
    assume,
    channels,
    distributions,
    for_all,
    gains,
    iff,
    lemma,
    posterior_vulnerability,
    refines,
)

A, B = channels("n", "m"), channels("n", "l")


@lemma(a=A)
def refinement_is_reflexive(a):
    """Each channel refines itself."""
    return refines(a, a)


@lemma(a=A, b=B, c=channels("n", "k"))
def refinement_is_transitive(a, b, c):
    """A post-processing of a post-processing is one."""
    assume(refines(a, b), refines(b, c))
    return refines(a, c)


@lemma(a=A, b=B)
def coriaceous(a, b):
    """Coriaceous, or Blackwell's theorem: a ⊑ b iff no adversary finds b the more vulnerable."""

    def b_is_as_safe(prior, gain):
        through_a, through_b = (Joint.from_channel(prior, each) for each in (a, b))
        return posterior_vulnerability(through_b, gain) <= posterior_vulnerability(through_a, gain)

    return iff(refines(a, b), for_all((distributions("n"), gains("w", "n", low=0)), b_is_as_safe))
