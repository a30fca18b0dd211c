"""Percentile intervals. Resampling rows is one multinomial draw over the cells of the table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np

from qifproof.data.definitions import Definition, Distributions
from qifproof.data.table import CountTable, Place
from qifproof.errors import QifproofError

MIN_RESAMPLES, MAX_RESAMPLES = 100, 100_000
MAX_DRAWS = 50_000_000
_DRAWS_AT_ONCE = 4_000_000
_TAILS = 0.025, 0.975

Resample = Literal["rows", "counts"]


class Interval(NamedTuple):
    """A 95% interval, from the resamples in which the measure is defined."""

    low: float
    high: float
    undefined_resamples: int


@dataclass(frozen=True)
class Bootstrap:
    resamples: int
    seed: int
    resample: Resample


def plan(resamples: int, seed: int, resample: Resample | None, weighted: bool) -> Bootstrap | None:
    """The bootstrap that these options ask for, if any."""
    if not resamples:
        return None
    if not isinstance(resamples, int) or not MIN_RESAMPLES <= resamples <= MAX_RESAMPLES:
        raise QifproofError(
            f"the bootstrap takes {MIN_RESAMPLES} to {MAX_RESAMPLES:,} resamples; 1000 is usual"
        )
    if not isinstance(seed, int) or seed < 0:
        raise QifproofError(f"the seed must be a whole number from 0 up, not {seed!r}")
    if resample not in ("rows", "counts") and (weighted or resample is not None):
        raise QifproofError(
            "the intervals depend on what a weight means: choose --resample counts if it is a "
            "number of people, or --resample rows if each row is one person with a sampling weight"
        )
    return Bootstrap(resamples, seed, resample if weighted and resample else "rows")


def _ldp_ratio(data: Distributions) -> Any:
    """The kernel's `ldp_ratio`, which on arrays must be infinite in some resamples only."""
    channel = np.array(data.joint.channel.items)
    highest, lowest = channel.max(axis=0), channel.min(axis=0)
    return np.where(highest == 0, 0, highest / lowest).max(axis=0)


def _mutual_information(data: Distributions) -> Any:
    """The kernel's `mutual_information`, whose logarithms take no arrays."""
    joint = np.array(data.joint.items)
    apart = joint.sum(axis=1, keepdims=True) * joint.sum(axis=0, keepdims=True)
    return np.maximum(0, (joint * np.log(np.where(joint > 0, joint / apart, 1))).sum(axis=(0, 1)))


_ON_ARRAYS = {"ldp_ratio": _ldp_ratio, "mutual_information": _mutual_information}


def _people(table: CountTable, resample: Resample) -> list[tuple[Place, float, int]]:
    """Each place and weight that a person can have, and how many have it.

    Merged and sorted, so that the draws do not depend on how a reader split or ordered the rows.
    """
    people: dict[tuple[Place, Fraction], Fraction] = defaultdict(Fraction)
    for place, rows, weight in table.cells:
        if resample == "rows":
            people[place, weight / rows] += rows
        else:
            people[place, Fraction(1)] += weight
    if any(n.denominator > 1 for n in people.values()) or sum(people.values()) >= 2**53:
        raise QifproofError("these weights are not numbers of people; choose --resample rows")
    return [(place, float(each), int(n)) for (place, each), n in sorted(people.items()) if n]


def intervals(
    table: CountTable, definitions: Sequence[Definition], bootstrap: Bootstrap
) -> dict[str, Interval]:
    places, each, sizes = zip(*_people(table, bootstrap.resample), strict=True)
    entries = len(table.groups) * len(table.classes) * (1 + len(table.labels) + len(table.strata))
    width = max(entries, len(places))
    if width * bootstrap.resamples > MAX_DRAWS:
        raise QifproofError(
            f"a table of {width:,} cells allows at most {MAX_DRAWS // width:,} resamples"
        )

    generator, size = np.random.default_rng(bootstrap.seed), sum(sizes)
    found = defaultdict(list)
    batch = _DRAWS_AT_ONCE // width
    for done in range(0, bootstrap.resamples, batch):
        count = min(batch, bootstrap.resamples - done)
        weights = generator.multinomial(size, np.array(sizes) / size, count) * np.array(each)
        layers = table.layers(zip(places, weights.T, strict=True), np.zeros(count))
        data = Distributions(table, layers)
        # A group that a resample misses gives NaN, which the kernel's maxima pass on.
        with np.errstate(divide="ignore", invalid="ignore"):
            for name, _, _, compute, _ in definitions:
                found[name].append(_ON_ARRAYS.get(name, compute)(data))

    result = {}
    for name, batches in found.items():
        values = np.concatenate(batches)
        if len(defined := values[~np.isnan(values)]):
            low, high = np.quantile(defined, _TAILS, method="inverted_cdf")
            result[name] = Interval(float(low), float(high), len(values) - len(defined))
    return result
