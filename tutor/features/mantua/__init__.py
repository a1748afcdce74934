"""The tactical battles of Siege of Mantua, as its designer's essay describes them."""
