#include "ninefold/store/store.hpp"

#include "ninefold/store/password.hpp"

#include <algorithm>

namespace ninefold::store {

using accounts::Reply;

Store::Store(const std::filesystem::path& folder, std::function<void(Job)> post)
    : lock_(folder), database_(folder, Database::IfMissing::create), post_(std::move(post)),
      hashers_(std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U)) {}

// Each set of workers hands jobs to the other, so both must stop before either goes.
Store::~Store() {
    hashers_.stop();
    disk_.stop();
}

/// Runs `step(reply)` on a worker. If it throws, the reply is a failure.
template <class T, class Step>
void Store::begin(Workers& workers, Reply<T> reply, Step step) {
    workers.add([this, reply = std::move(reply), step = std::move(step)] {
        try {
            step(reply);
        } catch (const std::exception& error) {
            post_([reply, failure = accounts::Failure{error.what()}] { reply(failure); });
        }
    });
}

/// Runs `step()` on a worker, and replies with what it gives.
template <class T, class Step>
void Store::finish(Workers& workers, Reply<T> reply, Step step) {
    begin(workers, std::move(reply), [this, step = std::move(step)](const Reply<T>& answer) {
        post_([answer, value = step()] { answer(value); });
    });
}

void Store::exists(std::string name, Reply<bool> reply) {
    finish(disk_, std::move(reply),
           [this, name = std::move(name)] { return database_.password_hash(name).has_value(); });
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

void Store::commit(accounts::Batch batch, Reply<accounts::Committed> reply) {
    finish(disk_, std::move(reply), [this, batch = std::move(batch)] {
        database_.commit(batch);
        return accounts::Committed{};
    });
}

} // namespace ninefold::store
