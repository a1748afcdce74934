"""What the glossary's live widgets show, and how the engine runs each. `ui/widgets/` draws them."""
