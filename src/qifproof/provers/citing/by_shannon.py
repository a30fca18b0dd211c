"""The moves that take Shannon's inequalities, alone or with the lemmas that bear on the goal."""

import itertools

from qifproof.provers.citing.concluding import obtained
from qifproof.provers.citing.derivations import Derivation, joined
from qifproof.provers.citing.prover import Prover
from qifproof.provers.citing.survey import Survey

_MOST_CHOICES = 3


def by_shannon(prover: Prover, goal: int) -> Derivation | None:
    basic, known = prover.tools.basic, [step.condition for step in prover.known]
    assert basic
    found = basic.proof(goal, known)
    return None if found is None else found.derivation


def by_shannon_and_lemmas(prover: Prover, goal: int) -> Derivation | None:
    """The linear program also chooses among what the lemmas say."""
    survey = prover.survey(goal)
    survey.follow_conditions()
    for _ in itertools.chain([None], survey.by_names):
        if (found := _with_facts(prover, survey)) is not None:
            return found
    return None


def _with_facts(prover: Prover, survey: Survey) -> Derivation | None:
    """A fact that finds no proof is left out the next time."""
    basic, known = prover.tools.basic, [step.condition for step in prover.known]
    assert basic
    for _ in range(_MOST_CHOICES):
        facts = {
            fact.condition: fact
            for fact in survey.every_fact()
            if (fact.needs or not fact.is_stated)
            and not survey.unproved & {fact.condition}
            and not set(prover.pending) & {fact.condition, *fact.needs}
            and not prover.terms.support(fact.condition).indices
        }
        if (found := basic.proof(survey.goal, known, list(facts))) is None:
            return None
        each = {c: obtained(prover, facts[c]) for c in found.needed if c in facts}
        failed = [condition for condition, derivation in each.items() if derivation is None]
        if not failed:
            return joined([*filter(None, each.values()), found.derivation])
        survey.unproved.update(failed)
    return None
