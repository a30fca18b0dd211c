"""What is left to prove on one branch, and the sequents that a claim starts from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.expansion.forms import FALSE, negated
from qifproof.kernel.laws import RandomVariable
from qifproof.lemmas.laws import packed, unpacked
from qifproof.lemmas.restating import OutOfScope, Restating
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable, Variables
from qifproof.logic.exponents import exact_powers
from qifproof.logic.expressions import Expression
from qifproof.logic.instances import PastLimit
from qifproof.logic.quantifiers import Quantified
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry, Recording
from qifproof.logic.runs import ACTIVE


class Unfit(Exception):
    """A move does not apply to a sequent. The message says why."""


class World:
    """The one run in which the terms of an expansion are made. Each variable has its own name."""

    def __init__(self, traced: Trace) -> None:
        self.traced, self._log = traced, Recording(traced.claim.location)
        self.variables = Variables(self._log, whole_tables=True)

    @contextmanager
    def active(self) -> Iterator[None]:
        """What is built here leaves no step: a sequent has only those that a rule gives it."""
        log, token = self._log, ACTIVE.set(self._log)
        try:
            with exact_powers():
                yield
        except OutOfScope as error:
            raise Unfit(f"{error.args[0]} is not in scope there") from None
        except (QifproofError, PastLimit, Undecided, ZeroDivisionError) as error:
            raise Unfit(str(error)) from None
        finally:
            ACTIVE.reset(token)
            log.size, log.entries, log.conditions, log.calls, log.misuses = 0, [], [], [], []

    def at(self, variable: Variable, value: Any, axes: Mapping[str, Any] = {}) -> Restating:
        return Restating(self.variables, {variable.name: value}, axes, keeps_the_rest=True)


class Taken(NamedTuple):
    """The `value` that a variable has on a branch. A witness has `words` for its kind."""

    name: str
    value: Any
    words: str | None = None


class Named(NamedTuple):
    """An extremum, and the variable that stands for it."""

    extremum: Quantified
    variable: Variable


@dataclass(frozen=True, eq=False)
class Sequent:
    """For all values of the `variables`, each obligation follows from the hypotheses before it.

    The steps are those that are `done`, and have no quantifier, and then the `pending` ones, of
    which the last is the goal. The `universals` are hypotheses that wait for an instance. For the
    whole variables that are `undecided`, no move has yet said whether to use induction.

    The rest is for finding moves and describing parts: `context` has conditions whose terms may be
    witnesses, and `story` has sentences. It `is_a_case` if it has a hypothesis not the author's.
    """

    world: World
    variables: tuple[Variable, ...]
    pending: tuple[Entry, ...]
    done: tuple[Entry, ...] = ()
    universals: tuple[Entry, ...] = ()
    undecided: tuple[Variable, ...] = ()
    extrema: tuple[Named, ...] = ()
    taken: tuple[Taken, ...] = ()
    context: tuple[Expression, ...] = ()
    story: tuple[str, ...] = ()
    is_a_case: bool = False
    hints_taken: frozenset[int] = field(default_factory=frozenset)

    @property
    def goal(self) -> Any:
        return self.pending[-1].condition

    @property
    def scope(self) -> frozenset[str]:
        return self.world.variables.names_of(self.variables)

    def then(self, *first: Entry, told: str = "", **changes: Any) -> Sequent:
        """With these steps in the place of the first pending one."""
        story = (*self.story, told) if told else self.story
        return replace(self, pending=(*first, *self.pending[1:]), story=story, **changes)


def restating(traced: Trace, arguments: Mapping[str, Any], **options: Any) -> Restating:
    """From a claim's trace, where the lemma has these arguments."""
    domains = traced.claim.domains
    tables = packed(domains, arguments)
    return Restating(
        traced.variables, {**arguments, **tables}, sizes_of(domains, tables), **options
    )


def steps_at(traced: Trace, arguments: Mapping[str, Any], entries: Sequence[Entry]) -> list[Entry]:
    again = restating(traced, arguments)
    return [step for entry in entries for step in again.step(entry)]


def whole_claim(traced: Trace) -> Sequent:
    """That the claim holds."""
    return _for_all_inputs(traced, traced.entries)


def no_input(traced: Trace) -> Sequent:
    """That nothing meets its hypotheses."""
    entries = [*_up_to_hypotheses(traced), replace(traced.entries[-1], condition=FALSE)]
    return replace(_for_all_inputs(traced, entries), is_a_case=True)


def _for_all_inputs(traced: Trace, entries: Sequence[Entry]) -> Sequent:
    world, domains = World(traced), traced.claim.domains
    with world.active():
        own = [world.variables.add(name, each, is_own=True) for name, each in domains.items()]
        arguments = unpacked(domains, {each.name: each.value for each in own})
        steps = steps_at(traced, arguments, [each for each in entries if each.kind != "domain"])
    if entries[-1].condition is FALSE:
        steps[-1] = entries[-1]
    taken = tuple(Taken(name, value) for name, value in arguments.items())
    whole = tuple(each for each in own if each.domain.whole)
    return Sequent(world, tuple(own), tuple(steps), undecided=whole, taken=taken)


class Input(NamedTuple):
    """A number for each of a claim's named sizes, and the entries of its variables in order."""

    sizes: tuple[int, ...]
    entries: tuple[Fraction, ...]


def failure_at(traced: Trace, point: Input, step: int) -> Sequent:
    """That at this point the claim gets as far as that obligation, and fails it."""
    if step not in traced.statement.obligations:
        raise Unfit("only an obligation can fail")
    failing = traced.entries[step]
    denied = replace(failing, condition=negated(failing.condition))  # type: ignore[arg-type]
    return _all_hold_at(traced, point, [*traced.entries[:step], denied])


def example_at(traced: Trace, point: Input) -> Sequent:
    """That this point meets the claim's hypotheses."""
    if 1 in point.sizes:
        raise Unfit("an example has no size 1")
    return _all_hold_at(traced, point, _up_to_hypotheses(traced))


def has_hypotheses(traced: Trace) -> bool:
    return any(entry.kind == "assume" for entry in traced.entries)


def _up_to_hypotheses(traced: Trace) -> Sequence[Entry]:
    return traced.entries[: 1 + max(k for k, e in enumerate(traced.entries) if e.kind == "assume")]


def _all_hold_at(traced: Trace, point: Input, entries: Sequence[Entry]) -> Sequent:
    world, domains = World(traced), traced.claim.at(point.sizes).domains
    if len(point.entries) != sum(domain.count for domain in domains.values()):
        raise Unfit("the point has the wrong number of entries")
    with world.active():
        given = iter(point.entries)
        tables = {n: d.constant(next(given) for _ in range(d.count)) for n, d in domains.items()}
        # Only a lemma's own random variables have names.
        arguments = {
            name: replace(given, name="") if isinstance(given, RandomVariable) else given
            for name, given in unpacked(domains, tables).items()
        }
        steps = steps_at(traced, arguments, [e for e in entries if e.condition is not None])
    *earlier, last = (replace(step, kind="require", implicit=True) for step in steps)
    taken = tuple(Taken(name, value) for name, value in arguments.items())
    pending = (*earlier, replace(last, kind="conclusion", implicit=False))
    return Sequent(world, (), pending, taken=taken, is_a_case=True)
