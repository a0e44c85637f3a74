# Class keys and PINs are made cheaply here. test_kills.py and test_real_window.py make real ones.
from tests.storage.sync.test_syncing import quick  # noqa: F401
