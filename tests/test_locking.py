"""The lock that processes take on a folder."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from corral.core.processes import locked


def test_a_lock_lets_one_in_at_a_time_and_leaves_no_file(tmp_path):
    (count := tmp_path / "count").write_text("0")

    def add(_):
        with locked(tmp_path):
            count.write_text(str(int(count.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(100)))
    assert count.read_text() == "100" and list(tmp_path.iterdir()) == [count]


@pytest.mark.slow
def test_the_package_imports_without_fcntl_as_on_windows():
    script = "import sys; sys.modules['fcntl'] = None; import corral.compiler.jit, corral.cli"
    subprocess.run([sys.executable, "-c", script], check=True)
