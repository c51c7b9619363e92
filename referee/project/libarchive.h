// libarchive, which is loaded at its first use: with all that it pulls in, it takes longer to load
// than most commands take to run.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "referee/host/shared_library.h"

// LIBARCHIVE(read_new) is the function archive_read_new.
#define LIBARCHIVE(name) project::libarchive().function<decltype(archive_##name)>("archive_" #name)

namespace project {

inline const host::SharedLibrary& libarchive() {
  static const host::SharedLibrary kLibrary(LIBARCHIVE_NAME);
  return kLibrary;
}

}  // namespace project
