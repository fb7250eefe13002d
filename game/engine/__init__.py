"""Hand values and equity: numba kernels, and the typed fronts that load them on first use."""
