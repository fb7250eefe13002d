"""The menu and its cards."""
