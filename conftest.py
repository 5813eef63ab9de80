"""What the tests and the docstrings' examples share."""

import os
import sys
import tempfile

import pytest

from corral.core.processes import collect_rarely

collect_rarely()
# For the processes that tests start. In each, NumPy's idle threads would spin for a while.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Opening a notebook would import this optional parser of addresses, which takes seconds.
sys.modules["rfc3987_syntax"] = None


@pytest.fixture(scope="session")
def stores(tmp_path_factory):
    return tmp_path_factory.mktemp("stores")


@pytest.fixture(autouse=True)
def own_store(stores, monkeypatch):
    """No test may find another's runs, nor the user's."""
    monkeypatch.setenv("CORRAL_STORE", tempfile.mkdtemp(dir=stores))


@pytest.fixture(autouse=True)
def interpreted_examples(request, monkeypatch):
    """An example ends sooner than its compilation would."""
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
