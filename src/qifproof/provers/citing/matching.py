"""Instances of lemmas whose measures are those in play. This is E-matching.

A lemma is tried wherever one of its calls matches a call in play. Its other calls, and then the
items on offer, settle the variables that are left. It may bring in new measures, but no table that
is larger than the claim's own.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from qifproof.lemmas.mentions import CONDITION, NUMBER, Mention
from qifproof.logic.instances import PastLimit
from qifproof.provers.citing.index import Citable
from qifproof.provers.citing.pool import Binding, Form, Instance, Item, Pool, at_its_functions

# All that these make of a claim's tables is in play. Any other only finds new forms of old tables.
_BUILDERS = ("cascade()", "pushforward()", "Joint.from_channel()", "Joint.T()", "Joint.prior()")
_ROWS = {"cascade()": "pushforward()", "parallel()": "tensor()", "mix()": "mix()"}
_MOST_TRIED, _MOST_COMPLETIONS, _MOST_TABLES = 300, 8, 60
_WORK_FOR_A_TRY = 5


class Definition(NamedTuple):
    """A function at variables, as some lemma has it. It shows how to apply that function."""

    lemma: Citable
    mention: Mention

    @property
    def variables(self) -> list[int]:
        return [arg for arg in self.mention.args if arg < len(self.lemma.variables)]


class Library:
    """The lemmas that a claim may cite. Those `defining` only show what functions mean."""

    def __init__(self, lemmas: Sequence[Citable], defining: Sequence[Citable]) -> None:
        self.lemmas, self._defining = lemmas, defining
        self.triggers = defaultdict[str, list[tuple[Citable, Mention]]](list)
        for lemma in lemmas:
            calls = [] if has_a_vector(lemma) else [m for m in lemma.mentions if m.is_measure]
            # A lemma on a measure is of use only once that measure is in play.
            for mention in [call for call in calls if call.kind == NUMBER] or calls:
                if not _brings_a_mixture(lemma, mention):
                    self.triggers[mention.function].append((lemma, mention))

    @cached_property
    def definitions(self) -> list[Definition]:
        """For each function and the kinds of its arguments, the one with the freest sizes."""
        best: dict[object, tuple[int, Definition]] = {}
        for lemma in (each for each in self._defining if not each.has_a_law):
            for mention in lemma.mentions:
                found, args = Definition(lemma, mention), [lemma.mentions[a] for a in mention.args]
                constants = [arg for arg in args if arg.constant]
                if mention.function and len(set(found.variables)) + len(constants) == len(args):
                    key = mention.function, *(arg.constant or arg.kind for arg in args)
                    names = {size for arg in args for (size,) in arg.axes if isinstance(size, str)}
                    if len(names) > best.get(key, (-1,))[0]:
                        best[key] = len(names), found
        return [definition for _, definition in best.values()]


def has_a_vector(lemma: Citable) -> bool:
    """A lemma on random variables is matched by those, whatever else it has."""
    return not lemma.has_a_law and any(variable.kind == "Vector" for variable in lemma.variables)


def choices(
    lemma: Citable, numbers: Sequence[int], binding: Binding, items: Sequence[Item]
) -> Iterator[Binding]:
    """Each way to give these variables further items, of which no two are the same."""
    if not numbers:
        yield binding
        return
    number, *rest = numbers
    variable = lemma.variables[number]
    for item in items:
        is_free = item.kind == variable.kind and item not in binding.items.values()
        if is_free and (longer := binding.with_item(number, variable, item)):
            yield from choices(lemma, rest, longer, items)


def close_under_functions(pool: Pool, library: Library, *, of_rows: bool = False) -> None:
    """Put in play the parts of the claim's cascades, joints and mixtures, in every grouping.

    For rows it only finds what they are made of: that of a cascade is a pushforward.
    """
    bounds = [item.leaves for item in pool.offered if item.kind != NUMBER]
    written = {form.function for form in pool.by_form}
    functions = {*_BUILDERS, *written}
    if of_rows:
        functions, bounds = {_ROWS[function] for function in written & _ROWS.keys()}, []
    definitions = [
        each
        for each in library.definitions
        if not each.mention.is_measure and each.mention.function in functions
    ]
    tried = set[Form]()
    while (count := len(items := pool.offered)) < _MOST_TABLES:
        for definition in definitions:
            (lemma, mention), variables = definition, definition.variables
            for binding in itertools.islice(
                choices(lemma, variables, Binding(), items), _MOST_TRIED
            ):
                form = Form(mention.function, tuple(binding.items[v] for v in variables))
                if form not in tried and form not in pool.by_form:
                    tried.add(form)
                    if _belongs(pool, definition, binding, bounds):
                        pool.take(lemma, mention, binding)
        if len(pool.offered) == count:
            return


def _belongs(
    pool: Pool, definition: Definition, binding: Binding, bounds: Sequence[Counter[int]]
) -> bool:
    first, *others = (item.leaves for item in binding.items.values())
    leaves = sum(others, first)
    if bounds and definition.mention.function in _BUILDERS:
        return any(leaves <= bound for bound in bounds)
    if not any(item.leaves.keys() == leaves.keys() for item in pool.offered):
        return False
    applied = pool.applied(*definition, binding)
    return pool.known(pool.unlisted(applied.kind, applied.axes, applied.entries)) is not None


class Matcher:
    """For one goal. `items` are on offer, and `calls` are the nodes of the measures in play.

    Only if it `generalizes` does it take a measure for a case of another, as χ² is an f-divergence.
    """

    def __init__(
        self, pool: Pool, library: Library, items: Sequence[Item], *, generalizes: bool = False
    ) -> None:
        self._pool, self._library, self.items = pool, library, items
        self._generalizes = generalizes
        self._forms = defaultdict[str, list[Form]](list)
        self._waiting: list[Form] = []

    def put_in_play(self, calls: Iterable[int]) -> None:
        for form in (form for call in calls for form in self._pool.calls.get(call, ())):
            if form not in self._forms[form.function]:
                self._forms[form.function].append(form)
                self._waiting.append(form)

    def next_round(self) -> list[Instance]:
        """Those that the calls trigger which came into play since the last round."""
        waiting, self._waiting, found = self._waiting, [], list[Instance]()
        for form in waiting:
            for lemma, trigger in self._library.triggers.get(form.function, ()):
                if _brings_a_function(lemma, trigger) and not self._generalizes:
                    continue
                for binding in self._match_call(lemma, trigger, form, Binding()):
                    tried = itertools.islice(self._completions(lemma, binding), _MOST_TRIED)
                    fitting = (each for each in tried if self._has_no_new_table(lemma, each))
                    for whole in itertools.islice(fitting, _MOST_COMPLETIONS):
                        # Not every lemma can be written out at a product of sizes.
                        with suppress(PastLimit):
                            if at_its_functions(lemma, whole):
                                found.append(self._pool.instance(lemma, whole))
        return found

    def _match_call(
        self, lemma: Citable, call: Mention, form: Form, binding: Binding
    ) -> Iterator[Binding]:
        self._pool.terms.work.spend(_WORK_FOR_A_TRY)
        bindings = [binding] if len(call.args) == len(form.args) else []
        for pattern, item in zip(call.args, form.args, strict=False):
            bindings = [
                longer for each in bindings for longer in self._match(lemma, pattern, item, each)
            ]
        return iter(bindings)

    def _match(self, lemma: Citable, place: int, item: Item, binding: Binding) -> Iterator[Binding]:
        pattern = lemma.mentions[place]
        if place < len(lemma.variables):
            yield from filter(None, [binding.with_item(place, pattern, item)])
        elif pattern.function and not pattern.is_measure:
            for form in item.forms:
                if form.function == pattern.function:
                    yield from self._match_call(lemma, pattern, form, binding)
        elif pattern.formula:
            yield from [binding] if pattern.formula == item.formula else []
        elif not pattern.constant:
            yield from self._solved(lemma, pattern, item, binding)
            yield binding  # Whether a term such as k₁·k₂ fits shows once its variables are settled.
        elif item.entries == (self._pool.terms.number(Fraction(pattern.constant)),):
            yield binding

    def _solved(
        self, lemma: Citable, term: Mention, item: Item, binding: Binding
    ) -> Iterator[Binding]:
        """Where the term is s·α, the item is 2·α and α is settled, s is 2."""
        op, args, _ = lemma.table.nodes[term.entries[0]]
        numbers = {v.entries[0]: n for n, v in enumerate(lemma.variables) if v.kind == NUMBER}
        if op != "mul" or len(args) != 2 or item.kind != NUMBER or not numbers.keys() >= set(args):
            return
        for known, unknown in itertools.permutations(numbers[arg] for arg in args):
            if known in binding.items and unknown not in binding.items:
                terms, samples = self._pool.terms, self._pool.samples
                quotient = terms.add("div", *item.entries, *binding.items[known].entries)
                if (value := samples.constant(quotient)) and value > 0 and value != 1:
                    constant = self._pool.item(NUMBER, (), [terms.number(value)])
                    yield from filter(
                        None, [binding.with_item(unknown, lemma.variables[unknown], constant)]
                    )

    def _completions(self, lemma: Citable, binding: Binding, start: int = 0) -> Iterator[Binding]:
        """By the lemma's calls from this one on, and then by the items on offer."""
        left = [number for number in range(len(lemma.variables)) if number not in binding.items]
        for place in range(start, len(lemma.mentions) if left else 0):
            call = lemma.mentions[place]
            if call.is_measure and not _variables_in(lemma, place).isdisjoint(left):
                for form in self._forms[call.function]:
                    for longer in self._match_call(lemma, call, form, binding):
                        if _repeats(longer) == _repeats(binding):
                            yield from self._completions(lemma, longer, place + 1)
        yield from choices(lemma, left, binding, self.items)

    def _has_no_new_table(self, lemma: Citable, binding: Binding) -> bool:
        """A table that is made of one other, such as its transpose, is not new. Nor is a law."""
        self._pool.terms.work.spend(_WORK_FOR_A_TRY)
        items: list[Item | None] = []
        for place, mention in enumerate(lemma.mentions):
            args = [items[arg] for arg in mention.args]
            item = binding.items.get(place)
            if mention.function and mention.kind not in (NUMBER, CONDITION) and None not in args:
                item = self._pool.by_form.get(Form(mention.function, tuple(filter(None, args))))
                tables = [lemma.mentions[a] for a in mention.args if not lemma.mentions[a].places]
                if item is None and sum(bool(table.axes) for table in tables) > 1:
                    return False
            items.append(item)
        return True


@cache
def _brings_a_function(lemma: Citable, trigger: Mention) -> bool:
    is_matched = any(lemma.mentions[arg].formula for arg in trigger.args)
    return not is_matched and any(mention.formula for mention in lemma.mentions)


def _brings_a_mixture(lemma: Citable, trigger: Mention) -> bool:
    """One at a fixed weight, of tables that the trigger lacks: H(p) does not call for JS(p, q)."""
    mixed = [
        _variables_in(lemma, place)
        for place, mention in enumerate(lemma.mentions)
        if mention.function.startswith("mix(") and lemma.mentions[mention.args[0]].constant
    ]
    matched = frozenset[int]().union(*(_variables_in(lemma, arg) for arg in trigger.args))
    return bool(mixed) and not any(each <= matched for each in mixed)


def _repeats(binding: Binding) -> int:
    """How often a table stands for a second variable. That seldom says anything."""
    tables = [item for item in binding.items.values() if item.axes]
    return len(tables) - len(set(tables))


@cache
def _variables_in(lemma: Citable, place: int) -> frozenset[int]:
    if place < len(lemma.variables):
        return frozenset([place])
    return frozenset().union(*(_variables_in(lemma, arg) for arg in lemma.mentions[place].args))
