"""What starts and serves the App: the loop, input, the screen, notices, and the test probe."""
