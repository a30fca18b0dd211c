"""The route for a proof by citation: its own lemmas, and then the claim from all its lemmas.

An own lemma on real numbers is put as it is. One on named sizes is rechecked at one instance, and
one that rests on citations is taken apart like the claim. So a solver takes on trust only the
lemmas that the certificate cites by name, and the laws of functions.
"""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument, Carried, is_general, lemmas_cited
from qifproof.logic.statement import Statement
from qifproof.provers.smt.closed import ClosedQueries, is_linear, only_cites
from qifproof.provers.smt.direct import apply, undefinable_in
from qifproof.provers.smt.general_guide import DEFAULT_SIZE, at_instance, sizes_rechecked
from qifproof.provers.smt.guided import DEFINITIONS
from qifproof.provers.smt.queries import CITED, Query, Section, query
from qifproof.provers.smt.sections import SIGN_LAWS, direct, guided

# Each name that a script makes is a word and a number, and none of SMT-LIB's own is.
_NAME = re.compile(r"(?<!; )\b[a-z]+[0-9]")
_CLOSED = "closed"


class _Lemma(NamedTuple):
    """One of the certificate's own, which a solver gets at these `sizes` if it names any."""

    name: str
    statement: Statement
    proofs: Any
    sizes: Mapping[str, int]
    closed: ClosedQueries | None

    @property
    def can_go_unguided(self) -> bool:
        """Whether it is on a few numbers, and its proof needs no law that a solver lacks."""
        on_numbers = not any(parameter.shape for parameter in self.statement.parameters)
        needs_laws = _takes_laws(self.proofs) and undefinable_in(self.statement.nodes)
        return on_numbers and not (self.closed or needs_laws)


def cited_route(statement: Statement, proofs: Any, sizes: tuple[int, ...]) -> "CitedRoute | None":
    """None unless lemmas do all the work in these proofs. The `sizes` are the claim's instance."""
    if not only_cites(proofs):
        return None
    argument = Argument(statement, proofs)
    if (closed := _closed_queries(argument)) is None:
        return None
    return CitedRoute(argument, closed, proofs, _named(statement, proofs, sizes))


def _closed_queries(argument: Argument) -> ClosedQueries | None:
    proofs = [proof for _, _, proof in argument.obligations()]
    return ClosedQueries(argument, proofs) if all(map(is_linear, proofs)) else None


def _named(statement: Statement, proofs: Any, sizes: tuple[int, ...]) -> dict[str, int]:
    if is_general(proofs):
        return sizes_rechecked(statement, proofs)
    return dict(zip(statement.sizes, sizes, strict=True))


class CitedRoute:
    """A solver may get any of its sections alone, so what they share is in its `prelude`."""

    def __init__(
        self, argument: Argument, closed: ClosedQueries, proofs: Any, sizes: Mapping[str, int]
    ) -> None:
        self._argument, self._closed, self._proofs, self._sizes = argument, closed, proofs, sizes
        self._lemmas: dict[str, _Lemma] = {}  # by digest
        self._add_lemmas(argument.carried)
        self._section_of = cache(self._write_section)
        self.prelude = [*DEFINITIONS, *(_renamed(_CLOSED, line) for line in closed.lines)]

    def _add_lemmas(self, carried: Sequence[Carried]) -> None:
        """Each comes after those that it cites."""
        for statement, proofs, cited_by_name, _ in carried:
            if cited_by_name is not None or statement.digest in self._lemmas:
                continue
            closed = None
            if isinstance(proofs, dict) and (proofs.get("theorems") or is_general(proofs)):
                argument = Argument(statement, proofs)
                self._add_lemmas(argument.carried)
                closed = _closed_queries(argument) if only_cites(proofs) else None
            instance = tuple(self._sizes.get(name, DEFAULT_SIZE) for name in statement.sizes)
            sizes = {} if closed else _named(statement, proofs, instance)
            name = f"lemma{len(self._lemmas) + 1}"
            # One that it cites may say just the same, and then that one is enough.
            self._lemmas.setdefault(
                statement.digest, _Lemma(name, statement, proofs, sizes, closed)
            )

    def sections(self, routes: Mapping[int, str], last: int) -> Iterator[Section]:
        """For these steps of the claim, whose conclusion is step `last`."""
        with_guides = set(routes.values()) != {CITED}
        has_a_guide = {
            digest: not lemma.closed and (with_guides or not lemma.can_go_unguided)
            for digest, lemma in self._lemmas.items()
        }
        if any(has_a_guide.values()):
            yield SIGN_LAWS
        yield from itertools.starmap(self._section_of, has_a_guide.items())
        # Added steps and hints go before the claim's own step, so that is the last with its origin.
        own = {min(origin, last): place for place, origin in enumerate(self._argument.origins)}
        about = "the premises of the citations, and any hints, on closed measures"
        if self._argument.sizes:
            own, about = {}, "the general statement, on closed measures"
        failures = self._closed.failures
        others = [failure for place, failure in failures.items() if place not in own.values()]
        yield _within(_CLOSED, Section(None, about, "", _any_of(others)))
        for step, route in routes.items():
            failure = [failures[own[step]]] if own else []
            yield _within(_CLOSED, Section(step, route, "", _any_of(failure)))

    def _write_section(self, digest: str, with_a_guide: bool) -> Section:
        name, statement, proofs, sizes, closed = self._lemmas[digest]
        steps, unknowns = statement.obligations, undefinable_in(statement.nodes)
        if closed:
            lines, queries = closed.lines, _any_of(list(closed.failures.values()))
            about, unknowns = "from the lemmas that it cites, on closed measures", ""
        elif with_a_guide:
            instance = tuple(sizes[size] for size in statement.sizes)
            draft = guided(statement, steps, proofs, instance)
            parts = [section for section in draft.sections if section != SIGN_LAWS]
            lines = [line for line in draft.lines if line not in DEFINITIONS]
            lines += (part.definitions for part in parts if part.definitions)
            queries = tuple(each for part in parts for each in part.queries)
            about = f"{at_instance(sizes)} only, guided" if sizes else "on reals, guided"
        else:
            draft = direct(statement)
            lines, queries = list(draft.lines), tuple(query(draft.failure(s)) for s in steps)
            about = "on reals, direct"
        tentative = not (closed or with_a_guide)
        section = Section(None, f"{name}, {about}", "\n".join(lines), queries, unknowns, tentative)
        return _within(name, section)

    def checked(self, route: str) -> list[str]:
        """In words, what a solver has checked once it has closed this route."""
        argument, lemmas = self._argument, list(self._lemmas.values())
        goal = "a general statement" if argument.sizes else "the claim"
        extent = ", for every size" if argument.stated.sizes else ""
        parts = [f"{goal} from its lemmas, on closed measures{extent}"]
        if likewise := [lemma for lemma in lemmas if lemma.closed]:
            parts.append(f"{_counted(likewise)} likewise")
        if on_reals := [lemma for lemma in lemmas if not (lemma.closed or lemma.sizes)]:
            unguided = sum(lemma.can_go_unguided for lemma in on_reals) if route == CITED else 0
            parts.append(f"{_counted(on_reals)} on reals, {unguided} with no guide")
        if at_one_size := [lemma for lemma in lemmas if lemma.sizes]:
            sizes = {name: n for lemma in at_one_size for name, n in lemma.sizes.items()}
            parts.append(f"{_counted(at_one_size)} {at_instance(sizes)} only")
        return parts

    @cached_property
    def trusted(self) -> list[str]:
        """In words, what it has not checked."""
        parts = list(dict.fromkeys(name for name, _, _ in lemmas_cited(self._proofs)))
        if any(step.kind == "use" for step in self._argument.stated.steps):
            parts.append("the lemmas that the claim uses")
        of_lemmas = (lemma.proofs for lemma in self._lemmas.values())
        if any(map(_takes_laws, [self._proofs, *of_lemmas])):
            parts.append("the laws of functions")
        if self._argument.sizes:
            parts.append("that the general statement implies the claim")
        return parts


def _takes_laws(proofs: Any) -> bool:
    """Whether they put in a law of a function, Gibbs's inequality or an enclosure."""
    if not isinstance(proofs, dict):
        return False
    of_functions = (
        "gibbs" in law or "enclosure" in law or isinstance(law.get("cite"), str)
        for law in proofs.get("laws", [])
    )
    return any(of_functions) or _takes_laws(proofs["proofs"])


def _any_of(failures: Sequence[str]) -> tuple[Query, ...]:
    """One query for them all, since each is far quicker to answer than to start."""
    return (Query(apply("or", failures), linear=True),) if failures else ()


def _within(scope: str, section: Section) -> Section:
    queries = tuple(Query(_renamed(scope, text), linear) for text, linear in section.queries)
    return section._replace(definitions=_renamed(scope, section.definitions), queries=queries)


def _renamed(scope: str, text: str) -> str:
    """With the scope before each name, so that several statements can share a script."""
    return _NAME.sub(rf"{scope}.\g<0>", text)


def _counted(lemmas: Sequence[_Lemma]) -> str:
    return f"{len(lemmas)} own {'lemma' if len(lemmas) == 1 else 'lemmas'}"
