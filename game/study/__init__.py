"""Drills, the advisor, the coach and statistics."""
