"""docs/auditing.md, followed from top to bottom."""

import doctest
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "auditing.md"
STEP = re.compile(
    r"as `(\S+)`:\n\n```python\n(.*?)```|^\$ qifproof (.*?)\n(.*?)(?=^\$|^```)", re.S | re.M
)


def test_the_examples_give_the_output_shown(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "paper").mkdir()
    steps = STEP.findall(PAGE.read_text(encoding="utf-8"))
    assert len(steps) == 9
    for name, code, command, output in steps:
        if name:
            (tmp_path / name).write_text(code, encoding="utf-8")
            continue
        result = run(*shlex.split(command))
        assert result.exit_code == 0, result.output
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(output, result.stdout, flags), result.stdout
    assert (tmp_path / "site/figures/figure-1.png").is_file()
