"""What a proof by citation lacks, in words: the goal that remains, and the nearest lemmas."""

from collections.abc import Iterator
from dataclasses import replace

from qifproof.lemmas.lemma import Claim
from qifproof.logic.statement import Step
from qifproof.notebooks import Displayed
from qifproof.provers.outcome import Gap, NearLemma
from qifproof.verification.examination import Examination

_LONGEST = 400  # characters in one formula


def goal_that_remains(found: Examination, gap: Gap) -> str:
    return f"Left to prove: {_written(found, gap, gap.goal)}."


def nearest_lemmas(found: Examination, gap: Gap) -> Iterator[str]:
    for near in gap.nearest:
        if lemma := found.known.claim_with(near.digest):
            yield _on_a_lemma(found, gap, lemma, near)


def _on_a_lemma(found: Examination, gap: Gap, lemma: Claim, near: NearLemma) -> str:
    def written(node: int) -> str:
        return _written(found, gap, node, (lemma, near.step))

    gives = written(near.gives)
    if near.lacks is not None:
        return f"Near: {lemma.id} would give {gives}, but lacks {written(near.lacks)}."
    if near.leaves is not None:
        enough = f"It would then be enough that {written(near.leaves)}, as it was on each sample"
        return f"Near: {lemma.id} gives {gives}. {enough}."
    return f"Near: {lemma.id} gives {gives}, which was not enough."


def _written(found: Examination, gap: Gap, node: int, *citations: tuple[Claim, Step]) -> str:
    statement = replace(found.claimed.argued, nodes=gap.nodes)
    text = Displayed.condition(found.traced, statement, node, citations)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
