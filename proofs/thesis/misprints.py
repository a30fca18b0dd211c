"""Slips of the pen, on which no result depends."""

from qifproof import misprint

from ._source import THESIS

ADDITIVE = "These flows are differences."
LEAST = "The least multiplicative value is 1."

SLIPS = [
    ("Definition 9", "“a prior g”", "“a gain function g”", "The prior is π."),
    ("Definitions 12 and 13", "V(π)", "V_g(π)", "Both vulnerabilities use the same gain function."),
    (
        "Section 2.2.1.2",
        "“false positive rate (recall)”",
        "“true positive rate”",
        "That is recall.",
    ),
    ("Section 2.2.2.1", "(x − μ)/σ in the exponent", "its square", "The density is a Gaussian."),
    ("Section 2.2.2.2", "the sum of squared errors", "that sum over m", "It is called a mean."),
    ("Theorem 2", "Y in the numerator", "the mean of y", "The other factor has the mean of x."),
    (
        "Section 2.3.2.4",
        "“a correct classification”",
        "“a positive classification”",
        "The definition compares rates of positives.",
    ),
    ("Definitions 22 and 23", "a gain function on W × X", "one on W × Y", "It is used as g(w, y)."),
    (
        "Definition 26",
        "“additive reverse flow”",
        "“additive direct flow”",
        "The formula is the direct one.",
    ),
    (
        "Section 5.1.1.1",
        "“ε times more likely”",
        "“e^ε times”",
        "That is the ratio which ε bounds.",
    ),
    (
        "Proof of Lemma 4",
        "direct flow α and reverse flow β",
        "reverse flow α and direct flow β",
        "The rest of the chapter has it so.",
    ),
    ("Section 5.2.2", "the superscript × on α and β", "+", ADDITIVE),
    (
        "Proof of Lemma 6",
        "“The reverse capacity is”, before the formula with the arrow,",
        "“The direct capacity is”",
        "It computes β.",
    ),
    ("Proof of Theorem 3", "e and x in two derivatives", "γ", "Neither letter is defined there."),
    (
        "Section 6.2.1.3",
        "“the reverse channel”, in the question before Lemma 9 and the sentence after its proof,",
        "“the direct channel”",
        "That is what the lemma concludes. In the lemma itself, “a reverse channel C” is right.",
    ),
    ("Section 6.2.2.2", "the second s₀ in equalized odds", "s₁", "The two sides are identical."),
    ("Section 6.2.2.2", "“Figure 6.8”", "“Table 6.8”", "The channels are in that table."),
    ("Figure 7.13", "“above zero” in the caption", "“above 1”", LEAST),
    (
        "Section 7.2.7",
        "“reverse”, in “only affects the reverse flow” and “prior reverse Bayes vulnerability”,",
        "“direct”",
        "That vulnerability, max(a + c, b + d), is the direct one.",
    ),
    ("Section 7.2.7", "“the direct flow goes to zero”", "“goes to 1”", LEAST),
    (
        "Figure 7.14",
        "“increases when the fraction is close to zero” in the caption",
        "“close to 0.5”",
        "The paragraph before it says so.",
    ),
    ("Figure 7.14", "“the direct case is zero” in the caption", "“is 1”", LEAST),
    (
        "Section 7.2.8",
        "“reverse capacity”, in the sentence on Figure 7.16 and the one before,",
        "“direct capacity”",
        "The captions of Figures 7.15 and 7.16 say so.",
    ),
    ("Figure 7.16", "“goes to zero” in the caption", "“goes to 1”", LEAST),
    ("Proof of Lemma 10", "“the denominator of c”", "“the numerator”", "That is what is checked."),
    ("Proof of Lemma 11", "2 max(a + b)", "2 max(a, b)", "That equals a + b + |a − b|."),
    ("Proof of Lemma 11", "b ≥ d in the fourth case", "b < d", "It repeats the third case."),
    ("Proof of Lemma 11", "{a + b, a + d, c + d}", "{a + b, a + d, c + b}", "The code has it so."),
    ("Section A.1.2.1", "“Lemma A.1.1.1”, twice,", "Lemmas 12 and 13", "A.1.1.1 is their section."),
    ("Proofs of Lemmas 18 and 19", "the superscript ×", "+", ADDITIVE),
]

for passage, printed, intended, why in SLIPS:
    misprint(THESIS, passage, printed=printed, intended=intended, why=why)
