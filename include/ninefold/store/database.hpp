#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/storage.hpp"
#include "ninefold/store/inspection.hpp"

#include <filesystem>
#include <memory>
#include <stdexcept>

namespace ninefold::store {

class Connection;

/// One character's rows are missing or garbled. The rest of the database is still sound.
class DamagedAccount : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The SQLite file in a state folder. Every call blocks, and throws `std::runtime_error` when it
/// fails. Several processes may have it open at once.
class Database {
public:
    enum class IfMissing : std::uint8_t { create, fail };

    /// Refuses a damaged file. It leaves a file of an older format in that format, since an older
    /// server may be using it.
    Database(const std::filesystem::path& folder, IfMissing if_missing,
             Inspection inspection = Inspection::whole);
    ~Database();

    /// Brings an older file to the newest format, after copying it. The caller must hold the
    /// folder's lock. Without this, only `set_role`, `audit` and `copy_to` may be called,
    /// so those three have to work in every format.
    void upgrade(accounts::Log& log);
    /// Logs the characters that can't log in until an admin repairs them.
    void log_damaged_accounts(accounts::Log& log) const;
    /// If the files were deleted or moved while they were open, writes what they hold to a new file
    /// in the state folder. It logs a failure instead of throwing.
    void rescue_if_displaced(accounts::Log& log);

    /// A name is taken if it has a record or a password, even when the other has been lost.
    [[nodiscard]] bool is_taken(const std::string& name) const;
    /// Gives nothing for a name that is not taken. Throws `DamagedAccount` if the hash is missing
    /// or garbled.
    [[nodiscard]] std::optional<std::string> password_hash(const std::string& name) const;
    /// Gives false, and changes nothing, if the name is taken.
    bool create(const std::string& name, const std::string& password_hash,
                const std::string& record);
    /// Throws `DamagedAccount` if the name has no record.
    [[nodiscard]] accounts::Account load(const std::string& name) const;
    [[nodiscard]] accounts::SavedWorld load_world() const;
    void commit(const accounts::Batch& batch);

    /// Gives false if the name is not taken.
    bool set_password_hash(const std::string& name, const std::string& hash);

    /// Gives the name as it is spelled in the game, or nothing if there is no such character. An
    /// empty role takes it off the staff.
    std::optional<std::string> set_role(const std::string& name, const std::string& role);

    // `accounts::request` describes these.
    [[nodiscard]] accounts::Roles roles() const;
    void audit(const accounts::AuditEntry& entry);
    [[nodiscard]] std::vector<accounts::AuditEntry>
    search_audit(const std::vector<std::string>& words, int most) const;
    [[nodiscard]] std::vector<accounts::RaceAndClass> races_and_classes() const;
    bool ban(const world::Exclusion& ban);
    bool unban(const std::string& name);
    [[nodiscard]] accounts::Bans bans() const;
    bool add_report(const accounts::Report& report, int limit);
    [[nodiscard]] std::vector<accounts::Report> reports() const;
    int clear_reports(std::optional<std::int64_t> number);

    /// Says whether another process has written since the last call. The first call says yes.
    bool was_written_elsewhere();

    /// Makes a new state folder that holds the database as it stood at one instant.
    void copy_to(const std::filesystem::path& folder) const;

private:
    std::filesystem::path folder_;
    std::unique_ptr<Connection> file_;
    std::optional<std::int64_t> data_version_;
};

} // namespace ninefold::store
