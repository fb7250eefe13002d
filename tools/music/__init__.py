"""The band: written notes, parts made from chords, and the instruments that play them."""
