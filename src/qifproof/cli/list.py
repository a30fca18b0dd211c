"""qifproof list"""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Any

import click

from qifproof.cli._verifying import json_option, running_lemmas
from qifproof.errors import QifproofError
from qifproof.lemmas.loading import is_path, select

if TYPE_CHECKING:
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
    """Find claims by word or source.

    Lists the claims of the bundled library, or of the files and folders named, that have every
    WORD in their id, docstring or source. Nothing is verified. Exits with 1 if none is found.

    \b
    Examples:
      qifproof list capacity additive
      qifproof list --source "Lemma 1"
      qifproof list my_lemma.py
    """
    paths = [term for term in terms if is_path(term)]
    words = [term for term in terms if term not in paths]
    for word in words:
        if word.endswith((".py", "/")):
            raise QifproofError(f"{word}: no such file or folder")
    with running_lemmas():
        claims = [claim for claim in select(paths, slow=True) if _matches(claim, words, source)]
    if as_json:
        entries = list(map(_entry, claims))
        click.echo(json.dumps({"version": _JSON_VERSION, "claims": entries}, indent=2))
    elif claims:
        click.echo("\n".join(map(_description, claims)))
    else:
        click.echo("No claim matches; try fewer or shorter words.", err=True)
    context.exit(0 if claims else 1)


def _normal(text: str) -> str:
    return re.sub(r"[\s_,-]+", " ", text.casefold()).strip()


def _contains(text: str, phrase: str) -> bool:
    """A number matches only whole, so that "Lemma 1" does not find Lemma 11."""
    wanted = _normal(phrase)
    before = r"(?<!\d)" if wanted[:1].isdigit() else ""
    after = r"(?!\d)" if wanted[-1:].isdigit() else ""
    return re.search(before + re.escape(wanted) + after, _normal(text)) is not None


def _matches(claim: Claim, words: list[str], source: str | None) -> bool:
    sources = [text for cited in claim.sources for text in (str(cited), cited.key or "")]
    if source is not None and not any(_contains(text, source) for text in sources):
        return False
    texts = [claim.id, claim.doc, *sources]
    return all(any(_contains(text, word) for text in texts) for word in words)


def _entry(claim: Claim) -> dict[str, Any]:
    return {
        "id": claim.id,
        "doc": claim.doc,
        "other_parts": claim.other_parts,
        "sources": list(map(str, claim.sources)),
        "expected": claim.expect,
        "slow": claim.slow,
        "location": str(claim.location),
    }


def _description(claim: Claim) -> str:
    """Not a table, which would break long ids across lines."""
    from qifproof.notation.headlines import other_parts, paragraphs

    notes = [*{source.label: None for source in claim.sources}]
    notes += [f"expected to be {claim.expect}"] * (claim.expect != "proved") + ["slow"] * claim.slow
    heading = click.style(claim.id, bold=True) + (f"  ({', '.join(notes)})" if notes else "")
    return "\n    ".join([heading, *paragraphs(claim.doc)[:1], *other_parts(claim)])
