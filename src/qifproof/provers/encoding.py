"""Exact numbers, polynomials and points as the JSON that the checker reads."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from qifproof.checker.certificate import FORMAT, VERSION
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.logic.statement import Node, Statement, Step, without_uses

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
    """A statement for every size, as the proof of a claim."""
    shapes = zip(statement.parameters, claimed.parameters, strict=True)
    numbers = dict(pair for ours, its in shapes for pair in zip(ours.shape, its.shape, strict=True))
    sizes = {name: numbers[name] for name in statement.sizes}
    return {"sizes": sizes, **carried_data(with_uses_assumed(statement))}


def with_uses_assumed(statement: Statement) -> Statement:
    """With its hints as steps, and with what each used lemma says as one more hypothesis."""
    argued = statement.argued
    steps = (Step("assume", s.condition) if s.kind == "use" else s for s in argued.steps)
    return replace(argued, steps=tuple(steps))


def node_data(node: Node) -> list[Any]:
    return [node.op, number_data(node.value), *node.args]


def carried_data(statement: Statement) -> dict[str, Any]:
    """What it says to whoever cites it, as checker/embedded.py reads that."""
    nodes = statement.nodes[len(statement.variables) :]
    return {
        "shapes": [list(parameter.shape) for parameter in statement.parameters],
        "nodes": list(map(node_data, nodes)),
        "steps": [[step.kind, step.condition] for step in without_uses(statement).steps],
    }


def certificate_data(statement: Statement, **evidence: Any) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "statement": statement.digest, **evidence}
