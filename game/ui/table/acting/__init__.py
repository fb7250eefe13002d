"""A person's turn: the buttons, their keys, and the size of a bet."""
