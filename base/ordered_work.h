// Does tasks on several threads, and delivers their results in the order of their coming.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace base {

// Runs on the thread that adds the tasks.
using Delivery = std::function<void()>;

// Only a few results wait at a time. What a task throws is thrown in the place of its delivery.
class OrderedWork {
 public:
  explicit OrderedWork(int jobs) : most_waiting_(kWaitingForEachJob * jobs) {
    for (int job = 0; job < jobs; ++job) {
      threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
  }

  void add(std::function<Delivery()> task) {
    while (std::ssize(waiting_) >= most_waiting_ || is_first_done()) deliver_first();
    std::packaged_task<Delivery()> packaged(std::move(task));
    waiting_.push_back(packaged.get_future());
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(packaged));
    news_.notify_one();
  }

  void finish() {
    while (!waiting_.empty()) deliver_first();
  }

 private:
  static constexpr int kWaitingForEachJob = 4;

  [[nodiscard]] bool is_first_done() const {
    return !waiting_.empty() &&
           waiting_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  void deliver_first() {
    std::future<Delivery> first = std::move(waiting_.front());
    waiting_.pop_front();
    if (const Delivery delivery = first.get()) delivery();
  }

  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (news_.wait(lock, stop, [&] { return !queue_.empty(); }) && !stop.stop_requested()) {
      std::packaged_task<Delivery()> task = std::move(queue_.front());
      queue_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  int most_waiting_;
  std::deque<std::future<Delivery>> waiting_;
  std::mutex mutex_;  // Guards the queue.
  std::condition_variable_any news_;
  std::deque<std::packaged_task<Delivery()>> queue_;
  std::vector<std::jthread> threads_;  // Last, so that they end first.
};

}  // namespace base
