"""The moves that take Shannon's inequalities, alone or with the lemmas that bear on the goal."""

import itertools

from qifproof.provers.citing.concluding import obtained
from qifproof.provers.citing.derivations import Citation, Derivation, joined
from qifproof.provers.citing.pool import Instance
from qifproof.provers.citing.prover import Prover
from qifproof.provers.citing.survey import Survey

_MOST_CHOICES = 3


def by_shannon(prover: Prover, goal: int) -> Derivation | None:
    basic, known = prover.tools.basic, [step.condition for step in prover.known]
    assert basic
    found = basic.proof(goal, known, prove=prover.prove)
    return None if found is None else found.derivation


def by_shannon_and_lemmas(prover: Prover, goal: int) -> Derivation | None:
    """The linear program also chooses among what the lemmas say."""
    survey = prover.survey(goal)
    survey.follow_conditions()
    if (found := _as_an_instance(prover, survey)) is not None:
        return found
    for _ in itertools.chain([None], survey.by_names):
        if (found := _with_facts(prover, survey)) is not None:
            return found
    unmet = (instance for instance in survey.unmet if instance.lemma.has_a_law)
    each = (_with_an_implication(prover, goal, instance) for instance in unmet)
    return next((found for found in each if found is not None), None)


def _as_an_instance(prover: Prover, survey: Survey) -> Derivation | None:
    """A lemma that concludes the goal from what is at hand comes before any detour."""
    for fact in survey.results():
        is_the_goal = fact.condition == survey.goal
        if is_the_goal and all(prover.attempt(n, [by_shannon]) is not None for n in fact.needs):
            return obtained(prover, fact)
    return None


def _with_an_implication(prover: Prover, goal: int, instance: Instance) -> Derivation | None:
    """A lemma's independences need not be known, as when the goal is that they cannot all hold."""
    basic, terms = prover.tools.basic, prover.terms
    assert basic
    premises = list(filter(basic.bears_on, instance.hypotheses))
    needs = [each for each in instance.hypotheses if each not in premises]
    if not (premises and basic.bears_on(instance.results[-1])):
        return None
    if not all(map(prover.samples.holds, needs)):
        return None
    denied = (terms.add("not", premise) for premise in premises)
    implication = terms.add("or", *denied, instance.results[-1])
    known = [step.condition for step in prover.known]
    found = basic.proof(goal, known, [implication], prover.prove)
    if found is None or (side_conditions := prover.prove_all(needs)) is None:
        return None
    citation = Citation(instance.lemma.theorem, instance.step, conditional=True)
    return joined([side_conditions, [citation], found.derivation])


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
        if (found := basic.proof(survey.goal, known, list(facts), prover.prove)) is None:
            return None
        each = {c: obtained(prover, facts[c]) for c in found.needed if c in facts}
        failed = [condition for condition, derivation in each.items() if derivation is None]
        if not failed:
            return joined([*filter(None, each.values()), found.derivation])
        survey.unproved.update(failed)
    return None
