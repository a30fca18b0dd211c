"""The names that could be misread, and a Python identifier for each other one."""

import keyword
import re
import unicodedata
from collections.abc import Collection, Sequence

_PRIMES = str.maketrans({"′": "'", "’": "'", "″": "''"})
# Greek and Cyrillic capitals that look like Latin ones.
_LOOK_ALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТУХ", "ABEZHIKMNOPTYXABEKMHOPCTYX")
# A variable as papers write it: one letter, with any accent, subscript and primes.
_SYMBOL = re.compile(r"[^\W\d_][\u0300-\u036f]*(?:_?\d+|_[a-z])?'*")


def standard(typed: str) -> str:
    """Of the ways to encode or to type one name, the one that is shown."""
    return unicodedata.normalize("NFC", re.sub("[{}]", "", typed).translate(_PRIMES))


def _plain(name: str) -> str:
    """As Python reads it: X₁ is X1, and a mathematical italic is its letter."""
    return unicodedata.normalize("NFKC", name)


def _skeleton(name: str) -> str:
    return _plain(name).translate(_LOOK_ALIKES).casefold().replace("_", "")


def is_symbol(name: str) -> bool:
    return _SYMBOL.fullmatch(_plain(name)) is not None


def objection(name: str, others: Collection[str]) -> str | None:
    """Why this name may not mean one variable that is distinct from the others."""
    if any(unicodedata.decomposition(letter).startswith("<super>") for letter in name):
        return f"{name} has a power or a superscript; give that variable a plain name"
    if not _plain(name).rstrip("'").isidentifier():
        return f"{name} is no name; use letters, digits and _"
    for other in others:
        if _skeleton(other) == _skeleton(name):
            return (
                f"{other} and {name} differ only in case, alphabet or the way they are typed; "
                "spell them alike if they are one variable, and otherwise rename one"
            )
    if symbols := _run_together(_plain(name), set(map(_plain, others))):
        return (
            f"{name} could be one variable or several; write {','.join(symbols)} for several, "
            f"or a name such as {symbols[0]}_{''.join(symbols[1:]).lower()} for one"
        )
    return None


def _run_together(name: str, others: Collection[str]) -> list[str]:
    """Papers write XY for the pair, while Xitip reads it as one name. A word is left alone."""
    symbols = _SYMBOL.findall(name)
    if len(symbols) > 1 and "".join(symbols) == name:
        capitals = all(symbol[0].isupper() for symbol in symbols)
        known = sum(symbol in others for symbol in symbols)
        if capitals or (name.islower() and 2 * known >= len(symbols)):
            return symbols
    halves = ([name[:cut], name[cut:]] for cut in range(1, len(name)))
    return next((pair for pair in halves if all(half in others for half in pair)), [])


def identifiers(names: Sequence[str], reserved: Collection[str]) -> dict[str, str]:
    """A distinct one for each name, to which there is no objection."""
    chosen: dict[str, str] = {}
    for name in names:
        identifier = _plain(name).replace("'", "_prime")
        while keyword.iskeyword(identifier) or identifier in (*reserved, *chosen.values()):
            identifier += "_"
        chosen[name] = identifier
    return chosen
