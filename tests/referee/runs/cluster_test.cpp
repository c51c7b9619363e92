#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/referee/runs/lab.h"

namespace test {
namespace {

int free_loopback_port() {
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof address;
  EXPECT_EQ(bind(probe, reinterpret_cast<sockaddr*>(&address), length), 0);
  getsockname(probe, reinterpret_cast<sockaddr*>(&address), &length);
  close(probe);
  return ntohs(address.sin_port);
}

struct Cluster : Lab {
  ~Cluster() override { sh("[ ! -e ssh/pid ] || kill $(cat ssh/pid)"); }

  // An sshd with its own keys and home, which hosts.txt names twice. Returns whether it listens.
  bool start_sshd() const {
    const std::string folder = (scratch / "ssh").string();
    const std::string port = std::to_string(free_loopback_port());
    create_directory(scratch / "ssh");
    write_file(folder + "/server", "ListenAddress 127.0.0.1:" + port + "\nHostKey " + folder +
                                       "/key\nAuthorizedKeysFile " + folder + "/key.pub\nPidFile " +
                                       folder + "/pid\nSetEnv HOME=" + folder +
                                       "\nStrictModes no\nUsePAM no\nPermitUserRC no\n"
                                       "AuthenticationMethods publickey\n");
    write_file(folder + "/client", "HostName 127.0.0.1\nPort " + port + "\nIdentityFile " + folder +
                                       "/key\nUserKnownHostsFile " + folder +
                                       "/known\nHostKeyAlias ours\nIdentityAgent none\n"
                                       "KexAlgorithms curve25519-sha256\nBatchMode yes\n");
    const std::string ssh = "ssh -F " + folder + "/client ";
    write_file(scratch / "hosts.txt", "# Two names\r\n" + ssh + "alpha\r\n\r\n" + ssh + "beta\r\n");
    // Run by root, sshd wants its empty folder, which only its service would make.
    output_of(
        R"sh(cd ssh && ssh-keygen -q -t ed25519 -N '' -f key && echo "ours $(cat key.pub)" > known
                 [ "$(id -u)" != 0 ] || mkdir -p /run/sshd
                 /usr/sbin/sshd -f "$PWD/server" -E "$PWD/log" || exit
                 for try in $(seq 600); do [ -s pid ] && break; sleep 0.05; done)sh");
    return exists(scratch / "ssh/pid");
  }

  // The player notes how it was reached. If the file `trap` is there, it takes it and kills its
  // referee, in the middle of shard 2.
  std::string match() const {
    write_program(
        scratch / "the player",
        "#!/bin/sh\necho \"${SSH_CONNECTION%% *}\" >> reached\n"
        "if grep -qz '^2/3$' /proc/$PPID/cmdline && [ -s run/cluster/host-*/2/games.jsonl ] "
        "&& rm trap; then kill -9 $PPID; fi\nexec " +
            shell_word(program_path("sparring").string()) + " random \"$@\"\n");
    return " match './the player' builtin:greedy --name '{} ::: {.}' --games 12 --jobs 1 "
           "--no-isolation" +
           kCalm;
  }

  static std::string cluster(const std::string& options) {
    return "HOME=$PWD " + script("cluster") + " --referee " +
           shell_word(program_path("referee").string()) + " --shards 3 --out run " + options;
  }

  void expect_the_games_of_one_machine() const {
    output_of("referee" + match() + "--out alone");
    EXPECT_EQ(games_in("run").size(), 12U);
    EXPECT_EQ(games_in("run"), games_in("alone"));
  }
};

TEST_F(Cluster, SpreadsARunOverSshAndRetriesAKilledShard) {
  // Installing the package opens a port, so that is left to CI and to whoever wants this test.
  if (!std::filesystem::exists("/usr/sbin/sshd")) GTEST_SKIP() << "openssh-server is missing";
  ASSERT_TRUE(start_sshd()) << read_file(scratch / "ssh/log");
  write_file(scratch / "trap", "");
  nlohmann::json report = json_of(cluster("--sshloginfile hosts.txt" + match() + "--sprt 0,5"));
  EXPECT_FALSE(exists(scratch / "trap"));
  EXPECT_EQ(report["sprt"]["games"], 12);
  EXPECT_EQ(report["players"][0]["name"], "{} ::: {.}");
  EXPECT_EQ(output_of("sort -u reached"), "127.0.0.1\n");
  EXPECT_EQ(output_of("grep -cE 'client (alpha|beta)' run/cluster/joblog"), "3\n");
  expect_the_games_of_one_machine();
}

TEST_F(Cluster, UsesThisMachineNamesAFailedShardAndFinishesWhenCalledAgain) {
  write_file(scratch / "trap", "");
  const ShellResult first = sh(cluster("--retries 0" + match()));
  EXPECT_EQ(first.status, 2);
  EXPECT_THAT(first.out, HasSubstr("shard 2/3"));
  EXPECT_THAT(refusal_of(cluster(match() + "--margin 1s")), HasSubstr("holds another run"));
  EXPECT_EQ(json_of(cluster(match()))["complete"], true);
  expect_the_games_of_one_machine();
}

TEST_F(Cluster, MergesTheRestWhenAShardEndsWithoutAPlan) {
  write_program(scratch / "idle",
                "#!/bin/sh\ncase \"$*\" in *'--shard 2/3'*) exit;; esac\nexec referee \"$@\"\n");
  const ShellResult result =
      sh(cluster("--referee idle --retries 0 match builtin:rusher builtin:rusher --games 6"));
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.out, HasSubstr("shard 2/3: 4 of 6 games are in"));
}

TEST_F(Cluster, LeavesAStrangersFilesAndFailsIfMergedGamesAreGone) {
  const std::string call = cluster("match builtin:rusher builtin:rusher --games 6");
  output_of("mkdir -p run/cluster && echo mine > run/cluster/hosts");
  EXPECT_THAT(refusal_of(call), HasSubstr("run/cluster is not this script's"));
  output_of("mv run/cluster/hosts run/games.jsonl");
  EXPECT_THAT(refusal_of(call), HasSubstr("holds another run"));
  output_of("rm run/games.jsonl && " + call + " && sed -i 1d run/games.jsonl");
  EXPECT_EQ(sh(call).status, 2);
}

TEST_F(Cluster, ShowsWhyAWrongCallFailedAndTakesTheCorrectedOne) {
  EXPECT_THAT(refusal_of(cluster("--sshloginfile typo.txt match a b")), HasSubstr("typo.txt"));
  EXPECT_THAT(refusal_of(cluster("--retries 0 match builtin:rusher builtin:typo")),
              HasSubstr("typo"));
  EXPECT_EQ(json_of(cluster("match builtin:rusher builtin:rusher --games 6"))["games"], 6);
}

}  // namespace
}  // namespace test
