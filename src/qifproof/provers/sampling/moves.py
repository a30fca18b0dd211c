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

_INSET = 1 / 1000  # of the range: how far before an excluded bound a step stops
_UNBOUNDED_SPAN = 4  # the length of the range that an unbounded variable is drawn from
_LARGEST_COUNTS = (1, 1, 2, 2, 3, 4, 6, 12, 60)  # A drawn table has counts up to one of these.
_LARGEST_DENOMINATOR = 12  # of the simple fractions that a step may take
_CHANCE_OF_NO_ZERO = 3 / 4  # for a table whose domain excludes 0
_CHANCE_OF_A_NEW_TABLE = 1 / 8
_COPY_EVERY = 4  # Of the points that get a new table, each fourth copies another of its tables.
_NUDGE_DECAY = 8  # A nudge lies between 1 and e to minus this power.
_NEGLIGIBLE = 1e-9


class Rows(NamedTuple):
    """The positions of a table's variables, as a matrix. A real variable is a row of one entry."""

    positions: Any
    sum_to_one: bool


class _Range(NamedTuple):
    """A variable's bounds, and how far inside them it stays.

    It is drawn between `start` and `start + span`.
    """

    low: float
    high: float
    inset: float
    start: float
    span: float


class _Chosen(NamedTuple):
    """What a step has drawn, for each row: a column, with its range, and a denominator."""

    column: Any
    start: Floats
    span: Floats
    denominator: Any


class Moves:
    """An array of points has one point in each row."""

    def __init__(self, domains: Sequence[Domain], generator: np.random.Generator) -> None:
        self._random = generator
        self._tables: list[Rows] = []
        ranges: list[_Range] = []
        for domain in domains:
            positions = len(ranges) + np.arange(domain.count).reshape(-1, _row_length(domain))
            self._tables.append(Rows(positions, domain.sums_to_one))
            ranges += [_range_of(domain)] * domain.count
        self._low, self._high, self._inset, self._start, self._span = np.array(ranges).T

    def fresh(self, count: int) -> Floats:
        points = np.empty((count, len(self._low)))
        for table in self._tables:
            points[:, table.positions] = self._drawn(table, count)
        return points

    def _drawn(self, table: Rows, count: int) -> Floats:
        """So many values for the table, each of small counts and of one of several kinds."""
        random, (height, length) = self._random, table.positions.shape
        per_table, shape = (count, 1, 1), (count, height, length)
        most = random.choice(_LARGEST_COUNTS, per_table)
        dense = np.ceil(random.random(shape) * most)
        sparse = dense * (random.random(shape) < random.random(per_table))
        one_hot = np.arange(length) == random.integers(length, size=(count, height, 1))
        diagonal = np.arange(length) == np.arange(height)[:, None] % length
        two_valued = np.where(diagonal, dense[:, :1, :1], random.integers(3, size=per_table))
        kinds = [
            dense,
            sparse,
            sparse,  # Listed twice, so that it is twice as likely.
            one_hot * most,  # deterministic
            diagonal * most,
            two_valued,
            sparse[:, :1],  # equal rows
            most,  # uniform
        ]
        counts = np.choose(random.integers(len(kinds), size=per_table), kinds)
        if not table.sum_to_one:
            counts = self._start[table.positions] + self._span[table.positions] * counts / most
        elif self._inset[table.positions].any():
            counts = np.where(random.random(per_table) < _CHANCE_OF_NO_ZERO, counts + 1, counts)
        return self._fitted(counts, table.positions, table.sum_to_one)

    def _fitted(self, rows: Floats, positions: Any, sum_to_one: bool) -> Floats:
        """The rows within their bounds, and scaled to sum to 1 if they must."""
        low, high, inset = (each[positions] for each in (self._low, self._high, self._inset))
        rows = np.where(rows <= low, low + inset, np.where(rows >= high, high - inset, rows))
        if sum_to_one:
            rows = np.where(rows.any(axis=-1, keepdims=True), rows, 1.0)  # Zeros become uniform.
            rows /= rows.sum(axis=-1, keepdims=True)
        return rows

    def room(self, points: Floats) -> Floats:
        """How far each entry is from its nearest bound, up to 1."""
        return np.asarray(np.minimum(points - self._low, self._high - points).clip(0, 1))

    def clipped(self, points: Floats) -> Floats:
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
        table = self._tables[self._random.integers(len(self._tables))]
        if self._random.random() < _CHANCE_OF_A_NEW_TABLE:
            self._replace_the_table(points, table)
        else:
            self._change_a_row(points, table)

    def _replace_the_table(self, points: Floats, table: Rows) -> None:
        alike = [t.positions for t in self._tables if t.positions.shape == table.positions.shape]
        copied = points[::_COPY_EVERY, alike[self._random.integers(len(alike))]]
        points[:, table.positions] = self._drawn(table, len(points))
        points[::_COPY_EVERY, table.positions] = self._fitted(copied, *table)

    def _change_a_row(self, points: Floats, table: Rows) -> None:
        _, length = table.positions.shape
        alike = np.vstack([t.positions for t in self._tables if t.positions.shape[1] == length])
        own = table.positions[self._random.integers(len(table.positions), size=len(points))]
        other = alike[self._random.integers(len(alike), size=len(points))]
        every = np.arange(len(points))[:, None]
        moved = self._moved(points[every, own], points[every, other], own)
        points[every, own] = self._fitted(moved, own, table.sum_to_one)

    def _moved(self, rows: Floats, others: Floats, positions: Any) -> Floats:
        """Each row after one move. `others` has a row of the same point for each, to imitate."""
        random, (count, length) = self._random, rows.shape
        every = np.arange(count)
        i, j, shift = random.integers(length, size=(3, count))
        denominator = random.integers(1, _LARGEST_DENOMINATOR + 1, count)
        variables = positions[every, i]
        chosen = _Chosen(i, self._start[variables], self._span[variables], denominator)
        pairs = self._new_pairs(rows, others, chosen, j, shift)
        new_i, new_j = np.array(pairs)[random.integers(len(pairs), size=count), :, every].T
        changed = rows.copy()
        changed[every, j] = new_j
        changed[every, i] = new_i  # This comes last, since i and j may be the same column.
        whole = [others, *_new_rows(rows, chosen)]
        # Each move is as likely as any other, and `changed` stands for all the moves of a pair.
        kind = np.minimum(random.integers(len(whole) + len(pairs), size=count), len(whole))
        return np.asarray(np.array([*whole, changed])[kind, every])

    def _new_pairs(
        self, rows: Floats, others: Floats, chosen: _Chosen, j: Any, shift: Any
    ) -> list[tuple[Floats, Floats]]:
        """For each kind of move, new values for the entries a and b, in the columns i and j."""
        (count, length), (i, start, span, denominator) = rows.shape, chosen
        every = np.arange(count)
        a, b = rows[every, i], rows[every, j]
        top, bottom = (others[every, (column + shift) % length] for column in (i, j))
        share = self._random.random(count)
        nudge = self._random.choice([-1, 1], count) * np.exp(-_NUDGE_DECAY * share**2)
        least = np.where(rows > _NEGLIGIBLE, rows, 1).min(axis=1)
        return [
            (start, b),  # an endpoint
            (start + span, b),
            (start + span * np.rint(share * denominator) / denominator, b),  # a simple fraction
            (b, b),  # a tie
            (others[every, j], b),
            (b * top / np.where(bottom, bottom, 1), b),  # a tie of ratios
            ((a + b) / 2, (a + b) / 2),
            (b, a),
            (a + least, b),  # one count more, or less
            (a - least, b),
            (start, a + b - start),  # all of a goes to b
            (a + nudge * span, b),  # for a failure that lies at no simple point
            (a * (1 + nudge), b),
            (a + nudge * a, b - nudge * a),
        ]

    def rationals_near(self, point: Floats, denominators: Sequence[int]) -> Iterator[Point]:
        """For each limit on the denominators, a rational point nearby."""
        if not np.isfinite(point).all():
            return
        simplices = [row for table in self._tables if table.sum_to_one for row in table.positions]
        for limit in denominators:
            entries = [Fraction(value).limit_denominator(limit) for value in point]
            for row in simplices:
                # The largest entry takes up the error of rounding.
                entries[row[point[row].argmax()]] += 1 - sum(entries[k] for k in row)
            yield tuple(entries)


def best_choices(losses: Floats, violations: Floats, walks: int) -> Any:
    """For each walk, which of its choices has the least violation, and then the least loss.

    The choices of one walk are adjacent. Among equals the first is taken.
    """
    return np.lexsort((losses.reshape(walks, -1), violations.reshape(walks, -1)))[:, 0]


def _new_rows(rows: Floats, chosen: _Chosen) -> list[Floats]:
    """For each kind of move, new values for the whole of each row."""
    count, length = rows.shape
    low, high = chosen.start[:, None], (chosen.start + chosen.span)[:, None]
    entry = rows[np.arange(count), chosen.column][:, None]
    denominator = chosen.denominator[:, None]
    return [
        np.rint(rows * denominator) / denominator,  # simple fractions
        np.where(np.arange(length) == chosen.column[:, None], high, low),  # a vertex
        np.where(rows > entry, rows.max(axis=1, keepdims=True), low),  # equal on the largest few
        np.minimum(rows, entry),  # capped
    ]


def _row_length(domain: Domain) -> int:
    if domain.simplices:
        return len(domain.simplices[0])
    return int(domain.shape[-1]) if domain.shape else 1


def _range_of(domain: Domain) -> _Range:
    low, high = floats(
        [
            -np.inf if domain.low is None else domain.low,
            np.inf if domain.high is None else domain.high,
        ]
    )
    if domain.sums_to_one:
        start, span = 0.0, 1.0
    elif domain.low is not None:
        start, span = low, _UNBOUNDED_SPAN if domain.high is None else high - low
    elif domain.high is not None:
        start, span = high, -_UNBOUNDED_SPAN
    else:
        start, span = -_UNBOUNDED_SPAN / 2, _UNBOUNDED_SPAN
    return _Range(low, high, _INSET * abs(span) if domain.exclusive else 0.0, start, span)
