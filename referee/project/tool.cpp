#include "referee/project/tool.h"

#include <sys/mman.h>
#include <sys/wait.h>

#include "base/files.h"
#include "referee/host/descriptor.h"
#include "referee/host/spawn.h"

namespace project {
namespace {

// Unlike a pipe it never fills, so nobody has to read it while the tool runs.
host::Descriptor memory_file() {
  return host::Descriptor(
      host::checked(memfd_create("output", MFD_CLOEXEC), "cannot keep a tool's output"));
}

std::string content_of(const host::Descriptor& file) {
  return base::read_file("/proc/self/fd/" + std::to_string(file.number()));
}

}  // namespace

ToolResult run_tool(host::Invocation tool) {
  const std::string name = tool.program;
  const std::filesystem::path program = host::program_on_path(name);
  if (program.empty()) throw std::runtime_error("this needs " + name + ", which is not installed");
  tool.program = absolute(program);
  host::prepare_to_spawn();
  const host::Descriptor no_input = memory_file();
  const host::Descriptor out = memory_file();
  const host::Descriptor err = memory_file();
  const pid_t id = host::spawn(std::move(tool), {no_input.number(), out.number(), err.number()},
                               [] { return true; });
  if (id < 0) base::cannot("run", name, -id);
  siginfo_t status{};
  while (waitid(P_PID, id, &status, WEXITED) != 0) {
    if (errno != EINTR) base::cannot("wait for", name);
  }
  return {{status.si_code != CLD_EXITED, status.si_status}, content_of(out), content_of(err)};
}

}  // namespace project
