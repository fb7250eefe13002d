"""Looking back: the list of hands, the statistics and the trophies."""
