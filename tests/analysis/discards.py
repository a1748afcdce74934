"""The discards that lead to the last quarter, as a position's `seen` takes them."""

THREE_QUARTERS = ", ".join(f"6 events, 2 invasions, succession_{number}" for number in (1, 2, 3))
