// One step downhill: Muon for matrices, and Adam for the other rows.
#pragma once

#include "player/luzhanqi/training/parameters.h"

namespace luzhanqi {

// Running means of the gradient and of its square.
struct Momentum {
  Parameters mean;
  Parameters square;
};

// `gradient` holds the part's rows alone. `step` counts from 1. Parts may be stepped in parallel.
void descend(Model& model, Momentum& momentum, const Part& part, std::span<Reals> gradient,
             float rate, std::uint64_t step);

}  // namespace luzhanqi
