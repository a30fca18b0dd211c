"""Theorems: statements that this checker has found proved. Nothing else can make one."""

from collections.abc import Iterable
from typing import NoReturn, final

from qifproof.checker.polynomials import Rejected
from qifproof.logic.statement import Statement


@final
class Theorem:
    """Every obligation of its `statement` holds. certificate.py makes one once it has checked that.

    It cannot be built, changed, copied or unpickled, so no mistake elsewhere can pass for one.
    """

    __slots__ = ("statement",)
    statement: Statement

    def _refused(*_: object, **__: object) -> NoReturn:
        raise TypeError("only the checker makes a Theorem")

    __new__ = __setattr__ = __delattr__ = __reduce_ex__ = _refused

    def __init_subclass__(cls) -> NoReturn:
        cls._refused()

    def __repr__(self) -> str:
        return f"<Theorem {self.statement.digest[:12]}>"


def theorem_for(digest: str, theorems: Iterable[Theorem]) -> Theorem | None:
    """The one whose statement has this digest."""
    for theorem in theorems:
        if type(theorem) is not Theorem:
            raise Rejected(f"cite: a {type(theorem).__name__} is no theorem")
        if theorem.statement.digest == digest:
            return theorem
    return None
