// A class's archives, in the folder "work/in" of a machine.
#pragma once

#include "tests/referee/isolation/machine.h"

namespace test {

struct Class : Machine {
  // The prototype's check is the quickest.
  static inline const std::string kGrade =
      "referee grade --prototype --startup 60s --time/move 60s ";

  // A team whose player does `first`, and whose build, if it has one, is the script `build`.
  void submit(const std::string& archive, const std::string& first,
              const std::string& build = "") const {
    remove_all(scratch / "work/team");
    write_player("team/play4500", first);
    write_file(scratch / "work/team/README", "Us\n");
    if (!build.empty()) {
      write_file(scratch / "work/team/Makefile", "all:\n\t@sh build.sh\n");
      write_file(scratch / "work/team/build.sh", build);
    }
    create_directories((scratch / "work/in" / archive).parent_path());
    output_of("cd work && tar czf " + shell_word("in/" + archive) + " team && rm -r team");
  }

  // By team.
  std::map<std::string, nlohmann::json> grades(const std::string& arguments) const {
    const nlohmann::json sheet = nlohmann::json::parse(succeeds(kGrade + "--json " + arguments));
    std::map<std::string, nlohmann::json> rows;
    for (const nlohmann::json& row : sheet["grades"]) rows[row["team"]] = row;
    return rows;
  }

  std::string feedback(const std::string& team) const {
    return read_file(scratch / "work/grades/feedback" / (team + ".txt"));
  }
};

}  // namespace test
