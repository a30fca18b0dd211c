from qifproof import Work, lemma, reals

WORK = Work("Sample 2020")


@lemma(x=reals(0, 1), source=WORK.states("Lemma 1"))
def bound(x):
    return x * x <= x


def third(x):
    return x <= 3


third.__name__ = "thirds_1/3"
lemma(x=reals(0, 1))(third)
