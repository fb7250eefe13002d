"""The trainer: its start screen, the drills, their results, progress, and your own groups."""
