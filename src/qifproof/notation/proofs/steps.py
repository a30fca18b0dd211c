"""The proof of a whole statement: its middle steps, the lemmas that it cites, and its conclusion.

The main line of argument is what the conclusion rests on. Each step is printed once a later one
needs it. A lemma that the certificate states and proves itself is printed in its place.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Sign, body_of, leaves
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.marginals import marginals_in
from qifproof.logic.instances import instantiated
from qifproof.logic.recording import Entry
from qifproof.logic.statement import HYPOTHESES, OBLIGATIONS, Step
from qifproof.notation.layout import Layout, Line, row, sentence
from qifproof.notation.pieces import Piece, sign_of
from qifproof.notation.proofs.citations import by_law, by_lemma
from qifproof.notation.proofs.conjuncts import (
    Conjunct,
    Conjuncts,
    Link,
    runs_of_links,
    shows,
    worth_a_line,
)
from qifproof.notation.proofs.definitions import learn_divisors, of_a_domain, sources_of_facts
from qifproof.notation.proofs.dependence import GLANCE, obligations_of
from qifproof.notation.proofs.gibbs import Gibbs
from qifproof.notation.proofs.grounds import (
    SIDE_CONDITIONS,
    Grounds,
    Kind,
    has,
    reason,
    said,
    united,
)
from qifproof.notation.proofs.instances import Instances
from qifproof.notation.proofs.intervals import Outline
from qifproof.notation.proofs.laws import UNNAMED, is_of_equations
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.refutations import IT_HOLDS, LONGEST_GOAL, Refutations
from qifproof.notation.proofs.rewriting import Indices, new_variable
from qifproof.notation.proofs.scopes import ASSUMPTION, Citing, Page, Role, Scope
from qifproof.notation.proofs.values import Values
from qifproof.notation.text import text
from qifproof.provers.citing.basis import MARGINAL

_HYPOTHESIS = said(Kind.GIVEN, "the hypothesis")
_BOUNDS = said(Kind.LAW, "rational bounds on the constants")
_ABOVE = said(Kind.LABEL, "the above")
_CHAIN_RULE = said(Kind.LAW, "the chain rule")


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
        self._steps, self._obligations = argument.statement.steps, obligations_of(argument)
        self._made = {k for k, added in argument.added.items() if added.rule != "cite"}
        written = (step for k, step in enumerate(self._steps) if k not in self._made)
        values = Values(argument.translation, written)
        self._on_reals = citing is not None and citing.variables is not None
        self._notation = Notation(page.vocabulary, values, *(citing[1:] if citing else ()))
        page.notations.append(self._notation)
        if not page.style.full:
            learn_divisors(values, self._obligations.values())
        self._refutations = Refutations(self._notation, page.style)
        self._sources = sources_of_facts(self._notation, argument)
        self._conjuncts = Conjuncts(self._notation)
        cited = dict(self._lemmas())
        self._routine = {k: UNNAMED[c.id] for k, (c, _) in cited.items() if c.id in UNNAMED}
        # The others lend their names to terms, such as I(X;Y).
        cited = {k: each for k, each in cited.items() if each[0].id != MARGINAL}
        self._instances = Instances(self._notation, list(cited.values()))
        self._cited = dict(zip(cited, self._instances.found, strict=True))
        argued = (k for k in self._obligations if k not in argument.added and self._is_argued(k))
        self._runs = runs_of_links(argument.statement, argued)
        self._done: dict[int, Grounds] = {}
        self._laws: dict[int, Gibbs] = {}

    def _lemmas(self) -> Iterator[tuple[int, tuple[Claim, Step]]]:
        for index, step in enumerate(self._steps):
            added = self._argument.added.get(index)
            if step.kind == "use" and (call := self._entries[self._argument.origins[index]].call):
                assert isinstance(call.function, Claim)
                yield index, (call.function, step)
            elif step.kind == "law" and added and added.citation:
                cited = added.entry["cite"]
                if isinstance(cited, int) and (carried := self._argument.carried[cited]).lemma:
                    yield index, (self._page.lemmas[carried.lemma, carried.digest], added.citation)

    def _citation(self, index: int) -> Step:
        added = self._argument.added.get(index)
        return added.citation if added and added.citation else self._steps[index]

    def _is_argued(self, index: int) -> bool:
        """Whether this obligation is part of the argument, and no side condition."""
        if added := self._argument.added.get(index):
            facts = leaves([self._argument.translation.holds[self._steps[index].condition]], "and")
            signs = [body for body in map(body_of, facts) if isinstance(body, Sign)]
            says_more = any(self._notation.values.plain(sign.polynomial) for sign in signs)
            return added.rule == "show" and len(signs) == len(facts) and says_more
        if self._entries and index < len(self._steps) - 1:
            return not self._entries[self._argument.origins[index]].implicit
        return self._steps[index].kind in ("require", "conclusion")

    def prove(self, role: Role = Role.MAIN) -> Grounds:
        """Print the proof of the conclusion; and if the style is full, that of all else."""
        last = len(self._steps) - 1
        grounds = self._grounds_of(last, role)
        if role is Role.MAIN and grounds != _ABOVE:
            goal = self._whole(last)
            is_long = self._page.lines and len(text(goal)) > LONGEST_GOAL
            lead, formula = ("So", IT_HOLDS) if is_long else ("", goal)
            self._page.lines.append(self._line(lead, formula, grounds))
        for index in self._obligations:
            if self._done.get(index, SIDE_CONDITIONS) is SIDE_CONDITIONS:
                self._page.left_out = True
                if self._page.style.full:
                    self._side_condition(index)
        return _ABOVE if role is Role.MAIN else grounds

    def _line(self, lead: str, formula: Layout, grounds: Grounds) -> Line:
        return Line(lead, self._notation.for_all(formula), 0, reason(grounds))

    def _labelled(self, formula: Layout, grounds: Grounds) -> Grounds:
        self._page.lines.append(self._line(label := self._page.style.label(), formula, grounds))
        return said(Kind.LABEL, label)

    def _whole(self, index: int) -> Layout:
        """What the search made up reads better multiplied out."""
        node = self._steps[index].condition
        if index in self._made and self._is_argued(index):
            return self._notation.fact(self._argument.translation.holds[node])
        return self._notation.node(node).layout

    def _side_condition(self, index: int) -> None:
        if self._repeated(index, Role.STATED) is None:
            lead = "Also," if self._is_argued(index) else "Side condition:"
            lines = self._shown(lead, index, self._scope(index))
            self._page.lines += lines

    def _scope(self, index: int, role: Role = Role.STATED) -> Scope:
        """This prints the earlier steps that its proof uses."""
        obligation, laws = self._obligations[index], {}
        grounds: list[Grounds] = [()] * len(obligation.known)
        for position in obligation.used:
            source, fact = self._sources[position], obligation.known[position]
            if not isinstance(source, int):
                grounds[position] = source
            elif self._steps[source].kind == "domain" and not self._on_reals:
                grounds[position] = of_a_domain(self._notation, self._steps[source], fact)
            else:
                grounds[position] = self._grounds_of(source, self._role_of(source, role))
                if source in self._laws and isinstance(body_of(fact), Sign):
                    laws[position] = self._laws[source]
        return Scope(tuple(grounds), laws)

    def _role_of(self, index: int, within: Role) -> Role:
        """Of a step that another one uses. What the search adds to a lemma on reals is algebra."""
        kind = self._steps[index].kind
        if self._on_reals and index in self._made and kind != "law":
            return Role.LINK
        return within if self._page.style.terse or kind in HYPOTHESES else Role.STATED

    def _grounds_of(self, index: int, role: Role) -> Grounds:
        if index not in self._done:
            self._done[index] = self._stated(index, role)
        return self._done[index]

    def _stated(self, index: int, role: Role) -> Grounds:
        kind = self._steps[index].kind
        if kind in HYPOTHESES:
            origin = self._argument.origins[index]
            grounds = self._citing.grounds(origin, role) if self._citing else _HYPOTHESIS
            is_cited = role is Role.STATED and has(grounds, Kind.LEMMA)
            # A lemma with all its hypotheses says less to a reader than its name does.
            if not is_cited or text(whole := self._whole(index)).count("⇒") > 1:
                return grounds
            return self._labelled(whole, grounds)
        if index in self._routine:
            return self._routine[index]
        if index in self._cited:
            citation, instance = self._citation(index), self._cited[index]
            own = by_lemma(self._notation, self._instances, citation, instance)
            earlier = (self._grounds_of(k, role) for k in self._lemmas_behind(index))
            return united([*earlier, own])
        if kind not in OBLIGATIONS:
            return self._law(index, role)
        if not self._is_argued(index):
            return SIDE_CONDITIONS
        run = self._runs.get(index) or self._run_behind(index)
        if run and not (self._page.style.terse and role is Role.LINK):
            return self._chain(run, role)
        return self._single(index, role)

    def _at_its_arguments(self, citation: Step) -> tuple[Indices, list[Step], list[list[Conjunct]]]:
        """The indices that a cited lemma is applied for, its steps, and the conjuncts of each."""
        notation = self._notation
        within = tuple(new_variable(notation.sizes.index(size)) for size in citation.within)
        steps = instantiated(notation.values.table, notation.sizes, citation)
        return within, steps, [self._conjuncts.of(step.condition, within[::-1]) for step in steps]

    def _lemmas_behind(self, index: int) -> list[int]:
        """The cited lemmas that give a hypothesis of this one, which is then no side condition."""
        _, steps, parts = self._at_its_arguments(self._citation(index))
        assumed = (part for k, s in enumerate(steps) if s.kind == "assume" for part in parts[k])
        givers = {self._conjuncts.first_to_say(part, index) for part in assumed}
        return [k for k in self._cited if k in givers and k not in self._routine]

    def _single(self, index: int, role: Role) -> Grounds:
        """An obligation by itself, though it may be a link."""
        if (grounds := self._repeated(index, role)) is not None:
            return grounds
        style, obligation = self._page.style, self._obligations[index]
        is_passing = role is Role.LINK or (style.terse and role is Role.STATED)
        scope = self._scope(index, Role.LINK if is_passing else Role.STATED)
        grounds = united(scope.grounds)
        if not style.full and (outline := self._outline(index)).is_called_for:
            return self._outlined(index, outline, grounds, role)
        if role is Role.MAIN:
            return self._main(index, scope)
        if style.terse:
            return grounds if role is Role.LINK else self._labelled(self._whole(index), grounds)
        if role is Role.LINK and not scope.laws:
            is_enough = obligation.effort <= GLANCE if style.full else has(grounds, Kind.LEMMA)
            if is_enough:
                return grounds
        lines = self._shown(label := style.label(), index, scope)
        if role is Role.LINK and not lines[1:] and style.withdraw(label):
            return grounds
        self._page.lines += lines
        return said(Kind.LABEL, label)

    def _outline(self, index: int) -> Outline:
        obligation, added = self._obligations[index], self._argument.added
        steps = {k: step for k in obligation.used if isinstance(step := self._sources[k], int)}
        laws = {k: added[step] for k, step in steps.items() if self._steps[step].kind == "law"}
        return Outline(self._notation, obligation, laws)

    def _outlined(self, index: int, outline: Outline, grounds: Grounds, role: Role) -> Grounds:
        lines, rest = self._page.lines, outline.remainder(grounds)
        if role is Role.MAIN and not self._notation.indices:
            lines += [*outline.lines(0), Line("So", self._whole(index), 0, reason(rest))]
            return _ABOVE
        label, claim = self._page.style.label(), self._notation.for_all(self._whole(index))
        lines += [Line(label, claim, 0, sentence("as follows")), *outline.lines(1)]
        lines.append(Line("So", IT_HOLDS, 1, reason(rest)))
        return _ABOVE if role is Role.MAIN else said(Kind.LABEL, label)

    def _main(self, index: int, scope: Scope) -> Grounds:
        """Its grounds alone, where they are steps above that leave only logic or algebra to do."""
        obligation, grounds = self._obligations[index], united(scope.grounds)
        if self._notation.indices:
            lines = self._shown("", index, scope)
        else:
            lines = self._refutations.direct(scope, obligation.denial, obligation.proof)
        leads = [line.lead for line in lines]
        is_routine = obligation.is_pure_logic or (self._on_reals and any(leads))
        builds_on_others = has(grounds, Kind.LABEL) and not (self._page.style.full or scope.laws)
        if leads == ["So"] or (builds_on_others and is_routine):
            return grounds
        self._page.lines += lines
        return _ABOVE

    def _shown(self, lead: str, index: int, scope: Scope) -> list[Line]:
        _, denial, proof = self._obligations[index]
        claim = partial(self._whole, index)
        return self._refutations.shown(lead, claim, scope, denial, proof, self._notation.indices)

    def _repeated(self, index: int, role: Role) -> Grounds | None:
        """The grounds of the earlier steps that say the same, if there are such."""
        parts = self._conjuncts.of(self._steps[index].condition)
        earlier = {self._conjuncts.first_to_say(part, index) for part in parts}
        if None in earlier or not parts:
            return None
        # The author's middle step may be the goal only once it is multiplied out.
        first = self._steps[min(filter(None, earlier), default=0)]
        is_respelled = first.kind == "require" and first.condition != self._steps[index].condition
        role = Role.STATED if role is Role.MAIN and (len(earlier) > 1 or is_respelled) else role
        return united(self._said_by(part, index, role) or () for part in parts)

    def _said_by(self, part: Conjunct, before: int, role: Role) -> Grounds | None:
        if (index := self._conjuncts.first_to_say(part, before)) is None:
            return None
        step, obvious = self._steps[index], self._conjuncts.as_obvious(part)
        if step.kind == "domain" and not self._on_reals:
            is_equation = self._notation.values.table.nodes[part.node].op == "eq"
            return of_a_domain(self._notation, step) if is_equation else obvious
        if obvious and role is not Role.MAIN and not self._page.style.full and step.kind == "law":
            return obvious
        return self._grounds_of(index, role)

    def _run_behind(self, index: int) -> Sequence[Link]:
        """An earlier chain that shows it."""
        op, sides, _ = self._argument.statement.nodes[self._steps[index].condition]
        earlier = (run for run in self._runs.values() if run[-1].step < index)
        return next((run for run in earlier if shows(run, op, sides)), ())

    def _chain(self, run: Sequence[Link], role: Role) -> Grounds:
        if run[0].step in self._done:
            return self._done[run[0].step]
        reasons = []
        for link in run:
            reasons.append(self._single(link.step, Role.LINK))
            self._done[link.step] = reasons[-1]
        lead, node = "" if role is Role.MAIN else self._page.style.label(), self._notation.node
        left = [node(run[0].start).layout]
        for link, grounds in worth_a_line(run, reasons, self._notation):
            formula = row(*left, sign_of(link.relation), node(link.end).layout)
            line = self._line(lead, formula, grounds)
            self._page.lines.append(line if left else Line("", formula, 0, line.reason))
            left = []
        found = said(Kind.LABEL, lead) if lead else _ABOVE
        self._done |= dict.fromkeys((link.step for link in run), found)
        return found

    def _law(self, index: int, role: Role) -> Grounds:
        added = self._argument.added[index]
        if added.rule == "enclosure":
            return self._labelled(self._whole(index), _BOUNDS) if self._page.style.full else _BOUNDS
        if added.rule == "gibbs":
            gibbs = Gibbs(self._notation, added.entry, self._steps[index])
            if gibbs.is_monotonicity:
                return gibbs.monotonicity(united(self._scope(index - 1).grounds))
            self._laws[index] = gibbs
            return gibbs.grounds
        if isinstance(cited := added.entry["cite"], str):
            return by_law(self._notation, self._instances, self._citation(index), cited)
        assert added.citation
        return self._own_lemma(index, added.citation, self._argument.carried[cited].proofs, role)

    def _own_lemma(self, index: int, citation: Step, proofs: Any, role: Role) -> Grounds:
        notation, lemma, page = self._notation, citation.lemma, self._page
        assert lemma
        within, steps, parts = self._at_its_arguments(citation)
        conclusion, has_premise = steps[-1], self._argument.added[index].has_premise

        def grounds(step: int, role: Role) -> Grounds:
            found = [self._said_by(part, index - has_premise, role) for part in parts[step]]
            if None in found:
                found.append(united(self._scope(index - 1).grounds) if has_premise else ASSUMPTION)
            return united(filter(None, found))

        given = [k for k, step in enumerate(steps) if step.kind in HYPOTHESES]
        is_passing = page.style.terse and role is Role.LINK
        if self._instances.is_at_the_variables(citation):
            citing = Citing(grounds)
        elif lemma.sizes:
            # It is about any vectors, and sums what is known of each entry.
            each = [grounds(k, Role.LINK if is_passing else Role.STATED) for k in given]
            sizes = (size for axis in citation.axes for size in axis if isinstance(size, str))
            summed = tuple(notation.summed_over(notation.sizes.index(size)) for size in sizes)
            is_stated, found = role is Role.STATED or not has_premise, united([*each, summed])
            return self._labelled(self._whole(index), found) if is_stated else found
        elif self._equates_entropies(citation, conclusion.condition):
            # On its own variables, I(X;Y) = 0 would read −H(X) − H(Y) = −H(X,Y).
            found = united([*(grounds(k, Role.LINK) for k in given), _CHAIN_RULE])
            return self._labelled(notation.node(conclusion.condition).layout, found)
        else:
            with notation.opened(within) as letters:
                variables = [notation.node(node, within[::-1]) for node in citation.arguments]
            citing = Citing(grounds, variables, letters)
        inner = Steps(page, Argument(lemma, proofs), citing=citing)
        wanted = () if has_premise else (part for k in given for part in parts[k])
        if unknown := [p for p in wanted if self._conjuncts.first_to_say(p, index) is None]:
            assumed = notation.apply("and", *map(self._conjuncts.written, unknown))
            return self._under(assumed, notation.node(conclusion.condition), inner)
        needs_a_line = within and role is Role.LINK and not is_passing
        return inner.prove(Role.STATED if needs_a_line else role)

    def _equates_entropies(self, citation: Step, conclusion: int) -> bool:
        values, domains = self._notation.values, self._page.vocabulary.traced.claim.domains
        if not (self._notation.shares_names and is_of_equations(values.table.nodes, conclusion)):
            return False
        marginals = marginals_in(values.table, values.statement, domains.values())
        return marginals is not None and all(map(marginals.entropy, citation.arguments))

    def _under(self, assumed: Piece, conclusion: Piece, inner: Steps) -> Grounds:
        """A lemma that is cited without its premise proves an implication."""
        page, start = self._page, len(self._page.lines)
        label, claim = page.style.label(), self._notation.apply("implies", assumed, conclusion)
        grounds = inner.prove(Role.LINK if page.style.terse else Role.MAIN)
        if body := page.lines[start:]:
            body += [] if grounds == _ABOVE else [Line("So", conclusion.layout, 0, reason(grounds))]
            page.lines[start:] = [Line(label, claim.layout, 0, sentence("as follows"))]
            page.lines += [
                each._replace(depth=each.depth + 1)
                for each in (Line("Assume", assumed.layout), *body)
            ]
        else:
            others = tuple(ground for ground in grounds if ground not in ASSUMPTION)
            page.lines.append(self._line(label, claim.layout, others))
        return said(Kind.LABEL, label)
