"""Rational bounds on logarithms and square roots, in integer arithmetic.

An enclosure at a precision of `bits` is a pair of integers: the number lies between them, in units
of 2⁻ᵇⁱᵗˢ.
"""

import math
from functools import lru_cache

Enclosure = tuple[int, int]


def enclosed_product(one: Enclosure, other: Enclosure, bits: int) -> Enclosure:
    corners = [a * b for a in one for b in other]
    return min(corners) >> bits, -(-max(corners) >> bits)


def enclosed_root(of: Enclosure, bits: int) -> Enclosure:
    """For a number that is known to be positive."""
    low, high = (math.isqrt(max(end, 0) << bits) for end in of)
    return low, high + 1


@lru_cache(maxsize=20_000)
def enclosed_logarithm(top: int, bottom: int, bits: int) -> Enclosure:
    """Of a positive top / bottom, which is 2ᵏ times a number from 1/2 to 2."""
    k = top.bit_length() - bottom.bit_length()
    top, bottom = (top, bottom << k) if k > 0 else (top << -k, bottom)
    low, high = _near_one(top, bottom, bits)
    least, most = sorted(k * end for end in _near_one(2, 1, bits))
    return low + least, high + most


@lru_cache(maxsize=64)
def _near_one(top: int, bottom: int, bits: int) -> Enclosure:
    """log x = 2·Σ z²ᵏ⁺¹ / (2k + 1), where z = (x − 1) / (x + 1) is at most 1/3."""
    if top < bottom:
        low, high = _near_one(bottom, top, bits)
        return -high, -low
    power = ((top - bottom) << bits) // (top + bottom)
    square, total, odd = power * power >> bits, 0, 1
    while power:
        total, power, odd = total + power // odd, power * square >> bits, odd + 2
    # All was rounded down. A power is short by under 2 units, a term by under 3, the tail by 3.
    return 2 * total, 2 * total + 3 * odd + 3
