"""Times hmmlearn on each model that decoder.rs sends on standard input, one to a line."""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
from hmmlearn.hmm import CategoricalHMM


def timed(work: Callable[[], float]) -> tuple[float, float]:
    began = time.perf_counter()
    score = work()
    return time.perf_counter() - began, score


def answer(question: str) -> dict[str, tuple[float, float]]:
    start, moves, emissions, symbols = map(np.array, json.loads(question))
    observed = symbols.reshape(-1, 1)
    hmm = CategoricalHMM(len(start), n_features=len(emissions[0]), implementation="scaling", n_iter=1, init_params="")
    hmm.startprob_, hmm.transmat_, hmm.emissionprob_ = start, moves, emissions
    return {
        "viterbi": timed(lambda: hmm.decode(observed)[0]),
        "baum_welch": timed(lambda: hmm.fit(observed).monitor_.history[0]),
    }


for line in sys.stdin:
    print(json.dumps(answer(line)), flush=True)
