"""The strategy screen."""
