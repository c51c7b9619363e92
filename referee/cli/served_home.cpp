#include "referee/cli/served_home.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/serve/contents.h"
#include "referee/serve/open_runs.h"
#include "referee/serve/site.h"

namespace cli {
namespace {

// A Home of replays/viewer/home/model.js.
base::Json home_data(const serve::Site& site, const Games& games) {
  const serve::Contents contents = serve::contents_of(site.folder());
  base::Json home{{"folder", canonical(site.folder().path()).filename().string()},
                  {"items", base::Json::array()},
                  {"links", base::Json::array()}};
  if (!contents.is_whole) home["searched"] = serve::kMostNamesSearched;
  for (const auto& [name, is_run, modified_ms, version] : contents.items) {
    home["items"].push_back(
        {{"path", name}, {"run", is_run}, {"modified", modified_ms}, {"version", version}});
  }
  for (const auto& [label, address] : site.links) {
    home["links"].push_back({{"label", label}, {"address", address}});
  }
  for (const GameSupport* game : games.all()) home["stages"].push_back(game->stage());
  return home;
}

// Makes the Labels of that file. Each costs the reading of a whole run or replay, so they are kept.
class Labels {
 public:
  Labels(const serve::Folder& folder, const Games& games, std::shared_ptr<serve::OpenRuns> runs)
      : folder_(folder), games_(games), runs_(std::move(runs)) {}

  base::Json of(const std::filesystem::path& path) {
    constexpr std::size_t kMostKept = 10'000;
    const serve::Item item = serve::Item::at(folder_, path);
    std::unique_lock lock(mutex_);
    if (const auto kept = kept_.find(item.name);
        kept != kept_.end() && kept->second.first == item.version) {
      return kept->second.second;
    }
    lock.unlock();
    base::Json label;
    try {
      label = item.is_run ? of_run(path) : of_replay(path);
    } catch (const std::exception& error) {
      return {{"error", base::printable_lines(error.what())}};
    }
    lock.lock();
    if (kept_.size() >= kMostKept) kept_.clear();
    kept_[item.name] = {item.version, label};
    return label;
  }

 private:
  base::Json of_run(const std::filesystem::path& path) {
    base::Json label;
    runs_->read(path, [&](const view::RunReader& reader, const std::string& /*edition*/) {
      const base::Json page = reader.describe();
      for (const char* key : {"title", "result", "facts", "live"}) label[key] = page[key];
    });
    return label;
  }

  [[nodiscard]] base::Json of_replay(const std::filesystem::path& path) const {
    const base::Document replay = base::Document::read(path);
    const base::Field root = replay.root();
    if (!root.find("game") || !root.find("players")) return {{"other", true}};
    const viewer::PageData page = games_.game_of(replay).page_data(replay, {});
    base::Json label;
    for (const std::string key : {"title", "result", "facts"}) {
      label[key] = base::Json::parse(page.members().at('"' + key + '"'));
    }
    return label;
  }

  const serve::Folder& folder_;
  const Games& games_;
  std::shared_ptr<serve::OpenRuns> runs_;
  std::mutex mutex_;
  std::map<std::string, std::pair<std::string, base::Json>> kept_;  // By name, with the version.
};

}  // namespace

void serve_home(serve::Site& site, const Games& games,
                const std::shared_ptr<serve::OpenRuns>& runs) {
  site.get("/", [&](const serve::Request& /*request*/) {
    return serve::page({"home/home.js", {"home"}}, viewer::PageData(home_data(site, games)));
  });
  site.get("/home/news",
           [&](const serve::Request& /*request*/) { return serve::json(home_data(site, games)); });
  const auto labels = std::make_shared<Labels>(site.folder(), games, runs);
  site.get("/home/label", [&site, labels](const serve::Request& request) {
    return serve::json(labels->of(site.folder().find(request.text("path"))));
  });
}

}  // namespace cli
