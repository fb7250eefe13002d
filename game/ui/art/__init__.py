"""Cards, chips, portraits and furniture as surfaces of a given size in pixels."""
