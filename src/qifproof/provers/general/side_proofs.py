"""Proving a conjecture with little effort, and adding it to a case's facts."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from qifproof.checker.facts import Fact, Sign, every, leaves
from qifproof.checker.proofs import Citation, Have, Proof
from qifproof.checker.sums import Term, substituted
from qifproof.provers.general.context import Context, by_cases
from qifproof.provers.general.knowledge import Known, Role
from qifproof.provers.general.matching import Substitution
from qifproof.provers.general.rewriting import Addend, cited

# Refutes a case that has a goal, given further seeds for its program, with this many products.
Refuter = Callable[[Context, Sequence[Addend], int], Proof | None]
# Such seeds, from the eigenvariables and the case whose first goal is that the claim fails there.
Seeder = Callable[[Substitution, Context], Iterable[Addend]]

FEW_PRODUCTS = 40
_PRODUCTS_FOR_A_PREMISE = 300  # of a lemma that is used


class SideProver:
    """`has_added` says whether it has added any fact to the `context`."""

    def __init__(self, context: Context, refute: Refuter) -> None:
        self.context, self._refute = context, refute
        self.has_added = False

    def prove(
        self,
        claim: Sign,
        over: tuple[Term, ...],
        role: Role,
        seeds: Seeder | None = None,
        clause: Citation | None = None,
    ) -> Known | None:
        """Try to prove the claim for all indices; by the cases of the clause, if one is given.

        Each index of the clause is closed, or is one of the variables `over`.
        """
        context, eigenvariables = self.context, self.context.shared.eigenvariables(over)
        values = dict(zip(over, eigenvariables, strict=True))
        claim = Sign(substituted(claim.polynomial, values), claim.relation)
        products = _PRODUCTS_FOR_A_PREMISE if clause and not seeds else FEW_PRODUCTS

        def refute(case: Context) -> Proof | None:
            return self._refute(case, list(seeds(values, case)) if seeds else (), products)

        def against(denial: Fact) -> Proof | None:
            case = context.without_goals().case(denial)
            if clause is None:
                return refute(case)
            disjunction = clause._replace(indices=tuple(values.get(i, i) for i in clause.indices))
            return by_cases(disjunction, lambda each: refute(case.branch(disjunction, each)))

        denial = claim.negation
        proof = by_cases(Citation(denial), against) if claim.relation == "=" else against(denial)
        if proof is None:
            return None
        self.has_added = True
        result = every(eigenvariables, claim)
        step = partial(Have, claim, eigenvariables, proof, result)
        return context.establish(step, Known(result, role, eigenvariables=eigenvariables))

    def narrow(self, disjunction: Citation) -> bool:
        """Try to refute all alternatives but one and assume that, as in unit propagation."""
        context, alternatives = self.context, leaves([cited(disjunction)], "or")
        # Whether a used lemma applies is a side question. Whether a divisor is 0 is not.
        is_definition = context.is_definition(disjunction)
        products = FEW_PRODUCTS if is_definition else _PRODUCTS_FOR_A_PREMISE
        refuted: list[tuple[Fact, Proof | None]] = []
        one_is_open = False
        for alternative in alternatives:
            outer = context if is_definition else context.without_goals()
            case, proof = outer.branch(disjunction, alternative), None
            if one_is_open or alternative is not alternatives[-1]:
                proof = self._refute(case, (), products)
            if proof is None:
                if one_is_open:
                    return False
                one_is_open = True
            refuted.append((alternative, proof))
        context.narrow(disjunction, refuted)
        self.has_added = True
        return True
