"""Where the answers come from, and how sure each is."""
