"""The advisor: four questions about a Hold'em hand, and an equity calculator."""
