"""Looking back: stored hands, importing others', statistics and trophies."""
