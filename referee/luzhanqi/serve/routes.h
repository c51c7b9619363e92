// Luzhanqi's part of `referee serve`: playing at /play, and the analysis of any served game.
#pragma once

#include "referee/luzhanqi/serve/offer.h"
#include "referee/serve/site.h"

namespace luzhanqi {

void add_routes(serve::Site& site, Offer offer);

}  // namespace luzhanqi
