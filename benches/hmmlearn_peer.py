"""Times hmmlearn on the model that decoder.rs sends on standard input."""

import json
import sys
import timeit
from collections.abc import Callable

import numpy as np
from hmmlearn.hmm import CategoricalHMM

start, moves, emissions, symbols, runs = json.load(sys.stdin)
observed = np.array(symbols).reshape(-1, 1)


def model() -> CategoricalHMM:
    hmm = CategoricalHMM(len(start), n_features=len(emissions[0]), implementation="scaling", n_iter=1, init_params="")
    hmm.startprob_, hmm.transmat_, hmm.emissionprob_ = np.array(start), np.array(moves), np.array(emissions)
    return hmm


def best_of(work: Callable[[], float]) -> tuple[float, float]:
    return min(timeit.repeat(work, number=1, repeat=runs)), work()


viterbi = best_of(lambda: model().decode(observed)[0])
baum_welch = best_of(lambda: model().fit(observed).monitor_.history[0])
json.dump({"viterbi": viterbi, "baum_welch": baum_welch}, sys.stdout)
