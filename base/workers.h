// Threads that do one task together, again and again.
#pragma once

#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

namespace base {

class Workers {
 public:
  explicit Workers(int count) : barrier_(count), failures_(count) {
    for (int worker = 1; worker < count; ++worker) {
      threads_.emplace_back([this, worker] {
        for (barrier_.arrive_and_wait(); task_; barrier_.arrive_and_wait()) work(worker);
      });
    }
  }
  ~Workers() {
    task_ = nullptr;
    barrier_.arrive_and_wait();
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(threads_.size()) + 1; }

  // Calls task(worker) on each thread, the caller's too, and waits for them all. Then it throws
  // what any of them threw.
  void run(std::function<void(int)> task) {
    task_ = std::move(task);
    barrier_.arrive_and_wait();
    work(0);
    for (const std::exception_ptr& failure : failures_) {
      if (failure) std::rethrow_exception(failure);
    }
  }

 private:
  void work(int worker) {
    failures_[worker] = nullptr;
    try {
      task_(worker);
    } catch (...) {
      failures_[worker] = std::current_exception();
    }
    barrier_.arrive_and_wait();
  }

  std::barrier<> barrier_;
  std::function<void(int)> task_;
  std::vector<std::exception_ptr> failures_;
  std::vector<std::jthread> threads_;
};

}  // namespace base
