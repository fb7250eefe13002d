"""The career: its map, its nights and its shop."""
