"""Behind the strategy screen: a line that is walked, and the answers that sharpen along it."""
