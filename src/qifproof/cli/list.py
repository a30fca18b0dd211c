"""qifproof list"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from qifproof.cli._verifying import json_option, running_lemmas
from qifproof.errors import QifproofError
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import is_path, load, select

if TYPE_CHECKING:
    from qifproof.audit.passages import Passage
    from qifproof.lemmas.lemma import Claim

_JSON_VERSION = 1


@click.command("list")
@click.argument("terms", nargs=-1, metavar="[WORD or PATH]...")
@click.option("--source", metavar="TEXT", help='Only claims from this source, such as "Lemma 1".')
@json_option
@click.pass_context
def command(
    context: click.Context, terms: tuple[str, ...], source: str | None, as_json: bool
) -> None:
    """Find theorems by name, measure or source.

    Searches the bundled library, or the files and folders named, as the report's search does. A
    claim is found by its usual name, id, docstring, sources and sizes, and by the measures that it
    mentions. Case, accents and punctuation do not count, and the best matches come first. Nothing
    is verified. Exits with 1 if nothing is found.

    \b
    Examples:
      qifproof list "Pinsker's inequality"
      qifproof list mutual information convex
      qifproof list --source "Lemma 1"
      qifproof list my_lemma.py
    """
    from qifproof.audit.passages import Passage
    from qifproof.catalogue.search import Found, Index
    from qifproof.lemmas.lemma import Claim

    paths = [term for term in terms if is_path(term)]
    words = [term for term in terms if term not in paths]
    for word in words:
        if word.endswith((".py", "/")):
            raise QifproofError(f"{word}: no such file or folder")
    with running_lemmas():
        every = select(paths, slow=True)
        ledger = _ledger(every, paths) if words and source is None else []
    found, query = Found(list(every), {}), " ".join(words).strip()
    if query or source is not None:
        index = Index(every, ledger)
        found = index.find(query) if query else found
    claims = [each for each in found.subjects if isinstance(each, Claim)]
    if source is not None:
        claims = [claim for claim in claims if index.cites(claim, source)]
    passages = [each for each in found.subjects if isinstance(each, Passage)]
    for term, others in found.taken_for.items():
        click.echo(f"Nothing has “{term}”, so this is for “{'”, “'.join(others)}”.", err=True)
    if as_json:
        entries = {"claims": list(map(_entry, claims)), "passages": list(map(_row, passages))}
        click.echo(json.dumps({"version": _JSON_VERSION, **entries}, indent=2))
    elif claims or passages:
        # The others are named beside the claims that cite them.
        apart = (p for p in passages if not any(item in claims for _, item in p.cited))
        click.echo("\n".join([*map(_description, claims), *map(_passage, apart)]))
    else:
        click.echo("No claim matches; try fewer or shorter words.", err=True)
    context.exit(0 if claims or passages else 1)


def _ledger(claims: list[Claim], paths: list[str]) -> list[Passage]:
    from qifproof.audit.fixes import Fix
    from qifproof.audit.passages import passages
    from qifproof.lemmas.observation import Observation

    places = list(map(Path, paths)) or [LIBRARY]
    observations = {each: None for place in places for each in load(place, Observation)}
    fixes = {each: None for place in places for each in load(place, Fix)}
    return passages([*claims, *observations], list(fixes))


def _row(passage: Passage) -> dict[str, Any]:
    return {"work": passage.work.name, "passage": passage.label, "key": passage.key}


def _passage(passage: Passage) -> str:
    from qifproof.notation.headlines import title

    lines = [f"`{item.id}`: {title(item)}" for _, item in passage.cited]
    lines += [f"Change {fix.printed} to {fix.intended}." for fix in passage.fixes]
    heading = click.style(f"{passage.work.name}, {passage.label}", bold=True) + "  (a passage)"
    return "\n    ".join([heading, *dict.fromkeys(lines)])


def _entry(claim: Claim) -> dict[str, Any]:
    from qifproof.catalogue.names import usual_name

    return {
        "id": claim.id,
        "name": usual_name(claim),
        "doc": claim.doc,
        "other_parts": claim.other_parts,
        "sources": list(map(str, claim.sources)),
        "expected": claim.expect,
        "slow": claim.slow,
        "location": str(claim.location),
    }


def _description(claim: Claim) -> str:
    """Not a table, which would break long ids across lines."""
    from qifproof.catalogue.names import known_as
    from qifproof.notation.headlines import other_parts, paragraphs

    notes = [*known_as(claim)[:1], *{source.label: None for source in claim.sources}]
    notes += [f"expected to be {claim.expect}"] * (claim.expect != "proved") + ["slow"] * claim.slow
    heading = click.style(claim.id, bold=True) + (f"  ({', '.join(notes)})" if notes else "")
    return "\n    ".join([heading, *paragraphs(claim.doc)[:1], *other_parts(claim)])
