// A team's folder, with a space in its path, and a cache of its own.
#pragma once

#include "tests/referee/runs/lab.h"

namespace test {

struct Team : Lab {
  Team() { create_directory(folder); }

  // `command`, for Lab's functions to run in the team's folder.
  [[nodiscard]] static std::string there(const std::string& command) {
    return "export XDG_CACHE_HOME=$PWD/cache LOG=$PWD/log GIT_CONFIG_GLOBAL=/dev/null "
           "GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test EMAIL=test@invalid && cd 'our team' && " +
           command;
  }

  void run(const std::string& command) const { output_of(there(command)); }
  void write(const std::string& name, const std::string& content) const {
    create_directories((folder / name).parent_path());
    (content.starts_with("#!") ? write_program : write_file)(folder / name, content);
  }
  void commit() const { run("git init -q && git add -A && git commit -qm change"); }

  const std::filesystem::path folder = scratch / "our team";
  const std::string sound = "#!/bin/sh\nexec sparring random \"$@\"\n";
  const std::string broken = "#!/bin/sh\necho nonsense\n";
};

}  // namespace test
