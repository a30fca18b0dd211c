"""A proof for every size is short, and each equation in it is true as it is printed."""

import functools
import random
import re

import pytest

import qifproof as q
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.notation.derivation import derivation
from qifproof.notation.text import text_lines
from qifproof.provers.jobs import find_proofs

PRIORS, CHANNELS = q.distributions("n"), q.channels("n", "m")


@q.lemma(p=PRIORS, c=CHANNELS, g=q.gains("w", "n", low=0))
def miracle(p, c, g):
    q.assume(q.vulnerability(p, g) > 0)
    return q.g_flow(q.Joint.from_channel(p, c), g) <= q.capacity(c)


@q.lemma(p=PRIORS, r=PRIORS, c=CHANNELS)
def contraction(p, r, c):
    return q.total_variation(q.pushforward(p, c), q.pushforward(r, c)) <= q.total_variation(p, r)


@q.lemma(p=PRIORS)
def collisions(p):
    (xs,) = p.axes
    return q.sum_over(xs, lambda x: p[x] ** 2) >= 1 / xs.size


@q.lemma(c=CHANNELS, k=q.reals(1))
def private(c, k):
    q.assume(q.is_ldp(c, k))
    return q.capacity(c) <= k


@q.lemma(c=q.channels(2, "m"), d=q.channels("m", "l"))
def cascaded(c, d):
    return q.capacity(c @ d) <= q.capacity(c)


def peak_is_positive(p):
    q.require(p.axes[0].size * q.vulnerability(p) >= 1)


@q.lemma(p=PRIORS, by=peak_is_positive)
def hinted(p):
    peak = q.vulnerability(p)
    return p.axes[0].size * peak + peak >= 1 + p[0]


@functools.cache
def certificate(stated):
    statement = trace(stated.claims[0]).statement
    proofs = find_proofs(statement, [], 60).proofs
    check_proofs(statement, proofs, ())
    return {"proofs": proofs}


def printed(stated, full=False):
    lines = derivation(trace(stated.claims[0]), certificate(stated), full=full)
    return [line.strip() for line in text_lines(lines, aligned=False)]


def equations(lines):
    """Each one's left side, the terms of its right side, and the line of reasons."""
    pattern = r"^But (.*)\n((?:[=+] (?!0[ ,.]).*\n)*)(.*)"
    for left, terms, reasons in re.findall(pattern, "\n".join(lines), re.MULTILINE):
        yield left, [term[2:] for term in terms.splitlines()], reasons


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("stated", [miracle, contraction, collisions, private, cascaded, hinted])
def test_each_equation_holds_on_numbers(stated, full, reader, point):
    lines, rng, checked = printed(stated, full), random.Random(0), 0
    for _ in range(6):
        arguments, sizes = point(stated.claims[0], rng)
        page = reader(arguments | sizes, re.findall(r"(\w) < (\w)", lines[0]))
        for line in lines:
            if line.startswith("Let "):
                page.define(re.sub(r" = (V|TV|ℳℒ)\S*\([^=]*\)(?= = )", "", line[4:]))
        for left, terms, reasons in equations(lines):
            # Indices that are open take any value. A case's own equation may be false here.
            at = {letter + primes: 0 for letter in page.axes for primes in ("", "′", "′′")}
            if "equations above" not in reasons:
                left_value, *values = (_value(page, side, at) for side in (left, *terms))
                assert left_value == sum(values), (left, terms)
                checked += 1
    assert checked


def _value(page, source, at):
    bound = re.findall(r"[^\W\d]′*", " ".join(re.findall(r"Σ_(\S+)", source)))
    return page.read(source)({letter: value for letter, value in at.items() if letter not in bound})


def test_the_miracle_is_two_summed_products():
    lines = printed(miracle)
    [(_, terms, reasons)] = equations(lines)
    assert len(lines) <= 14
    assert [term[0] for term in terms] == ["Σ", "Σ"]
    assert any(re.search(r"·\(M.\(y\) − c\[x,y\]\)$", term) for term in terms)
    assert any(re.fullmatch(r"Let M.\(y\) = max_a .*, attained at a.\(y\)", line) for line in lines)
    assert reasons.startswith("≥ 0")
    assert any(
        re.match(r"Note that M. = V. \(as each row of c sums to 1\)", line) for line in lines
    )
    assert re.fullmatch("Folded: .*side conditions.", lines[-1])


@pytest.mark.parametrize("stated", [miracle, private, hinted])
def test_full_has_every_identity_and_folds_nothing(stated):
    lines = printed(stated, full=True)
    assert len(list(equations(lines))) == str(certificate(stated)).count("'identity'")
    assert not any(line.startswith(("Folded", "Note")) for line in lines)


def test_a_note_says_when_it_rests_on_a_hypothesis():
    assert any(re.match(r"Note that ∀.*\(from a hypothesis\)", line) for line in printed(private))


def test_a_hint_is_stated_where_it_is_used_and_the_authors_names_are_kept():
    lines = printed(hinted)
    assert "Let peak = max_x p[x]" in [line.partition(",")[0] for line in lines]
    assert "Use n·peak ≥ 1 (middle step)" in lines


def test_printing_twice_gives_the_same_names():
    assert printed(contraction) == printed(contraction)
