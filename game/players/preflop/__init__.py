"""Hold'em before the flop, by the book: the plan at limit, and the charts otherwise."""
