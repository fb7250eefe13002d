"""One module for each subject of tools/bench.py: a docstring, and `figures()` to measure it."""
