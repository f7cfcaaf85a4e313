#include "ninefold/store/store.hpp"

#include "ninefold/store/password.hpp"

#include <algorithm>

namespace ninefold::store {

using accounts::Reply;

Store::Store(const std::filesystem::path& folder, accounts::Log& log, std::function<void(Job)> post)
    : log_(log), lock_(folder), database_(folder, Database::IfMissing::create),
      post_(std::move(post)),
      hashers_(std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U)) {
    database_.upgrade(log);
    database_.log_damaged_accounts(log);
}

Store::~Store() {
    // Each set of workers hands jobs to the other, so both must stop before either is destroyed.
    poller_ = {};
    hashers_.stop();
    disk_.stop();
    database_.rescue_if_displaced(log_);
}

/// Runs `step(reply)` on a worker, for a request that has more steps to come. If the step throws,
/// the caller is sent a failure.
template <class T, class Step>
void Store::begin(Workers& workers, Reply<T> reply, Step step) {
    workers.add([this, reply = std::move(reply), step = std::move(step)] {
        try {
            step(reply);
        } catch (const std::exception& error) {
            const accounts::Failure failure{
                .reason = error.what(),
                .account_is_damaged = dynamic_cast<const DamagedAccount*>(&error) != nullptr};
            post_([reply, failure] { reply(failure); });
        }
    });
}

/// Runs a request's last step on a worker, and sends its result to the caller.
template <class T, class Step>
void Store::finish(Workers& workers, Reply<T> reply, Step step) {
    begin(workers, std::move(reply), [this, step = std::move(step)](const Reply<T>& answer) {
        post_([answer, value = step()] { answer(value); });
    });
}

void Store::exists(std::string name, Reply<bool> reply) {
    finish(disk_, std::move(reply),
           [this, name = std::move(name)] { return database_.is_taken(name); });
}

void Store::check_password(std::string name, std::string password, Reply<bool> reply) {
    begin(
        disk_, std::move(reply),
        [this, name = std::move(name), password = std::move(password)](const Reply<bool>& answer) {
            finish(hashers_, answer, [hash = database_.password_hash(name), password] {
                return hash && password_matches(*hash, password);
            });
        });
}

void Store::create(std::string name, std::string password, std::string record, Reply<bool> reply) {
    begin(hashers_, std::move(reply),
          [this, name = std::move(name), password = std::move(password),
           record = std::move(record)](const Reply<bool>& answer) {
              finish(disk_, answer, [this, name, hash = hash_password(password), record] {
                  return database_.create(name, hash, record);
              });
          });
}

void Store::load(std::string name, Reply<accounts::Account> reply) {
    finish(disk_, std::move(reply),
           [this, name = std::move(name)] { return database_.load(name); });
}

void Store::commit(std::shared_ptr<const accounts::Batch> batch, Reply<accounts::Committed> reply) {
    finish(disk_, std::move(reply), [this, batch = std::move(batch)] {
        database_.commit(*batch);
        return accounts::Committed{};
    });
}

void Store::set_password(std::string name, std::string password, Reply<bool> reply) {
    begin(
        hashers_, std::move(reply),
        [this, name = std::move(name), password = std::move(password)](const Reply<bool>& answer) {
            finish(disk_, answer, [this, name, hash = hash_password(password)] {
                return database_.set_password_hash(name, hash);
            });
        });
}

void Store::reset_password(std::string name, Reply<std::string> reply) {
    begin(hashers_, std::move(reply),
          [this, name = std::move(name)](const Reply<std::string>& answer) {
              const std::string password = random_password();
              finish(disk_, answer, [this, name, password, hash = hash_password(password)] {
                  return database_.set_password_hash(name, hash) ? password : std::string{};
              });
          });
}

void Store::admins(Reply<std::vector<std::string>> reply) {
    finish(disk_, std::move(reply), [this] { return database_.admins(); });
}

void Store::races_and_classes(Reply<std::vector<accounts::RaceAndClass>> reply) {
    finish(disk_, std::move(reply), [this] { return database_.races_and_classes(); });
}

void Store::ban(std::string name, std::string reason, Reply<bool> reply) {
    finish(disk_, std::move(reply), [this, name = std::move(name), reason = std::move(reason)] {
        return database_.ban(name, reason);
    });
}

void Store::unban(std::string name, Reply<bool> reply) {
    finish(disk_, std::move(reply),
           [this, name = std::move(name)] { return database_.unban(name); });
}

void Store::bans(Reply<accounts::Bans> reply) {
    finish(disk_, std::move(reply), [this] { return database_.bans(); });
}

void Store::add_report(accounts::Report report, int limit, Reply<bool> reply) {
    finish(disk_, std::move(reply), [this, report = std::move(report), limit] {
        return database_.add_report(report, limit);
    });
}

void Store::reports(Reply<std::vector<accounts::Report>> reply) {
    finish(disk_, std::move(reply), [this] { return database_.reports(); });
}

void Store::clear_reports(std::optional<std::int64_t> number, Reply<int> reply) {
    finish(disk_, std::move(reply), [this, number] { return database_.clear_reports(number); });
}

void Store::on_outside_write(Job action) {
    static constexpr std::chrono::milliseconds interval{500};
    const auto look = [this, action = std::move(action)] {
        try {
            if (database_.was_written_elsewhere()) {
                post_(action);
            }
        } catch (const std::runtime_error&) {
            return; // A database that can't be read just now is tried again at the next look.
        }
    };
    poller_ = std::jthread([this, look](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            disk_.add(look);
        }
    });
}

} // namespace ninefold::store
