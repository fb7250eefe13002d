"""OpenPPL, the language of bots: reading a file, its symbols, and running it."""
