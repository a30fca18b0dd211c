"""What is missing from a proof that was not found: the goal, and the lemmas that come nearest."""

from collections.abc import Iterator, Sequence
from itertools import islice

from qifproof.logic.statement import HYPOTHESES
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.conjectures import Conjectures
from qifproof.provers.citing.derivations import extension_for, for_all_indices
from qifproof.provers.citing.pool import Instance
from qifproof.provers.citing.prover import Prover
from qifproof.provers.citing.terms import Terms
from qifproof.provers.outcome import Gap, NearLemma

_MOST_LEMMAS = 3


def gap_in(prover: Prover, obligation: int) -> Gap:
    """After the prover has failed on it."""
    terms, goal = prover.terms, prover.open_part(obligation)
    near = list(islice(_nearest(prover, goal), _MOST_LEMMAS))
    whole = terms.for_all(goal)
    roots = [whole, *(node for each in near for node in _nodes_of(each))]
    table, numbers = extension_for(terms, terms.statement, roots)

    def renumbered(lemma: NearLemma) -> NearLemma:
        step = lemma.step._replace(arguments=tuple(numbers[n] for n in lemma.step.arguments))
        lacks, leaves = (None if n is None else numbers[n] for n in (lemma.lacks, lemma.leaves))
        return NearLemma(lemma.digest, step, numbers[lemma.gives], lacks, leaves)

    return Gap(tuple(table.nodes), numbers[whole], tuple(map(renumbered, near)))


def _nodes_of(lemma: NearLemma) -> list[int]:
    conditions = (node for node in (lemma.gives, lemma.lacks, lemma.leaves) if node is not None)
    return [*lemma.step.arguments, *conditions]


def _nearest(prover: Prover, goal: int) -> Iterator[NearLemma]:
    """Those that share the most atoms with the goal, and bring the fewest others."""
    terms, samples, atoms, survey = prover.terms, prover.samples, prover.atoms, prover.survey(goal)
    for _ in survey.by_names:
        pass
    for instance in survey.unmet:
        survey.suppose(instance)
    results = {
        fact.condition: fact.instance
        for fact in survey.results()
        if fact.instance and not (fact.is_a_law or fact.instance.lemma.statement.origin)
    }
    remainders = Conjectures(terms, atoms, samples).remainders(goal, results)
    leaves = {fact: remainder for remainder, fact in reversed(remainders.items())}
    wanted = set(_shapes(prover, atoms, goal))

    def distance(result: int) -> tuple[int, bool, int]:
        own = set(_shapes(prover, atoms, result))
        return -len(own & wanted), result not in leaves, len(own - wanted)

    seen: list[object] = []  # the lemmas that are named, and the atoms of what they give
    for result in sorted(results, key=distance):
        instance, own = results[result], set(_shapes(prover, atoms, result))
        lacks = next(filter(prover.doubts, _hypotheses(terms, instance)), None)
        only_respells = terms.op(result) == "eq" and len(own) == 1
        is_absurd = lacks is not None and not (samples.values(lacks)[samples.given] > 0).any()
        is_near = result in leaves or len(own & wanted) >= (1 if lacks else 2)
        is_new = instance.lemma not in seen and own not in seen
        if is_near and is_new and not (only_respells or is_absurd):
            seen += [instance.lemma, own]
            conditions = (node and terms.for_all(node) for node in (lacks, leaves.get(result)))
            digest, step = instance.lemma.theorem["digest"], for_all_indices(terms, instance.step)
            yield NearLemma(digest, step, terms.for_all(result), *conditions)


def _shapes(prover: Prover, atoms: Atoms, condition: int) -> Sequence[object]:
    compound = (atom for atom in atoms.of(condition) if not atoms.are_plain([atom]))
    return [prover.samples.likeness(atom) for atom in compound]


def _hypotheses(terms: Terms, instance: Instance) -> Iterator[int]:
    """Of a domain, only the part that is in doubt is worth naming."""
    kinds = (step.kind for step in instance.lemma.statement.steps if step.kind in HYPOTHESES)
    for kind, hypothesis in zip(kinds, instance.hypotheses, strict=True):
        is_a_domain = kind == "domain" and terms.statement.sizes
        yield from terms.conjuncts(hypothesis) if is_a_domain else [hypothesis]
