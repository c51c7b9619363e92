// referee check: what it sees of a player's files, and that neither they nor the grader's
// environment carry anything from one check to the next.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <mqueue.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/syscall.h>

#include <future>

#include "tests/referee/luzhanqi/grade.h"
#include "tests/support/python.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;

class CheckFiles : public testing::Test {
 protected:
  // Two short runs, so that the second would meet whatever the first left.
  Grade check(const std::string& player, const std::string& before = "") {
    return grade_of(before + " referee check --only line-1 --only line-2" + kPatience +
                        test::shell_word(player),
                    folder, temporary);
  }
  // Every name, kind, mode, content and time of change.
  std::string survey() {
    return test::shell(
               "find . -type d -printf '%p %m\\n' -o -printf '%p %y %m %l %T@\\n' | sort; "
               "find . -type f | sort | xargs cat",
               folder.path())
        .out;
  }

  test::ScratchFolder folder;
  test::ScratchFolder temporary;
};

TEST_F(CheckFiles, SeesEveryKindOfFileAndLeavesNone) {
  const test::ScratchFolder elsewhere;
  const std::string untouched = survey();
  for (const auto& [action, evidence] : std::vector<std::pair<std::string, std::string>>{
           {"ln -s a link", "/link"},
           {"mkfifo pipe", "/pipe"},
           {"mv absent moved 2>&-", "/moved"},
           {"mkdir a/; (cd a; : >../gone); rm gone", "/gone"},
           {"mkdir -p a/b; : >a/b/c; mv a d", "/d"},
           {"set -C; : >only-once", "/only-once"},
           {"[ -e $D/cache ] || : >$D/cache", "/cache"},
           {"mkdir __pycache__", "python3 -B"},
           {"mkdir hsperfdata_me", "-XX:-UsePerfData"}}) {
    const Grade grade =
        check("D=" + elsewhere.path().string() + "; " + action + "; mock_player none");
    EXPECT_EQ(grade.ids("fail"), "files") << action;
    EXPECT_THAT(grade.text, HasSubstr(evidence));
    EXPECT_EQ(survey(), untouched) << action;
    EXPECT_TRUE(is_empty(elsewhere.path())) << action;
  }
}

TEST_F(CheckFiles, PutsBackWhatAPlayerChangesOrRemoves) {
  ASSERT_EQ(test::shell("echo old >log; echo keep >data; chmod 751 data; ln -s data link; "
                        "mkdir -m 750 book; echo e4 >book/page",
                        folder.path())
                .status,
            0);
  const std::string untouched = survey();
  for (const std::string action :
       {"echo new >>log", "echo new >link", "mv data log", "mv book shelf",
        "rm -r book link; : >book", "sed -i s/e/a/ data"}) {
    EXPECT_EQ(check(action + " && mock_player none").ids("fail"), "files") << action;
    EXPECT_EQ(survey(), untouched) << action;
  }
  EXPECT_EQ(test::shell("ls | grep undo", temporary.path()).out, "");
}

TEST_F(CheckFiles, PutsBackAFileThatItsCommandNamesInAnyWay) {
  const test::ScratchFolder elsewhere;
  const std::string book = elsewhere / "book";
  test::write_file(book, "old");
  for (const std::string& naming :
       {"B=" + book, "B=\"" + book + '"', "B=" + elsewhere.path().string() + "; B=$B/book"}) {
    EXPECT_EQ(check(naming + "; echo new >>$B; mock_player none").ids("fail"), "files") << naming;
    EXPECT_EQ(test::read_file(book), "old") << naming;
  }
}

TEST_F(CheckFiles, SeesAndRemovesQueuesAndSharedMemory) {
  const std::string key = std::to_string(0x45000000 + getpid());
  const Grade grade = check("KEY=" + key + " mock_player makes-kernel-objects");
  EXPECT_THAT(grade.text, HasSubstr("the message queue /" + key));
  EXPECT_THAT(grade.text, HasSubstr("System V shared memory"));
  EXPECT_EQ(mq_open(("/" + key).c_str(), O_RDONLY), -1);
  EXPECT_EQ(shmget(std::stoi(key), 0, 0), -1);
}

TEST_F(CheckFiles, GradesPythonAlikeWithOrWithoutAnOldCache) {
  test::write_file(folder / "brain.py",
                   test::read_file(test::source_path("docs/example_player.py")));
  test::write_program(folder / "player",
                      "#!" + test::python_path() + "\nimport brain\nbrain.main()\n");
  const std::string fresh = survey();
  EXPECT_EQ(check("./player", "PYTHONDONTWRITEBYTECODE=1").ids("fail"), "files");
  EXPECT_EQ(survey(), fresh);

  test::shell("env -i ./player", folder.path());
  ASSERT_TRUE(exists(folder / "__pycache__"));
  const std::string cached = survey();
  EXPECT_EQ(check("./player").ids("fail"), "files");
  EXPECT_EQ(check(test::shell_word(test::python_path()) + " -B player").ids("fail"), "");
  EXPECT_EQ(survey(), cached);
}

TEST_F(CheckFiles, KeepsTheGradersVariablesFromThePlayerOfEitherGame) {
  const std::string grader = "PYTHONUNBUFFERED=1 LC_ALL=C JAVA_HOME=/java";
  const std::string tells =
      "echo \"[$PYTHONUNBUFFERED$LC_ALL|$LANG|$JAVA_HOME]\" >&2; : >litter; exit 0 #";
  const std::string command = grader + " referee check" + kPatience + test::shell_word(tells);
  for (const char* mode : {" --only line-1", " --castle --only one-room"}) {
    const Grade grade = grade_of(command + mode, folder, temporary);
    EXPECT_THAT(grade.text, HasSubstr("[|C.UTF-8|/java]"));
    EXPECT_TRUE(is_empty(folder.path()));
  }
}

// As Linux 5.0 to 5.4 does to an answer that lets a call go on. It binds this thread's children.
void refuse_seccomp_answers() {
  std::array<sock_filter, 6> program{
      {{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
       {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_ioctl},
       {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args[1])},
       {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SECCOMP_IOCTL_NOTIF_SEND},
       {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EINVAL},
       {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
  const sock_fprog filter{program.size(), program.data()};
  ASSERT_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
  ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
}

TEST_F(CheckFiles, FailsNobodyForAKernelThatCannotWatch) {
  const Grade grade =
      std::async(std::launch::async, [&] {
        refuse_seccomp_answers();
        return grade_of("referee check --prototype 'mock_player none 2>/dev/stderr'" + kPatience,
                        folder, temporary);
      }).get();
  EXPECT_EQ(grade.status, 0) << grade.text;
  EXPECT_EQ(grade.ids("skip"), "files");
  EXPECT_THAT(grade.text, HasSubstr("Linux 5.5"));
}

}  // namespace
}  // namespace luzhanqi::table
