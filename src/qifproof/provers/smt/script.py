"""A claim's stand-alone SMT-LIB script: a section of queries for each obligation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument, has_laws, is_general
from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import Statement
from qifproof.provers.smt.direct import (
    Encoding,
    apply,
    comment,
    implication,
    number,
    undefinable_in,
    unknown,
)
from qifproof.provers.smt.general_guide import GeneralGuide, rechecked
from qifproof.provers.smt.guided import DEFINITIONS, LAWS, PINNED, Guide, replacements
from qifproof.provers.smt.instance_guide import InstanceGuide
from qifproof.provers.smt.tasks import tasks

# The direct route owes nothing to the certificate; the guided one has its cases and products.
ROUTES = DIRECT, GUIDED = ("direct", "guided")
# Raise this in any release that changes a script's text. Only scripts of this version are compared.
VERSION = 3
HEADER = f"; qifproof-script version {VERSION}"
_ANY_HEADER = r"\A; qifproof-script version ([1-9][0-9]{0,8})\n"
_OUTCOMES = ("every answer is unsat", "the last answer is sat")
# A script is known by its start, so the title must end there.
_MAX_TITLE = 300
_UNGUIDED = "; closed directly by: "
_Z3_HINTS = (
    '; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.',
    "(set-option :rewriter.som true)",
    "(set-option :rewriter.som_blowup 1000000)",
    "(set-option :rewriter.arith_lhs true)",
)


class Query(NamedTuple):
    """One condition. It is `linear` if no law of multiplication is needed, once it is expanded."""

    condition: str
    linear: bool = False


class Section(NamedTuple):
    """If every query is unsatisfiable, the step holds. Preliminaries have no step."""

    step: int | None
    route: str
    definitions: str
    queries: tuple[Query, ...]


@dataclass(frozen=True)
class Script:
    prelude: str
    sections: tuple[Section, ...]


def script_text(
    title: str,
    statement: Statement,
    routes: Mapping[int, str],
    proofs: Any = None,
    *,
    sizes: tuple[int, ...] = (),
    fails: bool = False,
    taken: Mapping[str, Mapping[int, str]] | None = None,
) -> str:
    """The file. A worker reads the same prelude, definitions and queries, for its own routes.

    `taken` has each solver's routes, so that a guided step can say who needed no guide.
    """
    script = build_script(statement, routes, proofs, sizes=sizes)
    lines = [HEADER, comment(f"{title[:_MAX_TITLE]}: {_OUTCOMES[fails]}")]
    lines += [comment(f"The claim is about every size. This is it {at(statement, sizes)}.")] * bool(
        sizes
    )
    if GUIDED in routes.values() and (instead := rechecked(statement, proofs)):
        lines.append(comment(f"Each guided step rechecks {instead}."))
        lines.append(comment("That this statement implies the claim is left to the checker."))
    lines += map(comment, _left_unchecked(statement, routes, proofs))
    lines += _Z3_HINTS if GUIDED in routes.values() else []
    lines += ["(set-option :global-declarations true)", "(set-logic QF_NRA)", script.prelude]
    for step, route, definitions, queries in script.sections:
        lines += ["", f"; {route}" if step is None else f"; step {step}, route {route}"]
        if taken and step is not None and route == GUIDED:
            unguided = [name for name in taken if taken[name].get(step) == DIRECT]
            lines.append(_UNGUIDED + (" ".join(unguided) or "none"))
        lines += definitions.splitlines()
        for query in queries:
            # Inside a scope, z3 reasons linearly first. Outside one, it decomposes the space.
            ask = f"(assert {query.condition}) (check-sat)"
            lines.append(f"{f'(push 1) {ask} (pop 1)' if query.linear else ask} (reset-assertions)")
    return "\n".join(lines) + "\n"


def _left_unchecked(statement: Statement, routes: Mapping[int, str], proofs: Any) -> Iterator[str]:
    if undefinable := undefinable_in(statement.argued.nodes):
        yield f"Each {undefinable} is an unknown here, so sat alone shows nothing."
    if GUIDED in routes.values() and has_laws(proofs):
        yield "A guided step takes the laws and theorems that the certificate cites on trust."


def is_script(text: str) -> bool:
    """Whether the text starts as one does."""
    return bool(re.match(rf"{_ANY_HEADER}; .*: (?:{'|'.join(_OUTCOMES)})\n", text))


def version_of(text: str) -> int | None:
    header = re.match(_ANY_HEADER, text)
    return int(header[1]) if header else None


def outline(text: str) -> tuple[list[str], list[int]]:
    """What every version writes alike: the line with the title and the outcome, and the steps."""
    return text.split("\n")[1:2], list(routes_in(text))


def has_title(text: str, title: str) -> bool:
    return is_script(text) and text.split("\n")[1].rpartition(": ")[0] == comment(title)


def expected_answers(text: str) -> list[str | None]:
    """What its title says that a solver prints for each query, or None where it does not say."""
    count = sum(line.count("(check-sat)") for line in text.splitlines() if not line.startswith(";"))
    fails = any(line.endswith(_OUTCOMES[1]) for line in text.splitlines()[:2])
    return [*[None] * (count - 1), "sat"] if fails else ["unsat"] * count


def essence(text: str) -> str:
    """The script without its version, and without the names of the solvers that took no guide."""
    return re.sub(rf"{_ANY_HEADER}|^{_UNGUIDED}.*\n", "", text, flags=re.MULTILINE)


def routes_in(text: str, solver: str | None = None) -> dict[int, str]:
    """The route of each step in a stored script, or those that this solver is known to have taken.

    Version 1 does not say which solver needed the guide.
    """
    pattern = rf"^; step ([0-9]{{1,9}}), route ({'|'.join(ROUTES)})$(?:\n{_UNGUIDED}(.+))?"
    return {
        int(step): DIRECT if solver in unguided.split() else route
        for step, route, unguided in re.findall(pattern, text, re.MULTILINE)
        if solver is None or route == DIRECT or unguided
    }


def _query(conditions: Sequence[str], *, linear: bool = False) -> Query:
    return Query(apply("and", conditions), linear)


def at(statement: Statement, sizes: Sequence[int]) -> str:
    return "at " + ", ".join(
        f"{name} = {n}" for name, n in zip(statement.sizes, sizes, strict=True)
    )


def build_script(
    statement: Statement,
    routes: Mapping[int, str],
    proofs: Any = None,
    *,
    sizes: tuple[int, ...] = (),
) -> Script:
    """Sections for the steps in `routes`. The guided route needs accepted `proofs`."""
    if sizes and GUIDED in routes.values():
        return _guided_instance(statement, routes, proofs, sizes)
    if is_general(proofs) and GUIDED in routes.values():
        return _guided_generally(statement, routes, proofs)
    statement = at_sizes(statement, sizes)
    if GUIDED in routes.values():
        return _guided(statement, routes, proofs)
    encoding = Encoding(statement, {})
    sections = (Section(s, DIRECT, "", (_query(encoding.failure(s)),)) for s in sorted(routes))
    return Script("\n".join(encoding.lines), tuple(sections))


def _guided(statement: Statement, routes: Mapping[int, str], proofs: Any) -> Script:
    argument = Argument(statement, proofs)
    replaced, asked = replacements(argument.translation), tasks(argument, len(statement.steps) - 1)
    encoding, sections = Encoding(argument.statement, replaced), []
    if replaced:
        kept = [f"d{position}" for position in argument.translation.definitions]
        fails_one = f"(not {apply('and', [f'd{position}' for position in replaced])})"
        query = _query([*kept, fails_one], linear=True)
        sections.append(Section(None, "each replaced atom meets its definition", "", (query,)))
    sections.append(_laws_section())
    for step, route in sorted(routes.items()):
        own, given, laws, its_proofs = asked[step]
        failure = encoding.failure(own, given)
        if route == GUIDED:
            guide = Guide(step, its_proofs.values(), replaced)
            failure += (implication("step{}".format, *law) for law in laws)
            queries = tuple(_query(each, linear=True) for each in guide.queries(failure))
            sections.append(Section(step, route, "\n".join(guide.lines), queries))
        else:
            sections.append(Section(step, route, "", (_query(failure),)))
    return Script("\n".join([*encoding.lines, *DEFINITIONS]), tuple(sections))


def _laws_section() -> Section:
    laws = tuple(_query([PINNED, f"(not ({name} u v))"]) for name in LAWS)
    reals = "(declare-const u Real)\n(declare-const v Real)"
    return Section(None, "the laws hold for all reals", reals, laws)


def _guided_instance(
    statement: Statement, routes: Mapping[int, str], proofs: Any, sizes: tuple[int, ...]
) -> Script:
    argument, instance = Argument(statement, proofs), at_sizes(statement, sizes)
    encoding, guide = Encoding(instance, {}), InstanceGuide(argument, instance, sizes)
    asked, sections = tasks(argument, len(statement.steps) - 1), [_laws_section()]
    for step, route in sorted(routes.items()):
        if route == GUIDED:
            each = asked[step].one_by_one()
            queries = [_query([PINNED, *guide.query(task)], linear=True) for task in each]
        else:
            queries = [_query(encoding.failure(step))]
        sections.append(Section(step, route, "", tuple(queries)))
    return Script("\n".join([*encoding.lines, *DEFINITIONS, *guide.lines]), tuple(sections))


def _guided_generally(statement: Statement, routes: Mapping[int, str], proofs: Any) -> Script:
    encoding, guide = Encoding(statement, {}), GeneralGuide(statement, proofs)
    sections = [_laws_section()]
    for step, route in sorted(routes.items()):
        guided = guide.queries(step) if route == GUIDED else ()
        queries = tuple(_query([PINNED, *conditions], linear=True) for conditions in guided)
        # An obligation that only repeats what is known rests on no general one.
        sections.append(Section(step, route, "", queries or (_query(encoding.failure(step)),)))
    return Script("\n".join([*encoding.lines, *DEFINITIONS, *guide.lines]), tuple(sections))


def hypotheses_script(statement: Statement, other_than: Sequence[Sequence[Fraction]]) -> Script:
    """Asks for one more point that meets the hypotheses."""
    encoding = Encoding(statement, {})
    known = [
        apply("and", [f"(= {unknown(index)} {number(value)})" for index, value in enumerate(point)])
        for point in other_than
    ]
    query = _query([*encoding.hypotheses(), f"(not {apply('or', known)})"])
    return Script("\n".join(encoding.lines), (Section(None, "hypotheses", "", (query,)),))
