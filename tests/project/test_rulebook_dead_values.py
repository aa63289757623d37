"""The mutation run tells a value that prints from one that does not."""

import re
import subprocess
import sys

import pytest
from support import ROOT, svg
from support.rulebooks import with_book

GAME = """format: 1
title: Test
options: {size: {choices: [small, large], default: small}}
values: {card: 1, listed: [1], count: 1, large: 1, book: 1, summed: 1, diagram: 1, unread: 1, idle: 1}
derived: {total: values.summed + 1}
components:
  card: {template: card.svg, copies: {expr: values.count}}
"""
CARD = """<text x="5" y="10">{{ values.card }} {{ values.listed[0] }} {{ values.idle > 0 }}
{{ values.large if options.size == 'large' }}</text>"""


@pytest.mark.slow
def test_only_values_that_alter_no_page_are_dead():
    files = {
        "game.yaml": GAME,
        "card.svg": svg(CARD),
        "plan.svg": svg('<rect x="5" y="5" width="{{ values.diagram }}" height="5"/>'),
    }
    with_book("{values.book} {values.total}\n\n![](plan.svg)", files)
    command = [sys.executable, ROOT / "tools" / "mutate.py", "game", "--dead"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert re.findall(r"dead: .*values\.(\w+)", result.stdout) == ["unread", "idle"], result.stderr
    assert result.returncode == 1
