"""Each line of a printed proof is true on numbers, as it is printed."""

import random
import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import qifproof as q
from qifproof.checker.arguments import Argument
from qifproof.checker.points import first_failure, read_point
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.logic.irrationals import Undecided
from qifproof.notation.layout import Row, infix, parts_of
from qifproof.notation.letters import Letters
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.statements import statement
from qifproof.notation.text import proof_lines, text
from qifproof.verification.citations import claims_cited
from qifproof.verification.expansions import read
from qifproof.verification.replay import Replay

from .proof_reader import FalseLine, Page

AT_FIXED_SIZES = [
    "upper_curve_flows", "upper_curve_additive_flows", "reverse_flow_caps_direct_flow",
    "upper_curve_has_the_greatest_direct_flow", "parity_gap_caps_direct_flow",
    "lift_is_at_least_capacity[2]", "predictive_value_ties_the_error_rates",
    "small_class_caps_both_flows",
]  # fmt: skip
CLAIMS = [*select([str(LIBRARY / "core")])[::4], *select(AT_FIXED_SIZES)]
CITING = select([str(Path(__file__).with_name("corollaries.py"))])
CONVEX = select([str(Path(__file__).with_name("convex_corollaries.py"))])
POINTS, TRIES = 5, 200


def random_entries(domain, rng):
    """With small denominators, so that zeros and ties are common."""
    low = -2 if domain.low is None else domain.low
    span = 3 if domain.high is None else domain.high - low
    entries = [low + span * Fraction(rng.randint(0, 6), 6) for _ in range(domain.count)]
    for run in domain.simplices:
        whole = sum(entries[k] for k in run) or 1
        entries[run.start : run.stop] = [entries[k] / whole for k in run]
    return entries


def points(claim, certificate, rng):
    """The sizes and entries of some that meet the hypotheses, and of the certificate's example."""
    example, found = certificate["example"], []
    for _ in range(TRIES):
        sizes = tuple(rng.choice([1, 2, 2, 3]) for _ in claim.sizes)
        entries = [e for d in claim.at(sizes).domains.values() for e in random_entries(d, rng)]
        with suppress(Undecided):
            if first_failure(at_sizes(trace(claim).statement, sizes), entries) is None:
                found.append((sizes, entries))
        if len(found) == POINTS:
            break
    return found + [(example.get("sizes", ()), read_point(example))] * ("root" not in example)


@pytest.fixture
def printed(monkeypatch):
    """A proof's lines, and the size that each of its letters ranges over."""
    sizes, choose = {}, Letters.choose

    def watched(self, size, *rest):
        letter = choose(self, size, *rest)
        sizes[text(letter)] = size
        return letter

    monkeypatch.setattr(Letters, "choose", watched)
    return lambda claim, certificate, full: (
        derivation(trace(claim), certificate, full=full).lines,
        dict(sizes),
    )


def check(claim, certificate, lines, letters):
    """How many lines were found to hold."""
    rng, checked, written = random.Random(0), 0, statement(trace(claim), field=True)
    argument, symbols = (
        Argument(trace(claim).statement, certificate["proofs"]),
        written.writer.symbols,
    )
    for sizes, entries in points(claim, certificate, rng):
        known = {text(symbols[name]): v for name, v in claim.at(sizes).arguments(entries).items()}
        known |= zip(argument.stated.sizes, argument.sizes or sizes, strict=True)
        page, lead = Page(known, {x: n for x, n in letters.items() if n in known}, rng), ""
        for line in () if argument.sizes else written.lines:
            if (lead := line.lead or lead) in ("take", "let"):
                page.define(line.formula)
        page.read(lines)
        checked += page.checked
    return checked


@cache
def certificate_of(claim):
    return Replay()(claim).certificate or q.verify(claim).evidence.certificate


def argued_parts(claim):
    """With their certificates. The proof of a claim with quantifiers is printed part by part."""
    traced, certificate = trace(claim), certificate_of(claim)
    if not traced.is_quantified:
        return {claim: certificate}
    argued, parts = read(traced, certificate)
    return {part: parts[part] for part in argued.main.to_verify}


@pytest.mark.parametrize(
    "claim",
    [c for c in CLAIMS + CITING + CONVEX if c.expect == "proved"],
    ids=lambda claim: claim.id,
)
def test_each_line_holds_on_numbers(claim, printed):
    for part, certificate in argued_parts(claim).items():
        proofs = [printed(part, certificate, full) for full in (False, True)]
        checked = [check(part, certificate, *proof) for proof in proofs]
        # No point need meet what a proof assumes, and none meets what it supposes.
        assert any(checked) or {line.lead for line in proofs[0][0]} & {"Assume", "Suppose"}


@pytest.mark.parametrize("claim", CITING, ids=lambda claim: claim.id)
def test_a_proof_by_citation_is_short_and_names_all_that_it_cites(claim):
    certificate = certificate_of(claim)
    lines = list(proof_lines(derivation(trace(claim), certificate).lines))
    assert len(lines) <= 10
    assert all(cited.id in "".join(lines) for cited in claims_cited(claim, certificate))
    assert "Σ" not in "".join(lines) or claim.name == "hellinger_in_two_forms"


def proof_of(name, full=False):
    [claim] = [each for each in CONVEX if each.name == name]
    lines = derivation(trace(claim), certificate_of(claim), full=full).lines
    return " ".join(" ".join(proof_lines(lines)).split())


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("midpoint", "by Jensen's inequality for f at (x, y)"),
        ("used_at_a_formula", "f is convex for α ≥ 1"),
        ("cited_at_a_formula", "f is convex for 0 ≤ α ≤ 1"),
        ("used_on_a_wider_interval", "(f = g, p, q = r)"),
        ("power_of_a_product", "as (x·y)ᵃ = xᵃ·yᵃ"),
    ],
)
def test_a_proof_says_what_convexity_and_powers_give(name, reason):
    assert reason in proof_of(name)


def test_a_proof_by_bounds_is_an_outline_unless_every_step_is_asked_for():
    outline, whole = (proof_of("logarithm_below_root", full) for full in (False, True))
    assert re.search("log lies below [^:]*: for log", outline)
    assert "²" not in outline
    assert "²" in whole
    assert len(outline) < 800


def test_a_measure_that_only_a_cited_lemma_mentions_is_whole():
    [claim] = [each for each in CITING if each.name == "pinsker_after_two_channels"]
    lines = derivation(trace(claim), certificate_of(claim)).lines
    middle = [text(line.sides[1]) for line in lines if line.sides[1].parts][:-1]
    assert middle
    assert all(re.fullmatch(r" [≤=] (2·TV|KL)\([prcd()· ,‖]+\)²?", each) for each in middle)


@pytest.mark.parametrize(
    "name", ["data_processing_for_information", "miracle", "pinsker_inequality"]
)
def test_a_line_with_its_relation_reversed_is_noticed(name, printed):
    [claim] = select([name])
    lines, letters = printed(claim, certificate := certificate_of(claim), False)
    reverse = {infix("≤"): infix("≥"), infix("≥"): infix("≤")}
    place = max(k for k, line in enumerate(lines) if reverse.keys() & set(parts_of(line.formula)))
    formula = Row(tuple(reverse.get(part, part) for part in parts_of(lines[place].formula)))
    lines[place] = lines[place]._replace(formula=formula)
    with pytest.raises(FalseLine):
        check(claim, certificate, lines, letters)
