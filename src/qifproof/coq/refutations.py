"""A certificate's refutation as a script, rule for rule."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple, cast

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
    Multiple,
    Product,
    Quotient,
    Recall,
    Replace,
)
from qifproof.coq.algebra import Signed, product_of, ring, sum_of, weight
from qifproof.coq.facts import Model, Shares
from qifproof.coq.fixed_sizes import FixedSizeModel
from qifproof.coq.named_sizes import NamedSizeModel
from qifproof.coq.scripts import Known, Lemma, Proof, Script, cases, under
from qifproof.coq.terms import FALSE, ONE, ZERO, bind, fresh, indicator, range_of, replaced, term

# The facts that a step may cite. Most are never cited, so each is proved only when it is.
Context = Mapping[Fact, Callable[[], Proof]]

_HAVE = {">": "have_gt", ">=": "have_ge", "=": "have_eq"}


class _Hypothesis(NamedTuple):
    """An intro pattern that names each part of a conjunction, and the facts that it so proves."""

    pattern: str
    facts: Context


class _Step(NamedTuple):
    """A script that leaves the goal False, and the facts that it adds."""

    script: Script
    facts: Context


class _CoreLemma(NamedTuple):
    """It holds on to the `core`, so that no other object gets the id by which it is found."""

    core: InfeasibleCore
    proof: Proof


def consequences(model: Model, fact: Fact, premise: Callable[[], Known]) -> Context:
    """The parts of a conjunction that follows from the premise."""

    def proof(part: Fact) -> Proof:
        return model.conditions.derived(premise(), model.fact(part))

    return {part: partial(proof, part) for part in leaves([fact], "and")}


class Refuter:
    """`names` are for hypotheses.

    The checker allows `Replace` only on named sizes, and `Mixture`, `Quotient` and `Recall` only at
    fixed ones. So each of those steps knows which kind of model it has.
    """

    def __init__(self) -> None:
        self.names = (f"h_{k}" for k in count())
        self._cores: dict[int, _CoreLemma] = {}

    def script(self, proof: proofs.Proof, model: Model, context: Context) -> Script:
        """A script that proves False."""
        script: Script = []
        for step in proof.steps:
            match step:
                case Have():
                    done = self._have(step, model, context)
                case Replace():
                    done = self._replace(step, cast(NamedSizeModel, model), context)
                case Mixture():
                    model = cast(FixedSizeModel, model).with_variables(step.shares)
                    done = self._mixture(step, model, context)
                case Quotient():
                    model = cast(FixedSizeModel, model).with_variables([step.unknown])
                    done = _quotient(step, model, context)
                case InfeasibleCore():
                    continue  # It becomes a lemma once it is recalled.
            script += done.script
            context = {**context, **done.facts}
        return script + self._contradiction(proof.last, model, context)

    def _contradiction(self, last: proofs.Last, model: Model, context: Context) -> Script:
        if isinstance(last, Cases):
            return self._cases(last, model, context)
        if isinstance(last, Recall):
            return [("exact", self._recall(last, cast(FixedSizeModel, model), context))]
        total = _positive_sum(last, model, context)
        return [ring(total.term, ZERO, "identity", total.proof)]

    def _hypothesis(self, fact: Fact) -> _Hypothesis:
        names = {part: next(self.names) for part in leaves([fact], "and")}
        pattern = " & ".join(names.values()) if names else "_"
        return _Hypothesis(f"({pattern})" if len(names) > 1 else pattern, _by_name(names))

    def _have(self, step: Have, model: Model, context: Context) -> _Step:
        result = self._hypothesis(step.result)
        assertion = "assert", model.fact(step.result), "as", result.pattern
        script: Script = []
        for index in step.over:
            x = model.variable(index)
            if index in variables_of(step.result):
                script.append(("intro", x))
            else:  # The claim does not mention it, so it may be any index.
                script.append(("pose", (x, ":=", term("position", range_of(x), label=0))))
        negation = self._hypothesis(step.claim.negation)
        claimed = model.polynomial(step.claim.polynomial)
        opposite = model.polynomial(subtract({}, step.claim.polynomial))
        script += [
            ("refine", (_HAVE[step.claim.relation], opposite, "_ _")),
            [ring(opposite, term("neg", claimed))],
            ("intros", negation.pattern),
            *self.script(step.by, model, {**context, **negation.facts}),
        ]
        return _Step([assertion, script], result.facts)

    def _replace(self, step: Replace, model: NamedSizeModel, context: Context) -> _Step:
        result = self._hypothesis(step.result)
        assertion = "assert", model.fact(step.result), "as", result.pattern
        old, new = model.index(step.old), model.index(step.new)
        same, within = term("same", old, new), model.fact(step.within.fact)
        since = _cited(step.since, model, context)
        is_one = model.conditions.derived(since, term("eq", indicator(same), ONE))
        hole = fresh(range_of(old), within.free | old.free)
        predicate = bind("fun", [hole], replaced(within, {old: hole}))
        equivalence = "iff_at", predicate, ("backwards", ("as_truth_1", same), is_one)
        at_new = "forwards", equivalence, _cited(step.within, model, context).proof
        proof = model.substituted(step.within.fact, {step.old: step.new}).forwards(at_new)
        return _Step([assertion, [("exact", proof)]], result.facts)

    def _mixture(self, step: Mixture, model: Model, context: Context) -> _Step:
        alternatives = leaves([step.disjunction.fact], "or")
        conditions = [model.fact(alternative) for alternative in alternatives]
        thetas = [model.unknown(share) for share in step.shares]
        shares, name = Shares(model.conditions, conditions, thetas), next(self.names)
        script: Script = [
            ("pose", (theta, ":=", term("share", *conditions, label=place)))
            for place, theta in enumerate(thetas)
        ]
        proof = shares.proof(_cited(step.disjunction, model, context))
        script += [("assert", shares.facts, "as", name), [("exact", proof)]]

        # The result lists the shares' total and their signs, and then each sign of each
        # alternative, multiplied by that alternative's share.
        facts = dict(consequences(model, step.result, lambda: Known(shares.facts, name)))
        products = list(facts)[1 + len(thetas) :]
        signs = [
            (theta, part)
            for theta, alternative in zip(thetas, alternatives, strict=True)
            for part in leaves([alternative], "and")
            if isinstance(part, Sign)
        ]
        for product, (theta, part) in zip(products, signs, strict=True):
            relation = "=" if part.relation == "=" else ">="
            premise = partial(
                shares.weighted, name, theta, model.polynomial(part.polynomial), relation
            )
            facts |= consequences(model, product, premise)
        return _Step(script, facts)

    def _cases(self, step: Cases, model: Model, context: Context) -> Script:
        hypotheses = [self._hypothesis(case) for case, _ in step.each]
        disjunction = _cited(step.disjunction, model, context)
        script: Script = [cases(disjunction.proof, [each.pattern for each in hypotheses])]
        for hypothesis, (_, refutation) in zip(hypotheses, step.each, strict=True):
            script.append(self.script(refutation, model, {**context, **hypothesis.facts}))
        return script

    def _recall(self, step: Recall, model: FixedSizeModel, context: Context) -> Proof:
        """The core's lemma, at the renamed unknowns and the cited facts."""
        facts = step.core.facts
        values = {u: model.unknown(step.renaming.get(u, u)) for u in unknowns_in(facts)}
        core, renamed = self._core(step.core, model), model.with_values(values)
        premises = [
            model.conditions.derived(_cited(citation, model, context), renamed.fact(fact))
            for citation, fact in zip(step.citations, facts, strict=True)
        ]
        return core, *values.values(), *premises

    def _core(self, core: InfeasibleCore, model: FixedSizeModel) -> Proof:
        """A lemma that the core's facts imply False, for any values of their unknowns."""
        if id(core) not in self._cores:
            variables = {unknown: model.variable(unknown) for unknown in unknowns_in(core.facts)}
            generic = model.with_values(variables)
            names = [next(self.names) for _ in core.facts]
            statement = FALSE
            for fact in reversed(core.facts):
                statement = term("implies", generic.fact(fact), statement)
            context = _by_name(dict(zip(core.facts, names, strict=True)))
            script: Script = [("intros", *names)] if names else []
            script += self.script(core.by, generic, context)
            proof = under(list(variables.values()), Lemma(statement, script))
            self._cores[id(core)] = _CoreLemma(core, proof)
        return self._cores[id(core)].proof


def _by_name(names: Mapping[Fact, str]) -> Context:
    """Facts that are hypotheses: the proof of each is its name."""

    def proof(fact: Fact) -> Proof:
        return names[fact]

    return {fact: partial(proof, fact) for fact in names}


def _quotient(step: Quotient, model: Model, context: Context) -> _Step:
    x = model.unknown(step.unknown)
    top, bottom = model.polynomial(step.numerator), model.polynomial(step.divisor.fact.polynomial)
    proof = "quotient", top, _cited(step.divisor, model, context).proof
    equation = Known(term("eq", term("mul", x, bottom), top), proof)
    definition = "pose", (x, ":=", term("div", top, bottom))
    return _Step([definition], consequences(model, step.result, lambda: equation))


def _cited(citation: Citation, model: Model, context: Context) -> Known:
    return Known(model.fact(citation.fact), model.cited(citation, context[citation.source]()))


def _cited_sign(citation: Citation, model: Model, context: Context) -> Signed:
    proof, fact = model.cited(citation, context[citation.source]()), citation.fact
    return Signed(model.polynomial(fact.polynomial), proof, strict=fact.relation == ">")


def _positive_sum(identity: Identity, model: Model, context: Context) -> Signed:
    """The sum in a Positivstellensatz certificate: positive by its parts, yet 0 as a polynomial."""
    products = [_product(product, model, context) for product in identity.products]
    multiples = [_multiple(multiple, model, context) for multiple in identity.multiples]
    return sum_of(products + multiples)


def _product(product: Product, model: Model, context: Context) -> Signed:
    roots = map(model.polynomial, product.roots)
    squares = [Signed(term("mul", root, root), ("square", root)) for root in roots]
    factors = [_cited_sign(citation, model, context) for citation in product.factors] + squares
    if product.weight != 1 or not factors:
        factors.insert(0, weight(product.weight))
    cited = [citation.fact.polynomial for citation in product.factors]
    polynomials = [constant(product.weight), *cited, *product.roots, *product.roots]
    return model.summed(product_of(factors), polynomials, product.over)


def _multiple(multiple: Multiple, model: Model, context: Context) -> Signed:
    multiplier = model.polynomial(multiple.multiplier)
    zero = _cited_sign(multiple.equality, model, context)
    product = Signed(term("mul", multiplier, zero.term), ("multiple", multiplier, zero.proof))
    polynomials = [multiple.multiplier, multiple.equality.fact.polynomial]
    return model.summed(product, polynomials, multiple.over)
