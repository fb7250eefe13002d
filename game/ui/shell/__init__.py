"""What the App is made of and started by: input, the screen, notices, and the test probe."""
