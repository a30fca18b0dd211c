"""The rules that take a choice. A move is JSON: the name of its rule, and then the choice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from qifproof.expansion import witnesses
from qifproof.expansion.forms import (
    FALSE,
    as_one_condition,
    head,
    is_plain,
    negated,
    without_an_extremum,
)
from qifproof.expansion.laws import LAWS, on_copies
from qifproof.expansion.rules import (
    AGAIN,
    Inference,
    assumed,
    at_index,
    by_lemma,
    discharged,
    instance,
    introduced,
    is_bounded_by,
    is_needed,
    membership,
    saying,
    waiting_for,
    with_a_name,
)
from qifproof.expansion.sequents import Sequent, Taken, Unfit
from qifproof.kernel.parts import factors_of
from qifproof.lemmas.domains import reals
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.steps import use
from qifproof.logic.axes import Axis, parts_on
from qifproof.logic.expressions import Expression, Formula, parts_first
from qifproof.logic.quantifiers import EVERY, EXTREMA, SOME, SUPREMUM, quantified
from qifproof.logic.recording import Entry
from qifproof.logic.statement import HYPOTHESES
from qifproof.logic.terms import Term, as_term

Move = Sequence[Any]
# Induction may start this far above the least value, with a part for each value up to there.
MAX_FIRST_CASES = 8


def apply(sequent: Sequent, move: Move) -> Inference:
    """The sequent is one to which no rule of rules.py applies."""
    name, *choice = move
    rules = _ON_A_WHOLE_VARIABLE if waiting_for(sequent) else _AT_THE_GOAL
    if name not in rules:
        raise Unfit(f"the move {name!r:.40} does not apply there")
    return rules[name](sequent, *choice)


def _as_a_real(sequent: Sequent) -> Inference:
    """What holds for all real numbers from the least up holds for the whole ones."""
    waiting = waiting_for(sequent)
    others = tuple(each for each in sequent.undecided if each is not waiting)
    return Inference("real", [replace(sequent, undecided=others)])


def _induction(sequent: Sequent, start: int) -> Inference:
    """The pending steps hold for each n up to the start, and from there on for n + 1 if for n."""
    old, world = cast(Any, waiting_for(sequent)), sequent.world
    low, name = int(old.domain.low), old.written
    if type(start) is not int or not low <= start <= low + MAX_FIRST_CASES:
        raise Unfit("induction starts at one of the first values")
    if old.name in world.variables.free_in(*sequent.done, *sequent.universals):
        raise Unfit(f"an earlier step depends on {name}")
    rest = replace(
        sequent,
        variables=tuple(each for each in sequent.variables if each is not old),
        undecided=tuple(each for each in sequent.undecided if each is not old),
        context=(),
        is_a_case=True,
    )

    def at(value: Any) -> list[Entry]:
        again = world.at(old, value)
        return [step for entry in sequent.pending for step in again.step(entry)]

    def having(steps: Sequence[Entry], value: Any, told: str, **changes: Any) -> Sequent:
        taken, story = (*sequent.taken, Taken(name, value)), (*sequent.story, told)
        return replace(rest, pending=tuple(steps), taken=taken, story=story, **changes)

    with world.active():
        firsts = [(n, at(n)) for n in map(as_term, range(low, start + 1))]
        cases = [
            having(_with_whole_powers(steps, n), n, f"The case {name} = {n.value}.")
            for n, steps in firsts
        ]
        new = world.variables.add(name, replace(old.domain, low=Fraction(start)))
        known, wanted = at(new.value), at(following := new.value + 1)
        aided = _with_whole_powers(wanted, following)
    data = {"old": old, "variable": new, "start": start, "next": wanted}
    data |= {"firsts": [steps for _, steps in firsts]}
    steps = [*_as_hypotheses([step for step in known if step.condition is not None]), *aided]
    told, variables = f"The step from {name} to {name} + 1.", (*rest.variables, new)
    step = having(steps, new.value, told, variables=variables)
    return Inference("induction", [*cases, step], data)


def _with_whole_powers(steps: Sequence[Entry], count: Term) -> list[Entry]:
    """With a middle step for each number that the goal raises to 1, or to n + 1, as a product."""
    *earlier, goal = steps
    parts: Iterable[Any] = parts_first(cast(Formula, goal.condition))
    raised = [part for part in parts if part.op == "power" and part.args[1] is count]

    def as_a_product(base: Term) -> Term:
        return Term("power", base, count.args[0]) * base if count.op == "add" else base

    is_simple = count.op == "add" or count.value == 1
    products = (
        each == as_a_product(each.args[0]) for each in raised if is_simple and not each.free
    )
    aids = (saying(goal, c, kind="require", implicit=True, description=AGAIN) for c in products)
    return [*earlier, *aids, goal]


def _as_hypotheses(steps: Sequence[Entry]) -> list[Entry]:
    """That the steps hold: each obligation by itself, until one follows a hypothesis."""
    first = next((k for k, step in enumerate(steps) if step.kind in HYPOTHESES), len(steps))
    each = [replace(step, kind="assume") for step in steps[:first]]
    each += [assumed(steps[-1], as_one_condition(steps[first:]))] if steps[first:] else []
    return list(filter(is_needed, each))


def _part(sequent: Sequent, joined_from: int | None = None) -> Inference:
    """A part has an example. If its hypotheses may have none, they are joined to its goal."""
    if not is_plain(sequent.goal):
        raise Unfit("the goal has a quantifier")
    steps = [*sequent.done, *sequent.pending]
    if joined_from is not None:
        if not (sequent.is_a_case and 0 <= joined_from < len(steps)):
            raise Unfit("the author's own hypotheses must have an example")
        early, late = steps[:joined_from], steps[joined_from:]
        stated = [step for step in late if step.condition is not None]
        uses = [step for step in late if step.condition is None]
        steps = [*early, *uses, saying(steps[-1], as_one_condition(stated))]
    return Inference("part", [], {"steps": steps, "joined_from": joined_from})


def existential(goal: Expression) -> Any:
    """A form with "there is" at the top from which the goal follows, or None."""
    top = head(goal)
    return top if top.op in (SOME, "for_some") else without_an_extremum(top, SOME, loosely=True)


def _witness(sequent: Sequent, data: Any) -> Inference:
    if (goal := existential(sequent.goal)) is None:
        raise Unfit("the goal asks for no witness")
    steps, taken = _at_a_witness(sequent, sequent.pending[0], goal, data)
    after = sequent.then(*steps, taken=(*sequent.taken, taken))
    return Inference("witness", [after], {"values": [taken.value], "form": goal})


def _instances(sequent: Sequent, place: int, *each: Any) -> Inference:
    entry = sequent.universals[place]
    made = [_at_a_witness(sequent, entry, cast(Formula, entry.condition), data) for data in each]
    steps, taken = [step for own, _ in made for step in own], [one for _, one in made]
    others = tuple(universal for universal in sequent.universals if universal is not entry)
    after = replace(_before_the_obligations(sequent, steps), universals=others)
    after = replace(after, taken=(*sequent.taken, *taken), is_a_case=True)
    return Inference("instances", [after], {"values": [t.value for t in taken], "of": entry})


def _before_the_obligations(sequent: Sequent, steps: Sequence[Entry]) -> Sequent:
    """So that those which follow the last hypothesis can rest on the new steps too."""
    done = sequent.done
    end = max((k + 1 for k, entry in enumerate(done) if entry.kind in HYPOTHESES), default=0)
    return replace(sequent, done=done[:end], pending=(*steps, *done[end:], *sequent.pending))


def _at_a_witness(
    sequent: Sequent, entry: Entry, condition: Expression, data: Any
) -> tuple[list[Entry], Taken]:
    """That the witness is in the domain and meets the guard, and then the body at it."""
    world = sequent.world
    with world.active():
        if condition.op not in (EVERY, SOME):
            index, words = witnesses.build(sequent, data, None)
            parts_on(Axis((condition.value.value,)), index)
            _check_scope(sequent, index)
            return [saying(entry, at_index(sequent, condition, index))], Taken("", index, words)
        own = quantified(condition)
        value, words = witnesses.build(sequent, data, variable := own.variable)
        _check_scope(sequent, value)
        found = sizes_of({"": variable.domain}, {"": value})
        axes = {size: found[size] for size in variable.new_sizes if size in found}
        again = world.at(variable, value, axes)
        domain = again.domain(variable.domain)
        shape = tuple(axis.factors for axis in domain.axes)
        if type(value) is not (domain.kind or Term) or factors_of(value) != shape:
            raise Unfit(f"the witness for {variable.written} has another kind or shape")
        inside = membership(sequent, domain, value)
        guard, defined, body = instance(own, entry, again)
    about = f"the witness for {variable.written}"
    needs = [(each, f"{about} lies in its domain", True) for each in inside]
    needs += [(each, f"{about} meets `where`", not is_plain(each)) for each in guard]
    steps = [saying(entry, c, kind="require", description=d, implicit=i) for c, d, i in needs]
    return [*steps, *defined, body], Taken(variable.written, value, words)


def _check_scope(sequent: Sequent, *values: Any) -> None:
    """A witness depends on no later variable, and on no supremum, which might be undefined."""
    variables = sequent.world.variables
    if later := variables.free_in(*values) - sequent.scope:
        raise Unfit(f"it depends on {min(later)}, which is not in scope there")
    for term in (each for value in values for each in witnesses.terms_of(value)):
        if any(part.op in EXTREMA and not is_plain(part) for part in parts_first(term)):
            raise Unfit("it has a supremum")


def _side(sequent: Sequent, place: int) -> Inference:
    """One side of a disjunction, supposing that the others fail."""
    entry, goal = sequent.pending[0], head(sequent.goal)
    if goal.op != "or" or not 0 <= place < len(goal.args):
        raise Unfit("the goal has no such side")
    others = (assumed(entry, negated(side)) for k, side in enumerate(goal.args) if k != place)
    after = sequent.then(*others, saying(entry, goal.args[place]), is_a_case=True)
    return Inference("side", [after], {"place": place})


def _only(sequent: Sequent, place: int) -> Inference:
    """One side of a disjunction, by itself."""
    goal = head(sequent.goal)
    if goal.op != "or" or not 0 <= place < len(goal.args):
        raise Unfit("the goal has no such side")
    after = sequent.then(saying(sequent.pending[0], goal.args[place]))
    return Inference("only", [after], {"place": place})


def _contradiction(sequent: Sequent) -> Inference:
    context = (*sequent.context, sequent.goal)
    goal = saying(sequent.pending[0], FALSE)
    after = sequent.then(goal, told="It cannot occur.", is_a_case=True, context=context)
    return Inference("contradiction", [after])


def _index(sequent: Sequent) -> Inference:
    """The goal is for each index, and a witness may need to know which."""
    if (goal := head(sequent.goal)).op != "for_all":
        raise Unfit("the goal is not for each index")
    return introduced(sequent, sequent.pending[0], goal)


def _name(sequent: Sequent) -> Inference:
    if (inference := with_a_name(sequent, head(sequent.goal))) is None:
        raise Unfit("the goal has no supremum")
    return inference


def _least(sequent: Sequent, place: int, data: Any) -> Inference:
    """A supremum that has a name is at most any bound of its function."""
    (extremum, variable), entry = sequent.extrema[place], sequent.pending[0]
    with sequent.world.active():
        bound, _ = witnesses.build(sequent, data, variable)
        _check_scope(sequent, bound := as_term(bound))
    said = f"the {extremum.op} is within a bound"
    needed = saying(entry, is_bounded_by(extremum, bound), kind="require", implicit=True)
    known = Formula("le" if extremum.op == SUPREMUM else "ge", variable.value, bound)
    after = _before_the_obligations(
        sequent, [replace(needed, description=said), assumed(entry, known)]
    )
    others = tuple(each for each in sequent.extrema if each.variable is not variable)
    data = {"variable": variable, "extremum": extremum.expression, "bound": bound}
    return Inference("least", [replace(after, extrema=others)], data)


def _within_epsilon(sequent: Sequent) -> Inference:
    """a ≤ b, if a ≤ b + ε for each ε > 0. That needs no supremum to be attained."""
    if (goal := head(sequent.goal)).op != "le":
        raise Unfit("the goal is no inequality")
    if earlier := discharged(sequent):
        return earlier
    with sequent.world.active():
        epsilon = sequent.world.variables.add("epsilon", reals(0, exclusive=True))
    looser = Formula("le", goal.args[0], Term("add", goal.args[1], epsilon.value))
    after = sequent.then(
        saying(sequent.pending[0], looser),
        told="It holds to within any ε > 0.",
        variables=(*sequent.variables, epsilon),
    )
    return Inference("epsilon", [after], {"variable": epsilon})


def _law(sequent: Sequent, name: str, *each: Any) -> Inference:
    return _cited(sequent, LAWS[name], each, f"By {name.capitalize()}'s lemma.")


def _lemma(sequent: Sequent, name: str, *each: Any) -> Inference:
    return _cited(sequent, on_copies(sequent.world.traced.claim)[name], each, f"By {name}.")


def _cited(sequent: Sequent, theorem: Claim, each: Sequence[Any], told: str) -> Inference:
    with sequent.world.active():
        values = [witnesses.build(sequent, data, None)[0] for data in each]
        _check_scope(sequent, *values)
        arguments = dict(zip(theorem.domains, values, strict=True))
        use(theorem, **arguments)  # It refuses tables of other shapes.
    after = replace(_before_the_obligations(sequent, []), story=(*sequent.story, told))
    return by_lemma(after, theorem, arguments, sequent.pending[-1])


def _hints(sequent: Sequent, *places: int) -> Inference:
    """Steps of `by`. None is a hypothesis, so any of them may be taken at any values."""
    with sequent.world.active():
        steps = [step for place in places for step in witnesses.hint(sequent, place)]
        _check_scope(sequent, *steps)
    if any(step.kind in HYPOTHESES for step in steps):
        raise Unfit("a hint is a hypothesis")
    taken = sequent.hints_taken.union(places)
    after = replace(sequent, pending=(*steps, *sequent.pending), hints_taken=taken)
    return Inference("hints", [after], {"steps": steps})


_ON_A_WHOLE_VARIABLE: dict[str, Callable[..., Inference]] = {
    "real": _as_a_real,
    "induction": _induction,
}
_AT_THE_GOAL: dict[str, Callable[..., Inference]] = {
    "part": _part,
    "witness": _witness,
    "instances": _instances,
    "side": _side,
    "only": _only,
    "contradiction": _contradiction,
    "index": _index,
    "name": _name,
    "least": _least,
    "epsilon": _within_epsilon,
    "law": _law,
    "lemma": _lemma,
    "hints": _hints,
}
