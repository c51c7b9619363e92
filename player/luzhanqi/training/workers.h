// Threads that do one task together, again and again.
#pragma once

#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace luzhanqi {

class Workers {
 public:
  explicit Workers(int count) : barrier_(count) {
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

  // Calls task(worker) on each thread, the caller's too, and waits for them all.
  void run(std::function<void(int)> task) {
    task_ = std::move(task);
    barrier_.arrive_and_wait();
    work(0);
  }

 private:
  void work(int worker) {
    task_(worker);
    barrier_.arrive_and_wait();
  }

  std::barrier<> barrier_;
  std::function<void(int)> task_;
  std::vector<std::jthread> threads_;
};

}  // namespace luzhanqi
