"""Looking back: stored hands, importing others', and statistics."""
