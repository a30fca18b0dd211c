"""A result in plain text: what fails, with which values, and what to do next."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from qifproof.expansion.parts import Part
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law
from qifproof.kernel.tables import Table
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.tracing import trace
from qifproof.notation.layout import Line
from qifproof.notation.outcomes import legibly
from qifproof.notation.statements import at_counterexample, statement, with_bound_variables
from qifproof.notation.text import text, text_lines
from qifproof.verification.counterexamples import Counterexample
from qifproof.verification.results import PASSING, Result


def explanation(result: Result) -> list[str]:
    """The lines that go under a verdict. A claim proved by all four checks has none."""
    found = result.counterexample
    failure = [*_counterexample(found), *discovery(result)] if found else []
    return [*failure, *next_steps(result)]


def what_was_proved(result: Result) -> list[str]:
    """The statement, for its author to read: no tracer can see every slip of Python."""
    return list(text_lines(statement(trace(result.claim)).lines))


def what_the_parts_show(result: Result) -> str:
    if result.counterexample:
        return "With exact arithmetic, these ordinary claims show that it fails at that point."
    return "It follows from these ordinary claims."


def about_a_part(part: Result) -> list[str]:
    """Where it stands in the proof of its whole, and what kinds of witness it takes."""
    taken = cast(Part, part.claim.function).witnesses
    kinds = [f"The witness for {name} is {words}." for name, _, words in taken if words]
    return list(filter(None, [" ".join([part.claim.doc, *kinds]).strip()]))


def how_to_repair(result: Result) -> list[str]:
    """The command that looks for what is true instead, after a refutation."""
    if result.verdict not in ("refuted", "undefined"):
        return []
    return [f"To find what is true instead: qifproof repair {shlex.join(targets_of(result.claim))}"]


def targets_of(claim: Claim, start: Path | None = None) -> list[str]:
    """The arguments that name it in a command, run in the folder `start` or the current one."""
    file, start = Path(claim.location.file).resolve(), start or Path.cwd()
    near = file.relative_to(start) if file.is_relative_to(start) else file
    return [claim.id] if file.is_relative_to(LIBRARY) else [near.as_posix(), claim.id]


def discovery(result: Result) -> Iterator[str]:
    """What found the counterexample, and why a check that passed is no objection."""
    if found := result.counterexample:
        how = "by the proofs of its parts" if result.parts else "in exact arithmetic"
        yield f"Found by {found.found_by}, and confirmed {how}."
        if result.checks["hypothesis"] == "passed":
            tried = result.details["hypothesis"]
            yield f"hypothesis passed only because its {tried} all missed the failure."


def next_steps(result: Result) -> list[str]:
    """Why a check gave up, and what to try."""
    lines = []
    if result.verdict in ("proved", "unknown", "conflict"):
        told = ("refuted", "undefined", "conflict")
        unfinished = [n for n, status in result.checks.items() if status not in (PASSING[n], *told)]
        lines += [f"{name}: {result.details[name]}" for name in unfinished if result.details[name]]
    return [*lines, *result.notes]


def exact_values(found: Counterexample) -> list[str]:
    """A line for each irrational number in the point."""
    return list(dict.fromkeys(map(_root, _irrational(list(found.exact.values())))))


def _counterexample(found: Counterexample) -> Iterator[str]:
    written = at_counterexample(found)
    yield from map(text, written.sizes(found))
    symbols = written.writer.symbols
    for name, value in with_bound_variables(found.traced, found.values).items():
        if isinstance(value, Law):
            yield from text_lines(Line("", each) for each in legibly(value, symbols))
        elif isinstance(value, ConvexFunction):
            yield text(written.function(name, value))
        elif isinstance(value, Table):
            first, *rest = _matrix(value.items)
            yield f"{name} = {first}"
            yield from (f"{' ' * len(name)}   {line}".rstrip() for line in rest)
        else:
            yield f"{name} = {value}".replace("= ≈", "≈ ")
    yield from exact_values(found)
    yield f"{found.location}: {found.failure}"
    yield from (f"  {line}" for line in text_lines(written.failure(found)))


def _matrix(items: Sequence[Any]) -> list[str]:
    rows = items if isinstance(items[0], tuple) else [items]
    if isinstance(rows[0][0], tuple):
        return [line for layer in rows for line in ("", *_matrix(layer))][1:]
    width = max(len(str(entry)) for row in rows for entry in row)
    return [f"[ {'  '.join(f'{entry!s:>{width}}' for entry in row)} ]" for row in rows]


def _irrational(value: Any) -> Iterator[dict[str, list[str]]]:
    if isinstance(value, dict):
        yield value
    elif isinstance(value, list):
        for part in value:
            yield from _irrational(part)


def _root(number: dict[str, list[str]]) -> str:
    low, high = number["interval"]
    value = _in_theta(number.get("value", ["0", "1"]))
    equation = f"{_in_theta(number['polynomial'])} = 0"
    return f"  exactly {value}, where {equation} and {low} < θ < {high}"


def _in_theta(coefficients: Sequence[str]) -> str:
    powers = ["", "θ", *(f"θ^{power}" for power in range(2, len(coefficients)))]
    terms = [
        f"{c.removesuffix('1')}{power}" if power and c in ("1", "-1") else f"{c} {power}".strip()
        for c, power in zip(coefficients, powers, strict=False)
        if c != "0"
    ]
    return " + ".join(reversed(terms)).replace("+ -", "- ")
