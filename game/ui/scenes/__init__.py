"""The screens and overlays, one to a module."""
