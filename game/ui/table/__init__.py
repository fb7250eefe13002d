"""The table as it is seen: events become a picture, paced by a timeline and drawn by a view."""
