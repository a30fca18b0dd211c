import os
import time


def spin(seconds, core=None):
    """Takes this much processor time."""
    if core is not None:
        allowed = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {core})
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    if core is not None:
        os.sched_setaffinity(0, allowed)
    return "done"
