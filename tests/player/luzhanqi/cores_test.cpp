#include "player/cores.h"

#include <gtest/gtest.h>

#include "tests/support/files.h"

namespace player {
namespace {

// A process's folder in /proc, and a tree of groups, as the kernel shows them.
struct CpuQuota : testing::Test {
  void put(const std::string& name, const std::string& text) const {
    create_directories((folder / name).parent_path());
    test::write_file(folder / name, text + '\n');
  }
  void put_v1(const std::string& group, const std::string& quota) const {
    put(group + "/cpu.cfs_quota_us", quota);
    put(group + "/cpu.cfs_period_us", "100000");
  }
  [[nodiscard]] long cores(const std::string& top, const std::string& kind) const {
    put("mountinfo", "22 1 8:1 / / rw - ext4 /dev/sda rw\n33 22 0:30 " + top + ' ' +
                         (folder / "tree").string() + " rw shared:9 - " + kind);
    return cgroup::cores_in_quota(folder.path());
  }

  test::ScratchFolder folder;
};

TEST_F(CpuQuota, IsTheTightestOnTheWayUpInV2) {
  put("cgroup", "0::/class/team/job");
  put("tree/class/team/job/cpu.max", "max 100000");
  EXPECT_EQ(cores("/", "cgroup2 cgroup2 rw"), LONG_MAX);
  put("tree/class/team/cpu.max", "800000 100000");
  put("tree/class/cpu.max", "175000 50000");
  EXPECT_EQ(cores("/", "cgroup2 cgroup2 rw"), 3);
}

TEST_F(CpuQuota, IsReadFromTheCpuControllerInV1) {
  put("cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/class/job\n0::/");
  put_v1("tree/other", "100000");
  put_v1("tree/class", "400000");
  put_v1("tree/class/job", "-1");
  EXPECT_EQ(cores("/", "cgroup cgroup rw,cpu,cpuacct"), 4);
  EXPECT_EQ(cores("/", "cgroup cgroup rw,cpuset"), LONG_MAX);
}

TEST_F(CpuQuota, IsFoundWhereAContainerMountsOnlyItsOwnGroup) {
  put("cgroup", "4:cpu:/docker/abc/job");
  put_v1("tree", "600000");
  EXPECT_EQ(cores("/docker/abc", "cgroup cgroup rw,cpu"), 6);
  put_v1("tree/job", "200000");
  EXPECT_EQ(cores("/docker/abc", "cgroup cgroup rw,cpu"), 2);
}

}  // namespace
}  // namespace player
