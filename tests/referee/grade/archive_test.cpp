#include "referee/project/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include "referee/grade/submission.h"
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

struct Member {
  std::string name;
  std::string content{};  // Or a link's target.
  mode_t mode = AE_IFREG | 0644;
};

struct Unpacking : Lab {
  // Unlike tar and zip, this packs any name.
  fs::path pack(const std::vector<Member>& members, const std::string& name = "team.tar.gz") const {
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, name.c_str());
    archive_write_open_filename(writer, (scratch / name).c_str());
    for (const auto& [path, content, mode] : members) {
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, path.c_str());
      archive_entry_set_mode(entry, mode);
      if (S_ISLNK(mode)) archive_entry_set_symlink(entry, content.c_str());
      archive_entry_set_size(entry, S_ISREG(mode) ? std::ssize(content) : 0);
      archive_write_header(writer, entry);
      if (S_ISREG(mode)) archive_write_data(writer, content.data(), content.size());
      archive_entry_free(entry);
    }
    archive_write_free(writer);
    return scratch / name;
  }

  std::string refusal(const fs::path& file, const project::ArchiveLimits& limits = {}) const {
    remove_all(out);
    try {
      project::unpack(file, out, limits);
    } catch (const project::BadArchive& error) {
      return error.what();
    }
    return "";
  }

  grade::Submission open(const fs::path& file) const {
    remove_all(out);
    return grade::open_submission(file, out, "play4500");
  }

  fs::path out = scratch / "out";
};

TEST_F(Unpacking, WritesNothingOutsideItsFolder) {
  for (const char* name : {"team.tar.gz", "team.zip"}) {
    EXPECT_THAT(refusal(pack({{"a/../../escaped"}}, name)), HasSubstr("lies outside"));
    EXPECT_THAT(refusal(pack({{scratch / "escaped"}}, name)), HasSubstr("lies outside"));
    EXPECT_EQ(refusal(pack({{"up", "..", AE_IFLNK | 0777}, {"up/escaped"}}, name)), "");
    EXPECT_FALSE(exists(scratch / "escaped"));
  }
}

TEST_F(Unpacking, KeepsOnlyTheLinksThatStayInside) {
  constexpr mode_t kLink = AE_IFLNK | 0777;
  const fs::path file = pack({{"a/file", "text"},
                              {"a/up", "..", kLink},
                              {"inside", "a/up/a/file", kLink},
                              {"outside", "a/up/../team.tar.gz", kLink},
                              {"absolute", scratch.path(), kLink},
                              {"loop", "loop", kLink},
                              {"pipe", "", AE_IFIFO | 0644}});
  EXPECT_THAT(project::unpack(file, out).left_out,
              ElementsAre("pipe", "absolute", "loop", "outside"));
  EXPECT_EQ(read_file(out / "inside"), "text");
  EXPECT_FALSE(is_symlink(out / "outside"));
}

TEST_F(Unpacking, RefusesWhatIsTooLargeTooManyTooDeepOrBroken) {
  const std::string much((1 << 20) + 1, '\0');
  EXPECT_EQ(refusal(pack({{"big", much}}), {.mib = 1}), "holds more than 1 MiB");
  EXPECT_EQ(refusal(pack({{"._big", much}}, "team.zip"), {.mib = 1}), "holds more than 1 MiB");
  EXPECT_THAT(refusal(pack({{"a/b"}, {"c"}}), {.entries = 2}), HasSubstr("more than 2 files"));
  EXPECT_THAT(refusal(pack({{"a/b/c"}}), {.depth = 2}), HasSubstr("2 folders deep"));
  EXPECT_THAT(refusal(pack({{"a"}, {"a/b"}})), HasSubstr("both a file and a folder"));
  EXPECT_THAT(refusal(pack({{std::string(300, 'x')}})), HasSubstr("too long a name"));
  resize_file(pack({{"big", much}}), 600);
  EXPECT_THAT(refusal(scratch / "team.tar.gz"), HasSubstr("is damaged"));
  write_file(scratch / "team.zip", "<html>Please log in</html>");
  EXPECT_THAT(refusal(scratch / "team.zip"), HasSubstr("is no .tar.gz or .zip"));
}

TEST_F(Unpacking, FindsTheProjectAndUndoesTheJourney) {
  pack({{"__MACOSX/hw/._play4500"},
        {"hw/README", "Us"},
        {"hw/src/Makefile", "all:\r\n"},
        {"hw/src/main.o", "\xCF\xFA\xED\xFE"},
        {"hw/src/data.txt", "kept\r\n"},
        {"hw/src/play4500", "\xEF\xBB\xBF#!/bin/sh\r\necho\r\n"}},
       "inner.zip");
  const grade::Submission found = open(pack({{"x/inner.zip", read_file(scratch / "inner.zip")}}));
  EXPECT_EQ(found.top, "hw/src");
  EXPECT_EQ(found.readme_fault, "");
  EXPECT_THAT(found.repairs,
              ElementsAre(HasSubstr("CR LF"), HasSubstr("within the archive"), HasSubstr("macOS"),
                          "no run bit: hw/src/play4500", HasSubstr("not a gzipped tar")));
  EXPECT_EQ(
      output_of("cd out; find . -type f | sort; cd hw/src; ./play4500; cat Makefile *.txt"),
      "./hw/README\n./hw/src/Makefile\n./hw/src/data.txt\n./hw/src/play4500\n\nall:\nkept\r\n");
}

TEST_F(Unpacking, TakesALinkForTheFileThatItLeadsTo) {
  const Member player{"hw/play4500", "src/main", AE_IFLNK | 0777};
  const grade::Submission found = open(pack({player,
                                             {"hw/README", "src/notes", AE_IFLNK | 0777},
                                             {"hw/src/notes", "Us"},
                                             {"hw/src/main", "#!/bin/sh\r\necho hi\r\n"}}));
  EXPECT_EQ(found.top, "hw");
  EXPECT_EQ(found.readme_fault, "");
  EXPECT_EQ(output_of("out/hw/play4500"), "hi\n");

  EXPECT_EQ(
      open(pack({player, {"hw/Makefile", "all:\n"}, {"hw/src/main", "\xCF\xFA\xED\xFE"}})).top,
      "hw");
  EXPECT_TRUE(is_symlink(out / "hw/play4500"));
  EXPECT_FALSE(exists(out / "hw/src/main"));
}

TEST_F(Unpacking, JudgesTheReadme) {
  const Member player{"play4500", "#!/bin/sh\n", AE_IFREG | 0755};
  EXPECT_THAT(open(pack({player, {"README", "Us"}})).repairs, IsEmpty());
  EXPECT_THAT(open(pack({player, {"README.md", "Us"}})).readme_fault, HasSubstr("must be README"));
  EXPECT_THAT(open(pack({player, {"README", "Zo\xEB"}})).readme_fault, HasSubstr("not UTF-8"));
  EXPECT_EQ(open(pack({player, {"lib/README", "Theirs"}})).readme_fault, "there is no README");
}

}  // namespace
}  // namespace test
