#pragma once

#include "ninefold/accounts/storage.hpp"
#include "ninefold/core/workers.hpp"
#include "ninefold/store/database.hpp"
#include "ninefold/store/folder_lock.hpp"

namespace ninefold::store {

/// A server's storage. The database has a thread to itself, so a rush of logins delays no save.
class Store final : public accounts::Storage {
public:
    /// Locks the folder, and creates or upgrades the database in it. The log must outlast this.
    /// `post` is called from worker threads, and must run its job on the game's thread.
    /// Throws `std::runtime_error` if the folder cannot be used.
    Store(const std::filesystem::path& folder, accounts::Log& log, std::function<void(Job)> post,
          Inspection inspection = Inspection::whole);
    ~Store() override;

    /// This call blocks, so it is only for starting up, before any other.
    [[nodiscard]] accounts::SavedWorld load_world() const { return database_.load_world(); }

    /// From now on `action` runs, on the game's thread, soon after another program has written to
    /// the database.
    void on_outside_write(Job action);

    void submit(Asked asked, AnyReply reply) override;

private:
    /// Runs one step of a request on a worker. An answer, or a failure, goes to the caller; a step
    /// that gives none has begun another.
    void run(Workers& workers, const AnyReply& reply,
             std::function<std::optional<accounts::AnyAnswer>()> step);

    /// Hashes a password, and then has the database do something with the hash.
    void with_hash(std::string password, const AnyReply& reply,
                   std::function<accounts::AnyAnswer(const std::string& hash)> use);

    /// Does a request that needs only the database.
    accounts::AnyAnswer query(const accounts::request::Any& asked);

    accounts::Log& log_;
    FolderLock lock_;
    Database database_;
    std::function<void(Job)> post_;
    Workers disk_{1, Workers::Share::quarter};
    Workers hashers_;
    std::jthread poller_;
};

} // namespace ninefold::store
