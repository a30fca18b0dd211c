"""The work that this folder audits."""

from qifproof import Work

_CONTENTS = """
    Definition 4; Definition 9; Definition 12; Theorem 1; Section 2.2.1.2; Section 2.2.2.1;
    Section 2.2.2.2; Theorem 2; Section 2.3.2.4;
    Definition 22; Definition 24; Definition 26; Section 4.3; Section 4.4; Example 3; Example 4;
    Table 5.1; Equation 5.1; Chapter 5, after Equation 5.1; Chapter 5; Section 5.1; Lemma 1;
    Section 5.1.1; Lemma 2; Section 5.1.1.1; Conjecture 1; Lemma 3; Section 5.2; Lemma 4;
    Section 5.2.2; Lemma 5; Lemma 6; Lemma 7;
    Section 6.1.1; Section 6.1.2; Figure 6.1; Section 6.1.3; Section 6.2.1; Theorem 3; Table 6.2;
    Table 6.3; Table 6.4; Proof of Theorem 3; Corollary 1; Theorem 4; Lemma 8; Table 6.5;
    Section 6.2.1.3; Lemma 9; Section 6.2.2.1; Section 6.2.2.2; Section 6.2.2.3;
    Table 7.1; Table 7.2; Table 7.3; Table 7.4; Section 7.2.2; Figure 7.4; Figure 7.9;
    Section 7.2.6; Figure 7.13; Section 7.2.7; Figure 7.14; Section 7.2.8; Figure 7.15; Figure 7.16;
    Lemma 10; Lemma 11; Lemma 12; Lemma 13; Lemma 14; Lemma 15; Lemma 16; Lemma 17;
    Section A.1.2.1; Lemma 18; Lemma 19; Appendix B
"""

THESIS = Work(
    "Nogueira 2023",
    "B. D. Nogueira, On the relation of privacy and fairness through the lenses of quantitative "
    "information flow, MSc thesis, Universidade Federal de Minas Gerais, 2023",
    contents=[label.strip() for label in _CONTENTS.split(";")],
    preface="""
        A classifier is a channel from a person's group to an outcome. Reverse flow α is how much
        the outcome tells about the group, and measures privacy. Direct flow β is how much the
        group tells about the outcome, and measures fairness. The parity gap γ is the difference
        between the two groups' rates of positive outcomes, and p is the first group's share. π and
        ρ are the distributions of groups and of outcomes, and a to d their joint's entries.

        We read the thesis as text extracted from its PDF, without the figures, so a misprint may
        be a fault of that extraction. Its code and seeds were not seen: for Chapter 7 the
        preprocessing is inferred from the printed counts, and some settings are guesses.
    """,
)
