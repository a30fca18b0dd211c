import time
from os import getpid

kept = []


def grow(megabytes):
    kept.append(b"x" * megabytes * 2**20)
    time.sleep(1.1)  # loky looks at a worker's memory once a second.
    return getpid()
