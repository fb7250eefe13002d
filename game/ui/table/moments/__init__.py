"""The big moments at a table: an all-in, a win, a knockout and a title card."""
