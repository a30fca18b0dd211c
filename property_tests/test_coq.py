"""Coq accepts the export of random claims, whether they are certified or refuted."""

import random
import subprocess
from collections import Counter

import pytest
import test_logarithm_statements
import test_random_statements
from brute_force import Source
from general_lemmas import random_source

from qifproof.coq.project import CHECK, Project
from qifproof.lemmas.tracing import trace, uses_of
from qifproof.verification import store
from qifproof.verification.replay import Replay

pytestmark = pytest.mark.coq
SECONDS = 0.5


def at_a_fixed_size(seed):
    claim = Source(random_source(-seed)).claim
    return claim.at(random.Random(seed).choices([1, 2, 3], k=len(claim.sizes)))


KINDS = {
    "arithmetic": test_random_statements.random_claim,
    "logarithms": test_logarithm_statements.random_claim,
    "every size": lambda seed: Source(random_source(seed)).claim,
    "fixed size": at_a_fixed_size,
}


def settled(claim, certificates):
    """Its verdict. A certificate that is found is added, after those of the lemmas that it uses."""
    for each in reversed(uses_of([claim])):
        texts = {c: store.certificate_text(certificates[c]).encode() for c in trace(each).uses}
        result = Replay(texts).searched(each, SECONDS)
        if not result.evidence.certificate or (each is not claim and not result.certified):
            return "open"
        certificates[each] = result.evidence.certificate
    return result.verdict


def outcome(claim, project, certificates):
    verdict = settled(claim, certificates)
    if claim in certificates:
        project.add(claim)
    return project.failed.get(claim, verdict)


def test_coq_accepts_what_the_checker_does(cases, tmp_path):
    count, project = cases(5), Project(certificates := {})
    for kind, draw in KINDS.items():
        tally = Counter(outcome(draw(seed), project, certificates) for seed in range(count))
        print(f"\n{count} random claims ({kind}): {dict(tally.most_common())}")
    for name, text in project.files().items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    done = subprocess.run(f"{CHECK} -k", shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert all("counterexample is irrational" in why for why in project.failed.values())
    assert len(project.exported) >= count * len(KINDS) // 2
