"""OpenPPL bots as players, and their files."""
