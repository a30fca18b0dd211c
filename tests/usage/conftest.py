import subprocess
import sys

import pytest

from qifproof.lemmas.loading import MODULE_PREFIX


@pytest.fixture
def python(tmp_path):
    """Runs a new interpreter in an empty folder."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-X", "utf8", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8", timeout=300
        )

    return run


@pytest.fixture
def third_party_imports(python):
    """The packages outside the standard library that some code imports."""

    def run(code):
        lines = [
            "import sys",
            "before = set(sys.modules)",
            code,
            "print(*set(sys.modules) - before)",
        ]
        done = python("-c", "\n".join(lines))
        assert done.returncode == 0, done.stderr
        packages = {name.partition(".")[0] for name in done.stdout.splitlines()[-1].split()}
        packages -= sys.stdlib_module_names
        return {name for name in packages if not name.startswith(MODULE_PREFIX)}

    return run
