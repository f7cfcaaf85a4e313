#pragma once

#include "support/harness.hpp"

#include "ninefold/store/store.hpp"

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include <fstream>
#include <future>
#include <sstream>

namespace ninefold::testing {

namespace request = accounts::request;

struct KeptLog final : accounts::Log {
    void info(std::string_view line) override { text.append(line).append("\n"); }
    void warn(std::string_view line) override { info(line); }
    void error(std::string_view line) override { info(line); }

    std::string text;
};

/// A store whose calls wait for their replies.
class WaitingStore {
public:
    explicit WaitingStore(const std::filesystem::path& folder)
        : store_(folder, log, [](const Job& job) { job(); }) {}

    bool exists(const std::string& name) { return get<bool>(ask(request::Exists{name})); }

    bool create(const std::string& name, const std::string& password, const std::string& record) {
        return get<bool>(ask(request::Create{name, password, record}));
    }

    bool accepts(const std::string& name, const std::string& password) {
        return get<bool>(ask(request::CheckPassword{name, password}));
    }

    accounts::Account load(const std::string& name) {
        return get<accounts::Account>(ask(request::Load{name}));
    }

    bool commits(const accounts::Batch& batch) {
        return holds_alternative<accounts::Committed>(
            ask(request::Commit{std::make_shared<accounts::Batch>(batch)}));
    }

    std::string reset_password(const std::string& name) {
        return get<std::string>(ask(request::ResetPassword{name}));
    }

    /// Why the password could be neither accepted nor refused.
    accounts::Failure failure_to_check(const std::string& name, const std::string& password) {
        return get<accounts::Failure>(ask(request::CheckPassword{name, password}));
    }

    accounts::Failure failure_to_commit(const accounts::Batch& batch) {
        return get<accounts::Failure>(
            ask(request::Commit{std::make_shared<accounts::Batch>(batch)}));
    }

    accounts::SavedWorld load_world() { return store_.load_world(); }

    KeptLog log;

private:
    accounts::AnyAnswer ask(request::Any asked) {
        const auto promise = std::make_shared<std::promise<accounts::AnyAnswer>>();
        auto answer = promise->get_future();
        store_.submit(std::make_shared<request::Any>(std::move(asked)),
                      [promise](const accounts::AnyAnswer& got) { promise->set_value(got); });
        return answer.get();
    }

    store::Store store_;
};

/// Lowers one of this process's limits for as long as it lasts.
class ResourceLimit {
public:
    ResourceLimit(int resource, rlim_t most) : resource_(resource) {
        ::getrlimit(resource, &old_);
        const rlimit lowered{std::min(most, old_.rlim_cur), old_.rlim_max};
        ::setrlimit(resource, &lowered);
    }
    ~ResourceLimit() { ::setrlimit(resource_, &old_); }

private:
    int resource_;
    rlimit old_{};
};

/// Runs SQL on the folder's database, as an admin might with sqlite3.
inline void tamper(const ScratchFolder& folder, const std::string& sql) {
    SQLite::Database((folder.path() / "ninefold.db").string(),
                     SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec(sql);
}

inline std::string bytes_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file).rdbuf();
    return bytes.str();
}

} // namespace ninefold::testing
