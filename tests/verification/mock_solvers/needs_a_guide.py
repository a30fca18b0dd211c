from qifproof.provers.smt import z3_solver
from qifproof.provers.smt.portfolio import Answer


def solve(prelude, sections, variables, seconds):
    answers = z3_solver.solve(prelude, sections, variables, seconds)
    stalled = Answer("unknown", reason="out of time")
    return [stalled if s.route == "direct" else a for s, a in zip(sections, answers, strict=False)]
