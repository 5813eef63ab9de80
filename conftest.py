"""What the tests and the docstrings' examples share."""

import pytest


@pytest.fixture(autouse=True)
def own_store(tmp_path_factory, monkeypatch):
    """No test may find another's runs, nor the user's."""
    monkeypatch.setenv("CORRAL_STORE", str(tmp_path_factory.mktemp("store")))


@pytest.fixture(autouse=True)
def interpreted_examples(request, monkeypatch):
    """An example ends sooner than its compilation would."""
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
