"""Many points at once, in floats: where walks start, and the steps that they may take.

Both favour where counterexamples live: vertices, endpoints, ties and tables of small counts.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.provers.sampling.estimates import Floats, floats
from qifproof.provers.sampling.points import Point

_INSIDE = 1 / 1000  # how far from an excluded bound a step ends that would reach it


class Rows(NamedTuple):
    """Rows of one length, from any of the tables. A real variable is a row of one entry."""

    positions: Any
    sum_to_one: bool


class Moves:
    """An array of points has one in each row."""

    def __init__(self, domains: Sequence[Domain], generator: np.random.Generator) -> None:
        self._random = generator
        self._tables: list[Rows] = []
        bounds: list[list[float]] = []
        for domain in domains:
            length = len(domain.simplices[0]) if domain.simplices else (1, *domain.shape)[-1]
            positions = len(bounds) + np.arange(domain.count).reshape(-1, length)
            self._tables.append(Rows(positions, domain.sums_to_one))
            bounds += [_bounds(domain)] * domain.count
        self._low, self._high, self._inset, self._start, self._span = np.array(bounds).T

    def fresh(self, count: int) -> Floats:
        points = np.empty((count, len(self._low)))
        for table in self._tables:
            points[:, table.positions] = self._drawn(table, count)
        return points

    def _drawn(self, table: Rows, count: int) -> Floats:
        """Tables of small counts: dense, sparse, deterministic, two-valued or with equal rows."""
        random, (height, length) = self._random, table.positions.shape
        each, shape = (count, 1, 1), (count, height, length)
        most = random.choice([1, 1, 2, 2, 3, 4, 6, 12, 60], each)
        dense = np.ceil(random.random(shape) * most)
        sparse = dense * (random.random(shape) < random.random(each))
        chosen = np.arange(length) == random.integers(length, size=(count, height, 1))
        diagonal = np.arange(length) == np.arange(height)[:, None] % length
        two_valued = np.where(diagonal, dense[:, :1, :1], random.integers(3, size=each))
        kinds = [
            dense,
            sparse,
            sparse,
            chosen * most,
            diagonal * most,
            two_valued,
            sparse[:, :1],
            most,
        ]
        counts = np.choose(random.integers(len(kinds), size=each), kinds)
        if not table.sum_to_one:
            counts = self._start[table.positions] + self._span[table.positions] * counts / most
        elif self._inset[table.positions].any():
            counts = counts + (random.random(each) < 3 / 4)  # No count is 0 in such a table.
        return self._fitted(counts, table.positions, table.sum_to_one)

    def _fitted(self, rows: Floats, positions: Any, sum_to_one: bool) -> Floats:
        low, high, inset = (each[positions] for each in (self._low, self._high, self._inset))
        rows = np.where(rows <= low, low + inset, np.where(rows >= high, high - inset, rows))
        if sum_to_one:
            rows += ~rows.any(axis=-1, keepdims=True)
            rows /= rows.sum(axis=-1, keepdims=True)
        return rows

    def room(self, points: Floats) -> Floats:
        """How far each entry is from its nearest bound, up to 1."""
        return np.asarray(np.minimum(points - self._low, self._high - points).clip(0, 1))

    def within(self, points: Floats) -> Floats:
        return self._fitted(points, slice(None), sum_to_one=False)

    def near(self, points: Floats, radii: Floats) -> Floats:
        """Each entry moves by up to that share of its room, so one at a bound stays there."""
        shares = self._random.uniform(-1, 1, points.shape) * self._random.random((len(points), 1))
        moved = points + radii[:, None] * shares * self.room(points)
        for positions, sum_to_one in self._tables:
            moved[:, positions] = self._fitted(moved[:, positions], positions, sum_to_one)
        return moved

    def step(self, points: Floats) -> None:
        """Change one table in each point: mostly one of its rows, and now and then all of it."""
        random = self._random
        table = self._tables[random.integers(len(self._tables))]
        alike = [
            t.positions for t in self._tables if t.positions.shape[1] == table.positions.shape[1]
        ]
        if random.random() < 1 / 8:
            twins = [each for each in alike if each.shape == table.positions.shape]
            twin = points[::4, twins[random.integers(len(twins))]]
            points[:, table.positions] = self._drawn(table, len(points))
            points[::4, table.positions] = self._fitted(twin, *table)
            return
        every = np.arange(len(points))[:, None]
        own, other = (
            each[random.integers(len(each), size=len(points))]
            for each in (table.positions, np.vstack(alike))
        )
        moved = self._moved(points[every, own], points[every, other], own)
        points[every, own] = self._fitted(moved, own, table.sum_to_one)

    def _moved(self, rows: Floats, others: Floats, positions: Any) -> Floats:
        random, (count, length) = self._random, rows.shape
        every = np.arange(count)
        i, j, shift = random.integers(length, size=(3, count))
        top, bottom = (others[every, (k + shift) % length] for k in (i, j))
        a, b, c = rows[every, i], rows[every, j], others[every, j]
        start, span = self._start[positions[every, i]], self._span[positions[every, i]]
        grain, share = random.integers(1, 13, count), random.random(count)
        nudge = random.choice([-1, 1], count) * np.exp(-8 * share**2)
        least = np.where(rows > 1e-9, rows, 1).min(axis=1)
        # New values for two entries. Where their sum changes, a distribution is scaled back.
        pairs = [
            (start, b),  # an endpoint
            (start + span, b),
            (start + span * np.rint(share * grain) / grain, b),  # a simple fraction
            (b, b),  # a tie
            (c, b),
            (b * top / np.where(bottom, bottom, 1), b),  # a tie of ratios
            ((a + b) / 2, (a + b) / 2),
            (b, a),
            (a + least, b),  # one count more, or less
            (a - least, b),
            (start, a + b - start),  # a merger
            (a + nudge * span, b),  # for a failure that lies at no simple point
            (a * (1 + nudge), b),
            (a + nudge * a, b - nudge * a),
        ]
        changed, kind = rows.copy(), random.integers(len(pairs), size=count)
        changed[every, j], changed[every, i] = np.array(pairs)[kind, ::-1, every].T
        low, high, entry = start[:, None], (start + span)[:, None], a[:, None]
        grains = np.reshape(grain, (count, 1))
        whole = [
            others,
            np.rint(rows * grains) / grains,
            np.where(np.arange(length) == i[:, None], high, low),  # a vertex
            np.where(rows > entry, rows.max(axis=1, keepdims=True), low),  # flat on a few
            np.minimum(rows, entry),
        ]
        kind = np.minimum(random.integers(len(whole) + len(pairs), size=count), len(whole))
        return np.asarray(np.array([*whole, changed])[kind, every])

    def exactly(self, point: Floats, limits: Sequence[int]) -> Iterator[Point]:
        """The rational points nearby, with denominators up to each limit."""
        for limit in limits if np.isfinite(point).all() else ():
            entries = [Fraction(value).limit_denominator(limit) for value in point]
            for positions, sum_to_one in self._tables:
                for row in positions if sum_to_one else ():
                    entries[row[point[row].argmax()]] += 1 - sum(entries[k] for k in row)
            yield tuple(entries)


def _bounds(domain: Domain) -> list[float]:
    """Its ends, how far inside them to stay, and the start and length of the range to draw from."""
    low, high = floats(
        [
            -np.inf if domain.low is None else domain.low,
            np.inf if domain.high is None else domain.high,
        ]
    )
    if domain.sums_to_one:
        start, span = 0.0, 1.0
    elif domain.low is not None:
        start, span = low, 4 if domain.high is None else high - low
    else:
        start, span = (-2, 4) if domain.high is None else (high, -4)
    return [low, high, domain.exclusive * _INSIDE * abs(span), start, span]
