"""Terms and conditions at sample points, in floats. That only suggests what to try."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import HYPOTHESES, beneath
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.sampling.estimates import MEANINGS, Floats, floats
from qifproof.provers.sampling.points import draw, sample

Truths = Any  # an array with a truth value for each sample
_SIZES, _DRAWS, _DRAWS_AT_A_FIXED_SIZE = (2, 3, 4), 16, 80
_NEAR = (0.5, 0.05)
_FOLDS: dict[str, Any] = {"add": np.sum, "max": np.max, "min": np.min, "and": np.min, "or": np.max}


class Probe:
    """Its samples meet the hypotheses that have no logarithm. All named sizes are alike in each."""

    def __init__(
        self, terms: Terms, domains: Sequence[Domain], known: Sequence[Sequence[Fraction]]
    ) -> None:
        self._terms, self._batches, statement = terms, list[_Batch](), terms.statement
        steps = (
            s for s in statement.steps if s.kind in HYPOTHESES and not self.has_log(s.condition)
        )
        loose = replace(statement, steps=tuple(steps))
        for size in (_SIZES if statement.sizes else (1,)) if domains else ():
            with suppress(PastLimit, Rejected):
                instance = at_sizes(loose, (size,) * len(statement.sizes))
                sized = [domain.at(dict.fromkeys(statement.sizes, size)) for domain in domains]
                count = _DRAWS if statement.sizes else _DRAWS_AT_A_FIXED_SIZE
                points = sample(instance, sized, count, list(map(tuple, known)))
                points.append(draw(sized, lambda bound: 1 % bound))
                drawn = np.array(list(map(floats, points)))
                # A bound is most likely to fail near the simple points, at which it is tight.
                near = ((1 - share) * drawn + share * np.roll(drawn, 1, axis=0) for share in _NEAR)
                self._batches.append(_Batch(terms, size, np.vstack([drawn, *near])))
        if not statement.variables:
            self._batches.append(_Batch(terms, 1, np.zeros((1, 0))))

    def has_log(self, node: int) -> bool:
        nodes = self._terms.table.nodes
        return any(nodes[part].op == "log" for part in beneath(nodes, [node]))

    def values(self, node: int) -> Floats:
        with np.errstate(all="ignore"):
            return np.concatenate([[], *(batch.closed(node) for batch in self._batches)])

    def holds(self, *conditions: int) -> Truths:
        return self.values(self._terms.table.add("and", *conditions)) > 0

    def given(self, step: int, *, logs: bool = True) -> Truths:
        """Where the earlier steps hold; without `logs`, those that have none."""
        earlier = (s.condition for s in self._terms.statement.steps[:step] if s.kind != "use")
        return self.holds(*(c for c in earlier if logs or not self.has_log(c)))


class _Batch:
    """A value's last axis is that of the samples. Before it come the binders', the nearest last."""

    def __init__(self, terms: Terms, size: int, points: Floats) -> None:
        self._terms, self._size, self._count = terms, size, len(points)
        self._values: dict[int, Any] = {}
        columns = points.T
        for variable, shape in enumerate(terms.statement.shapes):
            lengths = [size if isinstance(length, str) else length for length in shape]
            own, columns = np.split(columns, [int(np.prod(lengths))])
            self._values[variable] = own.reshape(*lengths, self._count)

    def closed(self, node: int) -> Floats:
        nodes = self._terms.table.nodes
        for part in beneath(nodes, [node]):
            if part not in self._values:
                self._terms.work.spend(10)
                op, args, value = nodes[part]
                self._values[part] = self._value(op, [self._values[arg] for arg in args], value)
        return np.broadcast_to(self._values[node], self._count)

    def _value(self, op: str, args: list[Any], value: Fraction) -> Any:
        if op in BINDERS:
            shape = np.broadcast_shapes(np.shape(args[0]), (self._size, 1))
            fold = np.argmax if op == "argmax_over" else _FOLDS[OPERATORS[op].unrolled]
            return fold(np.broadcast_to(args[0], shape), axis=-2)
        match op:
            case "const" | "size" | "first":
                return {"const": floats([value])[0], "size": float(self._size), "first": 0}[op]
            case "bound":
                return np.arange(self._size).reshape(-1, *[1] * (int(value) + 1))
            case "at":
                return args[0][*(np.asarray(i, int) for i in args[1:]), np.arange(self._count)]
            case "same":
                return np.where(args[0] == args[1], 1.0, -1.0)
        return MEANINGS[op](*args)
