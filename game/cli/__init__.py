"""The command line: its commands, the frame around them, and what they share."""
