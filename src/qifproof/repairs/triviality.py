"""Repairs that would make a claim true by leaving it nothing to say."""

from collections.abc import Iterator

from qifproof.lemmas.tracing import LemmaError, trace
from qifproof.logic.expressions import Expression, Formula, replaced
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.statement import HYPOTHESES, Statement
from qifproof.provers.sampling.points import conjuncts as demanded
from qifproof.repairs.inquiry import Inquiry
from qifproof.verification.mutation.changes import conjuncts
from qifproof.verification.mutation.drafts import Draft


def is_trivial(inquiry: Inquiry, draft: Draft) -> bool:
    return restates(draft) or _empties_a_premise(inquiry, draft)


def restates(draft: Draft) -> bool:
    """Whether the conclusion only compares a term with itself, or what is assumed about it.

    A domain counts only if the draft narrows one: the end of a range can be the sharp bound.
    """
    try:
        traced = trace(draft.claim("repaired"))
        statement = traced.statement
        if not traced.is_quantified:
            statement = at_sizes(statement, (2,) * len(statement.sizes))
    except (LemmaError, PastLimit):
        return False
    kinds = HYPOTHESES if draft.domains != draft.traced.claim.domains else ("assume",)
    supposed = [step.condition for step in statement.steps if step.kind in kinds]
    known = {sides for node in demanded(statement, supposed) for sides in _sides(statement, node)}
    claimed = demanded(statement, [statement.steps[-1].condition])
    return bool(claimed) and all(
        len(sides) == 1 or sides in known for node in claimed for sides in _sides(statement, node)
    )


def _sides(statement: Statement, node: int) -> Iterator[frozenset[int]]:
    """What a condition compares. That each entry is positive is the same as that the least is."""
    op, args, _ = (nodes := statement.nodes)[node]
    if op == "not":
        yield from _sides(statement, args[0])
    elif op in COMPARISONS:
        left, right = (
            nodes[side].args if nodes[side].op in ("max", "min") else [side] for side in args
        )
        yield from (frozenset([one, other]) for one in left for other in right)
    else:
        yield frozenset([node, -1])


def _empties_a_premise(inquiry: Inquiry, draft: Draft) -> bool:
    """Whether an implication of the conclusion would apply to no input any more."""
    for never in _denials(draft.conclusion):
        if not any(o.answers == [False] for o in inquiry.outcomes(draft, never)):
            asked = [draft.concluding(never), inquiry.draft.concluding(never)]
            after, before = inquiry.verify(asked, share=1 / 4)
            if after.verdict != "refuted" and not before:
                return True
    return False


def _denials(conclusion: Formula) -> Iterator[Expression]:
    """For each conjunct that has a premise, that the premise is never met."""
    for whole in conjuncts(conclusion):
        for part in conjuncts(whole, through="for_all"):
            if part.op in ("implies", "iff") and part.args[0].degree:
                yield replaced(whole, part, Formula("not", part.args[0]))
