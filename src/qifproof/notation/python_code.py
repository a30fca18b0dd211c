"""Python's operators, with the brackets that they need."""

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.verification.counterexamples import RELATIONS

COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM = range(6)
_INFIX = {
    **{op: (sign, COMPARISON) for op, sign in (RELATIONS | {"same": "=="}).items()},
    "add": ("+", SUM),
    "sub": ("-", SUM),
    "mul": ("*", PRODUCT),
    "div": ("/", PRODUCT),
}


class Code(NamedTuple):
    """Python would divide two `integer`s in floats."""

    text: str
    binds: int = ATOM
    integer: bool = False

    def within(self, binds: int) -> str:
        return self.text if self.binds >= binds else f"({self.text})"


def arithmetic(op: str, parts: Sequence[Code], label: object, *, plain: bool) -> Code | None:
    """None unless Python has an operator for it. A `plain` product has no spaces."""
    integer = all(part.integer for part in parts)
    if op in _INFIX:
        sign, binds = _INFIX[op]
        first = parts[0].within(binds + (binds == COMPARISON))
        sign = sign if plain and binds == PRODUCT else f" {sign} "
        rest = (part.within(binds + 1) for part in parts[1:])
        return Code(sign.join([first, *rest]), binds, integer and op != "div")
    if op == "neg":
        return Code(f"-{parts[0].within(POWER)}", SIGN, integer)
    if op == "pow":
        return Code(f"{parts[0].within(ATOM)}**{label}", POWER, integer)
    if op == "power":
        return Code(f"{parts[0].within(ATOM)}**{parts[1].within(ATOM)}", POWER)
    return None
