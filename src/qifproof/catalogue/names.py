"""What a lemma is called, and the topic of its file. Both are read from docstrings.

A lemma's docstring may have the paragraphs "Known as: one name; another." and "What holds instead:
`other_lemma`." A file's docstring may have one such as "Topic: Divergences."
"""

import inspect
import re
from pathlib import Path

from qifproof.lemmas.lemma import Claim
from qifproof.notation.headlines import paragraphs

_KNOWN_AS, _INSTEAD, _TOPIC = "Known as: ", "What holds instead: ", "Topic: "
# An id is in lower case, and has no accents or hyphens.
_SPELLINGS = {
    "bayes": "Bayes",
    "blackwell": "Blackwell",
    "cauchy schwarz": "Cauchy–Schwarz",
    "chi squared": "χ²",
    "chouldechova": "Chouldechova",
    "dobrushin": "Dobrushin",
    "dp": "DP",
    "f divergence": "f-divergence",
    "g flow": "g-flow",
    "hellinger": "Hellinger",
    "holder": "Hölder",
    "jensen shannon": "Jensen–Shannon",
    "jensen": "Jensen",
    "kl": "KL",
    "kullback leibler": "Kullback–Leibler",
    "ldp": "LDP",
    "markov": "Markov",
    "max case": "max-case",
    "min entropy": "min-entropy",
    "pareto": "Pareto",
    "pinsker": "Pinsker",
    "renyi": "Rényi",
    "shannon": "Shannon",
    "sibson": "Sibson",
}
_SPELLED = re.compile(rf"\b(?:{'|'.join(_SPELLINGS)})\b")


def in_words(identifier: str) -> str:
    words = " ".join(identifier.replace("_", " ").split()) or identifier
    spelled = _SPELLED.sub(lambda match: _SPELLINGS[match[0]], words)
    # The first letter of "f-divergence" or "χ²" is a symbol.
    return re.sub(r"^[a-z](?!-)", lambda match: match[0].upper(), spelled)


def known_as(claim: Claim) -> list[str]:
    """The names that its docstring gives it."""
    said = _said(inspect.getdoc(claim.definition) or "", _KNOWN_AS)
    return [name.strip() for name in said.split(";") if name.strip()]


def usual_name(claim: Claim) -> str:
    """That of its lemma: the first that its docstring gives, or else its id in words."""
    return next(iter(known_as(claim)), in_words(claim.name))


def named_instead(claim: Claim) -> list[str]:
    """The ids or names of the lemmas that its docstring offers in its place."""
    return re.findall(r"`([^`]+)`", _said(claim.doc, _INSTEAD))


def declared_topic(claim: Claim) -> str:
    """That of its file, or nothing."""
    return _said(_file_doc(claim), _TOPIC)


def about_its_file(claim: Claim) -> list[str]:
    """The other paragraphs of its file's docstring, which often define its symbols."""
    return [each for each in paragraphs(_file_doc(claim)) if not each.startswith(_TOPIC)]


def prose_of(doc: str) -> list[str]:
    """The paragraphs of a lemma's docstring, but for those that are read here."""
    return [each for each in paragraphs(doc) if not each.startswith((_KNOWN_AS, _INSTEAD))]


def file_in_words(claim: Claim) -> str:
    return in_words(Path(claim.location.file).stem)


def _file_doc(claim: Claim) -> str:
    doc = inspect.unwrap(claim.definition).__globals__.get("__doc__")
    return inspect.cleandoc(doc) if isinstance(doc, str) else ""


def _said(doc: str, lead: str) -> str:
    found = (each.removeprefix(lead) for each in paragraphs(doc) if each.startswith(lead))
    return next(found, "").removesuffix(".")
