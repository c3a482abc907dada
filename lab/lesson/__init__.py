"""The lesson: the facts that fill its text, and the checking of answers."""
