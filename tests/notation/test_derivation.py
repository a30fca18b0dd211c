"""A printed derivation can be checked from the page alone."""

import json
import re
from pathlib import Path

import pytest
import sympy
from qifproof.notation.derivation import derivation
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.latex import latex_sentence
from qifproof.notation.text import text_lines
from qifproof.verification import store

WITNESSED = select([str(Path(__file__).parents[1] / "checker" / "version_3" / "witnessed.py")])
DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹−·", "01234567890123456789-*")


@q.lemma(p=q.reals())
def variance_is_small(p):
    return 4 * p * (1 - p) <= 1


@q.lemma(joint=q.joints(2, 2))
def flow_caps_flow(joint):
    alpha, beta = q.bayes_flow(joint), q.bayes_flow(joint.T)
    return beta <= 3 * alpha / (alpha + 1)


@q.lemma(f=q.reals(0, 1), u=q.reals(0, 1))
def names_of_the_derivation(f, u):
    return q.where(f < u, f, u) <= q.maximum(f, u)


def read(formula):
    spaced = re.sub("[a-zθ][₀-₉]*", r" \g<0> ", formula)
    source = re.sub("[⁰¹²³⁴-⁹]+", r"**\g<0> ", spaced).translate(DIGITS)
    rules = (*standard_transformations, implicit_multiplication)
    return parse_expr(source, transformations=rules)


@pytest.mark.parametrize("stated", [variance_is_small, flow_caps_flow, names_of_the_derivation])
def test_every_printed_identity_follows_from_the_facts_printed_above_it(stated):
    certificate = q.verify(stated).evidence.certificate
    check_from_the_page(stated.claims[0], certificate)


def check_from_the_page(claim, certificate):
    lines = text_lines(derivation(trace(claim), certificate), aligned=False)
    in_scope, identities = [], 0
    for line in lines:
        depth = len(line) - len(line.lstrip())
        in_scope = [fact for fact in in_scope if fact[0] <= depth]
        if fact := re.fullmatch(r" *(\S+) := (.*) [>≥=] 0 \(.*\)", line):
            in_scope.append((depth, read(fact[1]), read(fact[2])))
        elif identity := re.match(r" *But (.*) = 0 identically", line):
            facts = {name: polynomial for _, name, polynomial in in_scope}
            assert sympy.expand(read(identity[1]).xreplace(facts)) == 0, line
            identities += 1
    assert identities == str(certificate).count("'identity'")
    unknowns = set(re.findall("[uv][₀-₉]+", "\n".join(lines)))
    assert unknowns == set(re.findall(r"Let (\S+) =", "\n".join(lines)))
    return "\n".join(lines)


def stored(claim):
    return json.loads(store.certificate_path(claim).read_bytes())


@pytest.mark.parametrize(
    ("claim", "said"),
    list(zip(WITNESSED, ["As a mixture, u₁ = θ₁(", "Put s₁ = ", "By symmetry, exch"], strict=True)),
)
def test_the_rules_of_version_3_are_printed_in_words(claim, said):
    assert said in check_from_the_page(claim, stored(claim))
    assert "".join(map(latex_sentence, derivation(trace(claim), stored(claim)))).isascii()


@pytest.mark.parametrize(
    ("renaming", "said"),
    [
        ([], "But the conditions of claim 1 hold here (given)."),
        ([[0, 1], [1, 0]], "By symmetry, exchanging a with b, the conditions"),
        (
            [[0, 1], [1, 2], [2, 0]],
            "By symmetry, putting b for a, c for b, a for c, the conditions",
        ),
    ],
)
def test_only_an_exchange_is_called_one(renaming, said):
    [claim] = q.lemma(a=q.reals(), b=q.reals(), c=q.reals())(lambda a, b, c: a <= a).claims
    facts = [[">", {"0": 1, "1": 1, "2": 1}], [">", {"0": -1, "1": -1, "2": -1}]]
    first = {"absurd": facts, "by": [{"identity": [[1, [0]], [1, [1]]]}]}
    second = {"absurd": facts, "by": [{"recall": 0, "renaming": renaming, "facts": [0, 1]}]}
    certificate = {"proofs": [[first, second, {"identity": [[1, []]]}]]}
    assert said in "".join(text_lines(derivation(trace(claim), certificate), aligned=False))


def test_any_disjunction_can_be_given_shares():
    def either(a, b):
        q.assume(q.any_of(a > 0, b > 0))
        return a * a + b * b > 0

    [claim] = q.lemma(a=q.reals(), b=q.reals())(either).claims
    certificate = {"proofs": [[{"mix": 0}, {"identity": [[1, []]]}]]}
    page = "".join(text_lines(derivation(trace(claim), certificate), aligned=False))
    assert "We have a > 0 ∨ b > 0 (hypothesis). Give the first that holds the share 1" in page
