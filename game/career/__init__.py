"""The Road to the Brass Button: its rooms and goals as data, and the rules of a career."""
