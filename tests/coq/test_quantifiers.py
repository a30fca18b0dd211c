"""How a claim with quantifiers, suprema or powers is stated in Coq. None of this needs Coq."""

import re
from pathlib import Path

import pytest

from qifproof import (
    distributions,
    expansion,
    for_all,
    for_some,
    lemma,
    mix,
    naturals,
    reals,
    tensor_power,
)
from qifproof.coq.project import Project
from qifproof.lemmas.tracing import trace
from qifproof.verification.expansions import read
from qifproof.verification.replay import Replay


def project_of(stated):
    [claim] = stated.claims
    project = Project({claim: Replay().searched(claim, 30).evidence.certificate})
    project.add(claim)
    return project


def test_the_sample_uses_every_rule_of_the_expansion(sample, certificates):
    source = "".join(file.read_text("utf-8") for file in Path(*expansion.__path__).glob("*.py"))
    quantified = (claim for claim in sample.exported if trace(claim).is_quantified)
    expansions = (read(trace(claim), certificates[claim])[0].main for claim in quantified)
    applied = {inference.rule for each in expansions for _, inference in each.derivation.steps}
    assert applied == set(re.findall(r'\bInference\(\s*"(\w+)"', source))


@pytest.mark.parametrize(
    ("module", "expected"),
    [
        ("each_number_has_a_larger", "forall (x : R), forall z : R, exists y : R, y > z + x"),
        ("no_number_is_the_largest", "~ (forall (x : R), exists y : R, forall z : R, y > z + x)"),
        (
            "each_whole_number_has_a_larger",
            "forall (n : nat), INR n >= 0 -> exists k : nat, INR k >= 0 /\\ INR k > INR n",
        ),
        (
            "an_infimum_that_is_not_attained",
            "forall (x : R), x >= 0 /\\ x <= 1 -> "
            "(* defined *) (exists bound : R, forall y : R, y > 0 -> x + y >= bound) /\\ "
            "infimum (fun v : R => exists y : R, y > 0 /\\ v = x + y) = x",
        ),
        (
            "copies_collide_less",
            "forall (m : size) (p : m -> R) (n : nat), is_prior p -> INR n >= 1 -> "
            "collision (tensor_power p n) <= collision p",
        ),
        (
            "three_copies_collide",
            "forall (p : fixed 2 -> R), is_prior p -> "
            "collision (tensor_power p 3) = collision p ^ 3",
        ),
    ],
)
def test_the_theorem_is_the_claim_as_it_was_stated(sample, statement, module, expected):
    assert statement(sample.sources()[f"{module}.v"]) == expected


def test_a_new_size_is_bound_with_its_table(sample, statement):
    stated = statement(sample.sources()["a_supremum_over_every_size.v"])
    assert "supremum (fun v : R => exists (k : size) (p : k -> R), is_prior p /\\ v =" in stated


def test_the_prelude_has_suprema_and_powers_only_where_a_theorem_needs_them(sample):
    plain = project_of(lemma(x=reals(0, 1))(lambda x: x * x <= x)).sources()
    for file, word in ("Prelude.v", "supremum"), ("Prelude.v", "refines"), ("Rules.v", "farkas"):
        assert word in sample.sources()[file]
        assert not re.search(rf"(Definition|Lemma) {word}\b", plain[file])


def test_a_bound_variable_cannot_take_a_name_of_coqs(statement):
    @lemma(x=reals())
    def shadowing(x):
        return for_all(reals(), lambda nat: for_some(reals(), lambda fun: fun > nat + x))

    stated = statement(project_of(shadowing).sources()["shadowing.v"])
    assert stated == "forall (x : R), forall nat' : R, exists fun' : R, fun' > nat' + x"


def test_a_power_of_a_table_that_is_not_known_to_be_valid_is_named_with_the_reason():
    @lemma(p=distributions("m"), q=distributions("m"), t=reals(0, 1), n=naturals(1))
    def mixed(p, q, t, n):
        return tensor_power(mix(t, p, q), n)[0] >= 0

    [reason] = project_of(mixed).failed.values()
    assert reason.startswith("no step says that the base of one of its powers is a valid table")
