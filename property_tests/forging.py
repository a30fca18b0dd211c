"""Damage to a certificate, statements that are nearly a true one, and the checker's answer."""

import copy
from dataclasses import replace
from fractions import Fraction

import pytest

from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected

SWAPS = {"le": "lt", "lt": "le", "max": "min", "add": "mul", "mul": "add"}
ODD_VALUES = [0, 1, -1, 2, "1/2", "-1/2", True, None, 0.0, "", ">", ">=", "=", [], {}, [[]]]


def places(data):
    """Every (container, key) in a JSON value."""
    if isinstance(data, list | dict):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def damage(proofs, draw):
    everywhere = list(places(proofs))
    if not everywhere:
        return
    container, key = draw.choice(everywhere)
    value, roll = container[key], draw.random()
    if roll < 0.1:
        container[key] = copy.deepcopy(draw.choice(ODD_VALUES))
    elif type(value) is int and roll < 0.9:
        container[key] = draw.choice([0, -value, value - 1, value + 1, draw.randrange(12)])
    elif isinstance(value, str) and value[-1:].isdigit():
        container[key] = str(Fraction(value) * draw.choice([-1, 0, Fraction(99, 100)]))
    elif isinstance(container, list) and roll < 0.5:
        del container[key]
    elif isinstance(container, list) and roll < 0.7:
        container.insert(draw.randrange(len(container) + 1), copy.deepcopy(value))
    else:
        alike = [c[k] for c, k in everywhere if k == key and shape(c[k]) == shape(value)]
        container[key] = copy.deepcopy(draw.choice(alike))


def shape(value):
    return [list, *map(shape, value[:1])] if isinstance(value, list) else type(value)


def near_misses(statement):
    """With one node changed. The nodes keep their numbers, and so do a proof's new unknowns."""
    for k, node in enumerate(statement.nodes):
        changes = [node._replace(op=SWAPS[node.op])] if node.op in SWAPS else []
        changes += [node._replace(value=node.value + Fraction(1, 4))] * (node.op == "const")
        for changed in changes:
            yield replace(
                statement, nodes=(*statement.nodes[:k], changed, *statement.nodes[k + 1 :])
            )


def rejecting_rule(statement, forged, theorems=()):
    """The test fails if the checker accepts the forgery."""
    with pytest.raises(Rejected) as rejection:
        check(statement, forged, theorems)
    return str(rejection.value).partition(":")[0]
