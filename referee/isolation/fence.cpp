// A task's view where the kernel withholds namespaces: it runs in place, under Landlock.
#include <sys/resource.h>

#include "referee/isolation/view.h"

namespace isolation {

View fence_view(const Brief& brief) {
  for (const char* variable : {"HOME", "TMPDIR"}) setenv(variable, brief.workplace.c_str(), 1);
  // The files are only counted now and then, and one call could fill the disk meanwhile.
  const rlim_t largest = static_cast<rlim_t>(brief.disk_mib) << 20;
  const rlimit file_size{largest, largest};
  setrlimit(RLIMIT_FSIZE, &file_size);

  View view{Method::Fence, brief.places};
  view.rules = rules_for(brief);
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/full"}) {
    view.rules->allow_everything(device);
  }
  return view;
}

}  // namespace isolation
