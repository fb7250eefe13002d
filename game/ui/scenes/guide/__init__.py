"""The guide, the ranking of starting hands, and the first lessons."""
