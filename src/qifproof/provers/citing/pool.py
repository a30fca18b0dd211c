"""The tables, numbers and measures that are in play, and instances of lemmas at them.

Tables that agree at the samples are one item, with a form for each way to write it.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from qifproof.lemmas.marginals import Marginals
from qifproof.lemmas.mentions import CONDITION, NUMBER, VARIABLES, Axes, Mention
from qifproof.logic.axes import product_of
from qifproof.logic.instances import Instantiation, entries_wanted
from qifproof.logic.statement import HYPOTHESES, Size, Step
from qifproof.provers.citing.drawing import GENERIC
from qifproof.provers.citing.functions import at_formulas, may_stand_for
from qifproof.provers.citing.index import Citable
from qifproof.provers.citing.samples import Samples, fingerprint
from qifproof.provers.citing.terms import Support, Terms
from qifproof.provers.sampling.estimates import Floats

_WORK_FOR_AN_ITEM, _WORK_FOR_A_NODE_COPIED = 60, 12
_DISTRIBUTIONS = ("Joint", "StratifiedJoint")


class Form(NamedTuple):
    function: str
    args: tuple[Item, ...]


@dataclass(eq=False)
class Item:
    """A table, a number, or the random variables at some `places`. `leaves` counts its parameters.

    Only those that are `offered` are tried for a lemma's variable that no match has settled.
    """

    kind: str
    axes: Axes
    entries: tuple[int, ...]
    cells: Floats
    support: Support
    leaves: Counter[int]
    forms: list[Form] = field(default_factory=list)
    offered: bool = False
    places: tuple[int, ...] = ()
    formula: str = ""


class Binding(NamedTuple):
    """Items for some variables of a lemma, by number, and the axes that they give to its sizes."""

    items: Mapping[int, Item] = {}
    sizes: Mapping[Size, tuple[Size, ...]] = {}

    def with_item(self, number: int, variable: Mention, item: Item) -> Binding | None:
        """None unless the item fits."""
        if number in self.items:
            return self if self.items[number] is item else None
        if any(place in other.places for other in self.items.values() for place in item.places):
            return None
        if variable.formula or item.formula:
            fits = (
                variable.formula and item.formula and may_stand_for(item.formula, variable.formula)
            )
            return self._replace(items={**self.items, number: item}) if fits else None
        axes = item.axes
        if variable.kind == "Prior" and item.kind in _DISTRIBUTIONS:
            axes = (_product(factor for axis in axes for factor in axis),)
        elif variable.kind != item.kind and (variable.kind, item.kind) != ("Vector", "Prior"):
            return None
        if len(axes) != len(variable.axes):
            return None
        sizes = dict(self.sizes)
        for (size,), axis in zip(variable.axes, axes, strict=True):
            if axis != ((size,) if isinstance(size, int) else sizes.setdefault(size, axis)):
                return None
        return Binding({**self.items, number: item}, sizes)


class Instance(NamedTuple):
    """A lemma at some items. `calls` are the nodes of the measures that it mentions."""

    lemma: Citable
    step: Step
    hypotheses: tuple[int, ...]
    results: tuple[int, ...]
    calls: tuple[int, ...]
    is_conditional: bool = False


def at_its_functions(lemma: Citable, binding: Binding) -> Citable | None:
    """The lemma with each formula in the place of its variable, if that can be written."""
    formulas = []
    for number, variable in enumerate(lemma.variables):
        item = binding.items.get(number)
        if variable.places in ((), (0,)):  # Its random variables are one parameter.
            formulas.append(item.formula if item and item.formula != variable.formula else "")
    return at_formulas(lemma, tuple(formulas)) if any(formulas) else lemma


def _product(factors: Iterable[Size]) -> tuple[Size, ...]:
    return product_of(factors).factors


class Pool:
    """`calls` has the forms of each node that is a named measure, or a named condition."""

    def __init__(
        self,
        terms: Terms,
        samples: Samples,
        mentions: Sequence[Mention],
        marginals: Marginals | None = None,
    ) -> None:
        self.terms, self.samples, self._marginals = terms, samples, marginals
        self.calls: dict[int, list[Form]] = {}
        self.by_form: dict[Form, Item] = {}
        self._items: dict[Hashable, Item] = {}
        self._seen: dict[Hashable, Item] = {}
        self._instances: dict[Hashable, Instance] = {}
        stated: list[Item] = []
        for mention in mentions:
            stated.append(self._mentioned(mention, [stated[arg] for arg in mention.args]))
            stated[-1].offered |= not (mention.is_measure or mention.constant)

    @property
    def offered(self) -> list[Item]:
        return [item for item in self._items.values() if item.offered]

    def _mentioned(self, mention: Mention, args: Sequence[Item]) -> Item:
        form = Form(mention.function, tuple(args)) if mention.function else None
        if form and mention.is_measure:
            forms = self.calls.setdefault(mention.entries[0], [])
            if form not in forms:
                forms.append(form)
        if mention.formula:
            return self._function(mention)
        if (key := (mention.kind, mention.axes, mention.entries, form)) not in self._seen:
            self._seen[key] = item = self.item(*key)
            if mention.kind == VARIABLES and not item.places:
                item.places = sum((arg.places for arg in args), ()) or mention.places
                # Each random variable counts as a parameter, with a number that no other has.
                item.leaves = Counter(-1 - place for place in item.places)
        return self._seen[key]

    def _function(self, mention: Mention) -> Item:
        kind, _, entries, *_ = mention
        values = np.reshape([self.samples.cells([entry], ()) for entry in entries], (-1, GENERIC))
        support = self.terms.support(*entries)
        new = Item(kind, (), entries, values, support, Counter(), formula=mention.formula)
        return self._items.setdefault((mention.formula, fingerprint(values)), new)

    def unlisted(self, kind: str, axes: Axes, entries: Sequence[int]) -> Item:
        """An item that is no part of the pool, be there an equal one or not."""
        self.terms.work.spend(_WORK_FOR_AN_ITEM + len(entries))
        cells = self.samples.cells(entries, [factor for axis in axes for factor in axis])
        support = self.terms.support(*entries)
        return Item(kind, axes, tuple(entries), cells, support, Counter(support.parameters))

    def on_tables(self, call: int) -> set[Hashable]:
        """Its forms, without their numbers."""
        forms = self.calls.get(call, ())
        return {(form.function, *(arg for arg in form.args if arg.axes)) for form in forms}

    def known(self, item: Item) -> Item | None:
        return self._items.get(self._key(item))

    def item(self, kind: str, axes: Axes, entries: Sequence[int], form: Form | None = None) -> Item:
        new = self.unlisted(kind, axes, entries)
        if form:
            new.leaves = sum((arg.leaves for arg in form.args), Counter())
        item = self._items.setdefault(self._key(new), new)
        if form and kind != CONDITION and self.by_form.setdefault(form, item) is item:
            item.forms += [form] if form not in item.forms else []
        return item

    def step(self, lemma: Citable, binding: Binding) -> Step:
        """A variable without an item is 0, and a size without an axis is 1."""
        statement, zero = lemma.statement, self.terms.number(0)
        axes = tuple(binding.sizes.get(name, (1,)) for name in statement.sizes)
        arguments: list[int] = []
        groups = (binding.items.get(n) for n, v in enumerate(lemma.variables) if v.places)
        places = [place for group in groups if group for place in group.places]
        for number, variable in enumerate(lemma.variables):
            if variable.places:
                assert self._marginals
                arguments += self._marginals.entries(places) if variable.places == (0,) else ()
            elif item := binding.items.get(number):
                arguments += item.entries
            else:
                factors = (f for axis in self._axes(variable, binding) for f in axis)
                arguments += [zero] * math.prod(f for f in factors if isinstance(f, int))
        assert len(arguments) == len(list(entries_wanted(statement, axes)))
        return Step("use", 0, statement, tuple(arguments), axes)

    def _axes(self, mention: Mention, binding: Binding) -> Axes:
        def factors(size: Size) -> tuple[Size, ...]:
            return (size,) if isinstance(size, int) else binding.sizes.get(size, (1,))

        return tuple(_product(f for size in axis for f in factors(size)) for axis in mention.axes)

    def _copied(self, copy: Instantiation, mention: Mention, binding: Binding) -> Mention:
        if mention.formula:
            return mention._replace(entries=tuple(map(copy.term, mention.entries)))
        sizes = (size for axis in mention.axes for size in axis)
        factors = [s if isinstance(s, int) else binding.sizes.get(s, (1,)) for s in sizes]
        entries = tuple(copy.entries(mention.entries, factors))
        return mention._replace(axes=self._axes(mention, binding), entries=entries)

    def _copier(self, lemma: Citable, step: Step) -> Instantiation:
        return Instantiation(self.terms.table, self.terms.sizes, step, lemma.table)

    def applied(self, lemma: Citable, mention: Mention, binding: Binding) -> Mention:
        """One that the lemma has, at these items for the variables in it."""
        own = at_its_functions(lemma, binding) or lemma
        copy = self._copier(own, self.step(own, binding))
        applied = self._copied(copy, own.mentions[lemma.mentions.index(mention)], binding)
        self.terms.work.spend(_WORK_FOR_A_NODE_COPIED * copy.count)
        return applied

    def take(self, lemma: Citable, mention: Mention, binding: Binding) -> Mention:
        """The same, which is in play from now on. Its arguments are variables or constants."""
        applied = self.applied(lemma, mention, binding)
        args = [
            binding.items.get(arg)
            or self._mentioned(self.applied(lemma, lemma.mentions[arg], binding), ())
            for arg in mention.args
        ]
        self._mentioned(applied, args).offered |= not mention.is_measure
        return applied

    def instance(self, lemma: Citable, binding: Binding) -> Instance:
        key = lemma, *(binding.items[number] for number in range(len(lemma.variables)))
        if key not in self._instances:
            lemma = at_its_functions(lemma, binding) or lemma
            step = self.step(lemma, binding)
            copy, items, calls = self._copier(lemma, step), list[Item](), list[int]()
            for number, mention in enumerate(lemma.mentions):
                if number in binding.items:
                    items.append(binding.items[number])
                    continue
                args, applied = (
                    [items[a] for a in mention.args],
                    self._copied(copy, mention, binding),
                )
                calls += applied.entries if mention.is_measure else ()
                items.append(self._mentioned(applied, args))
            steps = [(s.kind, copy.term(s.condition)) for s in lemma.statement.steps]
            hypotheses = tuple(condition for kind, condition in steps if kind in HYPOTHESES)
            results = tuple(condition for kind, condition in steps if kind not in HYPOTHESES)
            self.terms.work.spend(_WORK_FOR_A_NODE_COPIED * copy.count)
            self._instances[key] = Instance(lemma, step, hypotheses, results, tuple(calls))
        return self._instances[key]

    def add_rows(self, indices: Sequence[int]) -> bool:
        """Those of each channel: at these indices on a named axis, or at all on a fixed one.

        It says whether there is a new one of a channel that is built from others.
        """
        is_new = False
        for channel in [item for item in self.offered if item.kind == "Channel"]:
            for entries in self._rows(channel, indices):
                row = self.item("Prior", channel.axes[1:], entries)
                if not row.offered:
                    row.offered, row.leaves = True, channel.leaves
                    is_new |= bool(channel.forms)
        return is_new

    def _rows(self, channel: Item, indices: Sequence[int]) -> Iterator[Sequence[int]]:
        (size, *others), outputs = channel.axes
        if others:
            return
        if isinstance(size, int):
            length = len(channel.entries) // size
            yield from (channel.entries[k * length : (k + 1) * length] for k in range(size))
            return
        terms, inner = self.terms, sum(isinstance(factor, str) for factor in outputs)
        for index in indices:
            if terms.sizes[terms.axis_of(index)] == size:
                yield [terms.opened(entry, index, inner) for entry in channel.entries]

    def _key(self, item: Item) -> Hashable:
        """The checker cannot see that eᵃ·eᵇ is eᵃ⁺ᵇ. So they stay two, and a lemma relates them."""
        terms, is_row = self.terms, item.kind in ("Prior", NUMBER)
        if item.kind == CONDITION:
            return item.entries
        if item.kind == NUMBER:
            has_exp = "exp" in map(terms.op, terms.parts(item.entries))
            if has_exp or terms.op(item.entries[0]) == "power":
                return item.entries
        return item.kind if not is_row else "", item.axes, fingerprint(item.cells)
