import atexit
import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import settings
from support import ROOT, write_game

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
# A background job ignores Ctrl+C, and so would the commands that the tests send it to.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# The tests share a cache, so that they do not draw a bundled game again and again. It is never the user's.
os.environ["PRINTKIT_CACHE"] = tempfile.mkdtemp(prefix="printkit-tests-")
os.environ.pop("PRINTKIT_NO_CACHE", None)
atexit.register(shutil.rmtree, os.environ["PRINTKIT_CACHE"], ignore_errors=True)

# All the tests here build bundled games.
SLOW = (ROOT / "tests" / "bundled", ROOT / "tests" / "project" / "test_docs.py")


def pytest_itemcollected(item):
    if any(map(item.path.is_relative_to, SLOW)):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game(tmp_path):
    """Write a small game: game({"cards.csv": ...}). Files that are not given have a working default."""
    return lambda files=None, name="game": write_game(tmp_path / name, files or {})
