// Threads that do one task together, again and again.
#pragma once

#include <atomic>
#include <barrier>
#include <cstddef>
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
        for (barrier_.arrive_and_wait(); task_; barrier_.arrive_and_wait()) do_task(worker);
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
    do_task(0);
    for (const std::exception_ptr& failure : failures_) {
      if (failure) std::rethrow_exception(failure);
    }
  }

  // Calls work(index, worker) for each index below `count`, handing them out in rising order to
  // whichever thread is free. Once a call has thrown, no more are handed out.
  template <class Work>
  void for_each(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    run([&](int worker) {
      try {
        for (std::size_t index = next++; index < count; index = next++) work(index, worker);
      } catch (...) {
        next = count;
        throw;
      }
    });
  }

 private:
  void do_task(int worker) {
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
