"""Which earlier steps a search from first principles gets. Each needless one slows it down."""

from collections.abc import Iterator, Sequence

from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES, Step
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms

_LATEST, _OPAQUE = 2, ("power", "exp", CONVEX.name)


def choices_of_premises(
    terms: Terms, samples: Samples, known: Sequence[Step], goal: int, *, every: bool = False
) -> list[tuple[Step, ...]]:
    """First the hypotheses that the samples show it to need, then all of them, then every step.

    The second is what the goal would have as a lemma of its own, and is only among `every` choice.
    Before every step, it tries the author's latest ones that have a power or a call of the goal's.
    """
    hypotheses = [step for step in known if step.kind in HYPOTHESES]
    needed = list(hypotheses)
    for step in reversed(hypotheses):
        others = [other.condition for other in needed if other != step]
        if step.kind == "assume" and samples.where(others).holds(goal):
            needed.remove(step)
    defined = [s for s in known if s.kind == DEFINEDNESS and _is_about(terms, s.condition, goal)]
    choices = [[*needed, *defined]]
    if every or not samples.are_enough:
        choices.append([*hypotheses, *defined])
    if any(step.kind not in (*HYPOTHESES, DEFINEDNESS) for step in known):
        shown = [
            step for step in known if step.kind == "require" and _shares_a_call(terms, step, goal)
        ]
        choices += [[*needed, *shown[-_LATEST:]]] if shown else []
        choices.append(list(known))
    each = (_linked(terms, [step for step in known if step in own], goal) for own in choices)
    return list(dict.fromkeys(each))


def _shares_a_call(terms: Terms, step: Step, goal: int) -> bool:
    """Whether the two have the same function at the same arguments."""
    calls = {node for node in terms.parts([terms.for_all(goal)]) if terms.op(node) in _OPAQUE}
    return not calls.isdisjoint(terms.parts([step.condition]))


def ranges_in(terms: Terms, steps: Sequence[Step]) -> Iterator[int]:
    """That a term which is one of some constants, as an indicator is, lies between their ends."""

    def range_in(condition: int) -> int | None:
        op, args, axis = terms.nodes[condition]
        if op == "for_all" or (op == "and" and len(args) == 1):
            inner = range_in(args[0])
            return None if inner is None else terms.add(op, inner, value=axis)
        if op != "or" or any(terms.op(each) != "eq" for each in args):
            return None
        sides = {side for each in args for side in terms.nodes[each].args}
        constants = {side for side in sides if terms.op(side) == "const"}
        if len(sides - constants) != 1 or not constants:
            return None
        [term], ends = sides - constants, sorted(constants, key=lambda c: terms.nodes[c].value)
        return terms.add("and", terms.add("le", ends[0], term), terms.add("le", term, ends[-1]))

    general = (c for s in steps for c in terms.conjuncts(s.condition) if terms.op(c) == "for_all")
    return (found for found in map(range_in, general) if found is not None)


def _is_about(terms: Terms, definedness: int, goal: int) -> bool:
    """Whether the goal has the terms whose signs it gives."""
    compared = (terms.nodes[n] for n in terms.parts([definedness]))
    sides = {side for op, args, _ in compared if op in ("le", "lt", "eq") for side in args}
    parts = set(terms.parts([terms.for_all(goal)]))
    return all(side in parts or terms.op(side) == "const" for side in sides)


def _linked(terms: Terms, steps: Sequence[Step], goal: int) -> tuple[Step, ...]:
    """As hypotheses, those that share a variable with the goal, or with one that does."""
    linked = terms.support(goal).parameters
    supports = [terms.support(step.condition).parameters for step in steps]
    while more := [own for own in supports if own & linked and not own <= linked]:
        linked = linked.union(*more)
    kept = (step for step, own in zip(steps, supports, strict=True) if own <= linked)
    return tuple(Step("domain" if s.kind == "domain" else "assume", s.condition) for s in kept)
