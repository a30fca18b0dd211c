"""What lets a notebook show tables, lemmas and results, whose packages know of no notation."""

from collections.abc import Callable
from typing import ClassVar


class Displayed:
    """The package supplies `as_latex` when its public names are first used."""

    as_latex: ClassVar[Callable[[object], str | None]] = staticmethod(lambda value: None)

    def _repr_latex_(self) -> str | None:
        return Displayed.as_latex(self)
