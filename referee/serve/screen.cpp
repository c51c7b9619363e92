#include "referee/serve/screen.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/digest.h"
#include "referee/host/seeds.h"
#include "replays/viewer/assets.h"

namespace serve {
namespace {

// It changes with the modules, so a browser may keep them for good.
const std::string& modules_address() {
  static const std::string kAddress = [] {
    std::string all;
    for (const viewer::Asset& asset : viewer::assets()) all.append(asset.path).append(asset.text);
    return "/viewer-" + base::digest_text(base::digest(all)) + "/";
  }();
  return kAddress;
}

std::string styles_of(const Screen& screen) {
  std::vector<std::string> folders{"shell", "serve"};
  folders.insert(folders.end(), screen.styles.begin(), screen.styles.end());
  std::string styles;
  for (const std::string& folder : folders) {
    for (const viewer::Asset& asset : viewer::assets()) {
      const std::filesystem::path path = asset.path;
      if (path.extension() == ".css" && path.parent_path() == folder) styles += asset.text;
    }
  }
  return styles;
}

}  // namespace

Response page(const Screen& screen, const viewer::PageData& data) {
  const std::string nonce = base::digest_text(host::fresh_seed());
  const std::string stage = screen.stage.empty() ? "const createStage = undefined;\n"
                                                 : "import { createStage } from \"viewer/" +
                                                       screen.stage + "/stage.js\";\n";
  Response response{"text/html; charset=utf-8"};
  response.headers["Content-Security-Policy"] = fmt::format(
      "default-src 'none'; script-src 'self' 'nonce-{}'; style-src 'unsafe-inline'; img-src data:; "
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      nonce);
  response.body =
      fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>referee</title>
<style>
{0}</style>
<script type="importmap" nonce="{1}">{{"imports": {{"viewer/": "{2}"}}}}</script>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">{3}</script>
<script type="module" nonce="{1}">
import {{ start }} from "viewer/serve/start.js";
import {{ show }} from "viewer/{4}";
{5}start(show, createStage);
</script>
</body>
</html>
)",
                  styles_of(screen), nonce, modules_address(), data.text(), screen.module, stage);
  return response;
}

std::map<std::string, Response> modules() {
  std::map<std::string, Response> all;
  for (const viewer::Asset& asset : viewer::assets()) {
    if (!asset.path.ends_with(".js")) continue;
    all[modules_address() + std::string(asset.path)] = {
        .type = "text/javascript; charset=utf-8",
        .body = std::string(asset.text),
        .headers = {{"Cache-Control", "max-age=31536000, immutable"}}};
  }
  return all;
}

}  // namespace serve
