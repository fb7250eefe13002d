"""The command line: a frame, and one small module for each command."""
