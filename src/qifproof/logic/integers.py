"""Factoring whole numbers just far enough to tell their logarithms and roots apart."""

import math
from collections.abc import Iterable, Iterator, Sequence

_SMALL_PRIMES = (2, 3, 5, 7, 11, 13)


def coprime_base(integers: Iterable[int]) -> list[int]:
    """Pairwise coprime integers, none a square, of whose powers each of these is a product."""
    base, pending = list[int](), [*sorted(set(integers), reverse=True), *_SMALL_PRIMES]
    while pending:
        if (n := pending.pop()) == 1:
            continue
        if math.isqrt(n) ** 2 == n:
            pending.append(math.isqrt(n))
        elif (other := next((b for b in base if math.gcd(b, n) > 1), None)) is None:
            base.append(n)
        elif n % other == 0:
            pending.append(_without_factor(n, other)[0])
        else:
            base.remove(other)
            pending += [other // (common := math.gcd(other, n)), n // common, common]
    return base


def whole_root(n: int, degree: int) -> int | None:
    """Of a positive integer, if it has one. This is Newton's method from above."""
    if degree >= n.bit_length():
        return n if n == 1 or degree == 1 else None
    root = 1 << -(-n.bit_length() // degree)
    while (lower := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
        root = lower
    return root if root**degree == n else None


def powers_over(n: int, base: Sequence[int]) -> Iterator[tuple[int, int]]:
    for b in base:
        n, power = _without_factor(n, b)
        if power:
            yield b, power


def _without_factor(n: int, factor: int) -> tuple[int, int]:
    """What is left of it, and how often the factor went. Squares go first, for a high power."""
    if n % factor:
        return n, 0
    rest, squares = _without_factor(n, factor * factor)
    return (rest, 2 * squares) if rest % factor else (rest // factor, 2 * squares + 1)
