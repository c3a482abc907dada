"""Marking a class's hand-ins, for the page and the command line alike. See docs/homework.md."""
