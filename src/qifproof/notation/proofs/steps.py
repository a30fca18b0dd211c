"""The proof of a whole statement: its middle steps, the lemmas that it cites, and its conclusion.

The main line of argument is what the conclusion rests on. Each step is printed once a later one
needs it. A lemma that the certificate states and proves itself is printed in its place.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact, Sign, body_of, leaves
from qifproof.checker.proofs import Proof
from qifproof.kernel.matrices import Channel
from qifproof.lemmas.lemma import Claim
from qifproof.logic.functions import LAWS
from qifproof.logic.instances import instantiated
from qifproof.logic.recording import Entry
from qifproof.logic.statement import HYPOTHESES, OBLIGATIONS, Step, beneath
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout, Line, row, sentence
from qifproof.notation.pieces import Piece, sign_of
from qifproof.notation.proofs.definitions import defining, learn_zeros
from qifproof.notation.proofs.dependence import GLANCE, count, effort, needed
from qifproof.notation.proofs.gibbs import Gibbs
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, reason, said, united
from qifproof.notation.proofs.instances import Instances
from qifproof.notation.proofs.links import Link, conjuncts, runs_of_links
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.refutations import Refutations
from qifproof.notation.proofs.rewriting import new_variable
from qifproof.notation.proofs.scopes import Scope, Style
from qifproof.notation.proofs.values import Values
from qifproof.notation.proofs.vocabulary import Vocabulary

SIDE_CONDITION = "Side condition"
_HYPOTHESIS, _SIDE = said(Kind.GIVEN, "the hypothesis"), said(Kind.ASIDE, "the side conditions")


@dataclass
class Page:
    """What the proofs of a claim and of its certificate's own lemmas share.

    `lemmas` are those that may be cited, by id. `left_out` says that a side condition was.
    """

    vocabulary: Vocabulary
    style: Style
    lemmas: Mapping[str, Claim]
    lines: list[Line] = field(default_factory=list)
    notations: list[Notation] = field(default_factory=list)
    left_out: bool = False


class _Obligation(NamedTuple):
    known: Sequence[Fact]
    denial: Fact
    proof: Proof

    @property
    def used(self) -> list[int]:
        found = needed(self.proof, len(self.known) + count(self.denial))
        return sorted(position for position in found if position < len(self.known))

    @property
    def effort(self) -> int:
        return effort(self.proof, len(self.known))


class Citing(NamedTuple):
    """Where a lemma of the certificate's own is cited.

    There are `grounds` for each of its hypotheses. One on reals has a formula for each of its
    `variables`, in which `indices` are free.
    """

    grounds: Callable[[int], Grounds]
    variables: Sequence[Piece] | None = None
    indices: Sequence[Piece] = ()


class Steps:
    """`entries` are the sources of the steps, if the claim's author wrote them."""

    def __init__(
        self,
        page: Page,
        argument: Argument,
        entries: Sequence[Entry] = (),
        citing: Citing | None = None,
    ) -> None:
        self._page, self._argument, self._entries, self._citing = page, argument, entries, citing
        self._steps, self._last = argument.statement.steps, len(argument.statement.steps) - 1
        known = (facts for _, facts, _ in argument.translation.obligations())
        self._obligations = {
            step: _Obligation(facts, denial, proof)
            for facts, (step, denial, proof) in zip(known, argument.obligations(), strict=True)
        }
        self._made = {k for k, added in argument.added.items() if added.rule != "cite"}
        values = Values(
            argument.translation, (s for k, s in enumerate(self._steps) if k not in self._made)
        )
        self._notation = Notation(page.vocabulary, values, citing.variables if citing else None)
        page.notations.append(self._notation)
        for facts, denial, proof in () if page.style.full else self._obligations.values():
            learn_zeros(self._notation.values, proof, len(facts), denial)
        self._refutations = Refutations(self._notation, page.style)
        self._done: dict[int, Grounds] = {}
        self._laws: dict[int, Gibbs] = {}
        self._sources = self._sources_of_facts()
        cited = dict(self._lemmas())
        self._instances = Instances(self._notation, list(cited.values()))
        self._cited = dict(zip(cited, self._instances.found, strict=True))
        self._runs = runs_of_links(argument.statement, filter(self._is_argued, self._obligations))

    def _sources_of_facts(self) -> list[int | Grounds]:
        """For each position, the step that gave its fact, or the grounds of a definition."""
        translation = self._argument.translation
        defined = {
            fact: u
            for u, whole in translation.definitions.items()
            for fact in leaves([whole], "and")
        }
        grounds = {u: defining(self._notation, u) for u in translation.definitions}
        sources: list[int | Grounds] = [
            grounds[defined[fact]] for fact in leaves(translation.definitions.values(), "and")
        ]
        for index, step in enumerate(self._steps):
            sources += [index] * count(translation.holds[step.condition])
        return sources

    def _lemmas(self) -> Iterator[tuple[int, tuple[Claim, Step]]]:
        for index, step in enumerate(self._steps):
            added = self._argument.added.get(index)
            if step.kind == "use" and (call := self._entries[self._argument.origins[index]].call):
                assert isinstance(call.function, Claim)
                yield index, (call.function, step)
            elif (
                step.kind == "law"
                and added
                and added.citation
                and isinstance(added.entry["cite"], int)
            ):
                if name := self._argument.carried[added.entry["cite"]].lemma:
                    yield index, (self._page.lemmas[name], added.citation)

    def _is_argued(self, index: int) -> bool:
        """Whether this obligation is part of the argument, and no side condition."""
        if added := self._argument.added.get(index):
            facts = leaves([self._argument.translation.holds[self._steps[index].condition]], "and")
            signs = [body for body in map(body_of, facts) if isinstance(body, Sign)]
            says_more = any(self._notation.values.plain(sign.polynomial) for sign in signs)
            return added.rule == "show" and len(signs) == len(facts) and says_more
        if self._entries and index != self._last:
            return not self._entries[self._argument.origins[index]].implicit
        return self._steps[index].kind in ("require", "conclusion")

    def conclude(self, *, is_main: bool = True) -> Grounds:
        """Print the proof of the conclusion. Only the main one needs no label."""
        obligation = self._obligations[self._last]
        steps = {source for k in obligation.used if isinstance(source := self._sources[k], int)}
        if self._last not in self._runs and self._is_said_by(steps):
            grounds = united(self._grounds_of(step, is_main=is_main) for step in sorted(steps))
            if not is_main or all(ground.kind == Kind.LABEL for ground in grounds):
                self._done[self._last] = grounds
                return grounds
        return self._grounds_of(self._last, is_main=is_main)

    def _is_said_by(self, steps: set[int]) -> bool:
        """Whether one of them is the conclusion again, or they are a chain between its sides."""
        nodes, goal = self._argument.statement.nodes, self._steps[self._last].condition
        if len(steps) == 1 and set(conjuncts(nodes, goal)) <= set(
            conjuncts(nodes, self._steps[min(steps)].condition)
        ):
            return True
        run = self._runs.get(min(steps, default=-1), ())
        ends = {run[0].start, run[-1].end} if run else None
        return steps <= {link.step for link in run} and ends == set(nodes[goal].args)

    def finish(self) -> None:
        """The obligations that the main line did not need."""
        for index in self._obligations:
            if index not in self._done or self._done[index] is _SIDE:
                self._page.left_out = True
                if self._page.style.full:
                    self._side_condition(index)

    def _side_condition(self, index: int) -> None:
        scope, added = self._scope(index), self._argument.added.get(index)
        entry = (
            self._entries[self._argument.origins[index]] if self._entries and not added else None
        )
        lead = f"{SIDE_CONDITION}:" if not self._is_argued(index) else "Also,"
        first, *rest = self._shown(lead, index, scope)
        if entry and entry.implicit and rest and not rest[0].goes_on:
            first = first._replace(reason=sentence(f"that is, {entry.description}"))
        self._page.lines += first, *rest

    def _scope(self, index: int) -> Scope:
        """This prints the earlier steps that its proof uses."""
        obligation = self._obligations[index]
        grounds: list[Grounds] = [()] * len(obligation.known)
        laws = {}
        for position in obligation.used:
            source, fact = self._sources[position], obligation.known[position]
            grounds[position] = (
                self._grounds_for(source, fact) if isinstance(source, int) else source
            )
            if isinstance(source, int) and source in self._laws and isinstance(body_of(fact), Sign):
                laws[position] = self._laws[source]
        return Scope(tuple(grounds), laws)

    def _grounds_for(self, index: int, fact: Fact) -> Grounds:
        """Those of one of the facts that this step gives."""
        kind, body = self._steps[index].kind, body_of(fact)
        if (
            kind != "domain"
            or (self._citing and self._citing.variables)
            or not isinstance(body, Sign)
        ):
            return self._grounds_of(index)
        if body.relation == "=":
            return self._grounds_of(index)
        about = Kind.SIGN if len(body.polynomial) == 1 else Kind.DOMAIN
        return (Ground(about, partial(self._notation.fact, fact)),)

    def _grounds_of(self, index: int, *, is_main: bool = False) -> Grounds:
        if index not in self._done:
            self._done[index] = self._stated(index, is_main)
        return self._done[index]

    def _stated(self, index: int, is_main: bool) -> Grounds:
        kind = self._steps[index].kind
        if kind == "domain" and not (self._citing and self._citing.variables):
            return (Ground(Kind.WHOLE, partial(self._sums_to_one, index)),)
        if kind in HYPOTHESES:
            return (
                self._citing.grounds(self._argument.origins[index]) if self._citing else _HYPOTHESIS
            )
        if index in self._cited:
            return (Ground(Kind.LEMMA, partial(self._instances.written, self._cited[index])),)
        if kind not in OBLIGATIONS:
            return self._law(index, is_main)
        if not self._is_argued(index):
            return _SIDE
        return (
            self._chain(self._runs[index], is_main)
            if index in self._runs
            else self._proved(index, is_main)
        )

    def _sums_to_one(self, index: int) -> Layout:
        """That is the only equation of a domain."""
        vocabulary, nodes = self._page.vocabulary, self._argument.statement.nodes
        variable = vocabulary.traced.statement.variables[
            beneath(nodes, [self._steps[index].condition])[0]
        ]
        domain = vocabulary.traced.claim.domains[name := variable.partition("[")[0]]
        rows = [sentence("each row of ")] if domain.kind is Channel else []
        return row(*rows, vocabulary.symbols[name])

    def _law(self, index: int, is_main: bool) -> Grounds:
        added = self._argument.added[index]
        if added.rule == "enclosure":
            return (Ground(Kind.DOMAIN, partial(self._whole, index)),)
        if added.rule == "gibbs":
            self._laws[index] = Gibbs(self._notation, added.entry, self._steps[index])
            return (self._laws[index].ground,)
        if isinstance(cited := added.entry["cite"], str):
            return said(Kind.LAW, f"the law of {LAWS[cited].reason}")
        assert added.citation
        return self._own_lemma(index, added.citation, self._argument.carried[cited].proofs, is_main)

    def _own_lemma(self, index: int, citation: Step, proofs: object, is_main: bool) -> Grounds:
        notation, lemma = self._notation, citation.lemma
        assert lemma
        stated = [
            k for k, step in enumerate(lemma.steps) if step.kind in (*HYPOTHESES, *OBLIGATIONS)
        ]
        instance = dict(
            zip(stated, instantiated(notation.values.table, notation.sizes, citation), strict=True)
        )
        grounds = Citing(lambda step: self._behind(index, instance[step].condition))
        within = [new_variable(notation.sizes.index(size)) for size in citation.within]
        with notation.opened(within) as letters:
            if self._instances.is_at_the_variables(citation):
                citing = grounds
            elif not lemma.sizes:
                variables = [
                    notation.node(node, tuple(within[::-1])) for node in citation.arguments
                ]
                citing = grounds._replace(variables=variables, indices=letters)
            else:
                # Its tables have no names that a reader would know.
                result = notation.node(self._steps[index].condition).layout
                label = self._page.style.label()
                self._page.lines.append(
                    Line(label, result, 0, sentence("by a lemma of the certificate's own"))
                )
                return said(Kind.LABEL, label)
        inner = Steps(self._page, Argument(lemma, proofs), citing=citing)
        found = inner.conclude(is_main=is_main)
        inner.finish()
        return found

    def _behind(self, index: int, condition: int) -> Grounds:
        """The grounds for a hypothesis of the lemma that this step cites."""
        nodes, found = self._notation.values.table.nodes, []
        for part in conjuncts(nodes, condition):
            earlier = [k for k in self._saying.get(part, ()) if k < index - 1]
            if earlier:
                found.append(
                    self._grounds_of(earlier[0])
                    if self._steps[earlier[0]].kind != "domain"
                    else (Ground(Kind.SIGN, lambda: self._whole(earlier[0])),)
                )
            elif self._argument.added[index].has_premise:
                found.append(united(self._scope(index - 1).grounds))
        return united(found)

    def _whole(self, index: int) -> Layout:
        """What the search made up reads better multiplied out."""
        node = self._steps[index].condition
        if index in self._made and self._is_argued(index):
            return self._notation.fact(self._argument.translation.holds[node])
        return self._notation.node(node).layout

    @cached_property
    def _saying(self) -> dict[int, list[int]]:
        """The steps that have each condition as a conjunct."""
        found: dict[int, list[int]] = {}
        for index, step in enumerate(self._steps):
            for part in conjuncts(self._argument.statement.nodes, step.condition):
                found.setdefault(part, []).append(index)
        return found

    def _shown(self, lead: str, index: int, scope: Scope) -> list[Line]:
        _, denial, proof = self._obligations[index]
        indices = self._citing.indices if self._citing else ()
        return self._refutations.shown(
            lead, partial(self._whole, index), scope, denial, proof, indices
        )

    def _proved(self, index: int, is_main: bool) -> Grounds:
        scope, (_, denial, proof) = self._scope(index), self._obligations[index]
        page = self._page
        if is_main and not (self._citing and self._citing.indices):
            first, *rest = self._refutations.direct(scope, denial, proof)
            if first.lead == "So":
                first = first._replace(lead="", formula=self._whole(index))
            page.lines += first, *rest
            return said(Kind.LABEL, "the above")
        if not page.style.full and self._goes_without_saying(index):
            page.left_out = True
            return (
                Ground(Kind.SIGN, partial(self._whole, index)),
                *(g for g in united(scope.grounds) if g.kind == Kind.LEMMA),
            )
        page.lines += self._shown(label := page.style.label(), index, scope)
        return said(Kind.LABEL, label)

    def _goes_without_saying(self, index: int) -> bool:
        """It gives only signs, or equations between two spellings of one term."""
        notation = self._notation
        facts = map(
            body_of, leaves([self._argument.translation.holds[self._steps[index].condition]], "and")
        )
        return all(
            isinstance(fact, Sign)
            and len(gap := notation.folded(notation.values.plain(fact.polynomial))) <= 1
            and not any(axes for m in gap for axes, _ in m)
            for fact in facts
        ) and bool(self._citing)

    def _chain(self, run: Sequence[Link], is_main: bool) -> Grounds:
        page, node = self._page, self._notation.node
        reasons = [self._link(link.step) for link in run]
        lead = "" if is_main else page.style.label()
        left = [node(run[0].start).layout]
        for link, grounds in zip(run, reasons, strict=True):
            formula: Layout = row(*left, sign_of(link.relation), node(link.end).layout)
            if left and self._citing and self._citing.indices:
                formula = binding("for_all", self._citing.indices, Piece(formula)).layout
            page.lines.append(Line(lead if left else "", formula, 0, reason(grounds)))
            left = []
        found = said(Kind.LABEL, lead or "the above")
        self._done |= dict.fromkeys((link.step for link in run), found)
        return found

    def _link(self, index: int) -> Grounds:
        """Its proof comes before the chain, unless its grounds say enough."""
        scope, taken = self._scope(index), self._obligations[index].effort
        grounds = united(scope.grounds)
        cites = any(ground.kind == Kind.LEMMA for ground in grounds)
        is_plain = (
            taken <= self._page.style.routine or cites or not self._page.style.deep
        ) and not scope.laws
        if taken <= GLANCE and cites if self._page.style.full else is_plain:
            self._done[index] = grounds
        else:
            self._done[index] = self._proved(index, is_main=False)
        return self._done[index]
