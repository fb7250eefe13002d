"""The arcade run: quick puzzles against a clock, with lives, combos, perks and bosses."""
