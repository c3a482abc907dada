"""Find association rules. The algorithm itself is in apriori.py."""

from lab.mining.floors.opening import opening_floors
from lab.mining.limits import TooManyRules
from lab.mining.miner import Miner, itemsets, mine
from lab.mining.rule import Rule, count_rule
from lab.mining.rules import Rules
from lab.mining.trace import Level, trace

__all__ = [
    "Level",
    "Miner",
    "Rule",
    "Rules",
    "TooManyRules",
    "count_rule",
    "itemsets",
    "mine",
    "opening_floors",
    "trace",
]
