"""Whoever decides for a seat, and the charts and plans that they play by."""
