"""Many hands: tables, seats, buy-ins, prizes, tournaments and matches."""
