"""Coq accepts the export of random claims, whether they are certified or refuted."""

import operator
import random
import subprocess
from collections import Counter
from fractions import Fraction

import pytest
import test_convexity
import test_logarithm_statements
import test_quantified_statements
import test_random_statements
from brute_force import Source
from general_lemmas import random_source

from qifproof import (
    assume,
    convex_functions,
    distributions,
    exp,
    f_divergence,
    is_dominated,
    lemma,
    log,
    reals,
    renyi_divergence,
    renyi_entropy,
    sqrt,
    xlogy,
)
from qifproof.coq.convexity import convex_formula
from qifproof.coq.function_variables import convex_on
from qifproof.coq.modules import module
from qifproof.coq.project import CHECK, Project
from qifproof.coq.scripts import lemma as coq_lemma
from qifproof.coq.terms import FALSE, term
from qifproof.expansion import forms
from qifproof.lemmas.tracing import trace, uses_of
from qifproof.verification import store
from qifproof.verification.citations import claims_cited
from qifproof.verification.replay import Replay

pytestmark = pytest.mark.coq
SECONDS = 0.5
RELATIONS = [operator.le] * 3 + [operator.lt, operator.ge, operator.eq]
POSITIVE = reals(0, exclusive=True)


def at_a_fixed_size(seed):
    claim = Source(random_source(-seed)).claim
    return claim.at(random.Random(seed).choices([1, 2, 3], k=len(claim.sizes)))


def with_powers(seed):
    """A law of powers, or a neighbour of one. A strict one is refuted by an exact tie."""

    def statement(x, y, a):
        draw = random.Random(seed)
        u, v = draw.choices([x, y, x + 1, x * y, 2, sqrt(x), exp(y)], k=2)
        b, c = draw.choices([a, a, a + 1, 1 - a, 1 / a, Fraction(1, 3), Fraction(-3, 2)], k=2)
        sides = [
            lambda: ((u * v) ** b, u**b * v**b),
            lambda: (u**b * u**c, u ** (b + c)),
            lambda: ((u**b) ** c, u ** (b * c)),
            lambda: (1 + b * (u - 1), u**b),
            lambda: (log(u**b), b * log(u)),
            lambda: ((u + v) ** b, u**b + v**b),
        ]
        return draw.choice(RELATIONS)(*draw.choice(sides)())

    statement.__name__ = f"powers_{seed}"
    x, y = random.Random(-seed).choices([POSITIVE, POSITIVE, reals(0), reals(1)], k=2)
    return lemma(x=x, y=y, a=POSITIVE)(statement).claims[0]


def of_divergences(seed):
    """A comparison of two measures, with a convex function that is a variable or a formula."""

    def statement(f, p, q, a):
        draw = random.Random(seed)
        assume(is_dominated(p, q))
        g = draw.choice([f, f, lambda t: t**a, lambda t: xlogy(t, t), lambda t: a * abs(t - 1)])
        lower = [lambda: g(1), lambda: g(1), lambda: renyi_entropy(p, a)]
        upper = [lambda: f_divergence(p, q, g)] * 3 + [lambda: renyi_divergence(p, q, a)]
        return draw.choice(RELATIONS)(draw.choice(lower)(), draw.choice(upper)())

    statement.__name__ = f"divergences_{seed}"
    priors, orders = distributions(random.Random(-seed).choice(["n", 2])), reals(1, exclusive=True)
    return lemma(f=convex_functions(0), p=priors, q=priors, a=orders)(statement).claims[0]


KINDS = {
    "arithmetic": test_random_statements.random_claim,
    "logarithms": test_logarithm_statements.random_claim,
    "powers": with_powers,
    "convex functions": lambda seed: test_convexity.random_claim(seed)[0],
    "divergences": of_divergences,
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
        cited = Replay().with_all_that_they_need(claims_cited(each, result.evidence.certificate))
        certificates |= {other: replayed.certificate for other, replayed in cited.items()}
        certificates[each] = result.evidence.certificate
    return result.verdict


def outcome(claim, project, certificates):
    verdict = settled(claim, certificates)
    if claim in certificates:
        project.add(claim)
    return project.failed.get(claim, verdict)


def check_in_coq(files, folder):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    done = subprocess.run(f"{CHECK} -k", shell=True, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_coq_accepts_what_the_checker_does(cases, tmp_path):
    count, project = cases(5), Project(certificates := {})
    for kind, draw in KINDS.items():
        tally = Counter(outcome(draw(seed), project, certificates) for seed in range(count))
        print(f"\n{count} random claims ({kind}): {dict(tally.most_common())}")
    check_in_coq(project.files(), tmp_path)
    assert all("counterexample is irrational" in why for why in project.failed.values())
    assert len(project.exported) >= count * len(KINDS) // 2


def test_coq_accepts_the_expansion_of_random_claims(cases, monkeypatch, tmp_path):
    """No domain is written out, so each quantifier goes by the rules."""
    monkeypatch.setattr(forms, "MAX_UNROLLED", 1)
    count, project = cases(8), Project(certificates := {})
    claims = (test_quantified_statements.claim_and_outcomes(seed)[0] for seed in range(count))
    tally = Counter(outcome(claim, project, certificates) for claim in claims)
    print(f"\n{count} random claims with quantifiers: {dict(tally.most_common())}")
    check_in_coq(project.files(), tmp_path)
    assert not project.failed
    assert len(project.exported) >= count // 3


def test_coq_proves_a_formula_convex_under_the_condition_that_the_rules_give(cases, tmp_path):
    count, parameters = cases(150), [term("name", label=name) for name in "bc"]
    modules = ["From Qifproof Require Import Prelude.", "From Qifproof Require Rules."]
    for seed in range(count):
        draw = random.Random(seed)
        formula = test_convexity.random_formula(draw, draw.randint(1, 3))
        interval = draw.choice(test_convexity.INTERVALS)
        function, condition, proof = convex_formula(formula, parameters, interval)
        if condition is not FALSE:
            whole = coq_lemma(term("implies", condition, convex_on(interval, function)), proof)
            modules.append(module(f"Formula_{seed}", parameters, whole))
    print(f"\n{len(modules) - 2} of {count} random formulas may be convex")
    assert len(modules) > count // 4
    files = Project({}).files()
    files["_CoqProject"] += "Formulas.v\n"
    check_in_coq(files | {"Formulas.v": "\n".join(modules)}, tmp_path)
