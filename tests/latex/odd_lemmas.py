"""Names, docstrings and sources that LaTeX would misread, or has no font for."""

from qifproof import (
    Comparison,
    Gain,
    Work,
    all_of,
    distributions,
    gains,
    lemma,
    named,
    observation,
    reals,
    where,
)

PAPER = Work("Müller & Sørensen_2024 #1")
UNIT = reals(0, 1)


@lemma(x=UNIT, source=PAPER.states("Lemma 3′ [a] {b} 50% ~ §2"))
def f_1(x):
    r"""100% of $x^2$ & \input{secret} \end{document} %}{ ^^5cend ~ # "quoted" <b> a|b --flag ?`.

    [Brackets] open this one. x_1_2, a^b^c, x²³′, x′², x₁₂², ²x, _x, x_, x^, e^{ε/2}, 2^(n−1), 1½,
    `my_code(x^2, "{")`, my_own_lemma, Ŷ, x̄, β̂, ǘ, Erdős, Łukasiewicz, Wałęsa, ﬁne, 5 °C, µ, x_{\}.
    """
    return x <= 1


@lemma(größe=UNIT, доля=UNIT, 概率=UNIT, a__b_=UNIT, Ο=UNIT, ς=UNIT, expect="refuted")
def лемма_größe(größe, доля, 概率, a__b_, Ο, ς):
    """Доля не больше 1. 概率不超过一。 שלום 🙂 \x00\x07\x7f \u200b \u0301"""
    return größe * доля**2 + 概率 + a__b_ + Ο <= ς


@named
def _odd_score_(x_1, label="a_b%}$"):
    """A score_of #1, in % of x^2."""
    return x_1 * len(label)


@lemma(x=UNIT, p=distributions("n'"), expect="refuted")
def with_a_named_function(x, p):
    return _odd_score_(x, label='\\ "é" & Ж') <= where(x > p[0], p[0], x) ** 2


@lemma(g=gains(2, 12, low=0, high=1), expect="refuted")
def wider_than_a_matrix_of_amsmath(g):
    return all_of(Gain(g)[0, 0] <= 0)


@observation(source=PAPER.states("Table #1"))
def counted_100():
    """The rate_of {cases} is 5%."""
    yield Comparison("rate_% ≥", "5 %", "\\4", False)
