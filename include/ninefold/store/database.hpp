#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/storage.hpp"

#include <filesystem>
#include <memory>

namespace SQLite {
class Database;
}

namespace ninefold::store {

/// The SQLite file in a state folder. Every call blocks, and throws `std::runtime_error` when it
/// fails. Several processes may have it open at once.
class Database {
public:
    enum class IfMissing : std::uint8_t { create, fail };

    /// Leaves a file of an older format in that format, since an older server may be using it.
    Database(const std::filesystem::path& folder, IfMissing if_missing);
    ~Database();

    /// Brings an older file to the newest format, after copying it. The caller must hold the
    /// folder's lock. Without this, only `grant_admin`, `revoke_admin` and `copy_to` may be called,
    /// so those three have to work in every format.
    void upgrade(accounts::Log& log);

    std::optional<std::string> password_hash(const std::string& name);
    /// False if the name is taken.
    bool create(const std::string& name, const std::string& password_hash,
                const std::string& record);
    accounts::Account load(const std::string& name);
    accounts::SavedWorld load_world();
    void commit(const accounts::Batch& batch);

    /// False if there is no such character.
    bool set_password_hash(const std::string& name, const std::string& hash);

    // These give the name as it is spelled in the game, or nothing if there is no such character.
    std::optional<std::string> grant_admin(const std::string& name);
    std::optional<std::string> revoke_admin(const std::string& name);

    // As in `accounts::Storage`.
    std::vector<std::string> admins();
    std::vector<accounts::RaceAndClass> races_and_classes();
    bool ban(const std::string& name, const std::string& reason);
    bool unban(const std::string& name);
    accounts::Bans bans();
    bool add_report(const accounts::Report& report, int limit);
    std::vector<accounts::Report> reports();
    int clear_reports(std::optional<std::int64_t> number);

    /// Whether another process has written since the last call. The first call says yes.
    bool was_written_elsewhere();

    /// Makes a new state folder that holds the database as it stood at one instant.
    void copy_to(const std::filesystem::path& folder);

private:
    std::filesystem::path folder_;
    std::unique_ptr<SQLite::Database> sql_;
    std::optional<std::int64_t> data_version_;
};

} // namespace ninefold::store
