"""Hold'em decisions to study: lines of play, how a range plays one, and spots to answer."""
