"""What notebooks import. Each runs in a fork of one process that has loaded this, so the seconds are spent once."""

import gc
from importlib import import_module

from numba.core.registry import cpu_target

import copsurvtree

for module in ("execnb.shell", "fastcore.test", "nbdev.processors", "matplotlib.pyplot", "scipy.stats"):
    import_module(module)
for name in copsurvtree.__all__:
    getattr(copsurvtree, name)
cpu_target.target_context.refresh()
gc.freeze()  # a collection would touch, and so copy, every page of the fork
