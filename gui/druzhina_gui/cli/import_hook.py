"""Importing this takes PySide's import hook out.

The hook searches the source of each module loaded after Qt for `__feature__`. Nothing here uses that, and it is slow.
"""

import builtins

import PySide6.QtCore  # noqa: F401  # It puts the hook in.

builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
