"""The weakest side conditions that mend a claim, and the fewest signs to relax.

Both are chosen by the exact points that are known. A counterexample to the choice joins those.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import cast

from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.statement import DEFINEDNESS
from qifproof.repairs.conditions import SideCondition, divisions, usual_conditions
from qifproof.repairs.inquiry import Attempt, Inquiry, Outcome
from qifproof.repairs.triviality import is_trivial
from qifproof.verification.mutation.changes import LAX, rewrites, roles
from qifproof.verification.mutation.drafts import Draft

_ROUNDS, _MOST_TOGETHER, _MOST_OFFERED, _MOST_SIGNS = 8, 3, 3, 8

Choice = tuple[int, ...]


def side_conditions(inquiry: Inquiry, draft: Draft, *, to_define: bool = False) -> list[Attempt]:
    """The weakest first, and none that excludes more than another one does.

    With `to_define`, the one that leaves no term undefined, whether the claim then holds or not.
    """
    conditions = [*usual_conditions(inquiry.traced), *every_failing_division(inquiry, draft)]
    return list(
        itertools.islice(mending(inquiry, draft, conditions, to_define=to_define), _MOST_OFFERED)
    )


def mending(
    inquiry: Inquiry, draft: Draft, conditions: Sequence[SideCondition], *, to_define: bool = False
) -> Iterator[Attempt]:
    """The draft under some of these conditions: proved, or else undecided."""
    tried, proved, found = set[Choice](), set[Choice](), False
    for _ in range(_ROUNDS):
        outcomes = list(inquiry.outcomes(draft, *(each.formula for each in conditions)))
        if to_define:
            outcomes = [
                o if o.failure == DEFINEDNESS else o._replace(failure=None) for o in outcomes
            ]
        choice = next((c for c in _choices(conditions, outcomes, proved) if c not in tried), None)
        if choice is None:
            return
        tried.add(choice)
        changed = draft.plus(*(change for k in choice for change in conditions[k].changes))
        if is_trivial(inquiry, changed):
            continue
        attempt = inquiry.attempt(changed)
        if to_define and attempt.result.verdict in ("proved", "refuted", "unknown"):
            yield attempt
            return
        if attempt.result:
            proved.add(choice)
        elif attempt.result.verdict != "unknown":
            continue
        elif found:
            return
        found = True
        yield attempt


def defined(inquiry: Inquiry, draft: Draft) -> Attempt:
    """The draft with its verdict; or, if it is undefined, with what it takes not to be."""
    attempt = inquiry.attempt(draft)
    undefined = attempt.result.verdict == "undefined"
    return next(iter(side_conditions(inquiry, draft, to_define=True) if undefined else ()), attempt)


def every_failing_division(inquiry: Inquiry, draft: Draft) -> Iterator[SideCondition]:
    each = divisions(inquiry.traced)
    outcomes = inquiry.outcomes(draft, *(one.formula for one in each)) if len(each) > 1 else ()
    answers = [outcome.answers for outcome in outcomes if outcome.failure == DEFINEDNESS]
    # A divisor is often computed twice, in two ways.
    columns = {tuple(row[k] for row in answers): one for k, one in reversed(list(enumerate(each)))}
    if failing := [one for column, one in columns.items() if not all(column)][::-1]:
        together = Formula("and", *(one.formula for one in failing))
        yield SideCondition(together, tuple(change for one in failing for change in one.changes))


def _choices(
    conditions: Sequence[SideCondition], outcomes: Sequence[Outcome], proved: set[Choice]
) -> list[Choice]:
    """The sets of conditions that exclude every failing point, by how many points they keep."""
    # A set of points is an integer, with a bit for each.
    failing = sum(1 << k for k, outcome in enumerate(outcomes) if outcome.failure)
    columns = zip(*(outcome.answers for outcome in outcomes), strict=True)
    keeps = [sum(bool(answer) << k for k, answer in enumerate(column)) for column in columns]
    useful = [k for k, kept in enumerate(keeps) if failing & ~kept and keeps.index(kept) == k]

    def kept_by(choice: Choice) -> int:
        return reduce(and_, (keeps[k] for k in choice))

    found: dict[int, Choice] = {}
    every = (
        c for count in range(_MOST_TOGETHER) for c in itertools.combinations(useful, count + 1)
    )
    for choice in sorted(every, key=lambda choice: sum(len(conditions[k].changes) for k in choice)):
        kept = kept_by(choice)
        # With no point known to hold, only a verdict can tell whether any is left.
        empty = not kept and (len(choice) > 1 or failing.bit_count() < len(outcomes))
        is_of_use = not (kept & failing or empty or _pin([conditions[k] for k in choice]))
        if is_of_use and all(kept & ~kept_by(c) for c in proved):
            found.setdefault(kept, choice)
    return [found[kept] for kept in sorted(found, key=lambda kept: -kept.bit_count())]


def _pin(conditions: Sequence[SideCondition]) -> bool:
    """Whether they leave a variable a single value, as x ≥ 1 and x ≤ 1 do."""
    formulas = [c.formula for c in conditions if c.formula.op in ("ge", "le")]
    bounds = [formula for formula in formulas if formula.args[1].op == "const"]
    above, below = ([each.args for each in bounds if each.op == op] for op in ("ge", "le"))
    return any(x is y and low.value == high.value for x, low in above for y, high in below)


def relaxed(inquiry: Inquiry) -> Attempt | None:
    """With ≤ for < in as few places as will do."""
    for draft in itertools.islice(_plausibly_relaxed(inquiry), _ROUNDS):
        attempt = defined(inquiry, draft)
        if attempt.result.verdict in ("proved", "unknown"):
            return attempt
    return None


def _plausibly_relaxed(inquiry: Inquiry) -> Iterator[Draft]:
    for draft in relaxations(inquiry):
        holds = all(outcome.failure in (None, DEFINEDNESS) for outcome in inquiry.outcomes(draft))
        if holds and not is_trivial(inquiry, draft):
            yield draft


def relaxations(inquiry: Inquiry) -> Iterator[Draft]:
    """With ≤ for < in one place, in two, and last in all."""
    places = _strict_places(inquiry)
    every = tuple(range(len(places)))
    few = [c for count in (1, 2) for c in itertools.combinations(every[:_MOST_SIGNS], count)]
    for choice in dict.fromkeys([*few, every] if places else []):
        lax: dict[int, dict[Expression, Expression]] = {}
        for entry, comparison in (pair for k in choice for pair in places[k]):
            lax.setdefault(entry, {})[comparison] = Formula(LAX[comparison.op], *comparison.args)
        changes = (rewrites("strictness", inquiry.traced, entry, new) for entry, new in lax.items())
        yield inquiry.draft.plus(*itertools.chain(*changes))


def _strict_places(inquiry: Inquiry) -> list[list[tuple[int, Expression]]]:
    """Those that are claimed. A loop makes many comparisons of one that is written."""
    traced, places = inquiry.traced, dict[object, list[tuple[int, Expression]]]()
    lines = {id(condition): line for condition, line in traced.log.conditions}
    for index, entry in enumerate(traced.entries):
        if entry.kind == "conclusion" or (entry.kind == "require" and entry.by_author):
            for comparison, role in roles(cast(Formula, entry.condition), 1).items():
                if comparison.op in LAX and role >= 0:
                    form = [
                        side.value if side.op == "const" else side.op for side in comparison.args
                    ]
                    key = lines.get(id(comparison)), comparison.op, *form
                    places.setdefault(key, []).append((index, comparison))
    return list(places.values())
