"""A printed derivation can be checked from the page alone."""

import re

import pytest
import sympy
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

import qifproof as q
from qifproof.lemmas.tracing import trace
from qifproof.notation.derivation import derivation
from qifproof.notation.text import text_lines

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
    spaced = re.sub("[a-z][₀-₉]*", r" \g<0> ", formula)
    source = re.sub("[⁰¹²³⁴-⁹]+", r"**\g<0> ", spaced).translate(DIGITS)
    rules = (*standard_transformations, implicit_multiplication)
    return parse_expr(source, transformations=rules)


@pytest.mark.parametrize("stated", [variance_is_small, flow_caps_flow, names_of_the_derivation])
def test_every_printed_identity_follows_from_the_facts_printed_above_it(stated):
    certificate = q.verify(stated).evidence.certificate
    lines = text_lines(derivation(trace(stated.claims[0]), certificate), aligned=False)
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
