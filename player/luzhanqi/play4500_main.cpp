// The Luzhanqi player for CS 4500.
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/engine/engine.h"
#include "player/luzhanqi/options.h"
#include "sim/luzhanqi/dialects/dialects.h"

int main(int argc, char** argv) {
  using namespace luzhanqi;
  try {
    const Start start = parse_course_options(std::vector<std::string_view>(argv + 1, argv + argc));
    converse(make_engine({context_from_environment()}), cs4500(), start);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "play4500: %s\nusage: play4500 --go <1|2> --time/move <time>\n",
                 error.what());
    return 2;
  }
}
