"""A claim's stand-alone SMT-LIB script: a section of queries for each obligation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from qifproof.checker.arguments import has_laws, is_general
from qifproof.logic.statement import Statement
from qifproof.provers.smt.cited import CitedRoute, cited_route
from qifproof.provers.smt.direct import Encoding, apply, comment, number, undefinable_in, unknown
from qifproof.provers.smt.general_guide import at_instance, sizes_rechecked
from qifproof.provers.smt.queries import (
    BY_LEMMAS,
    DIRECT,
    GUIDED,
    ROUTES,
    Script,
    Section,
    query,
)
from qifproof.provers.smt.sections import Draft, direct, guided

# Raise this in any release that changes a script's text. Only scripts of this version are compared.
VERSION = 3
HEADER = f"; qifproof-script version {VERSION}"
_ANY_HEADER = r"\A; qifproof-script version ([1-9][0-9]{0,8})\n"
_OUTCOMES = ("every answer is unsat", "the last answer is sat")
# A script is known by its start, so the title must end there.
_MAX_TITLE = 300
_UNGUIDED, _TAKEN = "; closed directly by: ", "; routes taken: "
_Z3_HINTS = (
    '; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.',
    "(set-option :rewriter.som true)",
    "(set-option :rewriter.som_blowup 1000000)",
    "(set-option :rewriter.arith_lhs true)",
)


class Scripts:
    """Those of one claim, at these `sizes` if it names any. A part that two share is built once.

    Any route but the direct one needs `proofs` that the checker has accepted.
    """

    def __init__(
        self, statement: Statement, proofs: Any = None, sizes: tuple[int, ...] = ()
    ) -> None:
        self.statement, self.proofs, self.sizes = statement, proofs, sizes
        self._draft = cache(self._write_draft)

    @cached_property
    def cited(self) -> CitedRoute | None:
        """If the proofs rest on citations, this takes the place of the guided route."""
        return cited_route(self.statement, self.proofs, self.sizes)

    def offered(self, routes: Mapping[int, str]) -> dict[int, str]:
        """The routes, with the help that these proofs can give where any is asked for."""
        if set(routes.values()) <= {DIRECT}:
            return dict(routes)
        helps = BY_LEMMAS if self.cited else (GUIDED,)
        return {s: r if r in (DIRECT, *helps) else helps[0] for s, r in routes.items()}

    def _write_draft(self, steps: tuple[int, ...]) -> Draft:
        """With a guide for these steps."""
        if steps:
            return guided(self.statement, steps, self.proofs, self.sizes)
        return direct(self.statement, self.sizes)

    def on(self, routes: Mapping[int, str]) -> Script:
        """Sections for the steps in `routes`."""
        routes = self.offered(dict(sorted(routes.items())))
        helped = {step: route for step, route in routes.items() if route != DIRECT}
        lines, sections = list[str](), list[Section]()
        by_lemmas = self.cited if helped else None
        has_the_claim = not by_lemmas or helped != routes
        if has_the_claim:
            draft = self._draft(() if by_lemmas else tuple(helped))
            lines += draft.lines
            sections += draft.sections
            unhelped = (step for step in routes if step not in helped)
            sections += (Section(s, DIRECT, "", (query(draft.failure(s)),)) for s in unhelped)
        if by_lemmas:
            lines += by_lemmas.prelude
            sections += by_lemmas.sections(helped, len(self.statement.steps) - 1)
        sections.sort(key=lambda section: -1 if section.step is None else section.step)
        return Script("\n".join(lines), tuple(sections), has_the_claim)

    def text(
        self,
        title: str,
        routes: Mapping[int, str],
        *,
        fails: bool = False,
        taken: Mapping[str, Mapping[int, str]] | None = None,
    ) -> str:
        """The file. A worker reads the same prelude, definitions and queries, for its own routes.

        `taken` has each solver's routes, so that a step with help can say who needed less.
        """
        script, used = self.on(routes), set(self.offered(routes).values())
        lines = title_lines(title, fails=fails)
        lines += map(comment, self._remarks(used))
        lines += _Z3_HINTS if used - {DIRECT} else []
        lines += ["(set-option :global-declarations true)", "(set-logic QF_NRA)", script.prelude]
        for section in script.sections:
            lines += ["", *_heading(section, taken), *section.definitions.splitlines()]
            for condition, linear in section.queries:
                # Inside a scope, z3 reasons linearly first. Outside one, it decomposes the space.
                ask = f"(assert {condition}) (check-sat)"
                lines.append(f"{f'(push 1) {ask} (pop 1)' if linear else ask} (reset-assertions)")
        return "\n".join(lines) + "\n"

    def _remarks(self, used: set[str]) -> Iterator[str]:
        """What a script on these routes checks, and what it does not."""
        statement, proofs = self.statement, self.proofs
        if used.intersection(BY_LEMMAS) and self.cited:
            yield "The proof is by lemmas. This script checks:"
            yield from (f"- {part}" for part in self.cited.checked(max(used, key=ROUTES.index)))
            if self.sizes and DIRECT in used:
                yield f"- each direct step {at(statement, self.sizes)} only"
            if self.cited.trusted:
                yield f"It takes on trust: {', '.join(self.cited.trusted)}."
            yield "Its unknowns stand for whole terms, so sat is no counterexample to the claim."
            return
        if self.sizes:
            yield f"The claim is about every size. This is it {at(statement, self.sizes)}."
        if GUIDED in used and is_general(proofs):
            instance = at_instance(sizes_rechecked(statement, proofs))
            yield f"Each guided step rechecks the statement for every size, {instance}."
            yield "That this statement implies the claim is left to the checker."
        if undefinable := undefinable_in(statement.argued.nodes):
            yield f"Each {undefinable} is an unknown here, so sat alone shows nothing."
        if GUIDED in used and has_laws(proofs):
            yield "A guided step takes the laws and theorems that the certificate cites on trust."


def title_lines(title: str, *, fails: bool = False) -> list[str]:
    return [HEADER, comment(f"{title[:_MAX_TITLE]}: {_OUTCOMES[fails]}")]


def _heading(section: Section, taken: Mapping[str, Mapping[int, str]] | None) -> Iterator[str]:
    step, route = section.step, section.route
    if step is None:
        yield comment(route)
        return
    yield f"; step {step}, route {route}"
    if taken and route == GUIDED:
        unguided = [name for name in taken if taken[name].get(step) == DIRECT]
        yield _UNGUIDED + (" ".join(unguided) or "none")
    elif taken and route in BY_LEMMAS:
        yield _TAKEN + ", ".join(f"{name} {routes[step]}" for name, routes in taken.items())


def build_script(
    statement: Statement,
    routes: Mapping[int, str],
    proofs: Any = None,
    *,
    sizes: tuple[int, ...] = (),
) -> Script:
    return Scripts(statement, proofs, sizes).on(routes)


def script_text(
    title: str,
    statement: Statement,
    routes: Mapping[int, str],
    proofs: Any = None,
    *,
    sizes: tuple[int, ...] = (),
    fails: bool = False,
) -> str:
    return Scripts(statement, proofs, sizes).text(title, routes, fails=fails)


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
    """The script without its version, and without the lines that say who took which route."""
    return re.sub(rf"{_ANY_HEADER}|^(?:{_UNGUIDED}|{_TAKEN}).*\n", "", text, flags=re.MULTILINE)


def routes_in(text: str, solver: str | None = None) -> dict[int, str]:
    """The route of each step in a stored script, or those that this solver is known to have taken.

    Version 1 does not say which solver needed the guide.
    """
    heading = rf"^; step ([0-9]{{1,9}}), route ({'|'.join(ROUTES)})$"
    pattern = rf"{heading}(?:\n{_UNGUIDED}(.+)|\n{_TAKEN}(.+))?"
    routes: dict[int, str] = {}
    for step, route, unguided, taken in re.findall(pattern, text, re.MULTILINE):
        if solver is None or route == DIRECT:
            routes[int(step)] = route
        elif unguided:
            routes[int(step)] = DIRECT if solver in unguided.split() else route
        elif own := [each for each in ROUTES if f"{solver} {each}" in taken.split(", ")]:
            routes[int(step)] = own[0]
    return routes


def at(statement: Statement, sizes: Sequence[int]) -> str:
    return at_instance(dict(zip(statement.sizes, sizes, strict=True)))


def hypotheses_script(statement: Statement, other_than: Sequence[Sequence[Fraction]]) -> Script:
    """Asks for one more point that meets the hypotheses."""
    encoding = Encoding(statement, {})
    known = [
        apply("and", [f"(= {unknown(index)} {number(value)})" for index, value in enumerate(point)])
        for point in other_than
    ]
    another = query([*encoding.hypotheses(), f"(not {apply('or', known)})"])
    return Script("\n".join(encoding.lines), (Section(None, "hypotheses", "", (another,)),))
