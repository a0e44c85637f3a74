"""Where children's data is kept."""

import os
from pathlib import Path


def data_dir(chosen: str | None = None) -> Path:
    folder = chosen or os.environ.get("MATHDICE_DATA_DIR")
    if folder:
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("mathdice", appauthor=False)
