// Games that were played on the CCGC's platform, as replays.
#pragma once

#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// What an imported game has in the place of each player's command.
inline constexpr const char* kImportedSpec = "imported";

inline constexpr std::size_t kLargestImport = std::size_t{4} << 20;

struct ImportedGame {
  Replay replay;                   // Verified.
  std::vector<std::string> notes;  // What the file does not tell, for whoever reads the replay.
};

// `bytes` are one game's log or record. Throws std::runtime_error with the place and the cause.
[[nodiscard]] ImportedGame import_ccgc(std::string_view bytes);

// A name that an engine gave, or a file of the platform's, as UTF-8. It may be that, or GBK.
[[nodiscard]] std::string ccgc_text(std::string_view bytes);

}  // namespace luzhanqi
