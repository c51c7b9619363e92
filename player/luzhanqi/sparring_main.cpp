// Any built-in player as an ordinary program, in any dialect.
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/options.h"
#include "sim/luzhanqi/dialects/dialects.h"

int main(int argc, char** argv) {
  using namespace luzhanqi;
  try {
    if (argc < 2) throw std::invalid_argument("name a player: random, greedy, rusher or engine");
    auto player = make_player(argv[1], context_from_environment());
    const std::vector<std::string_view> options(argv + 2, argv + argc);
    const Dialect* dialect = options.size() == 1 && options[0].starts_with("--")
                                 ? find_dialect(options[0].substr(2))
                                 : nullptr;
    if (dialect != nullptr && !dialect->has_options()) {
      converse(std::move(player), *dialect, std::nullopt, argv[1]);
    } else {
      converse(std::move(player), default_dialect(), parse_course_options(options));
    }
    return 0;
  } catch (const std::exception& error) {
    std::string usage = "usage: sparring NAME --go <1|2> --time/move <time>\n";
    for (const Dialect* dialect : all_dialects()) {
      if (!dialect->has_options())
        usage.append("       sparring NAME --").append(dialect->name()) += '\n';
    }
    std::fprintf(stderr, "sparring: %s\n%s", error.what(), usage.c_str());
    return 2;
  }
}
