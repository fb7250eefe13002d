"""Controls that answer to both keyboard and mouse, under one focus layer."""
