"""Apriori and FP-growth as the books give them, in plain Python, for small data.

The stepper shows these running. The live table uses lab.mining, which finds the same sets faster.
"""
