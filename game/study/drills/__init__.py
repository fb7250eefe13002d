"""Learning the starting-hand groups, and the plan by position."""
