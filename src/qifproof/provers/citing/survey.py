"""The facts that bear on one goal: what is known, and what lemmas say. They grow in stages."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from qifproof.lemmas.mentions import CONDITION, NUMBER
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import IRRATIONAL
from qifproof.provers.citing import screening
from qifproof.provers.citing.atoms import Atoms, is_condition
from qifproof.provers.citing.bridges import bridges, is_to_a_base
from qifproof.provers.citing.jensen import Jensen
from qifproof.provers.citing.matching import Library, Matcher, close_under_functions, has_a_vector
from qifproof.provers.citing.pool import Instance, Item, Pool
from qifproof.provers.citing.relevance import Relevance
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.vectors import exponents_in, identity_gains, vectors_in

_ROUNDS, _MOST_INSTANCES, _MOST_BEST_INDICES = 3, 400, 4


class Fact(NamedTuple):
    """A condition that follows from its `source`, once what it `needs` is proved.

    The source is an earlier step, or the conclusion of an `instance` of a lemma. Without a source
    it is a conjecture, which is proved only if a proof needs it.
    """

    condition: int
    source: int | None = None
    needs: tuple[int, ...] = ()
    instance: Instance | None = None

    @property
    def is_stated(self) -> bool:
        """Whether it is part of an earlier step."""
        return self.source is not None and self.instance is None

    @property
    def is_a_law(self) -> bool:
        return self.instance is not None and "law" in self.instance.lemma.theorem


class Survey:
    """`by_names` and `by_values` are the stages that are left, and yield whenever there is more.

    `unmet` are the instances with a hypothesis that fails at a sample, and `unproved` the facts
    that found no proof.
    """

    def __init__(
        self, pool: Pool, library: Library, samples: Samples, known: Sequence[int], goal: int
    ) -> None:
        self._pool, self._library, self._samples, self.goal = pool, library, samples, goal
        self._terms = terms = pool.terms
        self._atoms = Atoms(terms, pool.calls)
        self.relevance = Relevance(terms, self._atoms, samples, goal)
        self.unmet: list[Instance] = []
        self.unproved: set[int] = set()
        self.by_names, self.by_values = self._stages_by_names(), self._stages_by_values()
        self._sources = [Fact(condition, condition) for condition in known]
        self._known = {
            part for condition in known for part in (condition, *terms.conjuncts(condition))
        }
        self._instances: set[Instance] = set()
        self._facts: dict[int, Fact] = {}
        self._every: list[Fact] | None = None
        self._chosen: list[Fact] | None = None
        self._indices: list[int] = []
        self._sizes = {terms.add("size", value=k) for k in range(len(terms.statement.sizes))}
        self._matcher = Matcher(pool, library, [])
        self._known_conditions = [n for n in terms.parts(known) if is_condition(terms, n)]
        self._add_indices(n for n in terms.parts([goal]) if terms.op(n) in ("first", "argmax_over"))

    @property
    def items(self) -> Sequence[Item]:
        return self._matcher.items

    def _add_indices(self, indices: Iterable[int]) -> None:
        """Facts about all indices are taken at these, and so are the rows of channels."""
        closed = filter(self._terms.is_closed, indices)
        self._indices = list(dict.fromkeys([*self._indices, *closed]))
        if self._pool.add_rows(self._indices) and self._has_a_function():
            close_under_functions(self._pool, self._library, of_rows=True)
        generic = self._terms.support(self.goal).indices
        self._matcher.items = [i for i in self._pool.offered if i.support.indices <= generic]
        for source in self._sources:
            self._take(source)

    def _has_a_function(self) -> bool:
        return any(self._terms.op(part) in IRRATIONAL for part in self._terms.parts([self.goal]))

    def _take(self, fact: Fact, unless: Sequence[int] = ()) -> None:
        """The fact, and its parts. It holds `unless` one of those does."""
        terms, condition = self._terms, fact.condition
        op, args, _ = terms.nodes[condition]
        if op != "and" or condition in self._pool.calls:
            whole = fact._replace(condition=terms.joined("or", [*unless, condition]))
            if not unless or self._atoms.is_on_reals(condition):
                earlier = self._facts.get(whole.condition, whole)
                self._facts[whole.condition], self._every = (
                    min(earlier, whole, key=self._burden),
                    None,
                )
        parts: Iterable[int] = args if op == "and" else ()
        if op == "for_all":
            on_axis = (i for i in self._indices if terms.axis_of(i) == terms.axis_of(condition))
            parts = [terms.body_at(condition, index) for index in on_axis]
        elif op == "or" and len(args) == 2 and terms.op(args[0]) == "not" and not fact.instance:
            # This is how a lemma that the author uses states its hypotheses.
            [premise] = terms.nodes[args[0]].args
            if self._samples.holds(premise):
                parts, fact = args[1:], fact._replace(needs=(*fact.needs, premise))
            elif self._atoms.is_on_reals(premise) and not self._atoms.is_on_reals(args[1]):
                parts, unless = args[1:], [*unless, args[0]]
        for part in parts:
            self._take(fact._replace(condition=part), unless)

    def _burden(self, fact: Fact) -> int:
        """How much there is to prove before it can be used."""
        return sum(self._terms.size(need) for need in fact.needs if need not in self._known)

    def _add_instances(self, instances: Iterable[Instance]) -> bool:
        """Says whether there was a new one."""
        before = len(self._sources)
        for instance in instances:
            if instance not in self._instances and len(self._instances) < _MOST_INSTANCES:
                self._instances.add(instance)
                if any(map(self._is_the_goal, instance.hypotheses)):
                    continue
                if not all(map(self._samples.holds, instance.hypotheses)):
                    self.unmet.append(instance)
                # An author's lemma is verified only once a proof wants it, so it may be false.
                elif instance.lemma.is_bundled or self._samples.holds(instance.results[-1]):
                    self.suppose(instance)
        return len(self._sources) > before

    def _is_the_goal(self, condition: int) -> bool:
        calls = self._pool.calls
        return not set(calls.get(condition, ())).isdisjoint(calls.get(self.goal, ()))

    def suppose(self, instance: Instance) -> None:
        """Take what it concludes, whatever the samples say of its hypotheses."""
        conclusion = instance.results[-1]
        self._sources.append(Fact(conclusion, conclusion, instance.hypotheses, instance))
        self._take(self._sources[-1])

    def stated(self) -> list[Fact]:
        """The parts of the earlier steps."""
        return [fact for fact in self._facts.values() if fact.is_stated]

    def results(self) -> list[Fact]:
        """What the lemmas say, be it of use to the goal or not."""
        return [fact for fact in self._facts.values() if fact.instance]

    def every_fact(self) -> list[Fact]:
        """With the equations between atoms that seem equal. The claim's own come first."""
        if self._every is None:
            equations = bridges(self._pool, self._atoms, self.goal, self._facts)
            new = (c for c in equations if c not in self._facts and self._samples.holds(c))
            every = [*self._facts.values(), *map(Fact, new)]
            self._every = sorted(
                every, key=lambda f: (not f.is_stated, self._terms.size(f.condition))
            )
            self._chosen = None
        return self._every

    def facts(self) -> list[Fact]:
        """Those that serve the goal, and those that speak only of the same atoms, nearest first."""
        every, relevance = self.every_fact(), self.relevance
        if self._chosen is None:
            keys = {
                f.condition: set(map(self._key, relevance.atoms_of(f.condition))) for f in every
            }
            # How far from the goal each atom is. Steps and laws are few, and all are kept.
            far = dict.fromkeys([*map(self._key, self._atoms.of(self.goal)), *self._sizes], 0)
            for condition, distance in relevance.serving(keys).items():
                far = dict.fromkeys(keys[condition], distance + 1) | far
            stated = [keys[fact.condition] for fact in every if fact.is_stated or fact.is_a_law]
            while more := [own for own in stated if own & far.keys() and own - far.keys()]:
                far = {key: 0 for own in more for key in own} | far
            usable = (f for f in every if keys[f.condition] and keys[f.condition] <= far.keys())
            self._chosen = sorted(
                usable,
                key=lambda f: (not f.is_stated, max(map(far.__getitem__, keys[f.condition]))),
            )
        return self._chosen

    def _key(self, atom: int) -> Hashable:
        return self._samples.key(atom) if is_condition(self._terms, atom) else atom

    def _atoms_in_play(self) -> list[int]:
        return self._atoms.of(self.goal, *(fact.condition for fact in self.facts()))

    def follow_conditions(self) -> None:
        """Take the lemmas that lead from named conditions to conditions, such as composition."""
        terms, items = self._terms, self._matcher.items
        calls = [*self._known_conditions, self.goal]
        if any(item.places for item in items):
            # An impossibility has its independences within the goal.
            calls += (part for part in terms.parts([self.goal]) if is_condition(terms, part))
        if self.goal not in self._pool.calls and terms.op(self.goal) in ("for_all", "and"):
            for definition in self._library.definitions:
                if definition.mention.kind == CONDITION:
                    calls += screening.recognized_conditions(
                        self._pool, definition, items, self.goal
                    )
        in_play: list[int] = []
        for _ in range(_ROUNDS):
            for call in filter(self._pool.calls.__contains__, calls):
                if is_condition(terms, call) and not any(self._is_weaker(call, c) for c in in_play):
                    self._matcher.put_in_play([call])
                    in_play += [call] if self._samples.holds(call) and call != self.goal else []
            self._add_instances(self._matcher.next_round())
            calls = [fact.condition for fact in self.results()]

    def _is_weaker(self, call: int, other: int) -> bool:
        """Whether it is the same condition on the same tables, and the other seems to imply it."""
        ours, theirs = (self._samples.values(each) > 0 for each in (call, other))
        is_alike = self._pool.on_tables(call) & self._pool.on_tables(other)
        return call != self.goal and bool(is_alike) and bool((ours | ~theirs).all())

    def _stages_by_names(self) -> Iterator[None]:
        """Match named measures, then those written by hand, and then more general ones."""
        unnamed = [atom for atom in self._atoms.of(self.goal) if atom not in self._pool.calls]
        yield from self._by_jensen()
        if not self._atoms.are_plain(unnamed):
            self._recognize()
        self.follow_conditions()
        yield from self._rounds()
        if self._recognize():
            yield from self._rounds()
        self._matcher = Matcher(self._pool, self._library, self.items, generalizes=True)
        yield from self._rounds()

    def _by_jensen(self) -> Iterator[None]:
        """An f-divergence has theorems of its own, so its calls do not count."""
        terms, calls = self._terms, self._pool.calls
        atoms = [
            atom
            for atom in self._atoms.of(self.goal)
            if not any(form.function in self._library.triggers for form in calls.get(atom, ()))
        ]
        if any(terms.op(part) == CONVEX.name for part in terms.parts(atoms)):
            stated = (fact.condition for fact in self.stated())
            jensen = Jensen(terms, self._samples, [self.goal, *stated])
            for each in (
                jensen.by_coefficients(self.items),
                jensen.by_means(),
                jensen.in_any_order(),
            ):
                if self._add_instances(each):
                    yield

    def _rounds(self) -> Iterator[None]:
        for _ in range(_ROUNDS):
            self._matcher.put_in_play(self._atoms_in_play())
            if not self._add_instances(self._matcher.next_round()):
                return
            yield

    def _recognize(self) -> bool:
        """Name the numbers in play that are measures, and say whether there were any."""
        pool, items, found = self._pool, self._matcher.items, list[int]()
        numbers = self._numbers_in_play()
        if any("gain=None" in form.function for n in numbers for form in pool.calls.get(n, ())):
            items = [*items, *identity_gains(pool, items)]
        for definition in self._library.definitions:
            if definition.mention.kind == NUMBER and numbers:
                found += screening.recognized(pool, definition, items, numbers)
        if found:
            self._matcher.put_in_play(found)
            self.relevance = Relevance(self._terms, self._atoms, self._samples, self.goal)
            self._every = None
        return bool(found)

    def _numbers_in_play(self) -> list[int]:
        """Those of the goal and of the claim's steps. A measure to a base has one in nats."""
        terms, atoms = self._terms, self._atoms
        stated = [fact.condition for fact in self.facts() if fact.is_stated]
        numbers = atoms.numbers(self.goal, *stated)
        to_a_base = (n for n in numbers if n in self._pool.calls and is_to_a_base(terms, n))
        whole = {*numbers, *(terms.nodes[node].args[0] for node in to_a_base)}
        compound = (node for node in sorted(whole) if terms.op(node) not in ("var", "at"))
        return [node for node in compound if self._samples.shape(node) is not None]

    def _stages_by_values(self) -> Iterator[None]:
        """Try the lemmas that have vectors or unnamed sums. Then take some particular indices."""
        self._screen()
        yield
        if self._terms.statement.sizes:
            self._open_extremes()
            self._screen()
            self._matcher = Matcher(self._pool, self._library, self.items)
            self._recognize()
            self.follow_conditions()
            self._matcher.put_in_play(self._atoms_in_play())
            self._add_instances(self._matcher.next_round())
            yield

    def _screen(self) -> None:
        pool, numbers = self._pool, self._numbers_in_play()
        exponents = list(exponents_in(pool, self.goal, self.items))
        items = [*self.items, *vectors_in(pool, self.goal, self.items), *exponents]
        varying = filter(self._samples.shape, self._atoms.numbers(self.goal))
        scalars = [pool.unlisted(NUMBER, (), [node]) for node in varying]
        scalars += (item for item in exponents if self._samples.shape(*item.entries) is None)
        may_be_a_power = screening.has_any(self._terms.statement, "power", "exp", "sqrt")
        for lemma in (each for each in self._library.lemmas if not each.has_a_law):
            if not may_be_a_power and screening.has_any(lemma.statement, "power"):
                continue
            if has_a_vector(lemma) or screening.has_unnamed_landmarks(lemma):
                offered = items if any(v.axes for v in lemma.variables) else scalars
                found = screening.instances_by_value(pool, lemma, offered, numbers, self._samples)
                self._add_instances(found)

    def _open_extremes(self) -> None:
        """A maximum is its term at the best index, and is at least its term at each other."""
        terms, opened, equations = self._terms, list[int](), list[int]()
        stated = [fact.condition for fact in self.facts() if fact.is_stated]
        pending = self._atoms.of(self.goal, *stated)
        for atom in pending:
            if terms.is_extreme(atom) and atom not in opened and len(opened) < _MOST_BEST_INDICES:
                opened.append(atom)
                equations.append(terms.add("eq", atom, terms.body_at(atom, terms.best_index(atom))))
                pending += self._atoms.of(equations[-1])
        firsts = [terms.add("first", value=axis) for axis in range(len(terms.statement.sizes))]
        self._add_indices([*map(terms.best_index, opened), *firsts])
        equations += (c for atom in pending for c in self._cases_of(atom))
        for condition in (*equations, *(c for atom in opened for c in self._bounds_of(atom, atom))):
            self._take(Fact(condition, condition, needs=(condition,)))

    def _cases_of(self, atom: int) -> Iterator[int]:
        """A choice by a quantifier is a maximum or a minimum of the choices at each index."""
        terms, (op, args, _) = self._terms, self._terms.nodes[atom]
        if op == "where" and terms.op(condition := args[0]) in ("for_some", "for_all"):
            for index in self._indices:
                if terms.axis_of(index) == terms.axis_of(condition):
                    one = terms.add("where", terms.body_at(condition, index), *args[1:])
                    orders = terms.add("le", one, atom), terms.add("le", atom, one)
                    yield from filter(self._samples.holds, orders)

    def _bounds_of(self, whole: int, extreme: int) -> Iterator[int]:
        terms, op = self._terms, self._terms.op(extreme)
        for index in self._indices:
            if terms.axis_of(index) == terms.axis_of(extreme):
                term = terms.body_at(extreme, index)
                if terms.op(term) == op:
                    yield from self._bounds_of(whole, term)
                else:
                    yield terms.add("le", *((term, whole) if op == "max_over" else (whole, term)))
