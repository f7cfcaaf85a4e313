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
    Store(const std::filesystem::path& folder, accounts::Log& log, std::function<void(Job)> post);
    ~Store() override;

    /// This call blocks, so it is only for starting up, before any other.
    [[nodiscard]] accounts::SavedWorld load_world() const { return database_.load_world(); }

    /// From now on `action` runs, on the game's thread, soon after another program has written to
    /// the database.
    void on_outside_write(Job action);

    void exists(std::string name, accounts::Reply<bool> reply) override;
    void check_password(std::string name, std::string password,
                        accounts::Reply<bool> reply) override;
    void create(std::string name, std::string password, std::string record,
                accounts::Reply<bool> reply) override;
    void load(std::string name, accounts::Reply<accounts::Account> reply) override;
    void commit(std::shared_ptr<const accounts::Batch> batch,
                accounts::Reply<accounts::Committed> reply) override;
    void set_password(std::string name, std::string password, accounts::Reply<bool> reply) override;
    void reset_password(std::string name, accounts::Reply<std::string> reply) override;
    void admins(accounts::Reply<std::vector<std::string>> reply) override;
    void races_and_classes(accounts::Reply<std::vector<accounts::RaceAndClass>> reply) override;
    void ban(std::string name, std::string reason, accounts::Reply<bool> reply) override;
    void unban(std::string name, accounts::Reply<bool> reply) override;
    void bans(accounts::Reply<accounts::Bans> reply) override;
    void add_report(accounts::Report report, int limit, accounts::Reply<bool> reply) override;
    void reports(accounts::Reply<std::vector<accounts::Report>> reply) override;
    void clear_reports(std::optional<std::int64_t> number, accounts::Reply<int> reply) override;

private:
    template <class T, class Step>
    void begin(Workers& workers, accounts::Reply<T> reply, Step step);
    template <class T, class Step>
    void finish(Workers& workers, accounts::Reply<T> reply, Step step);

    accounts::Log& log_;
    FolderLock lock_;
    Database database_;
    std::function<void(Job)> post_;
    Workers disk_{1, Workers::Share::quarter};
    Workers hashers_;
    std::jthread poller_;
};

} // namespace ninefold::store
