"""The sections of a statement's script, on the direct and the guided route."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument, is_general
from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import Statement
from qifproof.provers.smt.direct import Encoding, apply, implication
from qifproof.provers.smt.general_guide import GeneralGuide
from qifproof.provers.smt.guided import DEFINITIONS, LAWS, PINNED, Guide, replacements
from qifproof.provers.smt.instance_guide import InstanceGuide
from qifproof.provers.smt.queries import GUIDED, Query, Section, query
from qifproof.provers.smt.tasks import tasks

SIGN_LAWS = Section(
    None,
    "the laws hold for all reals",
    "(declare-const u Real)\n(declare-const v Real)",
    tuple(query([PINNED, f"(not ({name} u v))"]) for name in LAWS),
)


class Draft(NamedTuple):
    """The `lines` of a prelude, and the sections of the steps that have help, if any do.

    `failure` gives the conditions of a direct query, for any other step.
    """

    lines: Sequence[str]
    sections: Sequence[Section]
    failure: Callable[[int], list[str]]


def direct(statement: Statement, sizes: tuple[int, ...] = ()) -> Draft:
    encoding = Encoding(at_sizes(statement, sizes), {})
    return Draft(encoding.lines, (), encoding.failure)


def guided(
    statement: Statement, steps: Sequence[int], proofs: Any, sizes: tuple[int, ...] = ()
) -> Draft:
    """With a guide for each of these steps. The checker has accepted the `proofs`."""
    if sizes:
        return _guided_instance(statement, steps, proofs, sizes)
    if is_general(proofs):
        return _guided_generally(statement, steps, proofs)
    return _guided_at_a_fixed_size(statement, steps, proofs)


def _guided_at_a_fixed_size(statement: Statement, steps: Sequence[int], proofs: Any) -> Draft:
    argument = Argument(statement, proofs)
    replaced, asked = replacements(argument.translation), tasks(argument, len(statement.steps) - 1)
    encoding, sections = Encoding(argument.statement, replaced), []

    def failure(step: int) -> list[str]:
        return encoding.failure(asked[step].step, asked[step].given)

    if replaced:
        kept = [f"d{position}" for position in argument.translation.definitions]
        fails_one = f"(not {apply('and', [f'd{position}' for position in replaced])})"
        check = query([*kept, fails_one], linear=True)
        sections.append(Section(None, "each replaced atom meets its definition", "", (check,)))
    sections.append(SIGN_LAWS)
    for step in steps:
        guide = Guide(step, asked[step].proofs.values(), replaced)
        laws = [implication("step{}".format, *law) for law in asked[step].laws]
        queries = tuple(query(each, linear=True) for each in guide.queries(failure(step) + laws))
        sections.append(Section(step, GUIDED, "\n".join(guide.lines), queries))
    return Draft([*encoding.lines, *DEFINITIONS], sections, failure)


def _guided_instance(
    statement: Statement, steps: Sequence[int], proofs: Any, sizes: tuple[int, ...]
) -> Draft:
    argument, instance = Argument(statement, proofs), at_sizes(statement, sizes)
    encoding, guide = Encoding(instance, {}), InstanceGuide(argument, instance, sizes)
    asked, sections = tasks(argument, len(statement.steps) - 1), [SIGN_LAWS]
    for step in steps:
        queries = tuple(_pinned(guide.query(task)) for task in asked[step].one_by_one())
        sections.append(Section(step, GUIDED, "", queries))
    return Draft([*encoding.lines, *DEFINITIONS, *guide.lines], sections, encoding.failure)


def _guided_generally(statement: Statement, steps: Sequence[int], proofs: Any) -> Draft:
    encoding, guide = Encoding(statement, {}), GeneralGuide(statement, proofs)
    sections = [SIGN_LAWS]
    for step in steps:
        # An obligation that only repeats what is known rests on no general one.
        queries = tuple(map(_pinned, guide.queries(step))) or (query(encoding.failure(step)),)
        sections.append(Section(step, GUIDED, "", queries))
    return Draft([*encoding.lines, *DEFINITIONS, *guide.lines], sections, encoding.failure)


def _pinned(conditions: Sequence[str]) -> Query:
    return query([PINNED, *conditions], linear=True)
