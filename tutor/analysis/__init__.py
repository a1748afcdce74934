"""What follows from the rules: odds, routes and computer players."""
