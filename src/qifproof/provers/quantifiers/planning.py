"""A search over moves, depth first. It keeps the first whose parts all pass their screening."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice, tee
from typing import NamedTuple

from qifproof.errors import QifproofError
from qifproof.expansion.forms import FALSE, extrema_in, head, is_plain
from qifproof.expansion.moves import Move, apply, existential
from qifproof.expansion.parts import Part
from qifproof.expansion.rules import Inference, assumed, forced, saying, waiting_for
from qifproof.expansion.sequents import Sequent, Unfit
from qifproof.expansion.witnesses import in_play, powers_in
from qifproof.kernel.refining import refinement
from qifproof.lemmas.quantifiers import BOUNDED
from qifproof.lemmas.tracing import trace_once
from qifproof.lemmas.variables import Variable
from qifproof.logic.expressions import Expression
from qifproof.logic.quantifiers import EVERY, OVER_DOMAINS, SOME
from qifproof.logic.statement import HYPOTHESES
from qifproof.provers.quantifiers.candidates import Candidates, Data, numbers
from qifproof.provers.quantifiers.screening import Screened, Seen, inputs_of, screen, seen_at
from qifproof.provers.quantifiers.theorems import (
    by_a_theorem_on_copies,
    by_farkas,
    pairs_of_channels,
)
from qifproof.provers.work import RanOut, Work

_LATER_STARTS, _MOST_DRAWN, _MOST_JOINS, _WORK_FOR_A_MOVE = 4, 8, 3, 4_000
# Marks on a trail: that no hypothesis is to get an instance, and that a theorem may be cited.
_UNIVERSALS, _MAY_CITE = "no instances", "by a theorem on copies"


class Stuck(NamedTuple):
    """Where a plan ends: the `variables` that got no witness, if there are any."""

    sequent: Sequent
    variables: tuple[str, ...] = ()
    reason: str = ""


@dataclass(frozen=True)
class _Trail:
    """The hints and the kinds of move that this branch has had or declined."""

    hints: frozenset[int] = frozenset()
    used: frozenset[str] = frozenset()

    def after(self, *kinds: str) -> _Trail:
        return replace(self, used=self.used.union(kinds))

    @property
    def has_chosen(self) -> bool:
        return not self.used <= {"index", "hints"}


class _Option(NamedTuple):
    """A move, the variable that it gives a witness for, and what it adds to the trail."""

    move: Move
    variable: str = ""
    marks: tuple[str, ...] = ()


class Planner:
    """The parts whose digests are `rejected` could not be proved. `suggested` are constants to try.

    `failures` are the inputs at which parts have failed, those that needed no choice first.
    """

    def __init__(
        self, work: Work, rejected: Container[str] = (), suggested: Sequence[Seen] = ()
    ) -> None:
        self._work, self._rejected, self._suggested = work, rejected, suggested
        self.failures: list[Seen] = []
        self._screened = Screened()
        self._latest: Stuck | None = None

    def plan(self, root: Sequent) -> list[Move] | Stuck:
        try:
            return self._closed(root, _Trail())
        except RanOut:
            return self._latest or Stuck(root, reason="the search for witnesses ran out of work")

    def _closed(self, sequent: Sequent, trail: _Trail) -> list[Move] | Stuck:
        try:
            while (inference := forced(sequent)) and len(inference.premises) == 1:
                [sequent] = inference.premises
        except Unfit as unfit:
            return Stuck(sequent, reason=str(unfit))
        if inference:
            return self._all_closed(inference, trail)
        stuck: list[Stuck] = []
        wanted, reason = list[str](), ""
        hints = [] if waiting_for(sequent) else _hints_in_scope(sequent, trail)
        trail = replace(trail, hints=trail.hints.union(hints))
        for move, name, declined in self._options(sequent, trail, hints):
            after = trail.after(move[0], *declined)
            self._work.spend(_WORK_FOR_A_MOVE)
            if name and name not in wanted:
                wanted.append(name)
                self._latest = Stuck(sequent, (name,))
            try:
                inference = apply(sequent, move)
            except Unfit as unfit:
                if _is_given(move):
                    reason = f"What `by` gave does not serve for `{name}`: {unfit}."
                continue
            if move[0] == "part":
                if self._passes(sequent, inference, trail):
                    return [move]
            elif isinstance(rest := self._all_closed(inference, after), Stuck):
                stuck.append(rest)
                if _is_given(move):
                    reason = f"With what `by` gave for `{name}`, a part fails."
            else:
                return [move, *rest]
        inner = next((each for each in stuck if each.variables), None)
        if wanted:
            names = dict.fromkeys([wanted[0], *(inner.variables if inner else ())])
            return Stuck(sequent, tuple(names), reason)
        return inner or (stuck[-1] if stuck else Stuck(sequent))

    def _all_closed(self, inference: Inference, trail: _Trail) -> list[Move] | Stuck:
        moves: list[Move] = []
        for place, premise in enumerate(inference.premises):
            # An earlier obligation is a claim of its own, for which the choices start afresh.
            is_of_a_step = inference.rule in ("cut", "discharge") and not place
            own = (
                replace(trail, used=trail.used & {"law", "lemma", _MAY_CITE, _UNIVERSALS})
                if is_of_a_step
                else trail
            )
            if isinstance(found := self._closed(premise, own), Stuck):
                return found
            moves += found
        return moves

    def _passes(self, sequent: Sequent, inference: Inference, trail: _Trail) -> bool:
        found = self._screened = screen(Part(sequent, inference.data["steps"]), self._work)
        if found.failure:
            self.failures.insert(len(self.failures) if trail.has_chosen else 0, found.failure)
        # Unless it is a case, a part without an example is left to show that it is vacuous.
        is_met = found.has_example or not sequent.is_a_case
        return found.passes and is_met and found.digest not in self._rejected

    def _options(self, sequent: Sequent, trail: _Trail, hints: Sequence[int]) -> Iterator[_Option]:
        if whole := waiting_for(sequent):
            low = int(whole.domain.low or 0)
            # A step on powers that fails from the first on will hardly hold from a later one.
            starts = range(low, max(low, 1) + 1 if powers_in(sequent) else low + _LATER_STARTS + 1)
            yield _Option(["real"])
            yield from (_Option(["induction", start]) for start in starts)
            if powers_in(sequent):
                yield _Option(["real"], marks=(_MAY_CITE,))
            return
        at_the_goal = self._at_a_plain_goal if is_plain(sequent.goal) else self._at_a_quantifier
        if _MAY_CITE in trail.used and "lemma" not in trail.used:
            if sequent.pending[-1].implicit:
                yield from at_the_goal(sequent, trail)
            yield from map(_Option, by_a_theorem_on_copies(sequent))
        uses = [place for place in hints if sequent.world.traced.hints[place].call]
        chosen = filter(None, dict.fromkeys(map(tuple, (hints, uses))))
        with_hints = [_Option(["hints", *places]) for places in chosen]
        # Hints are seldom meant for the bound of a supremum.
        if sequent.pending[-1].description in BOUNDED.values():
            yield from chain(at_the_goal(sequent, trail), with_hints)
        else:
            yield from chain(with_hints, at_the_goal(sequent, trail))

    def _at_a_plain_goal(self, sequent: Sequent, trail: _Trail) -> Iterator[_Option]:
        yield from map(_Option, self._ways_to_state(sequent))
        if _UNIVERSALS in trail.used:
            return
        bounds = list(Candidates(sequent).bounds()) if sequent.extrema else []
        if not sequent.extrema[1:]:
            yield from (_Option(["least", 0, data], marks=(_UNIVERSALS,)) for data in bounds)
        if sequent.universals and head(sequent.goal).op == "for_all":
            yield _Option(["index"])
        if sequent.universals:
            last = len(sequent.universals) - 1
            yield from self._instances(sequent, last)
            if last:
                yield _Option(["instances", last])
        yield from (_Option(["least", 0, data]) for data in bounds)

    def _ways_to_state(self, sequent: Sequent) -> Iterator[Move]:
        """As it is; or, while nothing meets its hypotheses, with more joined to its goal."""
        hypotheses = [place for place, step in enumerate(sequent.done) if step.kind in HYPOTHESES]
        starts = list(dict.fromkeys([*hypotheses[: -_MOST_JOINS - 1 : -1], *hypotheses[:1]]))
        moves: list[Move] = [["part", start] for start in starts if sequent.is_a_case]
        for move in moves if sequent.goal is FALSE else [["part"], *moves]:
            self._screened = Screened()
            yield move
            if not self._screened.passes or self._screened.has_example:
                return

    def _at_a_quantifier(self, sequent: Sequent, trail: _Trail) -> Iterator[_Option]:
        top, goal = head(sequent.goal), existential(sequent.goal)
        may_instantiate = bool(sequent.universals) and _UNIVERSALS not in trail.used
        if top.op == "or":
            sides = range(len(top.args))
            yield from (_Option([rule, side]) for rule in ("only", "side") for side in sides)
        witnesses = [] if goal is None else self._witnesses(sequent, goal)
        for data in (tried := tee(witnesses))[0]:
            # Instances multiply the options, so at first there are none.
            yield _Option(["witness", data], _name_of(goal), (_UNIVERSALS,) * may_instantiate)
        if may_instantiate and "law" in trail.used:
            yield _Option(["contradiction"])
        elif may_instantiate and goal is not None:
            yield from map(_Option, by_farkas(sequent, goal))
        if may_instantiate:
            for place, universal in enumerate(sequent.universals):
                assert universal.condition is not None
                if _brings_a_variable(universal.condition):
                    yield from self._instances(sequent, place)
            yield from (_Option(["witness", data], _name_of(goal)) for data in tried[1])
        if top.op in ("le", "lt") and list(extrema_in(top)):
            if goal is not None and top.op == "le" and "epsilon" not in trail.used:
                yield _Option(["epsilon"])
            if goal is None or sequent.extrema:
                yield _Option(["name"])
        if sequent.is_a_case and (sequent.universals or sequent.done) and "law" not in trail.used:
            yield _Option(["contradiction"])

    def _instances(self, sequent: Sequent, place: int) -> Iterator[_Option]:
        condition = sequent.universals[place].condition
        assert condition is not None
        name = _name_of(condition)
        for data in self._witnesses(sequent, condition):
            yield _Option(["instances", place, data], name)
        if len(given := Candidates(sequent).given(name)) > 1:
            yield _Option(["instances", place, *given], name)

    def _witnesses(self, sequent: Sequent, condition: Expression) -> Iterator[Data]:
        candidates, seen = Candidates(sequent), set[str]()
        if condition.op not in (EVERY, SOME):
            yield from candidates.for_index(condition.value.value)
            return
        variable: Variable = condition.value
        each: Iterable[Data] = candidates.for_variable(variable)
        if not sequent.world.variables.free_in(condition):
            each = self._at_a_point(sequent, condition, candidates)
        for data in each:
            if repr(data) not in seen:
                seen.add(repr(data))
                yield data

    def _at_a_point(
        self, sequent: Sequent, condition: Expression, candidates: Candidates
    ) -> Iterator[Data]:
        """With no variable around, constants can be worked out."""
        variable: Variable = condition.value
        yield from _constants_for(variable, self._suggested)
        if variable.domain.kind:
            yield from _by_refinement(sequent, candidates)
        yield from candidates.for_variable(variable)
        if condition.op == SOME:
            drawn = islice(self._drawn(sequent, condition), 4 * _MOST_DRAWN)
            yield from islice(_constants_for(variable, drawn), _MOST_DRAWN)

    def _drawn(self, sequent: Sequent, condition: Expression) -> Iterator[Seen]:
        """Inputs that meet the condition, as far as it has no further quantifier."""
        entry = sequent.pending[-1]
        steps = assumed(entry, condition), saying(entry, FALSE)
        supposed = replace(sequent, done=(), pending=steps, universals=())
        with suppress(Unfit):
            while inference := forced(supposed):
                supposed = inference.premises[-1]
            part = Part(supposed, [*supposed.done, supposed.pending[-1]])
            if traced := trace_once(part.claim("part")):
                for sizes, point in inputs_of(traced, self._work):
                    yield seen_at(part, traced, sizes, point)


def _hints_in_scope(sequent: Sequent, trail: _Trail) -> list[int]:
    """Without those at the end that only say that a witness is valid: its own move says that."""
    hints, found = sequent.world.traced.hints, list[int]()
    for place in range(len(hints)):
        if place not in trail.hints:
            with suppress(Unfit):
                apply(sequent, ["hints", place])
                found.append(place)
    while found and hints[found[-1]].implicit:
        found.pop()
    return found


def _is_given(move: Move) -> bool:
    return isinstance(move[-1], list) and move[-1][0] == "given"


def _name_of(condition: Expression) -> str:
    return str(condition.value.written) if condition.op in OVER_DOMAINS else "an index"


def _brings_a_variable(universal: Expression) -> bool:
    """Whether an instance may say that something exists."""
    body = universal.args[1] if universal.op == EVERY else universal.args[0]
    while (body := head(body)).op in (EVERY, "for_all"):
        body = body.args[1] if body.op == EVERY else body.args[0]
    return not is_plain(body)


def _constants_for(variable: Variable, inputs: Iterable[Seen]) -> Iterator[Data]:
    for part, values in inputs:
        for name, own in reversed(part.variables.items()):
            if own.written == variable.written and name in values and not own.power:
                value = values[name]
                if not own.domain.has_a_product:
                    yield numbers(value)
                break


def _by_refinement(sequent: Sequent, candidates: Candidates) -> Iterator[Data]:
    """The channel that turns one into another, or the gain function that tells them apart."""
    for pair in pairs_of_channels(candidates):
        with suppress(QifproofError):
            yield numbers(refinement(*(in_play(sequent)[place] for _, place in pair)))
