"""The odds in players' words, and a battle as the form that /odds and its links hold."""
