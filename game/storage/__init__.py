"""Settings and the database, as plain records."""
