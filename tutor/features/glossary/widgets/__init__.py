"""What the glossary's live widgets show, and how the engine runs each. `views/widgets/` draws them."""
