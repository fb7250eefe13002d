"""The Pro: it reads ranges, values its choices, and plays by charts and the solver."""
