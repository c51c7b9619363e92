#include "referee/project/start_script.h"

#include <fmt/core.h>

#include "base/files.h"
#include "referee/host/command.h"

namespace project {
namespace {

// With "./", which keeps the shell from searching the PATH or CDPATH for it.
std::string word_for_path(const std::filesystem::path& path) {
  return host::shell_word(path.native().starts_with("./") ? path.native() : ("." / path).native());
}

}  // namespace

void write_start_script(const std::filesystem::path& script, const std::filesystem::path& folder,
                        std::string_view command) {
  // `dirname` would cost a process in every game.
  base::write_atomically(script,
                         fmt::format(R"sh(#!/bin/sh
# Starts the player.
case $0 in */*) cd "${{0%/*}}/" || exit ;; esac
cd {} || exit
{} "$@"
)sh",
                                     word_for_path(folder),
                                     command.substr(0, command.find_last_not_of(" \t\r\n") + 1)));
  permissions(script, std::filesystem::perms(0755));
}

std::string command_to_become(const std::filesystem::path& file) {
  return "exec " + word_for_path(file);
}

}  // namespace project
