"""The sentence that stands for a claim, and for claims that together make up an exact region."""

import inspect
from collections.abc import Collection, Iterator

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.observation import Observation


def paragraphs(doc: str) -> list[str]:
    return [" ".join(part.split()) for part in doc.split("\n\n") if part.strip()]


def title(stated: Claim | Observation) -> str:
    """The first paragraph of its docstring, or else its name."""
    return _first_paragraph(stated.doc, stated.name if isinstance(stated, Claim) else stated.id)


def whole_title(claim: Claim) -> str:
    """That of its lemma: for a part of a region, what all the parts state together."""
    return _first_paragraph(inspect.getdoc(claim.definition) or "", claim.name)


def _first_paragraph(doc: str, name: str) -> str:
    return next(iter(paragraphs(doc)), name.replace("_", " ").strip().capitalize() + ".")


def other_parts(claim: Claim) -> Iterator[str]:
    """For a part of a region, a sentence that names the rest."""
    names = [f"`{name}`" for name in claim.other_parts]
    if len(names) == 1:
        yield f"The other part is {names[0]}."
    elif names:
        yield f"The other parts are {', '.join(names[:-1])} and {names[-1]}."


def is_complete(claim: Claim, claims: Collection[Claim]) -> bool:
    """Whether the claims include all its other parts, if it has any."""
    return {each.id for each in claims}.issuperset(claim.other_parts)


def titles(claims: Collection[Claim]) -> list[str]:
    """Each once. A region has its own title only if all its parts are among the claims."""
    found = (
        whole_title(claim)
        if is_complete(claim, claims)
        else " ".join([title(claim), *other_parts(claim)])
        for claim in claims
    )
    return list(dict.fromkeys(found))
