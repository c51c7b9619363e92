#include "replays/record.h"

#include "base/text.h"

namespace replays {
namespace {

bool is_replay(const std::filesystem::path& file) {
  const base::Document document = base::Document::read(file);
  return document.root().find("game") && document.root().find("players");
}

}  // namespace

const base::OutputKind kAnyReplay{"a replay", is_replay};

std::string game_of(const base::Document& record) {
  try {
    return record.root()["game"].text();
  } catch (const base::FormatError&) {
    record.root().fail("is not a replay: it has no \"game\"");
  }
}

void require_format(const base::Document& record, std::string_view game, int newest_version) {
  const base::Field root = record.root();
  if (game_of(record) != game) {
    root.fail("is a replay of " + base::excerpt(game_of(record)) + ", not of " +
              base::excerpt(game));
  }
  root.require_version(newest_version);
}

// A journal of one game is a replay too, but for its key "run".
bool is_lone_replay(const std::filesystem::path& file, std::string_view game,
                    std::string_view steps) {
  const base::Document document = base::Document::read(file);
  const base::Field root = document.root();
  return game_of(document) == game && root.find("players") && root.find(steps) && !root.find("run");
}

}  // namespace replays
