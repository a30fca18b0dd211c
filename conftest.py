"""What holds for every test, in tests/ and in property_tests/."""

import gc
import shutil

import pytest


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """It takes the place of the user's, also for the commands that a test starts."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QIFPROOF_CACHE_DIR", str(folder))
        yield folder


@pytest.fixture(autouse=True)
def no_earlier_run(cache):
    shutil.rmtree(cache / "checks", ignore_errors=True)


@pytest.fixture(scope="module", autouse=True)
def quick_garbage_collection():
    """Traces and caches pile up over a run, and each full collection would go through them all.

    hypothesis asks for one in every new thread.
    """
    gc.set_threshold(200_000)  # As the command does.
    gc.collect()
    gc.freeze()
