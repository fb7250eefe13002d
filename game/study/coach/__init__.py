"""The coach: it grades decisions on what could be seen, and turns mistakes into drills."""
