"""Finding a lemma's terms among the goal's by their values, where no name says what they are.

The lemma is evaluated at every choice of items at once. That finds the measure that a sum written
by hand is, and the vectors at which Cauchy–Schwarz's inequality speaks of the goal's sums.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from qifproof.lemmas.mentions import CONDITION, NUMBER
from qifproof.logic.folding import fold
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import BINDERS, IRRATIONAL, OPERATORS
from qifproof.logic.statement import Statement, Step, beneath
from qifproof.provers.citing.drawing import GENERIC
from qifproof.provers.citing.index import Citable
from qifproof.provers.citing.matching import Definition, choices
from qifproof.provers.citing.pool import Binding, Instance, Item, Pool
from qifproof.provers.citing.samples import Samples, shapes
from qifproof.provers.sampling.estimates import MEANINGS

_MOST_CHOICES, _MOST_INSTANCES, _MOST_CONDITIONS = 70_000, 6, 40
_TOLERANCE = 1e-9
_WORK_FOR_A_NODE, _CHOICES_IN_A_UNIT = 10, 60


class _Hit(NamedTuple):
    """A choice of items, and the shape of each landmark there. So many of those are in play."""

    binding: Binding
    shapes: tuple[float, ...]
    found: float


def recognized(
    pool: Pool, definition: Definition, items: Sequence[Item], among: Sequence[int]
) -> Iterator[int]:
    """The calls of this function that are one of these numbers, up to a simple affine map."""
    (lemma, mention), samples = definition, pool.samples
    named = {
        samples.shape(n)
        for n in among
        for f in pool.calls.get(n, ())
        if f.function == mention.function
    }
    unnamed = [node for node in among if samples.shape(node) not in named]
    seen = set[float]()
    for hit in _hits(pool, lemma, mention.entries, definition.variables, items, unnamed, 1):
        if (shape := abs(hit.shapes[0])) not in seen:
            [call] = pool.applied(lemma, mention, hit.binding).entries
            alike = (node for node in unnamed if samples.shape(node) == samples.shape(call))
            if any(samples.affine(node, call) for node in alike):
                seen.add(shape)
                pool.take(lemma, mention, hit.binding)
                yield call


def recognized_conditions(
    pool: Pool, definition: Definition, items: Sequence[Item], condition: int
) -> Iterator[int]:
    """The calls of this function that seem to be equivalent to the condition."""
    (lemma, mention), samples = definition, pool.samples
    support = pool.terms.support(condition)
    each = choices(lemma, definition.variables, Binding(), items)
    alike = (
        b
        for b in each
        if pool.terms.support(*(e for i in b.items.values() for e in i.entries)) == support
    )
    for binding in itertools.islice(alike, _MOST_CONDITIONS):
        [call] = pool.applied(lemma, mention, binding).entries
        if samples.key(call) == samples.key(condition):
            pool.take(lemma, mention, binding)
            yield call


def instances_by_value(
    pool: Pool, lemma: Citable, items: Sequence[Item], among: Sequence[int], samples: Samples
) -> Iterator[Instance]:
    """The best few in which its functions, or its sums but one, are among these numbers.

    Its hypotheses hold at the `samples`, which are those that meet the claim's.
    """
    landmarks = landmarks_of(lemma)
    are_functions = all(lemma.table.nodes[node].op in IRRATIONAL for node in landmarks)
    least = len(landmarks) if are_functions else max(1, len(landmarks) - 1)
    hits = _hits(pool, lemma, landmarks, range(len(lemma.variables)), items, among, least)
    seen, taken = set[frozenset[float]](), 0
    for hit in sorted(itertools.islice(hits, 50 * _MOST_INSTANCES), key=lambda hit: -hit.found):
        if taken < _MOST_INSTANCES and frozenset(hit.shapes) not in seen:
            instance = pool.instance(lemma, hit.binding)
            if all(map(samples.holds, instance.hypotheses)):
                taken += 1
                seen.add(frozenset(hit.shapes))
                yield instance


@lru_cache(maxsize=1024)
def landmarks_of(lemma: Citable) -> tuple[int, ...]:
    """The measures and the sums in its conclusion. Failing those, its functions, or its sides."""
    table, calls = lemma.table, {m.entries[0]: m.kind for m in lemma.mentions if m.is_measure}
    pending = [lemma.statement.steps[-1].condition]
    sums, functions, sides = list[int](), list[int](), list[int]()
    for node in pending:
        op, args, _ = table.nodes[node]
        if calls.get(node) == CONDITION or op in ("for_all", "for_some", "at"):
            continue
        if node in calls or op in BINDERS:
            sums.append(node)
            continue
        functions += [node] if op in IRRATIONAL else []
        if OPERATORS[op].sort == "condition":
            sides += (
                a
                for a in args
                if table.nodes[a].args and OPERATORS[table.nodes[a].op].sort == NUMBER
            )
        pending += (arg for arg in args if arg not in pending)
    return tuple(sums or functions or sides)


def has_any(statement: Statement, *operators: str) -> bool:
    return any(node.op in operators for node in statement.nodes)


def has_unnamed_landmarks(lemma: Citable) -> bool:
    calls = {mention.entries[0] for mention in lemma.mentions if mention.is_measure}
    return not calls.issuperset(landmarks_of(lemma))


@lru_cache(maxsize=1024)
def _written_out(lemma: Citable, landmarks: Sequence[int], sizes: tuple[int, ...]) -> Statement:
    """A statement at these sizes, whose steps are the landmarks."""
    steps = tuple(Step("conclusion", node) for node in landmarks)
    return at_sizes(replace(lemma.statement, nodes=tuple(lemma.table.nodes), steps=steps), sizes)


def _hits(
    pool: Pool,
    lemma: Citable,
    landmarks: Sequence[int],
    variables: Sequence[int],
    items: Sequence[Item],
    among: Sequence[int],
    least: int,
) -> Iterator[_Hit]:
    """The choices of distinct items at which so many landmarks are in play, the most first."""
    samples = pool.samples
    wanted = np.array([abs(shapes(samples.values(n)[:GENERIC])) for n in among])
    wanted = np.sort(np.append(wanted[~np.isnan(wanted)], np.inf))
    for options in _options(lemma, list(variables), Binding(), items):
        count = math.prod(map(len, options.values()))
        if count > _MOST_CHOICES or not landmarks:
            continue
        try:
            each = _shapes_at(pool, lemma, landmarks, options)
        except PastLimit:
            continue
        nearest = wanted[np.searchsorted(wanted, np.nan_to_num(abs(each) - _TOLERANCE))]
        in_play, is_constant = abs(nearest - abs(each)) < _TOLERANCE, np.isnan(each)
        # A constant is as good as a term in play, but not by itself.
        found = (in_play | is_constant).sum(axis=0) * in_play.any(axis=0) - is_constant.any(
            axis=0
        ) / 4
        found = np.where(is_constant.sum(axis=0) > 1, 0, found)
        places = np.argwhere(found > least - 1 / 2)
        # The earlier items are the simpler ones.
        for place in sorted(map(tuple, places), key=lambda at: (-found[at], sum(at))):
            chosen = {
                number: own[k] for (number, own), k in zip(options.items(), place, strict=True)
            }
            if len(set(chosen.values())) == len(chosen):
                at = tuple(np.nan_to_num(each[(slice(None), *place)]).round(7))
                yield _Hit(_binding(lemma, chosen), at, float(found[place]))


def _binding(lemma: Citable, items: dict[int, Item]) -> Binding:
    binding = Binding()
    for number, item in items.items():
        longer = binding.with_item(number, lemma.variables[number], item)
        assert longer, "the options of each variable have been fitted together"
        binding = longer
    return binding


def _options(
    lemma: Citable, variables: Sequence[int], binding: Binding, items: Sequence[Item]
) -> Iterator[dict[int, list[Item]]]:
    """For each way to give axes to the lemma's sizes, the items that then fit each variable."""
    if not variables:
        yield {}
        return
    number, *rest = variables
    variable, by_axes = lemma.variables[number], defaultdict[object, list[Item]](list)
    for item in items:
        # The lemma is evaluated as it stands, so a function must have the lines of a variable.
        is_alike = (
            len(item.entries) == len(variable.entries)
            if item.formula
            else len(item.axes) == len(variable.axes)
        )
        if is_alike and binding.with_item(number, variable, item):
            by_axes[item.axes].append(item)
    for own in by_axes.values():
        longer = binding.with_item(number, variable, own[0])
        assert longer
        yield from ({number: own, **others} for others in _options(lemma, rest, longer, items))


def _shapes_at(
    pool: Pool, lemma: Citable, landmarks: Sequence[int], options: dict[int, list[Item]]
) -> Any:
    """An array with an axis for the landmarks, and then one for the items of each variable."""
    axes = _binding(lemma, {number: own[0] for number, own in options.items()}).sizes
    sizes = tuple(
        math.prod(f if isinstance(f, int) else pool.samples.size for f in axes.get(name, (1,)))
        for name in lemma.statement.sizes
    )
    statement = _written_out(lemma, landmarks, sizes)
    values: dict[int, Any] = {}
    for number, parameter in enumerate(statement.parameters):
        entries: Any = np.zeros(len(parameter.entries))
        if number in options:
            shape = [len(own) if other == number else 1 for other, own in options.items()]
            entries = np.stack([item.cells for item in options[number]], axis=1)
            entries = entries.reshape(-1, *shape, GENERIC)
        values |= enumerate(entries, len(values))
    roots, whole = [s.condition for s in statement.steps], [*map(len, options.values()), GENERIC]
    needed = beneath(statement.nodes, roots)
    pool.terms.work.spend(
        len(needed) * (_WORK_FOR_A_NODE + math.prod(whole[:-1]) // _CHOICES_IN_A_UNIT)
    )
    with np.errstate(all="ignore"):
        fold(statement.nodes, MEANINGS, values, needed)
    return shapes(np.array([np.broadcast_to(values[root], whole) for root in roots]))
