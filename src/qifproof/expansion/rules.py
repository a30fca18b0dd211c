"""The rules that need no choice. Each works on the first pending step of a sequent.

A rule gives sequents from which its own follows. One that drops a hypothesis only loses proofs.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from qifproof.expansion.forms import extrema_in, head, is_plain, negated, without_an_extremum
from qifproof.expansion.sequents import Named, Sequent, Taken, Unfit, restating
from qifproof.lemmas.domains import Domain, reals, vectors
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.restating import Restating, is_whole
from qifproof.lemmas.tracing import trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.axes import Axis
from qifproof.logic.binders import argmax_over
from qifproof.logic.expressions import GUARDED, Expression, Formula, replaced
from qifproof.logic.operations import exact
from qifproof.logic.quantifiers import EVERY, SOME, SUPREMUM, Quantified, is_true, quantified
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES
from qifproof.logic.terms import as_formula, as_term


class _Aid(str):
    """The description of an obligation that is only there to help the provers."""

    __slots__ = ()


AGAIN = _Aid("each term is defined")
_SIDES = {
    "iff": ("From left to right.", "From right to left."),
    "eq": ("The left side is at most the right.", "The right side is at most the left."),
}


class Inference(NamedTuple):
    """The sequents that a rule leaves, and what else an export needs to know of it."""

    rule: str
    premises: Sequence[Sequent]
    data: Mapping[str, Any] = {}


def saying(entry: Entry, condition: Expression, **changes: Any) -> Entry:
    return replace(entry, condition=cast(Formula, condition), **changes)


def assumed(entry: Entry, condition: Expression) -> Entry:
    return saying(entry, condition, kind="assume", implicit=False)


def waiting_for(sequent: Sequent) -> Variable | None:
    """The undecided whole variable that the first pending step depends on."""
    names = sequent.world.variables.free_in(sequent.pending[0])
    return next((each for each in sequent.undecided if each.name in names), None)


def forced(sequent: Sequent) -> Inference | None:
    """None if a move is needed."""
    entry, *rest = sequent.pending
    if waiting_for(sequent):
        return None
    if entry.call and trace(used := cast(Claim, entry.call.function)).is_quantified:
        if entry.within:
            return Inference("drop", [sequent.then()])
        return by_lemma(sequent.then(), used, entry.call.options, entry)
    if entry.condition is None or is_plain(entry.condition):
        return Inference("keep", [sequent.then(done=(*sequent.done, entry))]) if rest else None
    if entry.kind in HYPOTHESES:
        return _hypothesis(sequent, entry, head(entry.condition))
    if rest:
        context = (*sequent.context, *(e.condition for e in rest if e.condition is not None))
        alone = replace(sequent, pending=(entry,), context=context)
        known = [] if entry.implicit else [assumed(entry, entry.condition)]
        told = f"That {entry.description}."
        return Inference("cut", [alone.then(entry, told=told), sequent.then(*known)])
    return _goal(sequent, entry, head(entry.condition))


def by_lemma(sequent: Sequent, lemma: Claim, arguments: Mapping[str, Any], at: Entry) -> Inference:
    """What a lemma with quantifiers assumes must be proved, and what it proves may be assumed."""
    traced, steps = trace(lemma), list[Entry]()
    with sequent.world.active():
        numbers = (name for name, domain in lemma.domains.items() if not domain.kind)
        arguments = {**arguments, **{name: as_term(exact(arguments[name])) for name in numbers}}
        again = restating(traced, arguments)
        for name in lemma.domains:
            own = traced.variables.each[name]
            value, domain = again.variable(own), again.domain(own.domain)
            if domain.interval and getattr(value, "interval", None) != domain.interval:
                raise Unfit(f"{lemma.id} takes for {name} only a variable with the same interval")
            about = f"the argument {name} of {lemma.id} lies in its domain"
            inside = membership(sequent, domain, value)
            steps += [Entry("require", c, about, at.location, implicit=True) for c in inside]
        for entry in traced.entries:
            if entry.condition is not None and entry.kind != "domain":
                [step] = again.step(entry)
                if entry.kind == "assume":
                    needed = f"a hypothesis of {lemma.id} holds"
                    steps.append(replace(step, kind="require", description=needed))
                else:
                    steps.append(replace(step, kind="assume"))
    kept = [replace(step, location=at.location) for step in steps if is_needed(step)]
    after = replace(sequent, pending=(*kept, *sequent.pending), is_a_case=True)
    return Inference("lemma", [after], {"lemma": lemma, "arguments": arguments})


def is_needed(step: Entry) -> bool:
    """Unless it only says of a hypothesis that its suprema are defined."""
    condition = cast(Formula, step.condition)
    return not (step.kind == "assume" and step.implicit and not is_plain(condition))


def membership(sequent: Sequent, domain: Domain, value: Any) -> list[Any]:
    """What is left to prove of a value in order that it lie in the domain."""
    if any(each.value is value and each.domain == domain for each in sequent.variables):
        return []
    conditions = [replace(domain, whole=False).contains(value), not domain.whole or is_whole(value)]
    return [as_formula(each) for each in conditions if each is not True]


def _hypothesis(sequent: Sequent, entry: Entry, condition: Expression) -> Inference:
    op, args = condition.op, condition.args
    if op == "and":
        return Inference("split", [sequent.then(*(saying(entry, part) for part in args))])
    if op in ("or", "implies"):
        cases: list[Sequence[Expression]] = [[part] for part in args]
        if op == "implies":
            # Where a guard fails, what it guards may be undefined.
            cases = [[negated(args[0])], args if condition.value is GUARDED else args[1:]]
        each = [
            sequent.then(
                *(saying(entry, part) for part in case),
                told=f"Case {number} of {len(cases)}.",
                is_a_case=True,
            )
            for number, case in enumerate(cases, start=1)
        ]
        return Inference("cases", each)
    if op in (EVERY, "for_all"):
        waiting = (*sequent.universals, saying(entry, condition))
        # An instance comes before the obligations so far, and none of those may rest on it.
        return discharged(sequent) or Inference("universal", [sequent.then(universals=waiting)])
    if op in (SOME, "for_some"):
        return introduced(sequent, entry, condition)
    for quantifier, loosely in (SOME, False), (EVERY, True):
        if (form := without_an_extremum(condition, quantifier, loosely=loosely)) is not None:
            return Inference("extremum", [sequent.then(saying(entry, form))])
    return with_a_name(sequent, condition) or Inference("drop", [sequent.then()])


def _goal(sequent: Sequent, entry: Entry, condition: Expression) -> Inference | None:
    op, args = condition.op, condition.args
    if op == "and":
        told = _SIDES.get(condition.value, [""] * len(args))
        guards = [[], [assumed(entry, args[0])]] if condition.value is GUARDED else [[]] * len(args)
        context = (*sequent.context, *args)
        each = [
            sequent.then(*guard, saying(entry, part), told=words, context=context)
            for part, words, guard in zip(args, told, guards, strict=True)
        ]
        return Inference("split", each)
    if op == "implies":
        steps = assumed(entry, args[0]), saying(entry, args[1])
        return Inference("suppose", [sequent.then(*steps, is_a_case=True)])
    if op in (EVERY, "for_all"):
        return introduced(sequent, entry, condition)
    for quantifier in EVERY, SOME:
        if (form := without_an_extremum(condition, quantifier)) is not None:
            return Inference("extremum", [sequent.then(saying(entry, form))])
    return None


def introduced(sequent: Sequent, entry: Entry, condition: Expression) -> Inference:
    """A new variable, for the "there is" of a hypothesis or the "for all" of the goal."""
    if earlier := discharged(sequent):
        return earlier
    world, taken = sequent.world, sequent.taken
    with world.active():
        if condition.op in (EVERY, SOME):
            own = quantified(condition)
            old = own.variable
            sizes = [world.variables.new_size(world.variables.sizes[s]) for s in old.new_sizes]
            axes = {size: Axis((new,)) for size, new in zip(old.new_sizes, sizes, strict=True)}
            domain = world.at(old, None, axes).domain(old.domain)
            variable = world.variables.add(old.written, domain, sizes)
            guard, defined, body = instance(own, entry, world.at(old, variable.value, axes))
            steps = [*(assumed(entry, each) for each in guard), *defined, body]
            value, name = variable.value, old.written
        else:
            # A part has no variable for an index. But any index is where some vector is largest.
            axis = Axis((condition.value.value,))
            variable = world.variables.add("v", vectors(axis))
            value, name = argmax_over(axis, variable.value.__getitem__), ""
            steps = [saying(entry, at_index(sequent, condition, value))]
    after = sequent.then(
        *steps,
        variables=(*sequent.variables, variable),
        undecided=(*sequent.undecided, *[variable] * variable.domain.whole),
        taken=(*taken, Taken(name, value)),
    )
    return Inference("introduce", [after], {"variable": variable, "value": value})


def at_index(sequent: Sequent, binder: Expression, index: Any) -> Any:
    again = Restating(sequent.world.variables, {}, keeps_the_rest=True)
    return again.at_indices([binder.value], [index]).condition(binder.args[0])


def instance(
    own: Quantified, entry: Entry, again: Restating
) -> tuple[list[Expression], list[Entry], Entry]:
    """Its guard if it has one, the obligations of its function, and its body."""
    guard, body, defined = map(again.condition, own[2:])

    def unguarded(conditions: Sequence[Expression]) -> Iterator[Expression]:
        for each in conditions:
            yield each.args[1] if each.op == "implies" and each.args[0] is guard else each

    steps = [
        saying(entry, each, kind=DEFINEDNESS, implicit=True, description=AGAIN)
        for each in unguarded(defined.args)
        if is_plain(each)
    ]
    return [] if is_true(guard) else [guard], steps, saying(entry, body)


def discharged(sequent: Sequent) -> Inference | None:
    """The obligations so far as a sequent of their own, so that none rests on what follows."""
    done, free_in = sequent.done, sequent.world.variables.free_in
    is_open = [e.kind not in (*HYPOTHESES, "use") and e.description is not AGAIN for e in done]
    if not any(is_open):
        return None
    last = max(place for place, each in enumerate(is_open) if each)
    first = replace(sequent, done=done[:last], pending=(done[last],))
    known = (
        replace(entry, kind="assume") if each else entry
        for entry, each in zip(done, is_open, strict=True)
        if free_in(entry) or not each
    )
    told = f"That {done[last].description}."
    return Inference(
        "discharge", [first.then(done[last], told=told), replace(sequent, done=tuple(known))]
    )


def with_a_name(sequent: Sequent, comparison: Expression) -> Inference | None:
    """A new variable in the place of an extremum. It is a bound, and a move can say the least."""
    extremum = next(extrema_in(comparison), None)
    if extremum is None:
        return None
    if earlier := discharged(sequent):
        return earlier
    with sequent.world.active():
        variable = sequent.world.variables.add("s", reals())
    own, entry = quantified(extremum), sequent.pending[0]
    steps = (
        e if e.condition is None else saying(e, replaced(e.condition, extremum, variable.value))
        for e in sequent.pending
    )
    after = replace(
        sequent,
        variables=(*sequent.variables, variable),
        pending=tuple(steps),
        universals=(*sequent.universals, assumed(entry, is_bounded_by(own, variable.value))),
        extrema=(*sequent.extrema, Named(own, variable)),
        taken=(*sequent.taken, Taken("", variable.value)),
        story=(*sequent.story, f"It has a variable for the {own.op}."),
        is_a_case=True,
    )
    return Inference("name", [after], {"variable": variable, "extremum": extremum})


def is_bounded_by(extremum: Quantified, bound: Expression) -> Any:
    """That no value is past it."""
    body = Formula("le" if extremum.op == SUPREMUM else "ge", extremum.body, bound)
    return extremum._replace(op=EVERY, body=body).expression
