#include "referee/cli/served_runs.h"

#include <nlohmann/json.hpp>

#include "referee/serve/contents.h"
#include "referee/serve/open_runs.h"
#include "referee/serve/site.h"

namespace cli {
namespace {

std::filesystem::path find_run(const serve::Folder& folder, const serve::Request& request) {
  std::filesystem::path path = folder.find(request.text("path"));
  if (is_directory(path) && arena::is_run(path)) return path;
  throw serve::Refusal(serve::Status::NotFound, path.string() + " is not a run folder");
}

// A ServedRun of replays/viewer/home/run.js, for a page that has the first `known` rows.
viewer::PageData served_run(const view::RunReader& reader, const std::string& edition,
                            const serve::Item& item, std::size_t known) {
  base::Json summary = reader.describe();
  summary["facts"].emplace_back(item.name);
  summary.update({{"path", item.name},
                  {"edition", edition},
                  {"version", item.version},
                  {"listed", reader.list().size()}});
  viewer::PageData data(summary);
  reader.list().write(data, known);
  return data;
}

}  // namespace

std::shared_ptr<serve::OpenRuns> serve_runs(serve::Site& site, const Games& games) {
  auto runs = std::make_shared<serve::OpenRuns>([&games](const std::filesystem::path& path) {
    const arena::Run run = games.open_run(path);
    return std::make_unique<view::RunReader>(run, games.kind_of(run).summarise);
  });

  site.get("/run", [&site, &games, runs](const serve::Request& request) {
    const std::filesystem::path path = find_run(site.folder(), request);
    const serve::Item item = serve::Item::at(site.folder(), path);
    serve::Response response;
    runs->read(path, [&](const view::RunReader& reader, const std::string& edition) {
      // The stage brings the Chinese for the game's own words.
      const serve::Screen screen{
          "home/run.js", {"run"}, std::string(games.game_of(reader.run()).stage())};
      response = serve::page(screen, served_run(reader, edition, item, 0));
    });
    return response;
  });

  site.get("/run/news", [&site, runs](const serve::Request& request) {
    const std::filesystem::path path = find_run(site.folder(), request);
    const serve::Item item = serve::Item::at(site.folder(), path);
    const std::int64_t known = request.number("listed", 0, arena::kMostGames).value_or(0);
    std::string news = "null";
    if (item.version == request.text("version")) return serve::json_text(news);
    runs->read(path, [&](const view::RunReader& reader, const std::string& edition) {
      news = served_run(reader, edition, item, known).text();
    });
    return serve::json_text(news);
  });
  return runs;
}

}  // namespace cli
