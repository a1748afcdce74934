"""One folder for each feature: its content model, its logic, and its `views` with their styles."""
