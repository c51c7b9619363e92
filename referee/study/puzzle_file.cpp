#include "referee/study/puzzle_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/files.h"
#include "base/text.h"
#include "referee/host/descriptor.h"

namespace study {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostPuzzles = 10'000;

bool has_puzzles(const fs::path& file) {
  return base::Document::read(file).root().find("puzzles").has_value();
}

// People edit the accepted moves, and may write "A6 A7" as "(A6 A7)" or "a6-a7".
std::string letters_and_digits_of(const std::string& move) {
  std::string kept;
  for (const unsigned char c : move) {
    if (std::isalnum(c) != 0) kept += static_cast<char>(std::toupper(c));
  }
  return kept;
}

FiledPuzzle read_puzzle(const base::Field& field) {
  const auto words = [&](std::string_view key) {
    const auto found = field.find(key);
    return found ? found->text() : std::string();
  };
  FiledPuzzle filed{field["id"].text(),
                    words("source"),
                    words("player"),
                    static_cast<int>(field["ply"].integer(0, INT_MAX)),
                    static_cast<int>(field["seat"].integer(1, 64)),
                    {.position = base::to_line(field["position"].json()),
                     .identity = {},
                     .kind = words("kind"),
                     .played = words("played"),
                     .best = words("best")}};
  if (const auto loss = field.find("loss")) filed.puzzle.loss = loss->number(0, 1);
  if (const auto marked = field.find("marked")) filed.is_marked = marked->boolean();
  if (const auto accepted = field.find("accepted")) {
    filed.puzzle.accepted.emplace();
    for (const base::Field& move : accepted->items(1))
      filed.puzzle.accepted->push_back(move.text());
  }
  return filed;
}

base::Json puzzle_json(const FiledPuzzle& filed) {
  const Puzzle& puzzle = filed.puzzle;
  base::Json json{{"id", filed.id},          {"source", filed.source},
                  {"player", filed.player},  {"ply", filed.ply},
                  {"seat", filed.seat},      {"kind", puzzle.kind},
                  {"played", puzzle.played}, {"position", base::Json::parse(puzzle.position)}};
  if (!puzzle.accepted) return json;
  json["accepted"] = *puzzle.accepted;
  json["best"] = puzzle.best;
  json["loss"] = std::round(puzzle.loss * 1000) / 1000;
  return json;
}

}  // namespace

const base::OutputKind kPuzzleFileKind{"a file of puzzles", has_puzzles};

bool FiledPuzzle::accepts(const Reply& reply) const {
  if (!puzzle.accepted) return !reply.is_forfeit;
  return reply.move && std::ranges::count(*puzzle.accepted, letters_and_digits_of(*reply.move),
                                          letters_and_digits_of) > 0;
}

PuzzleFile::PuzzleFile(const base::Document& document) {
  const base::Field root = document.root();
  if (!root.find("puzzles"))
    root.fail("is not a file of puzzles: `referee puzzles make` makes one");
  root.require_version(kPuzzlesVersion);
  game_ = root["game"].text();
  base::Json frame;
  for (const std::string_view key : root.keys()) {
    if (key != "puzzles") frame[std::string(key)] = root[key].json();
  }
  frame_ = base::to_line(frame);
  const auto keep = [&](const base::Field& field) {
    puzzles_.push_back(read_puzzle(field));
    originals_.push_back(base::to_line(field.json()));
  };
  root["puzzles"].for_each(keep, 0, kMostPuzzles);
}

PuzzleFile PuzzleFile::read_or_start(const fs::path& path, std::string_view game) {
  if (!is_regular_file(path) || fs::is_empty(path)) return PuzzleFile(std::string(game));
  PuzzleFile file(base::Document::read(path));
  if (file.game() == game) return file;
  throw std::invalid_argument(path.string() + " holds puzzles of " + base::excerpt(file.game()) +
                              ", not of " + base::excerpt(game) + ": choose another file");
}

PuzzleFile PuzzleFile::update(const fs::path& path, std::string_view game,
                              const std::function<void(PuzzleFile&)>& change) {
  const base::Destination destination(path, kPuzzleFileKind);
  if (destination.file().empty()) {
    throw std::invalid_argument(path.string() + " is not a file, so it cannot keep puzzles");
  }
  // The file itself is replaced, so the lock is on its folder. Some file systems have no such
  // locks, and then there is only the short time since the reading for a change to be missed in.
  const host::Descriptor folder(
      open(absolute(destination.file()).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  flock(folder.number(), LOCK_EX);
  PuzzleFile file = read_or_start(path, game);
  const std::vector<std::string> before = file.originals_;
  change(file);
  if (!before.empty() && file.originals_ == before) return file;
  const std::string text = file.text();
  base::require_readable(text, path);
  std::ignore = destination.save(text);
  return file;
}

void PuzzleFile::add(const FiledPuzzle& filed) {
  if (std::ranges::count(puzzles_, filed.id, &FiledPuzzle::id) > 0) return;
  if (puzzles_.size() == kMostPuzzles) {
    throw std::invalid_argument("a file holds at most 10000 puzzles: choose another");
  }
  puzzles_.push_back(filed);
  originals_.push_back(base::to_line(puzzle_json(filed)));
}

void PuzzleFile::mark(const std::string& id) {
  for (std::size_t i = 0; i < puzzles_.size(); ++i) {
    if (puzzles_[i].id != id) continue;
    base::Json json = base::Json::parse(originals_[i]);
    json["marked"] = puzzles_[i].is_marked = true;
    originals_[i] = base::to_line(json);
  }
}

std::string PuzzleFile::text() const {
  base::Json json = base::Json::parse(frame_);
  json["game"] = game_;
  json["version"] = kPuzzlesVersion;
  base::Json& puzzles = json["puzzles"] = base::Json::array();
  for (const std::string& original : originals_) puzzles.push_back(base::Json::parse(original));
  return base::to_text(json);
}

}  // namespace study
