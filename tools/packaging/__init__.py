"""What goes into the wheel and the standalone program, beside the game itself."""
