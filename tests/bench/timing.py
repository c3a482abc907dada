"""Time rivals fairly on a machine that has other work."""

import gc
import time
from statistics import median


def median_seconds(jobs, repeats=5):
    """Each job's median CPU time. They take turns, and freeing a result is not timed."""
    times = [[] for _ in jobs]
    gc.collect()
    for _ in range(repeats):
        for job, taken in zip(jobs, times, strict=True):
            start = time.process_time()
            result = job()
            taken.append(time.process_time() - start)
            del result
    return list(map(median, times))
