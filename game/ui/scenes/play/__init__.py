"""Playing at a table: buying in, the game itself, and how it ended."""
