#include "referee/arena/run.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <array>
#include <fstream>
#include <utility>

namespace arena {
namespace {

constexpr std::size_t kLongestLine = std::size_t{256} << 20;

std::filesystem::path folder_of(const std::filesystem::path& path) {
  if (path.filename() != kPlanFile && path.filename() != kJournalFile) return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

Plan plan_in(const std::filesystem::path& folder) {
  if (!is_run(folder)) {
    throw NotARun(fmt::format("{} is not a run folder: {}", folder.string(),
                              exists(folder) ? "it has no run.json" : "it is not there"));
  }
  return read_plan(replays::Document::read(folder / kPlanFile));
}

// As std::getline, but with a limit.
bool read_line(std::istream& journal, std::string& line, const std::filesystem::path& path) {
  std::array<char, 4096> block;
  line.clear();
  while (!journal.getline(block.data(), block.size()) && !journal.eof() && !journal.bad()) {
    line.append(block.data(), journal.gcount());
    journal.clear();
    if (line.size() > kLongestLine) {
      throw std::runtime_error(path.string() +
                               " has a line of more than 256 MiB, which no game takes");
    }
  }
  if (journal.bad())
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  line.append(block.data(), journal.gcount() - (journal.eof() ? 0 : 1));
  return !journal.eof() || !line.empty();
}

// Whether the line was a sound one. A second line for one game is sound, and is passed over.
bool visit_line(std::string line, const Plan& plan, GameSet& seen,
                const std::function<void(const Entry&)>& visit) {
  if (line.find_first_not_of(" \t\r") == std::string::npos) return true;
  const std::optional<Entry> entry = parse_entry(std::move(line));
  if (!entry || !plan.holds(entry->game)) return false;
  try {
    if (!seen.contains(entry->game)) visit(*entry);
  } catch (const DamagedEntry&) {
    return false;
  }
  seen.insert(entry->game);
  return true;
}

}  // namespace

bool is_run(const std::filesystem::path& path) {
  std::error_code unreadable;
  return is_regular_file(folder_of(path) / kPlanFile, unreadable);
}

Run::Run(const std::filesystem::path& path) : folder_(folder_of(path)), plan_(plan_in(folder_)) {}

std::filesystem::path Run::game_path(std::string_view subfolder, GameNumber game) const {
  return folder_ / subfolder / fmt::format("game-{}.json", game);
}

Census Run::read(const std::function<void(const Entry&)>& visit) const {
  Census census;
  const std::filesystem::path path = journal_path();
  if (!exists(path)) return census;
  std::ifstream journal(path, std::ios::binary);
  if (!journal) journal.setstate(std::ios::badbit);
  std::string line;
  for (std::int64_t number = 1; read_line(journal, line, path); ++number) {
    const auto length = static_cast<std::int64_t>(line.size());
    const bool sound = visit_line(std::exchange(line, {}), plan_, census.games, visit);
    census.torn = !sound && journal.eof();
    if (census.torn) break;
    if (!sound) census.damaged.push_back({number, census.length, length});
    census.length += length + (journal.eof() ? 0 : 1);
  }
  if (!census.damaged.empty()) {
    spdlog::warn("{}: line {} is damaged and not counted ({} such in all)", path.string(),
                 census.damaged.front().number, census.damaged.size());
  }
  return census;
}

std::string Run::replay(GameNumber game) const {
  std::string found;
  const Census census = read([&](const Entry& entry) {
    if (entry.game == game) found = entry.replay;
  });
  if (found.empty()) {
    throw std::runtime_error(fmt::format("{} has no game {}: it holds {} of games 1 to {}",
                                         folder_.string(), game, census.games.size(), plan_.games));
  }
  return found;
}

}  // namespace arena
