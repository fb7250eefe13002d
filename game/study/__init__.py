"""The guide, drills, the advisor, the coach, statistics and trophies."""
