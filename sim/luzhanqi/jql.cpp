#include "sim/luzhanqi/jql.h"

#include "sim/luzhanqi/dialects/ccgc.h"

namespace luzhanqi {

std::variant<Setup, SetupFault> parse_jql(std::string_view bytes) {
  using namespace std::string_view_literals;
  using namespace ccgc_words;
  constexpr std::string_view kHeader = "QQGame JQL File\0\x57\x04\0\0"sv;
  // The pieces of the values from 2 up, in the course's symbols.
  constexpr std::string_view kSymbols = "FLB987654321";
  if (!bytes.starts_with(kHeader)) return SetupFault{"it does not start as a .jql file does"};
  if (bytes.size() != kJqlBytes) return SetupFault{"it is not 50 bytes long, as a .jql file is"};

  std::vector<Placement> placements;
  for (int n = 0; n < kHomeSquaresWithCamps; ++n) {
    const Square square = nth_home_square(n);
    const std::size_t value = static_cast<unsigned char>(bytes[kHeader.size() + n]);
    if (value == 0 && square.in(kCamps)) continue;
    if (value < 2 || value - 2 >= kSymbols.size()) {
      return SetupFault{kNotation.name(square) + " has the value " + std::to_string(value) +
                        ", which is no piece"};
    }
    placements.push_back({square, parse_rank(kSymbols.substr(value - 2, 1)).value()});
  }
  return make_setup(placements, kNotation);
}

}  // namespace luzhanqi
