"""What a bot can ask about its spot, one subject a module."""
