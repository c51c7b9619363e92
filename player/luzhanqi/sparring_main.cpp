// Any built-in player as an ordinary program, in either dialect.
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/options.h"

int main(int argc, char** argv) {
  using namespace luzhanqi;
  try {
    if (argc < 2) throw std::invalid_argument("name a player: random, greedy, rusher or engine");
    const auto player = make_player(argv[1], context_from_environment());
    const std::vector<std::string_view> options(argv + 2, argv + argc);
    if (options.size() == 1 && options[0] == "--cs5500") {
      converse(*player, cs5500(), std::nullopt);
    } else {
      converse(*player, cs4500(), parse_course_options(options));
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr,
                 "sparring: %s\n"
                 "usage: sparring NAME --go <1|2> --time/move <time>\n"
                 "       sparring NAME --cs5500\n",
                 error.what());
    return 2;
  }
}
