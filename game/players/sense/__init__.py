"""What the house and the Pro both go by: a situation, usual play, habits and starting hands."""
