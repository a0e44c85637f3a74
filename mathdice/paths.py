"""Where children's data is kept."""

import os
import sys
from pathlib import Path


def _beside_program() -> Path | None:
    """A `data` folder next to an installed program serves everyone who logs in."""
    if not getattr(sys, "frozen", False):
        return None
    program = Path(sys.executable).resolve()
    bundle = next((each for each in program.parents if each.suffix == ".app"), program)
    folder = bundle.parent / "data"
    return folder if folder.is_dir() else None


def typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises at an unknown ~name)


def data_dir(chosen: str | None = None) -> Path:
    if folder := chosen or os.environ.get("MATHDICE_DATA_DIR"):
        return typed_path(folder)
    from platformdirs import user_data_path

    return _beside_program() or user_data_path("mathdice", appauthor=False)
