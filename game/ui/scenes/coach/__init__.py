"""The coach's screens, and its voice at the table and in the replayer."""
