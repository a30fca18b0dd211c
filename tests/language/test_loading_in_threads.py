"""Claims are verified side by side, and each loads the files that it cites."""

from concurrent.futures import ThreadPoolExecutor

from qifproof.lemmas.loading import load_lemmas

SLOW_FILE = """
import time
from qifproof import lemma, reals

time.sleep(0.2)

@lemma(x=reals(0, 1))
def shrinks(x):
    return x * x <= x
"""


def test_no_thread_sees_a_file_that_has_half_run(tmp_path):
    (file := tmp_path / "slow.py").write_text(SLOW_FILE, encoding="utf-8")
    with ThreadPoolExecutor(2) as threads:
        [one], [other] = threads.map(load_lemmas, [file, file])
    assert one is other
