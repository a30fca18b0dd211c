"""The witnesses to try for a variable, the likeliest first, as a move writes them."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations, product
from typing import Any, NamedTuple

from qifproof.expansion.sequents import Sequent
from qifproof.expansion.witnesses import in_play
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, Vector
from qifproof.kernel.parts import Nested, factors_of
from qifproof.lemmas.variables import Variable
from qifproof.logic.axes import Index
from qifproof.logic.expressions import parts_first
from qifproof.logic.statement import Size
from qifproof.logic.terms import Term

Data = list[Any]
Shape = tuple[tuple[Size, ...], ...]
_MOST_NUMBERS, _MOST_TABLES, _MOST_FIXED_ROWS = 8, 10, 4
_SIMPLE = (0, 1, Fraction(1, 2), 2, -1)
_LARGE = (10, 1000)


class Offer(NamedTuple):
    data: Data
    kind: type
    shape: Shape


def numbers(value: Any) -> Data:
    def written(part: Any) -> Any:
        return list(map(written, part)) if isinstance(part, Iterable) else str(part)

    return ["numbers", written(value)]


class Candidates:
    """Those that can be made of what one sequent has in play."""

    def __init__(self, sequent: Sequent) -> None:
        self._sequent = sequent
        placed = [(["in play", place], value) for place, value in enumerate(in_play(sequent))]
        self._indices = [(data, value.axis) for data, value in placed if isinstance(value, Index)]
        self._terms = [(data, value) for data, value in placed if isinstance(value, Term)]
        self.tables = [
            Offer(data, type(value), factors_of(value))
            for data, value in placed
            if isinstance(value, Nested) and not isinstance(value, Law | ConvexFunction)
        ][:_MOST_TABLES]

    def given(self, name: str) -> list[Data]:
        """What `by` returned for this variable, or for none in particular."""
        each = self._sequent.world.traced.variables.witnesses
        return [["given", place] for place, (own, _) in enumerate(each) if own in (name, "")]

    def for_variable(self, variable: Variable) -> Iterator[Data]:
        yield from self.given(variable.written)
        if variable.domain.kind:
            yield from self._for_a_table(variable)
        elif variable.domain.whole:
            yield from self._for_a_whole_number(int(variable.domain.low or 0))
        else:
            yield from self._for_a_number(variable)

    def for_index(self, size: str) -> Iterator[Data]:
        yield from (data for data, axis in self._indices if axis.factors == (size,))
        rows = [each.data for each in self.tables if each.shape == ((size,),)]
        yield from ([kind, row] for kind in ("argmax", "argmin") for row in rows)
        yield ["first"]

    def real_variables(self) -> list[Data]:
        return [data for data, term in self._terms if term.op == "var"]

    def _for_a_whole_number(self, low: int) -> Iterator[Data]:
        yield from self.real_variables()
        yield from (["+", each, numbers(1)] for each in self.real_variables())
        yield from (numbers(low + more) for more in range(4))

    def bounds(self) -> Iterator[Data]:
        """What a function may stay within: a side of a comparison, or what bounds most measures."""
        axes = {axis: ["size", t.data, k] for t in self.tables for k, axis in enumerate(t.shape)}
        extrema = (each.extremum.body for each in self._sequent.extrema)
        parts = (part for root in (self._sequent.goal, *extrema) for part in parts_first(root))
        if any(part.op in ("log", "xlogy") for part in parts):
            # First, since at the small sizes of a screening a constant would pass for a bound.
            yield from (["log", ["capacity", each.data]] for each in reversed(self._of(Channel)))
            yield from (["log", size] for size in axes.values())
        yield from (data for data, _ in self._terms[:_MOST_NUMBERS])
        yield from map(numbers, (0, 1))
        yield from self._extreme_entries()
        yield from axes.values()
        yield from map(numbers, (2, -1, *_LARGE, *(-large for large in _LARGE)))

    def _extreme_entries(self) -> Iterator[Data]:
        return ([end, each.data] for each in self.tables for end in ("largest", "smallest"))

    def _for_a_number(self, variable: Variable) -> Iterator[Data]:
        if variable.written == "bound":
            yield from self.bounds()
        own = [data for data, _ in self._terms[:_MOST_NUMBERS]]
        ends = [end for end in (variable.domain.low, variable.domain.high) if end is not None]
        middle = [sum(ends) / 2] if len(ends) == 2 else []
        yield from own
        yield from map(numbers, dict.fromkeys((*ends, *middle, *_SIMPLE)))
        yield from self._extreme_entries()
        one, two = numbers(1), numbers(2)
        varying = [data for data, term in self._terms[:_MOST_NUMBERS] if term.degree]
        for each in varying:
            yield from ([sign, each, one] for sign in "+-")
            yield from (["/", each, two], ["-", numbers(0), each], ["/", one, each])
            yield from (["/", ["+", each, numbers(end)], two] for end in ends)
        yield from (["/", ["+", a, b], two] for a, b in combinations(varying, 2))
        for each in varying:
            far = ["+", ["abs", each], two]
            yield from (far, ["-", numbers(0), far], ["/", one, far], ["/", two, each])
            near = ["min", each, numbers(middle[0] - ends[0] if middle else 1)]
            yield from ([sign, numbers(end), near] for end in ends for sign in "-+")
        if variable.domain.exclusive and variable.domain.low is not None:
            # As in a proof by ε: the gap if there is one, and else anything.
            inside = numbers(variable.domain.low), numbers(middle[0] if middle else ends[0] + 1)
            for gap in (*varying, *(["-", a, b] for a, b in permutations(varying, 2))):
                yield from (["if above", each, *inside] for each in (gap, ["/", gap, two]))
        yield from ([op, a, b] for a, b in permutations(varying, 2) for op in "-/")
        yield from (
            [op, a, b] for a, b in combinations(varying, 2) for op in ("+", "*", "max", "min")
        )
        yield from (["sqrt", each] for each in own)

    def _for_a_table(self, variable: Variable) -> Iterator[Data]:
        kind, wanted = variable.domain.kind, [axis.factors for axis in variable.domain.axes]

        def fits(shape: Shape) -> bool:
            return len(shape) == len(wanted) and all(
                ours == theirs or ours[0] in variable.new_sizes
                for ours, theirs in zip(wanted, shape, strict=True)
            )

        fitting = [each for each in self.tables if fits(each.shape)]
        yield from (each.data for each in fitting if each.kind is kind)
        sizes = {axis for axis in wanted if axis[0] not in variable.new_sizes}
        if len(wanted) == 2 and len(sizes) == 1 and kind is not Joint:
            yield ["identity"]
        if variable.domain.sums_to_one and not variable.domain.zero_or_one:
            yield ["uniform"]
        made = self._made(variable)
        yield from (each.data for each in made if each.kind is kind and fits(each.shape))
        yield from (each.data for each in fitting if each.kind is not kind)
        if not variable.domain.sums_to_one:
            yield from (["constant", numbers(entry)] for entry in (0, 1))

    def _of(self, *kinds: type) -> list[Offer]:
        return [each for each in self.tables if each.kind in kinds]

    def _made(self, variable: Variable) -> Iterator[Offer]:
        """By one operation on the tables in play."""
        channels, priors = self._of(Channel), self._of(Prior)
        joints = self._of(Joint) + [
            Offer(["joint", p.data, c.data], Joint, c.shape)
            for p, c in product(priors, channels)
            if p.shape[0] == c.shape[0]
        ]
        for a, b in product(channels, repeat=2):
            if a.shape[1] == b.shape[0]:
                yield Offer(["cascade", a.data, b.data], Channel, (a.shape[0], b.shape[1]))
        for p, c in product(priors, channels):
            if p.shape[0] == c.shape[0]:
                yield Offer(["pushforward", p.data, c.data], Prior, c.shape[1:])
        for joint in self._of(Joint):
            yield Offer(["rows", joint.data], Prior, joint.shape[:1])
            yield Offer(["columns", joint.data], Prior, joint.shape[1:])
        yield from joints
        for table in (*joints, *channels):
            for gain in self._of(Gain):
                if gain.shape[1] == table.shape[0]:
                    data = ["best", table.data, gain.data]
                    yield Offer(data, Channel, (table.shape[1], gain.shape[0]))
            yield Offer(["best", table.data], Channel, table.shape[::-1])
        rows = self._rows()
        if variable.domain.kind is Vector:
            yield from self._indicators(rows)
        for row, kind in product(rows, (Prior, Vector)):
            indices = self._indices_on(row.shape[0])
            for index in (*indices, ["argmax", row.data], ["argmin", row.data]):
                yield Offer(["point", row.data, index], kind, row.shape)
        for table in channels:
            for index in self._indices_on(table.shape[0]):
                yield Offer(["point", table.data, index], Prior, table.shape[:1])

    def _indices_on(self, axis: tuple[Size, ...]) -> list[Data]:
        if len(axis) == 1 and isinstance(axis[0], int):
            return [["place", place] for place in range(min(axis[0], _MOST_FIXED_ROWS))]
        return [data for data, own in self._indices if own.factors == axis]

    def _rows(self) -> list[Offer]:
        rows = [each for each in self.tables if len(each.shape) == 1]
        for table in self._of(Channel):
            for index in self._indices_on(table.shape[0]):
                rows.append(Offer(["row", table.data, index], Prior, table.shape[1:]))
        return rows

    def _indicators(self, rows: Sequence[Offer]) -> Iterator[Offer]:
        """Of where one row exceeds a multiple of another, or exceeds 0."""
        others = (data for data, term in self._terms if term.op in ("var", "exp"))
        for factor in (numbers(1), *others):
            for p, q in permutations(rows, 2):
                if p.shape == q.shape:
                    yield Offer(["above", p.data, q.data, factor], Vector, p.shape)
        for row in rows:
            yield Offer(["above", row.data, row.data, numbers(0)], Vector, row.shape)
