"""Watching a stored hand, and playing on from it."""
