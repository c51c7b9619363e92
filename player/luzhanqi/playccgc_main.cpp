// The engine as an entry for the CCGC.
#include <cstdio>
#include <stdexcept>

#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/engine/engine.h"
#include "player/luzhanqi/given_setup.h"
#include "player/luzhanqi/options.h"
#include "sim/luzhanqi/dialects/dialects.h"

int main(int argc, char** argv) {
  using namespace luzhanqi;
  try {
    auto player = make_engine({context_from_environment()});
    std::string name = "playccgc";
    for (int i = 1; i < argc; i += 2) {
      const std::string option = argv[i];
      if (option != "--name" && option != "--setup") {
        throw std::invalid_argument("unknown argument \"" + option + '"');
      }
      if (i + 1 == argc) throw std::invalid_argument(option + " needs a value");
      if (option == "--name") name = argv[i + 1];
      if (option == "--setup") player = with_opening(std::move(player), {load_setup(argv[i + 1])});
    }
    if (name.find_first_of("\r\n") != std::string::npos) {
      throw std::invalid_argument("--name must be one line");
    }
    converse(std::move(player), ccgc(), std::nullopt, name);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "playccgc: %s\nusage: playccgc [--name NAME] [--setup FILE.jql]\n",
                 error.what());
    return 2;
  }
}
