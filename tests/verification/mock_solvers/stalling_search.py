"""A search that stops in the conclusion's last conjunct, in the case of its first hypothesis.

It says that it ran out of work if it had less than ten seconds' worth.
"""

from qifproof.checker.facts import Translation
from qifproof.provers.outcome import Found, OpenCase


def find_proofs(statement, samples, seconds, domains, background):
    argued = statement.argued
    translation, goal = Translation(argued), argued.steps[argued.obligations[0]].condition
    if argued.nodes[goal].op == "and":
        goal = argued.nodes[goal].args[-1]
    case = [translation.holds[step.condition] for step in argued.steps if step.kind == "assume"]
    return Found([], OpenCase(seconds < 10, (translation.fails[goal],), tuple(case[:1])))
