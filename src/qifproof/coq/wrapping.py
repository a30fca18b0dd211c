"""Lines of Coq that people read."""

from functools import partial

WIDTH = 100
# The signs after which a line may break, from the loosest.
_BREAKS = (
    (",", " ->", ";"),
    (" /\\", " \\/"),
    ("=", " <", " >", " <>"),
    (" +", " -"),
    (" *", " /", "=>", "R)"),
)


def wrapped(line: str, indent: str = "") -> str:
    """A long line breaks where the fewest brackets are open, and there at the loosest sign."""
    text, indent = line.lstrip(), indent + " " * (len(line) - len(line.lstrip()))
    lines: list[str] = []
    while len(text) > (room := WIDTH - len(indent) - 2 * bool(lines)):
        spaces = [k for k in range(room // 3, room) if text[k] == " "] or [text.find(" ", room)]
        if (cut := min(spaces, key=partial(_tightness, text))) < 0:
            break
        lines, text = [*lines, text[:cut]], text[cut + 1 :]
    return indent + f"\n{indent}  ".join([*lines, text])


def _tightness(text: str, space: int) -> tuple[int, int, int]:
    before = text[:space]
    depth = sum(map(before.count, "([{")) - sum(map(before.count, ")]}"))
    sign = next((k for k, signs in enumerate(_BREAKS) if before.endswith(signs)), len(_BREAKS))
    return sign == len(_BREAKS), depth * len(_BREAKS) + sign, -space
