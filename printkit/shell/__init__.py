"""What the command line and the studio share."""
