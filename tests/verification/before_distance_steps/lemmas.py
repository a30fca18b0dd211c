"""Its evidence was stored by commit a0ef3af, whose distances had no obligations."""

from qifproof import (
    channels,
    distributions,
    hockey_stick,
    joints,
    lemma,
    reals,
    total_variation,
    use,
)


@lemma(s=reals(0, 1), t=reals(0, 1))
def coins(s, t):
    return total_variation([s, 1 - s], [t, 1 - t]) == abs(s - t)


@lemma(t=reals(0, 1))
def a_coin_and_its_reverse(t):
    use(coins, s=t, t=1 - t)
    return abs(2 * t - 1) <= 1


@lemma(s=reals(0, 1), t=reals(0, 1), expect="refuted")
def coins_are_close(s, t):
    return 2 * total_variation([s, 1 - s], [t, 1 - t]) <= 1


@lemma(p=distributions(3), q=distributions(3))
def halfway(p, q):
    middle = [(a + b) / 2 for a, b in zip(p, q, strict=True)]
    return 2 * total_variation(p, middle) == total_variation(p, q)


@lemma(channel=channels("n", "m"))
def rows(channel):
    return hockey_stick(channel[0], channel[0, :], 1) == 0


@lemma(joint=joints(2, 2))
def rows_of_a_joint(joint):
    return 2 * total_variation(joint[0], joint[1]) <= 1


@lemma(p=distributions("n"), q=distributions("n"))
def priors(p, q):
    return total_variation(p, q) <= 1
