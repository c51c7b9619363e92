// Starts a program that has only the descriptors that it is given.
#pragma once

#include <sys/types.h>

#include <functional>

#include "referee/host/launcher.h"

namespace host {

// Readies this process for having children. It must come before their pipes are made, since it
// raises the limit on open files; the children get the old one.
void prepare_to_spawn();

// `prepare` runs in the child, which shares this process's memory until its exec: it may make
// system calls only, and returns false with errno set if one fails. A script without a #! line is
// run by the shell. Returns the child's number, or minus the errno that stopped it.
[[nodiscard]] pid_t spawn(Invocation invocation, const Streams& streams,
                          const std::function<bool()>& prepare);

}  // namespace host
