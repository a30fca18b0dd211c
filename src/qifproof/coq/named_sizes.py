"""The model of checker/families.py: the proofs of what it assumes of each symbol."""

from collections.abc import Mapping, Sequence

from qifproof.checker.facts import Every, Fact, Sign, leaves
from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import Polynomial, multiply
from qifproof.checker.proofs import Citation
from qifproof.coq import sums
from qifproof.coq.algebra import Signed, by_ring, plus
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Model, Shares, extreme_facts, sign
from qifproof.coq.nodes import Nodes, count
from qifproof.coq.scripts import (
    Known,
    Proof,
    Rewrite,
    congruence,
    equation_lemma,
    joined,
    lemma,
    together,
    under,
)
from qifproof.coq.symbols import Index, Symbols, companion
from qifproof.coq.terms import ONE, Term, bind, fresh, indicator, number, term
from qifproof.coq.values import Values, sign_congruence


class NamedSizeModel(Symbols, Model):
    def __init__(self, nodes: Nodes, conditions: Conditions) -> None:
        super().__init__(nodes, conditions)
        self._values = Values(self)

    def definition(self, number: int) -> Known:
        symbol = self.families.symbols[number]
        if symbol.kind == "first":
            return _axis_facts(self.size_of_index(symbol))
        facts = together(self._facts(number, symbol))
        parameters = self.variables(symbol.parameters)
        everywhere = bind("for_all", parameters, facts.condition)
        return Known(everywhere, lemma(everywhere, under(parameters, facts.proof)))

    def _facts(self, number: int, symbol: Symbol) -> list[Known]:
        """Here and below, u is the symbol at its parameters."""
        u = self.at_parameters(number)
        args = [self.polynomial(argument) for argument in symbol.arguments]
        if symbol.kind in ("max", "min"):
            return self._extreme_facts(number, symbol.kind, args)
        [arg] = args
        if symbol.kind in ("max_over", "min_over"):
            return self._extreme_over_facts(number, symbol, arg)
        if symbol.kind == "reciprocal":
            is_zero = self._values.is_zero(*symbol.arguments)
            inverts = term("eq", term("add", term("mul", u, arg), is_zero.term), ONE)
            vanishes = sign(term("mul", u, is_zero.term), "=")
            proof = "inverse_facts", equation_lemma(indicator(sign(arg, "=")), is_zero)
            return [Known(term("and", inverts, vanishes), proof)]
        return _comparison_facts(u, arg, symbol.kind)

    def _extreme_over_facts(self, number: int, symbol: Symbol, body: Term) -> list[Known]:
        """u bounds its body at every index, and equals it at the best one."""
        [variable], [polynomial] = symbol.detail, symbol.arguments
        u, x = self.at_parameters(number), self.variable(variable)
        proof = f"{symbol.kind}_facts", bind("fun", [x], body)
        bound = term("le", body, u) if symbol.kind == "max_over" else term("le", u, body)
        best = (companion(number), *symbol.parameters)
        at_best = sums.substituted(self, polynomial, {variable: best})
        attained = Rewrite(u, ("proj2", proof)).then(at_best)
        return [
            Known(bind("for_all", [x], bound), ("proj1", proof)),
            Known(term("eq", u, attained.term), attained.equation),
        ]

    def _extreme_facts(self, number: int, kind: str, args: Sequence[Term]) -> list[Known]:
        """Besides the usual facts, u is the mixture Σ θ·a of its arguments a by their shares θ.

        That is because u − Σ θ·a = −u·(Σ θ − 1) + Σ θ·(u − a), where each addend is 0.
        """
        u = self.at_parameters(number)
        thetas = [self.at_parameters(companion(number, place)) for place in range(len(args))]
        usual = extreme_facts(kind, u, args)
        shares = Shares(self.conditions, self.attainments(number), thetas)
        of_shares = Known(shares.facts, shares.proof(usual.as_lemma())).as_lemma()
        pairs = list(zip(thetas, args, strict=True))
        gaps = [term("sub", u, a) for a in args]
        vanishing = [
            shares.weighted(of_shares.proof, theta, gap, "=")
            for theta, gap in zip(thetas, gaps, strict=True)
        ]
        excess = term("sub", plus(thetas), ONE)
        no_excess = self.conditions.derived(of_shares, sign(excess, "="))
        total = term("mul", term("neg", u), excess)
        total_is_zero: Proof = "times_0", term("neg", u), no_excess
        for known in vanishing:
            addend, _ = known.condition.args
            total = term("add", total, addend)
            total_is_zero = "plus_0", total_is_zero, known.proof
        difference = term("sub", u, plus(term("mul", theta, a) for theta, a in pairs))
        proof = "as_0", total_is_zero, by_ring(total, difference).equation
        return [usual, of_shares, Known(sign(difference, "="), proof)]

    def restated(self, node: int, known: Known, holds: bool) -> Known:
        condition, rewrite = self.nodes(node), self._values.condition(node, (), holds)
        if not holds:
            condition = term("not", condition)
            rewrite = congruence(condition, [rewrite])
        # A lemma cannot see the hypotheses of the proof that uses it, so this is an implication.
        premise = Known(known.condition, "g_0")
        proof = rewrite.forwards(self.conditions.derived(premise, condition))
        implication = lemma(term("implies", known.condition, rewrite.term), ("fun g_0 =>", proof))
        return Known(rewrite.term, (implication, known.proof))

    def cited(self, citation: Citation, proof: Proof) -> Proof:
        source = citation.source
        if not isinstance(source, Every):
            return proof
        instance = proof, *map(self.index, citation.indices)
        mapping = dict(zip(source.over, citation.indices, strict=True))
        return self.substituted(source.body, mapping).forwards(instance)

    def substituted(self, fact: Fact, mapping: Mapping[Index, Index]) -> Rewrite:
        """From the fact with those indices written in, to the checker's normal form of that."""
        if isinstance(fact, Sign):
            return sign_congruence(sums.substituted(self, fact.polynomial, mapping), fact.relation)
        if isinstance(fact, Every):
            result = self.substituted(fact.body, mapping)
            for x in reversed(fact.over):
                result = congruence(term("for_all", self.variable(x), result.term), [result])
            return result
        parts = [self.substituted(part, mapping) for part in leaves([fact], fact.op)]
        return joined(fact.op, parts)

    def summed(
        self, addend: Signed, factors: Sequence[Polynomial], over: Sequence[Index]
    ) -> Signed:
        proof, rule = addend.proof, "sum_gt" if addend.strict else "sum_ge"
        for x in reversed(over):
            proof = rule, under([self.variable(x)], proof)
        normal = sums.summed(self, addend.term, multiply(factors), over)
        return addend._replace(proof=proof).rewritten(normal)


def _comparison_facts(u: Term, arg: Term, relation: str) -> list[Known]:
    """For the indicator u of `arg = 0` or of `arg >= 0`."""
    where_true = sign(term("mul", u, arg), relation)
    if relation == "=":
        products = Known(where_true, ("truth_eq_facts", arg))
    else:
        where_false = sign(term("mul", term("sub", u, ONE), arg), ">=")
        products = Known(term("and", where_true, where_false), ("truth_le_facts", arg))
    return [_indicator_facts(u, sign(arg, relation)), products]


def _indicator_facts(u: Term, condition: Term) -> Known:
    one = term("and", term("eq", u, ONE), condition)
    zero = term("and", sign(u, "="), term("not", condition))
    idempotent = sign(term("mul", u, term("sub", ONE, u)), "=")
    facts = term("and", sign(u, ">="), term("le", u, ONE), idempotent, term("or", one, zero))
    return Known(facts, ("truth_facts", condition))


def _axis_facts(size: Term) -> Known:
    """Its size is 1 or at least 2, and two of its indices are the same or not."""
    n = count(size)
    one_or_more = term("or", term("eq", n, ONE), term("le", number(2), n))
    of_size = Known(
        term("and", term("le", ONE, n), one_or_more, sign(n, ">")), ("size_facts", size)
    )
    i = fresh(size, ())
    j = fresh(size, [i])
    same = term("same", i, j)
    of_pair = _indicator_facts(indicator(same), same)
    of_pairs = Known(bind("for_all", [i, j], of_pair.condition), under([i, j], of_pair.proof))
    return together([of_size, of_pairs]).as_lemma()
