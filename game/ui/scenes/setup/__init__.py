"""Table setup: a form over a table file."""
