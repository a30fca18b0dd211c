from os import getpid

kept = []


def grow(megabytes):
    kept.append(b"x" * megabytes * 2**20)
    return getpid()
