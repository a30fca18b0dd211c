"""`calc`: a chain of comparisons, as a paper writes one. Each link is a step of its own."""

import ast
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.operations import Condition, Exact, exact, require, spare
from qifproof.logic.recording import Recording, active_recording, record
from qifproof.logic.runs import Location, authors_frame, caller, misuse
from qifproof.logic.syntax import running
from qifproof.logic.terms import Term, as_formula, as_term


class _Relation(NamedTuple):
    """`direction` is 1 if the terms rise along it, −1 if they fall, and 0 for equality."""

    compare: Callable[[Any, Any], Any]
    direction: int
    is_strict: bool = False


_RELATIONS = {
    "<=": _Relation(operator.le, 1),
    "<": _Relation(operator.lt, 1, is_strict=True),
    "==": _Relation(operator.eq, 0),
    ">=": _Relation(operator.ge, -1),
    ">": _Relation(operator.gt, -1, is_strict=True),
}
_RELATIONS |= {"≤": _RELATIONS["<="], "=": _RELATIONS["=="], "≥": _RELATIONS[">="]}

_FORM = 'terms and relations alternate, as in calc(a, "<=", b, "==", c)'
_MISPLACED = (
    "calc() claims each of its links outright, so it cannot be assumed, negated, or put in "
    "implies, iff, any_of, for_some or where. For a plain condition, write "
    "all_of(a <= b, b <= c); for a chain under a hypothesis, assume() that first"
)
_BESIDE_A_REFUTED_CLAIM = (
    'a false link here would pass for the counterexample that expect="refuted" asks for, even if '
    "the conclusion is true; return the chain if it is the claim, or else move it to by="
)
# Where one of these is claimed, so is each condition in it.
_CONJUNCTIVE = ("and", "for_all", "named", "let")


def calc(*chain: Exact) -> Condition:
    """Require each link of a chain such as `calc(a, "<=", b, "==", c)`, and give `a <= c`.

    The relations are <=, <, ==, >= and >, or ≤, = and ≥. All inequalities point the same way.
    """
    terms, relations = _read(chain)
    log = active_recording()
    if log and not _holds_of_constants(terms, relations):
        # Python then settles no comparison, not even one between two constants.
        terms = list(map(as_term, terms))
    places = _places_of_links(len(relations)) if log else []
    for number, relation in enumerate(relations, 1):
        holds = relation.compare(terms[number - 1], terms[number])
        description = f"link {number} of the chain holds"
        if not log:
            require(holds, description)
        elif holds is not True:
            record("require", as_formula(holds), description)
            log.entries[-1] = replace(log.entries[-1], location=places[number - 1], link=number)
    strongest = max(relations, key=lambda relation: (relation.is_strict, abs(relation.direction)))
    ends: Condition = strongest.compare(terms[0], terms[-1])
    if log and not isinstance(ends, bool):
        spare(ends)  # The links imply it, so nothing is lost if the author drops it.
        log.chains.append((ends, caller()))
    return ends


def _read(chain: Sequence[Any]) -> tuple[list[Any], list[_Relation]]:
    """The terms, and the relations between them."""
    terms, relations = [], []
    for place, part in enumerate(chain):
        is_relation = isinstance(part, str) and part in _RELATIONS
        if place % 2 == 0 and is_relation:
            raise _error(f'lacks a term before the "{part}" that is argument {place + 1}')
        if place % 2 == 0:
            terms.append(exact(part))
        elif is_relation:
            relations.append(_RELATIONS[part])
        elif isinstance(part, str):
            raise misuse(f"calc() has no relation {part!r}; write <=, <, ==, >= or >")
        else:
            raise _error(f"lacks a relation before argument {place + 1}")
    if not relations:
        raise _error("needs at least two terms")
    if len(terms) == len(relations):
        raise _error(f'lacks a term after its last "{chain[-1]}"')
    _check_direction(relations)
    return terms, relations


def _holds_of_constants(terms: Sequence[Any], relations: Sequence[_Relation]) -> bool:
    if any(isinstance(term, Term) for term in terms):
        return False
    links = zip(relations, pairwise(terms), strict=True)
    return all(relation.compare(*sides) for relation, sides in links)


def _error(fault: str) -> QifproofError:
    return misuse(f"calc() {fault}; {_FORM}")


def _check_direction(relations: Sequence[_Relation]) -> None:
    directions = [relation.direction for relation in relations]
    if 1 in directions and -1 in directions:
        first, second = sorted((directions.index(1) + 1, directions.index(-1) + 1))
        raise misuse(
            f"links {first} and {second} of calc() point in opposite directions, so the chain "
            "says nothing about its ends; turn one round, or write two chains"
        )


def _places_of_links(count: int) -> list[Location]:
    """The line of each right-hand side. Where the source does not show them, that of the call."""
    here, frame = caller(), authors_frame()
    call = running(ast.Call, frame) if frame else None
    written = call.args if call else []
    if len(written) != 2 * count + 1 or any(isinstance(part, ast.Starred) for part in written):
        return [here] * count
    return [Location(here.file, side.lineno) for side in written[2::2]]


def misplaced_chains(log: Recording) -> list[tuple[Location, str]]:
    """Misuses: chains that read as if their links were assumed, or claimed only in some case."""
    if not log.chains:
        return []
    inner: set[Expression] = set()
    for root in _not_claimed_outright(log):
        inner.update(parts_first(root, skip=inner))
    return [(location, _MISPLACED) for ends, location in log.chains if ends in inner]


def chains_beside(conclusion: Condition, log: Recording) -> list[tuple[Location, str]]:
    """Misuses in a lemma that is expected to be refuted: chains that are only steps on the way."""
    if conclusion is True or not log.chains:  # Beside `return True`, the chains are the claim.
        return []
    stated = set(map(id, parts_first(conclusion))) if isinstance(conclusion, Expression) else ()
    return [(at, _BESIDE_A_REFUTED_CLAIM) for ends, at in log.chains if id(ends) not in stated]


def _not_claimed_outright(log: Recording) -> Iterator[Expression]:
    """The hypotheses, the arguments of `use`, and what lies below the conjuncts of other steps."""
    claimed: list[Expression] = []
    for entry in (*log.entries, *log.hints):
        yield from (argument.term for argument in entry.arguments)
        if entry.condition is not None and entry.kind == "assume":
            yield entry.condition
        elif entry.condition is not None:
            claimed.append(entry.condition)

    def conjuncts(condition: Expression) -> Sequence[Expression]:
        return condition.args if condition.op in _CONJUNCTIVE else ()

    for condition in claimed:
        for part in parts_first(condition, conjuncts):
            if part.op not in _CONJUNCTIVE:
                yield from part.args
