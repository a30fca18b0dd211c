from fractions import Fraction

from qifproof.provers.smt.portfolio import Answer


def solve(prelude, sections, variables, seconds):
    return [Answer("unknown", (Fraction(1, 7919),) * variables, "incomplete") for _ in sections]
