"""Runs as `sitecustomize` in a scratch copy, and points editable installs at that copy."""

import os
import sys


def moved(path: str) -> str:
    real, copy = os.environ.get("VCHECK_REAL_TREE"), os.environ.get("VCHECK_SCRATCH_TREE")
    if not real or not copy or not (path + os.sep).startswith(real + os.sep):
        return path
    inside = copy + path[len(real) :]
    return inside if os.path.exists(inside) or os.path.exists(inside + ".py") else path


sys.path[:] = [moved(path) for path in sys.path if path != os.path.dirname(__file__)]
for name, finder in list(sys.modules.items()):
    if name.startswith("__editable__"):
        packages = getattr(finder, "MAPPING", {})
        packages.update({package: moved(path) for package, path in packages.items()})

# This module hides any other of its name, which must still run.
this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = this
