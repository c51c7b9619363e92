#include "referee/host/kernel_object.h"

#include <fmt/core.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/syscall.h>

#include "referee/host/descriptor.h"

namespace host {
namespace {

int identifier_of(const KernelObject& object) {
  if (object.call == SYS_shmget) return shmget(object.key, 0, 0);
  return object.call == SYS_semget ? semget(object.key, 0, 0) : msgget(object.key, 0);
}

}  // namespace

std::string KernelObject::describe() const {
  if (call == SYS_mq_open) return "the message queue /" + name;
  const char* kind = call == SYS_shmget   ? "shared memory"
                     : call == SYS_semget ? "semaphores"
                                          : "message queue";
  return fmt::format("the System V {} with the key {:#x}", kind, static_cast<unsigned>(key));
}

bool KernelObject::is_missing() const {
  if (call != SYS_mq_open) return identifier_of(*this) < 0 && errno == ENOENT;
  const Descriptor queue(static_cast<int>(syscall(SYS_mq_open, name.c_str(), O_RDONLY, 0, 0)));
  return !queue.is_open() && errno == ENOENT;
}

void KernelObject::remove() const {
  if (call == SYS_mq_open) syscall(SYS_mq_unlink, name.c_str());
  if (call == SYS_shmget) shmctl(identifier_of(*this), IPC_RMID, nullptr);
  if (call == SYS_semget) semctl(identifier_of(*this), 0, IPC_RMID);
  if (call == SYS_msgget) msgctl(identifier_of(*this), IPC_RMID, nullptr);
}

}  // namespace host
