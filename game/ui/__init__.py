"""The window: scenes, widgets, art and sound. Only this package imports pygame."""
