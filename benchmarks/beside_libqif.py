"""The row of speed.py that times the kernel."""

import random
import time
from fractions import Fraction

from timing import report

KERNEL_SIZE = 100
LEVEL = 1.1  # Within a tenth counts as level.


def least_cpu_times(*functions):
    """Of five alternating calls to each function. They must all give the same value."""
    times, values = {function: [] for function in functions}, set()
    for function in functions * 5:
        started = time.process_time()
        values.add(function())
        times[function].append(time.process_time() - started)
    assert len(values) == 1, values
    return map(min, times.values())


def kernel():
    import numpy as np
    from qif.measure import bayes_vuln, g_vuln

    from qifproof import Channel, Gain, Joint, Prior, posterior_vulnerability

    rng, indices = random.Random(0), range(KERNEL_SIZE)

    def distribution():
        weights = [rng.randrange(100) for _ in indices]
        return [Fraction(weight, sum(weights)) for weight in weights]

    prior, channel = Prior(distribution()), Channel(distribution() for _ in indices)
    gain = Gain([Fraction(rng.randrange(100), 100) for _ in indices] for _ in indices)
    pi, c, g = (np.array(table.items, dtype=object) for table in (prior, channel, gain))
    contests = {
        "Bayes": (
            lambda: posterior_vulnerability(Joint.from_channel(prior, channel)),
            lambda: bayes_vuln.posterior(pi, c),
        ),
        "g": (
            lambda: posterior_vulnerability(Joint.from_channel(prior, channel), gain=gain),
            lambda: g_vuln.posterior(g, pi, c),
        ),
    }
    met = True
    for name, functions in contests.items():
        ours, theirs = least_cpu_times(*functions)
        figure = (
            f"posterior {name} vulnerability at {KERNEL_SIZE}×{KERNEL_SIZE}: "
            f"{1000 * ours:.1f} ms, {ours / theirs:.2f}× libqif's {1000 * theirs:.1f} ms"
        )
        met &= report(figure, f"at most {LEVEL}×", ours <= LEVEL * theirs)
    return met
