"""What the App is made of and started by: input, backdrops, notices, and the test probe."""
