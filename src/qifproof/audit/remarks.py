"""What a reader should know of a passage besides its status: how we read it, and at which sizes."""

from collections.abc import Iterable, Iterator

from qifproof.audit.ledger import FAILS, Row
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.sources import Role
from qifproof.notation.headlines import title, titles
from qifproof.verification.results import Result


def titles_of(results: Iterable[Result]) -> list[str]:
    return titles([result.claim for result in results])


def headline(row: Row) -> str:
    """What the row is about: a whole region only if all its parts fare alike in it."""
    telling = row.telling
    if not (isinstance(telling, Claim) and telling in row.results):
        return title(telling)
    verdict = row.results[telling].verdict
    alike = [claim for claim, result in row.results.items() if result.verdict == verdict]
    return titles([telling, *alike])[0]


def remarks(row: Row) -> list[str]:
    notes = [source.note for source, _ in row.cited if source.note]
    return list(dict.fromkeys([*_readings(row), *_measured_readings(row), *notes, *_limits(row)]))


def _readings(row: Row) -> Iterator[str]:
    true = titles_of(row.having("reading", "proved"))
    false = titles_of(row.having("reading", *FAILS))
    if true and not false and len(true) > 1:
        yield "True under our reading of it, which the text does not force."
    else:
        yield from (f"True under this reading: {each}" for each in true)
    for each in false:
        yield f"Not under that one: {each}" if true else f"Not true under this reading: {each}"
    if false and not true:
        yield from (f"What holds: {t}" for t in titles_of(row.having("correction", "proved")))


def _measured_readings(row: Row) -> Iterator[str]:
    read = [item for source, item in row.cited if source.role == "reading"]
    for each in (each for each in row.observed if each.observation in read):
        outcome = "Not reproduced" if each.differences else "Reproduced"
        yield f"{outcome} under this reading: {title(each.observation)}"


def sizes(row: Row) -> list[str]:
    """Those at which our statements of the passage, or their corrections, are proved."""
    roles: tuple[Role, ...] = "printed", "reading", "correction"
    proved = (result.claim for role in roles for result in row.having(role, "proved"))
    largest = (max((d.sizes for d in c.domains.values()), key=len, default=()) for c in proved)
    return list({"×".join(map(str, shape)): None for shape in largest if shape})


def _limits(row: Row) -> Iterator[str]:
    """A lemma with `sizes=` is about a general passage, unless another covers every size."""
    for subject, roles in ("it", ("printed", "reading")), ("its correction", ("correction",)):
        proved = [
            (source, claim)
            for source, claim in row.cited
            if isinstance(claim, Claim) and source.role in roles and row.results[claim]
        ]
        covered = any(claim.sizes for _, claim in proved)
        limited = [
            _shapes(claim)
            for source, claim in proved
            if (_is_fixed(claim) and source.general) or (_is_sampled(claim) and not covered)
        ]
        if listed := "; ".join(dict.fromkeys(filter(None, limited))):
            yield f"The passage is general, but {subject} is proved only at these sizes: {listed}."
        elif limited:
            yield f"The passage is general, but {subject} is proved only at a fixed size."


def _is_fixed(claim: Claim) -> bool:
    fixed = (isinstance(size, int) for domain in claim.domains.values() for size in domain.sizes)
    return not claim.sizes or any(fixed)


def _is_sampled(claim: Claim) -> bool:
    named = (isinstance(size, str) for shape in claim.declared_shapes for size in shape)
    return not claim.sizes and any(named)


def _shapes(claim: Claim) -> str:
    declared = as_declared(claim.domains)
    tables = {name: domain.sizes for name, domain in declared.items() if domain.sizes}
    return ", ".join(f"{name} {'×'.join(map(str, shape))}" for name, shape in tables.items())
