"""A proof's lines as HTML. A template's macros are too slow for as many as the library has."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import groupby

from markupsafe import Markup

from qifproof.notation.layout import Atom, Layout, Line, parts_of, row
from qifproof.notation.mathml import mathml
from qifproof.notation.outlines import Part, as_tree
from qifproof.notation.text import text

_DEEPEST_INDENT, _INDENT_IN_EM = 4, 0.7


class ProofMarkup:
    """`addresses` are those of the lemmas that it may name, by id. Unless `typeset`, it is text."""

    def __init__(self, addresses: Mapping[str, str], *, typeset: bool) -> None:
        self._addresses, self._typeset = addresses, typeset

    def indented(self, lines: Iterable[Line]) -> Markup:
        return _proof(self._step(line, min(line.depth, _DEEPEST_INDENT)) for line in lines)

    def folded(self, lines: Iterable[Line]) -> Markup:
        """Each line opens on those that prove it."""
        return _proof(self._tree(as_tree(lines)))

    def _tree(self, parts: Iterable[Part]) -> Iterator[str]:
        for part in parts:
            if part.parts:
                yield f'<details><summary>{self._line(part.line)}</summary><div class="within">'
                yield from self._tree(part.parts)
                yield "</div></details>"
            else:
                yield self._step(part.line)

    def _step(self, line: Line, depth: int = 0) -> str:
        kind = "step goes-on" if line.goes_on else "step"
        indent = f' style="margin-left: {depth * _INDENT_IN_EM:.1f}em"' if depth else ""
        return f'<div class="{kind}"{indent}>{self._line(line)}</div>'

    def _line(self, line: Line) -> str:
        lead = f'<span class="lead">{escape(line.lead)}</span> ' if line.lead else ""
        reason = f' <span class="reason">{self._linked(line.reason)}</span>' if line.reason else ""
        return lead + self._linked(line.formula) + reason

    def _linked(self, formula: Layout) -> str:
        found = []
        for is_lemma, parts in groupby(parts_of(formula), _is_a_lemma):
            run = row(*parts)
            if is_lemma:
                address = escape(self._addresses[text(run)])
                found.append(f'<a class="id" href="{address}">{breakable(text(run))}</a>')
            else:
                found.append(mathml(run) if self._typeset else escape(text(run)))
        return "".join(found)


def _proof(lines: Iterable[str]) -> Markup:
    return Markup('<div class="proof">\n{}\n</div>'.format("\n".join(lines)))


def _is_a_lemma(part: Layout) -> bool:
    return isinstance(part, Atom) and part.kind == "lemma"


def breakable(name: str) -> Markup:
    """An id, which may be wider than a phone."""
    return Markup("<wbr>").join(re.split(r"(?<=_)|(?=\[)", name))
