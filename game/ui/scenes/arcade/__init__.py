"""The arcade: its lobby, the run at the table, the perks and the high scores."""
