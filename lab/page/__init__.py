"""What the page asks of Python, and the data that each view needs."""
