"""One hand of poker. Pure: no clock, no files, no randomness."""
