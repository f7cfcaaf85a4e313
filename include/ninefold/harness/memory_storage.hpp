#pragma once

#include "ninefold/accounts/storage.hpp"

#include <deque>

namespace ninefold::harness {

/// Storage in memory that queues each request until `do_one_job` is called. A test therefore
/// chooses when each reply comes, and can stage any race.
class MemoryStorage final : public accounts::Storage {
public:
    void submit(Asked asked, AnyReply reply) override;

    /// Carries out the oldest request and replies to it. Gives false if none was waiting.
    bool do_one_job() {
        if (jobs_.empty()) {
            return false;
        }
        const auto job = std::move(jobs_.front());
        jobs_.pop_front();
        job();
        return true;
    }

    /// What a server would start from.
    [[nodiscard]] accounts::SavedWorld load_world() const;

    /// Drops the requests that are still waiting, as a crash would.
    void crash() { jobs_.clear(); }

    std::map<std::string, std::string> passwords;
    std::map<std::string, accounts::Account> characters;
    accounts::SavedWorld world;
    std::vector<accounts::Batch> commits;
    std::vector<accounts::Report> filed;
    std::vector<accounts::AuditEntry> audited;
    int passwords_checked = 0;
    bool disk_full = false;
    /// While this is set, it is the answer to every check of a password.
    std::optional<accounts::Failure> password_failure;

private:
    struct Worker;

    std::deque<std::function<void()>> jobs_;
};

} // namespace ninefold::harness
