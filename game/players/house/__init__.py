"""The house player: one model for every game, bent by a temperament."""
