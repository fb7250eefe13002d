"""Cards, hand ranks, starting hands and their notation, in plain Python."""
