"""Jensen's law and formulas for convex functions, in right certificates and in forged ones."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from qifproof import convex_functions, gains, lemma, reals
from qifproof.checker.certificate import check, check_proofs, rejecting_errors
from qifproof.checker.embedded import read_statement
from qifproof.checker.extension import extended
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions.patterns import A
from qifproof.provers.encoding import carried_data
from qifproof.verification import store
from qifproof.verification.replay import Replay

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "version_7")])}
T, PARAMETER = ["var", 0], ["var", 1]


def sample(name):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.read(store.certificate_path(claim)))


def law_with(key, certificate):
    return next(law for law in certificate["proofs"]["laws"] if key in law)


def statement_of(function, **domains):
    return trace(lemma(**domains)(function).claims[0]).statement


@pytest.fixture(scope="module")
def theorems():
    return Replay().theorems(list(CLAIMS.values()), 30)


@pytest.mark.parametrize("name", CLAIMS)
def test_evidence_of_version_7_still_opens(name):
    assert sample(name)[1]["version"] == 7
    assert Replay()(CLAIMS[name]).outcome == "proved"


@pytest.mark.parametrize("name", ["at_a_midpoint", "at_a_mean", "through_the_origin"])
@pytest.mark.parametrize("on", [[None, None], [-1, 2], [0, 2], [1, 0], [0, 1, 2], [0.0, 1], 0])
def test_jensens_law_on_another_interval_says_nothing_of_the_function(name, on):
    statement, certificate = sample(name)
    law_with("on", certificate)["on"] = on
    with pytest.raises(Rejected):
        check(statement, certificate)


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        (["mul", 0, PARAMETER, ["sqrt", 0, T]], "^(identity|cases|citation|index)"),
        (["mul", 0, ["const", -1], PARAMETER, ["exp", 0, T]], "^(identity|cases|citation|index)"),
        (["exp", 0, T], "more arguments"),
        (["mul", 0, ["var", 2], ["exp", 0, T]], "cite: "),
        (["where", 0, ["le", 0, T, PARAMETER], T, T], "no such operation"),
        (["sum_over", 0, T], "no such operation"),
        (["power", 0, T], "no such operation"),
        (["var", -1], "no such variable"),
        (["add", 0, *[T] * 400], "too long"),
    ],
)
def test_another_formula_proves_nothing(theorems, formula, reason):
    statement, certificate = sample("at_a_formula_that_is_found")
    assert check(statement, certificate, theorems) == "proved"
    law_with("functions", certificate)["functions"][0] = formula
    with pytest.raises(Rejected, match=reason):
        check(statement, certificate, theorems)


def test_a_concave_formula_has_a_false_premise():
    host = statement_of(lambda x: x >= 0, x=reals())
    theorem = statement_of(lambda f: 2 * f(1) <= f(0) + f(2), f=convex_functions(0))

    def is_plainly_false(formula):
        law = {"before": 0, "cite": 0, "functions": [formula], "at": []}
        statement = extended(host, [], [law], [theorem]).statement
        premise = statement.nodes[statement.steps[0].condition]
        return ("or", (), 0) in [statement.nodes[part] for part in premise.args]

    assert is_plainly_false(["sqrt", 0, T])
    assert not is_plainly_false(["exp", 0, T])


def citing_at_a_formula(theorem):
    host = statement_of(lambda x: x >= 0, x=reals())
    law = {"before": 0, "cite": 0, "functions": [["exp", 0, T]], "at": []}
    with rejecting_errors():
        return extended(host, [], [law], [theorem])


@pytest.mark.parametrize("shape", [(4, 2), (2, 4)])
def test_a_table_is_no_function(shape):
    with pytest.raises(Rejected, match="convex function"):
        citing_at_a_formula(statement_of(lambda g: g[0][0] >= g[0][0] - 1, g=gains(*shape)))


def test_a_theorem_that_reads_the_lines_of_a_function_takes_no_formula():
    data = carried_data(statement_of(lambda f: f(0) <= f(0) + 1, f=convex_functions()))
    assert citing_at_a_formula(read_statement(data))
    data["steps"].insert(0, ["assume", 8 + len(data["nodes"])])
    data["nodes"].append(["le", 0, 0, 1])
    with pytest.raises(Rejected, match="other than by calling it"):
        citing_at_a_formula(read_statement(data))


def test_a_call_has_no_enclosure_even_at_constants():
    host = statement_of(lambda x: x >= 0, x=reals())
    zero = len(host.nodes)
    terms = [["const", 0], ["convex", 0, *[zero] * 13], ["eq", 0, zero, zero + 1]]
    with pytest.raises(Rejected, match="enclosure"):
        extended(host, terms, [{"before": 0, "enclosure": zero + 2}])


def test_a_forged_origin_is_noticed(theorems):
    statement, certificate = sample("at_a_formula_that_is_given")
    place, step = next((k, s) for k, s in enumerate(statement.steps) if s.kind == "use")
    used, other = step.lemma, trace(CLAIMS["through_the_origin"]).statement
    assert check_proofs(statement, certificate["proofs"], theorems)
    forgeries = [
        replace(used, steps=used.steps[1:]),  # It drops the condition for convexity.
        replace(used, origin=used.origin._replace(formulas=(A * A, None, None))),
        replace(used, origin=used.origin._replace(formulas=(None, None, None))),
        replace(used, origin=used.origin._replace(general=other)),
        replace(used, origin=None),
    ]
    for forged in forgeries:
        steps = list(statement.steps)
        steps[place] = step._replace(lemma=forged)
        with pytest.raises(Rejected, match=r"^use: |^format: "):
            check_proofs(replace(statement, steps=tuple(steps)), certificate["proofs"], theorems)
