"""Exact numbers, polynomials and points as the JSON that the checker reads."""

from collections.abc import Sequence
from typing import Any

from qifproof.checker.certificate import FORMAT, versions_for
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.logic.statement import Statement

PointData = dict[str, Any]


def number_data(number: Number) -> int | str:
    """Large integers are strings too, since many JSON readers would round them."""
    small = number.denominator == 1 and abs(number.numerator) < 2**53
    return int(number) if small else str(number)


def polynomial_data(polynomial: Polynomial) -> dict[str, int | str]:
    return {" ".join(map(str, m)): number_data(c) for m, c in sorted(polynomial.items())}


def point_data(point: Sequence[Number]) -> PointData:
    return {"values": [number_data(value) for value in point]}


def statement_data(statement: Statement, claimed: Statement) -> dict[str, Any]:
    """As checker/embedded.py reads it. What a used lemma says is one more hypothesis there."""
    nodes, steps = statement.argued.nodes[len(statement.variables) :], statement.argued.steps
    shapes = zip(statement.parameters, claimed.parameters, strict=True)
    numbers = dict(pair for ours, its in shapes for pair in zip(ours.shape, its.shape, strict=True))
    return {
        "shapes": [list(shape) for shape in statement.shapes],
        "sizes": {name: numbers[name] for name in statement.sizes},
        "nodes": [[op, number_data(value), *args] for op, args, value in nodes],
        "steps": [["assume" if s.kind == "use" else s.kind, s.condition] for s in steps],
    }


def certificate_data(statement: Statement, **evidence: Any) -> dict[str, Any]:
    """A point needs no rule of proof, so it is written in the oldest version."""
    version = (max if "proofs" in evidence else min)(versions_for(statement))
    return {"format": FORMAT, "version": version, "statement": statement.digest, **evidence}
