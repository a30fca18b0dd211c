"""What lets tables, lemmas and results show as mathematics, though they know of no notation."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar


class Displayed:
    """The package supplies these functions when its public names are first used.

    `open_part` gives the notes on a trace, and on the part of it that a search left open.
    `condition` gives a node of a statement on a trace's variables, in one line of text.
    """

    as_latex: ClassVar[Callable[[object], str | None]] = staticmethod(lambda value: None)
    open_part: ClassVar[Callable[[Any, Any], Iterable[str]]] = staticmethod(lambda *_: ())
    condition: ClassVar[Callable[..., str]] = staticmethod(lambda *_: "")

    def _repr_latex_(self) -> str | None:
        return Displayed.as_latex(self)
