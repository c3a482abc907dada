"""What runs on the builder's machine and is never sent to the browser."""
