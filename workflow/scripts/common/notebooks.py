"""Checking a notebook's parameters, and running it with papermill."""

import ast
import json
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from corral.core.schema import Invalid, unknown


def check_parameters(folder: Path, notebook: str, names: Iterable[str]) -> None:
    """Refuse a parameter that the notebook lacks, of which papermill would only warn."""
    file = folder / f"{notebook}.ipynb"
    if not file.is_file():
        known = sorted(each.stem for each in folder.glob("*.ipynb"))
        raise Invalid(unknown("notebook", notebook, known), "notebook")
    declared = [
        node.id
        for cell in json.loads(file.read_bytes())["cells"]
        if "parameters" in cell["metadata"].get("tags", ())
        for node in ast.walk(ast.parse("".join(cell["source"])))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    for name in names:
        if name not in declared:
            raise Invalid(unknown("parameter", name, declared), "parameters", name)


def execute(notebook: Path, executed: Path, parameters: Mapping[str, Any]) -> None:
    """Run a notebook with papermill, in a kernel of this Python that opens no port."""
    # Checking a notebook's format would import this optional parser, which takes two seconds.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import papermill
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager

    check_parameters(notebook.parent, notebook.stem, parameters)
    # Not under TMPDIR, since a socket's path may have only about 100 characters.
    with tempfile.TemporaryDirectory(dir="/tmp") as sockets:

        class OwnKernel(AsyncKernelManager):
            def __init__(self, **options: Any) -> None:
                specs = KernelSpecManager(kernel_dirs=[])  # a user's may start another Python
                address = str(Path(sockets, "kernel"))
                super().__init__(kernel_spec_manager=specs, transport="ipc", ip=address, **options)

        papermill.execute_notebook(
            notebook,
            executed,
            dict(parameters),
            kernel_name="python3",
            progress_bar=False,
            request_save_on_cell_execute=False,
            kernel_manager_class=OwnKernel,
        )
