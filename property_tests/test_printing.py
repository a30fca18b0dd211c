"""A printed statement has one reading, and that reading is what was traced."""

import random
from fractions import Fraction

import pytest
from formula_reader import KNOWN, Reader, readings
from hazardous_lemmas import HAZARDS, Author

from qifproof.checker.points import evaluate
from qifproof.notation.statements import statement
from qifproof.notation.text import text


def parts(*roots):
    found = set(roots)
    for part in (pending := list(roots)):
        pending += (new := set(part.args) - found)
        found |= new
    return found


def nested(value):
    return value if isinstance(value, Fraction) else [nested(part) for part in value]


def compare(traced, lines, rng):
    claim = traced.claim
    *probes, conclusion = (
        e.condition for e in traced.entries if e.kind in ("assume", "conclusion")
    )
    called = {part.value.function for part in parts(*probes, conclusion) if part.op == "named"}
    own = [(f.__name__, f) for f in called if not f.__module__.startswith("qifproof")]
    by_name = statement(traced).writer.symbols.functions
    own = [(name, f) for name, f in own if f in by_name and name not in KNOWN]
    reader = Reader(lines, [domain.shape for domain in claim.domains.values()], own)
    pairs = [(r[1], p.args[0]) for r, p in zip(reader.stated["assume"], probes, strict=True)]
    pairs.append(((lambda *truths: all(truths), *reader.stated["claim"]), conclusion))
    # Few values make ties and zero divisors likely; many tell two formulas apart.
    for spread in 1, 2, 50, 50:
        entries = [Fraction(rng.randint(-spread, spread), 2) for _ in traced.statement.variables]
        values = evaluate(traced.statement, entries)
        given = map(nested, claim.arguments(entries).values())
        point = dict(zip(reader.variables, given, strict=True))
        for reading, expression in pairs:
            divisors = (part.args[1] for part in parts(expression) if part.op == "div")
            defined = all(values[traced.positions[divisor]] != 0 for divisor in divisors)
            try:
                read = reader.value(reading, point)
            except ZeroDivisionError:
                read = "undefined"
            meant = values[traced.positions[expression]] if defined else "undefined"
            assert read == meant, f"it reads as {read}, but was traced as {meant}, at {point}"


def check(seed, hazards):
    rng = random.Random(f"{seed} {hazards}")
    author = Author(rng, hazards)
    traced = author.traced()
    lines = [(line.lead, text(line.formula)) for line in statement(traced).lines]
    try:
        compare(traced, lines, rng)
    except Exception as error:
        error.add_note("\n".join([author.source, *map(" ".join, lines)]))
        raise


@pytest.mark.parametrize("hazard", HAZARDS)
def test_a_statement_reads_as_it_was_traced(hazard, cases):
    for seed in range(-(-cases(350) // len(HAZARDS))):
        check(seed, [hazard])


def test_a_statement_with_several_hazards_reads_as_it_was_traced(cases):
    for seed in range(cases(80)):
        check(seed, random.Random(seed).sample(HAZARDS, 5))


@pytest.mark.parametrize(
    "formula", ["a/b·a", "a < b ∧ a < b ∨ b < a", "a < b ⇒ a < b ⇒ b < a", "a(b)"]
)
def test_the_reader_sees_a_second_reading(formula):
    assert len(readings(formula, ["a", "b"], [("a", lambda t: t)])) == 2
