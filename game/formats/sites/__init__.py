"""Poker sites' hand histories. A site's text becomes a `Transcript`, which one builder plays."""
