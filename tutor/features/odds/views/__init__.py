"""The views of /odds, and the controls that they share."""
