"""Where the frozen program starts. On Linux this does the work of PyInstaller's runtime hooks."""

import os
import sys

from mathdice.cli import main

if sys.platform == "linux":
    from _ctypes import dlopen

    # The system's own copies suit its fonts, voices and printers. Ours are for one that has none.
    for library in ("libglib-2.0.so.0", "libdbus-1.so.3", "libfontconfig.so.1"):
        try:
            dlopen(library, os.RTLD_LAZY)
        except OSError:
            dlopen(f"{sys._MEIPASS}/spare/{library}", os.RTLD_LAZY)
    # Programs that we start, such as the speech server, must not load our libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    # Nor must we load the plugins of the desktop's Qt, or look for one that was left out.
    os.environ.pop("QT_PLUGIN_PATH", None)
    if os.environ.get("QT_QPA_PLATFORM") != "offscreen":
        os.environ["QT_QPA_PLATFORM"] = "xcb"

sys.exit(main())
