"""The checker accepts no certificate of a statement that high-precision evaluation finds false.

As in test_corrupted_certificates.py, the proof of a true claim is addressed to a false variant and
then damaged: in its laws, their terms or its proofs.
"""

import copy
import json
import random
from collections import Counter
from pathlib import Path

import pytest
from forging import damage, near_misses, rejecting_rule
from precisely import first_false

from qifproof.checker.certificate import sizes_of
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.encoding import certificate_data, point_data
from qifproof.provers.sampling.points import sample
from qifproof.verification import store
from qifproof.verification.migration import in_todays_form
from qifproof.verification.mutation.variants import variants
from qifproof.verification.replay import Replay

SAMPLES = Path(__file__).parents[1] / "tests" / "checker"
# The parts of each sample's proofs that are damaged, and rules that must each stop some forgery.
PARTS = ["laws", "laws", "terms", "proofs"]
RULES = {"version_4": ("gibbs", "enclosure", "law"), "version_7": ("cite", "law")}


def false_variants(claim, sizes):
    """Each that mpmath finds to fail at one sample and to hold at another, and that other."""
    nearby = [(statement, claim) for statement in near_misses(trace(claim).statement)]
    for statement, its in *nearby, *((trace(c).statement, c) for _, c in variants(claim)):
        instance, domains = at_sizes(statement, sizes), list(its.at(sizes).domains.values())
        steps = {first_false(instance, point): point for point in sample(instance, domains, 25)}
        if None in steps and steps.keys() & statement.obligations:
            yield statement, point_data(steps[None]) | ({"sizes": list(sizes)} if sizes else {})


def forgeries_from(claims):
    found = []
    for claim in claims:
        stored = in_todays_form(json.loads(store.certificate_path(claim).read_bytes()))
        sizes = sizes_of(trace(claim).statement, stored["example"])
        found += (
            (statement, certificate_data(statement, example=example, proofs=stored["proofs"]))
            for statement, example in false_variants(claim, sizes)
        )
    return found


@pytest.mark.parametrize("version", RULES)
def test_no_forgery_with_laws_is_accepted(version, cases):
    claims = [each for each in select([str(SAMPLES / version)]) if each.expect == "proved"]
    forgeries, theorems = forgeries_from(claims), Replay().theorems(claims, 30)
    count, reasons = cases(600), Counter()
    for seed in range(count):
        statement, certificate = forgeries[seed % len(forgeries)]
        forged, draw = copy.deepcopy(certificate), random.Random(seed)
        for _ in range(draw.randint(1, 2) if seed >= len(forgeries) else 0):
            proofs = forged["proofs"]
            damage(proofs.get(draw.choice(PARTS)) if isinstance(proofs, dict) else proofs, draw)
        reasons[rejecting_rule(statement, forged, theorems)] += 1
    print(f"\n{count} forgeries for {len(forgeries)} false statements: {reasons.most_common()}")
    assert reasons["identity"] > count // 5, "many forgeries should get as far as the algebra"
    assert all(reasons[rule] for rule in RULES[version])
