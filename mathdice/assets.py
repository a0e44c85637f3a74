"""Where the pictures, sounds, font and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout has it next door.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"
FONT_FILE = Path("fontpkg_lexend/files/Lexend[wght].ttf")  # under a folder on `sys.path`
