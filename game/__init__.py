"""Brass Button: an offline card room and poker school."""

__version__ = "0.1.0"
