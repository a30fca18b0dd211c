import random
import re
from itertools import combinations

import pytest

from qifproof.report.layers import drawn


@pytest.mark.parametrize("seed", range(8))
def test_boxes_lie_apart_and_each_arrow_joins_its_own(seed):
    choose, labels = random.Random(seed), [f"measure {'long ' * (n % 4)}{n}" for n in range(9)]
    arrows = [tuple(choose.sample(labels, 2)) for _ in range(1 + 3 * seed)]
    boxes, paths, width, height = drawn(arrows)
    for a, b in combinations(boxes.values(), 2):
        assert a.y != b.y or abs(a.x - b.x) > (a.width + b.width) / 2
    for box in boxes.values():
        assert box.width / 2 <= box.x <= width - box.width / 2
        assert box.height / 2 <= box.y <= height - box.height / 2
    for arrow, path in zip(arrows, paths, strict=True):
        numbers = list(map(int, re.findall(r"-?\d+", path)))
        for label, (x, y) in zip(arrow, (numbers[:2], numbers[-2:]), strict=True):
            assert abs(x - boxes[label].x) < boxes[label].width / 2
            assert abs(y - boxes[label].y) == pytest.approx(boxes[label].height / 2, abs=1)
