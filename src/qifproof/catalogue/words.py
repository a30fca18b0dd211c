"""Text as the words that a search compares. Case, accents and punctuation do not count.

The rules are data, which report/static/search.js applies in the same way. So each pattern means
the same in Python and in JavaScript, and no replacement refers to a group.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

Rewrite = tuple[str, str]

# It joins a kind of passage to its number: "lemma#2" is one word, and no other 2 matches it.
JOINT = "#"
SYMBOLS = {
    **{
        letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
        for letter in "αβγδεζηθικλμνξπρσςτυφχψω"
    },
    "×": "x",
    "§": "section",
}
# With the ways to abbreviate each.
_KINDS = {
    "appendix": "app",
    "chapter": "ch|chap",
    "conjecture": "conj",
    "corollary": "cor|corollaries",
    "definition": "def|defn",
    "equation": "eq|eqn",
    "example": "ex",
    "figure": "fig",
    "lemma": "lem",
    "proposition": "prop",
    "section": "sec|sect",
    "table": "tab",
    "theorem": "th|thm",
}
# They apply in turn to the words, which have one space on either side.
_SPELLINGS: list[Rewrite] = [
    ("(?<=[0-9]) (?:x|by) (?=[0-9])", "x"),
    (" chi ?(?:2|squared?|sq)(?= )", " chi squared"),
    (" post(?=process)", " post "),
    (" pre(?=process)", " pre "),
    (" non ?(?=neg)", " not "),
    (" sub (?=add|mult)", " sub"),
    (" semi(?=graph)", " semi "),
    (" min (?=entrop)", " min"),
    (" dpi(?= )", " data processing inequality"),
    ("(?<=[a-z]{4})is(?=(?:e|es|ed|ing|ation) )", "iz"),
    (" (?:exactly if|if and only if)(?= )", " iff"),
]
SKIPPED = ("a", "an", "and", "are", "for", "in", "is", "of", "on", "s", "the", "to")
# One author's theorem is another's inequality, so in a query each of these stands for them all.
SORTS = (
    *("bound", "bounds", "caps", "formula", "identity", "inequalities", "inequality", "lemma"),
    *("principle", "property", "rule", "rules", "theorem", "theorems"),
)
# The first that leaves a stem is cut off, so that "convexity" finds "convex".
ENDINGS = (
    *("icity", "ities", "ition", "ence", "ies", "ing", "ity", "ent", "ed", "es", "ic", "ly"),
    *("e", "s", "y"),
)
SHORTEST_STEM, SHORTEST_PREFIX, SHORTEST_MISTYPED = 5, 3, 5


def rewrites(labels: Iterable[str]) -> list[Rewrite]:
    """The rules for a search among passages with these labels, which may be of further kinds."""
    found = list(_SPELLINGS)
    for kind, short in _KINDS.items():
        found.append((f" (?:{kind}s?|{short}) (?=[0-9.]+ )", f" {kind}{JOINT}"))
    found.append((" appendix (?=[a-z] )", f" appendix{JOINT}"))
    numbered = (re.fullmatch(r"([^\W\d_]+) [0-9.]+", " ".join(words(x, found))) for x in labels)
    for kind in sorted({match[1] for match in numbered if match}):
        found.append((f" {kind}s? (?=[0-9.]+ )", f" {kind}{JOINT}"))
    return found


def words(text: str, rules: Sequence[Rewrite]) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c)[0] != "M")
    plain = "".join(f" {SYMBOLS[c]} " if c in SYMBOLS else c for c in "".join(letters).lower())
    spaced = " {} ".format(" ".join(re.findall(r"[0-9]+(?:\.[0-9]+)*|[^\W0-9_]+", plain)))
    for pattern, replacement in rules:
        spaced = re.sub(pattern, replacement, spaced)
    return spaced.split()


def matches(term: str, word: str) -> bool:
    """Whether a word of a query finds a word of a text."""
    if JOINT in word and JOINT not in term:
        return any(matches(term, part) for part in word.split(JOINT))
    if JOINT in term or "." in term:
        # Section 5.1 holds Section 5.1.1.
        return word == term or word.startswith(f"{term}.")
    if len(term) < SHORTEST_PREFIX or term[0] in "0123456789":
        return word == term
    stems = (term.removesuffix(ending) for ending in ENDINGS if term.endswith(ending))
    stem = next((each for each in stems if len(each) >= SHORTEST_STEM), term)
    return word.startswith(stem) or term == f"{word}s"


def is_near(term: str, word: str) -> bool:
    """Whether they are the same once at most one letter is dropped from each."""
    if abs(len(term) - len(word)) > 1 or min(len(term), len(word)) < SHORTEST_MISTYPED:
        return False
    are_words = not re.search("[0-9#]", term + word)
    return are_words and not _shortened(term).isdisjoint(_shortened(word))


def _shortened(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}
