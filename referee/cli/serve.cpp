// referee serve [DIR]
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/text.h"
#include "referee/cli/served_games.h"
#include "referee/cli/subcommands.h"
#include "referee/host/interrupt.h"
#include "referee/serve/server.h"
#include "referee/serve/site.h"
#include "referee/view/page_file.h"

namespace cli {
namespace {

struct ServeArguments {
  std::string folder;
  std::optional<int> port;
  bool no_open = false;
  std::vector<Service> services;
};

Status serve_folder(const Games& games, const ServeArguments& arguments) {
  host::catch_interrupts();
  const bool is_named = !arguments.folder.empty();
  serve::Site site(serve::Folder(is_named ? arguments.folder : "."),
                   is_named ? arguments.folder : "runs");
  serve_games(site, games);
  for (const Service& service : arguments.services) service(site);

  serve::Server server(site, arguments.port);
  std::cout << server.address() << std::endl;
  spdlog::info("serving {} until Ctrl-C",
               base::printable(canonical(site.folder().path()).string()));
  if (!arguments.no_open) view::open_on_desktop(server.address());
  server.run_until_interrupted(static_cast<int>(Status::Interrupted));
}

}  // namespace

Action define_serve(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<ServeArguments>();
  command
      .add_option("folder", arguments->folder, "Whose games and runs to show (default: this one)")
      ->type_name("");
  command.add_flag("--no-open", arguments->no_open, "Do not open the address in a browser");
  command
      .add_option("--port", arguments->port,
                  "0: any free one (default: " + std::to_string(serve::kUsualPort) + ", if free)")
      ->check(CLI::Range(0, 65535).description(""))
      ->type_name("N");
  for (const GameSupport* game : games.all()) {
    if (Service service = game->define_service(command)) arguments->services.push_back(service);
  }
  return [&games, arguments] { return serve_folder(games, *arguments); };
}

}  // namespace cli
