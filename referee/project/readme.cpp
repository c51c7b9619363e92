#include "referee/project/readme.h"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <sstream>

#include "base/files.h"
#include "base/text.h"
#include "referee/project/sources.h"
#include "referee/project/toolchain.h"

namespace project {
namespace {

namespace fs = std::filesystem;

std::string section(const std::string& heading, const std::string& body) {
  return "\n\n" + heading + '\n' + std::string(heading.size(), '-') + "\n\n" + body;
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += base::indented(item, "    ");
  return text;
}

std::string own_readme(const fs::path& folder) {
  if (!exists(folder / "README")) return {};
  std::string text = base::read_file(folder / "README");
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  std::erase_if(text, [](char c) { return c == '\r' || c == '\f'; });
  if (base::printable_lines(text) != text) {
    throw std::invalid_argument("README is not UTF-8 plain text, as the assignment demands");
  }
  return boost::trim_right_copy(text) + '\n';
}

// Such as README.md.
std::vector<std::string> other_readmes(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name != "README" && boost::istarts_with(name, "README") && entry.is_regular_file()) {
      names.push_back(name);
    }
  }
  std::ranges::sort(names);
  return names;
}

bool credits_others(const std::string& text) {
  return boost::icontains(text, "third-party") || boost::icontains(text, "third party");
}

std::string credits(const fs::path& folder, const ReadmeFacts& facts) {
  if (!facts.third_party.empty()) return listed(facts.third_party);
  for (const std::string& name : other_readmes(folder)) {
    if (credits_others(base::read_file(folder / name)))
      return "See " + base::printable(name) + ".\n";
  }
  return "The team declares none.\n";
}

std::string instructions(const fs::path& folder, const ReadmeFacts& facts,
                         const std::string& command) {
  const std::vector<fs::directory_entry> entries = entries_below(folder);
  std::string packages;
  for (const std::string& name : toolchain_for({entries.begin(), entries.end()}))
    packages += ' ' + name;

  std::string text = "In a terminal on Linux, go to the folder that holds this file.\n\n";
  const auto add_step = [&](const std::string& step, const std::string& line) {
    text += step + "\n\n" + listed({boost::trim_copy(line)}) + '\n';
  };
  if (!packages.empty()) {
    add_step("If the machine lacks its language's tools, on Debian or Ubuntu:",
             "sudo apt install" + packages);
  }
  if (!facts.recipe.build.empty()) add_step("Build the player:", facts.recipe.build);
  add_step(facts.recipe.build.empty() ? "There is nothing to build. Run the player:" : "Run it:",
           command + ' ' + facts.arguments);
  return text +
         "It reads a referee's messages on standard input, and writes its own on\n"
         "standard output.\n";
}

// The comment that a source file opens with, as indented lines.
std::string opening_comment(const fs::path& file) {
  std::istringstream lines(base::first_bytes(file, 1024));
  std::string comment;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("#!")) continue;
    const bool is_docstring = line.starts_with(R"(""")");
    if (!is_docstring && !line.starts_with("// ") && !line.starts_with("# ")) break;
    const auto is_frame = [](char c) {
      return std::string_view("/#\" \r").find(c) != std::string_view::npos;
    };
    comment += base::indented(boost::trim_copy_if(line, is_frame), "        ");
    if (is_docstring) break;
  }
  return comment;
}

std::string file_list(const fs::path& folder) {
  std::string text = "    README\n        This file.\n";
  for (const fs::directory_entry& entry : entries_below(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (is_directory(entry.symlink_status()) || name == "README") continue;
    text += "    " + base::printable(name) + '\n' + opening_comment(entry);
  }
  return text;
}

}  // namespace

std::string readme_for(const fs::path& folder, const ReadmeFacts& facts) {
  const std::string own = own_readme(folder);
  std::string text = facts.title + '\n' + section("Team", listed(facts.members)) +
                     section("Contact", listed(facts.emails));
  if (!own.empty()) text += "\n\n" + own;

  const std::string command = facts.recipe.run.substr(dialect_prefix(facts.recipe.run).size());
  if (!boost::contains(own, command) || !boost::contains(own, facts.recipe.build)) {
    text += section("How to build and run", instructions(folder, facts, command));
  }
  if (!facts.third_party.empty() || !credits_others(own)) {
    text += section("Third-party software", credits(folder, facts));
  }
  if (facts.lists_files) {
    text += section("The files", file_list(folder));
  } else if (const std::vector<std::string> others = other_readmes(folder); !others.empty()) {
    text += section("More to read", listed(others));
  }
  return text;
}

}  // namespace project
