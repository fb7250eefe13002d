"""Bots in the window: choosing one, adding one, and the Autopilot."""
