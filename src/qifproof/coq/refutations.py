"""A certificate's refutation as a script, rule for rule."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import cast

from qifproof.checker import proofs
from qifproof.checker.facts import Fact, Sign, leaves, unknowns_in, variables_of
from qifproof.checker.polynomials import constant, subtract
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    InfeasibleCore,
    Mixture,
    Quotient,
    Recall,
    Replace,
)
from qifproof.coq.algebra import Signed, product_of, ring, sum_of, weight
from qifproof.coq.facts import Facts, Known, Shares, Unknowns
from qifproof.coq.scripts import Lemma, Proof, Script, cases, under
from qifproof.coq.symbols import Symbols
from qifproof.coq.terms import FALSE, ONE, ZERO, bind, fresh, range_of, replaced, term, truth

# Most facts are never cited, so each is proved only when it is.
Proofs = Mapping[Fact, Callable[[], Proof]]

_HAVE = {">": "have_gt", ">=": "have_ge", "=": "have_eq"}


def consequences(words: Facts, fact: Fact, known: Callable[[], Known]) -> Proofs:
    """The parts of a conjunction that follows from what is known."""

    def proof(part: Fact) -> Proof:
        return words.conditions.derived(*known(), words.fact(part))

    return {part: partial(proof, part) for part in leaves([fact], "and")}


class Refuter:
    def __init__(self) -> None:
        self.names = (f"h_{k}" for k in count())
        self._cores: dict[int, tuple[InfeasibleCore, Proof]] = {}

    def script(self, proof: proofs.Proof, words: Facts, known: Proofs) -> Script:
        """It proves False."""
        script: Script = []
        for step in proof.steps:
            if isinstance(step, Have | Replace):
                pattern, new = self._assumed(step.result)
                script.append(("assert", words.fact(step.result), "as", pattern))
                if isinstance(step, Have):
                    script.append(self._have(step, words, known))
                else:
                    script.append(_replace(step, cast(Symbols, words), known))
            elif isinstance(step, Mixture):
                words = cast(Unknowns, words).naming(step.shares)
                new = self._mixture(step, words, known, script)
            elif isinstance(step, Quotient):
                words = cast(Unknowns, words).naming([step.unknown])
                new = _quotient(step, words, known, script)
            else:
                new = {}  # An infeasible core becomes a lemma once it is recalled.
            known = {**known, **new}
        if isinstance(proof.last, Cases):
            return script + self._cases(proof.last, words, known)
        if isinstance(proof.last, Recall):
            return [*script, ("exact", self._recall(proof.last, cast(Unknowns, words), known))]
        total = _identity(proof.last, words, known)
        return [*script, ring(total.term, ZERO, "identity", total.proof)]

    def _assumed(self, fact: Fact) -> tuple[str, Proofs]:
        """A pattern that names each part of a conjunction."""
        names = {part: next(self.names) for part in leaves([fact], "and")}
        pattern = " & ".join(names.values()) or "_"
        new = {part: partial(str, name) for part, name in names.items()}
        return f"({pattern})" if len(names) > 1 else pattern, new

    def _have(self, step: Have, words: Facts, known: Proofs) -> Script:
        """A variable that the claim does not mention may be any index."""
        script: Script = []
        for index, x in zip(step.over, map(words.variable, step.over), strict=True):
            first = term("position", range_of(x), label=0)
            script.append(
                ("intro", x) if index in variables_of(step.result) else ("pose", (x, ":=", first))
            )
        pattern, new = self._assumed(step.claim.negation)
        claimed, opposite = (
            words.polynomial(p)
            for p in (step.claim.polynomial, subtract({}, step.claim.polynomial))
        )
        script.append(("refine", (_HAVE[step.claim.relation], opposite, "_ _")))
        script += [[ring(opposite, term("neg", claimed))], ("intros", pattern)]
        return script + self.script(step.by, words, {**known, **new})

    def _mixture(self, step: Mixture, words: Unknowns, known: Proofs, script: Script) -> Proofs:
        alternatives = leaves([step.disjunction.fact], "or")
        cases, each = list(map(words.fact, alternatives)), list(map(words.unknown, step.shares))
        shares, name = Shares(words.conditions, cases, each), next(self.names)
        script += (("pose", (x, ":=", term("share", *cases, label=k))) for k, x in enumerate(each))
        proof = shares.proof(_cited(step.disjunction, words, known))
        script += [("assert", shares.facts, "as", name), [("exact", proof)]]
        signs = (
            (share, words.polynomial(part.polynomial), "=" if part.relation == "=" else ">=")
            for share, alternative in zip(each, alternatives, strict=True)
            for part in leaves([alternative], "and")
            if isinstance(part, Sign)
        )
        new = dict(consequences(words, step.result, lambda: (shares.facts, name)))
        for fact, kept in zip(list(new)[len(each) + 1 :], signs, strict=True):
            new |= consequences(words, fact, partial(shares.kept, name, *kept))
        return new

    def _cases(self, step: Cases, words: Facts, known: Proofs) -> Script:
        assumed = [self._assumed(case) for case, _ in step.each]
        disjunction = _cited(step.disjunction, words, known)[1]
        script: Script = [cases(disjunction, [pattern for pattern, _ in assumed])]
        for (_, new), (_, by) in zip(assumed, step.each, strict=True):
            script.append(self.script(by, words, {**known, **new}))
        return script

    def _recall(self, step: Recall, words: Unknowns, known: Proofs) -> Proof:
        facts, unknowns = step.core.facts, unknowns_in(step.core.facts)
        values = {u: words.unknown(step.renaming.get(u, u)) for u in unknowns}
        renamed = map(words.given(values).fact, facts)
        each = zip(step.citations, renamed, strict=True)
        premises = (words.conditions.derived(*_cited(c, words, known), fact) for c, fact in each)
        return self._core(step.core, words), *values.values(), *premises

    def _core(self, step: InfeasibleCore, words: Unknowns) -> Proof:
        """A lemma about any values of its unknowns."""
        if id(step) not in self._cores:
            variables = {unknown: words.variable(unknown) for unknown in unknowns_in(step.facts)}
            words, names = (
                words.given(variables),
                [next(self.names) for _ in step.facts],
            )
            statement = FALSE
            for fact in reversed(step.facts):
                statement = term("implies", words.fact(fact), statement)
            known = {fact: partial(str, name) for fact, name in zip(step.facts, names, strict=True)}
            opening: Script = [("intros", *names)] if names else []
            proved = Lemma(statement, opening + self.script(step.by, words, known))
            self._cores[id(step)] = step, under(list(variables.values()), proved)
        return self._cores[id(step)][1]


def _replace(step: Replace, words: Symbols, known: Proofs) -> Script:
    old, new = words.index(step.old), words.index(step.new)
    same, within = term("same", old, new), words.fact(step.within.fact)
    one = words.conditions.derived(*_cited(step.since, words, known), term("eq", truth(same), ONE))
    hole = fresh(range_of(old), within.free | old.free)
    around = bind("fun", [hole], replaced(within, {old: hole}))
    alike = "iff_at", around, ("backwards", ("as_truth_1", same), one)
    moved = "forwards", alike, _cited(step.within, words, known)[1]
    return [("exact", words.moved(step.within.fact, {step.old: step.new}, moved))]


def _quotient(step: Quotient, words: Unknowns, known: Proofs, script: Script) -> Proofs:
    top, bottom = map(words.polynomial, (step.numerator, step.divisor.fact.polynomial))
    script.append(("pose", (x := words.unknown(step.unknown), ":=", term("div", top, bottom))))
    proof = "quotient", top, _cited(step.divisor, words, known)[1]
    return consequences(
        words, step.result, lambda: (term("eq", term("mul", x, bottom), top), proof)
    )


def _cited(citation: Citation, words: Facts, known: Proofs) -> Known:
    return words.fact(citation.fact), words.cited(citation, known[citation.source]())


def _identity(step: Identity, words: Facts, known: Proofs) -> Signed:
    """Its sum, which is positive."""

    def signed(citation: Citation) -> Signed:
        proof, fact = words.cited(citation, known[citation.source]()), citation.fact
        return Signed(words.polynomial(fact.polynomial), proof, fact.relation == ">")

    def addends() -> Iterator[Signed]:
        for times, cited, roots, over in step.products:
            squares = [
                Signed(term("mul", r, r), ("square", r)) for r in map(words.polynomial, roots)
            ]
            factors = [*map(signed, cited), *squares]
            factors = [weight(times)] * (times != 1 or not factors) + factors
            polynomials = [constant(times), *(c.fact.polynomial for c in cited), *roots, *roots]
            yield words.summed(product_of(factors), polynomials, over)
        for equality, multiplier, over in step.multiples:
            by, (zero, proof, _) = words.polynomial(multiplier), signed(equality)
            product = Signed(term("mul", by, zero), ("multiple", by, proof))
            yield words.summed(product, [multiplier, equality.fact.polynomial], over)

    return sum_of(list(addends()))
