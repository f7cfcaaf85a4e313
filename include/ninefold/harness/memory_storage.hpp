#pragma once

#include "ninefold/accounts/storage.hpp"

#include <deque>

namespace ninefold::harness {

/// Storage in memory that queues each request until `do_one_job` is called. A test therefore
/// chooses when each reply comes, and can stage any race.
class MemoryStorage final : public accounts::Storage {
public:
    template <class T>
    using Reply = accounts::Reply<T>;

    void exists(std::string name, Reply<bool> reply) override {
        jobs_.emplace_back([=, this] { reply(passwords.contains(name)); });
    }

    void check_password(std::string name, std::string password, Reply<bool> reply) override {
        jobs_.emplace_back([=, this] {
            ++passwords_checked;
            if (password_failure) {
                reply(*password_failure);
            } else {
                reply(passwords.at(name) == password);
            }
        });
    }

    void create(std::string name, std::string password, std::string record,
                Reply<bool> reply) override {
        jobs_.emplace_back([=, this] {
            passwords.try_emplace(name, password);
            reply(characters.try_emplace(name, accounts::Account{record}).second);
        });
    }

    void load(std::string name, Reply<accounts::Account> reply) override {
        jobs_.emplace_back([=, this] { reply(characters.at(name)); });
    }

    void commit(std::shared_ptr<const accounts::Batch> batch,
                Reply<accounts::Committed> reply) override {
        jobs_.emplace_back([=, this] {
            if (disk_full) {
                reply(accounts::Failure{"disk full"});
            } else {
                write(*batch);
                reply(accounts::Committed{});
            }
        });
    }

    void set_password(std::string name, std::string password, Reply<bool> reply) override;
    /// The new password is always "temporary".
    void reset_password(std::string name, Reply<std::string> reply) override;
    void admins(Reply<std::vector<std::string>> reply) override;
    void races_and_classes(Reply<std::vector<accounts::RaceAndClass>> reply) override;
    void ban(std::string name, std::string reason, Reply<bool> reply) override;
    void unban(std::string name, Reply<bool> reply) override;
    void bans(Reply<accounts::Bans> reply) override;
    void add_report(accounts::Report report, int limit, Reply<bool> reply) override;
    void reports(Reply<std::vector<accounts::Report>> reply) override;
    void clear_reports(std::optional<std::int64_t> number, Reply<int> reply) override;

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

    /// Drops the requests that are still waiting, as a crash would.
    void crash() { jobs_.clear(); }

    std::map<std::string, std::string> passwords;
    std::map<std::string, accounts::Account> characters;
    accounts::SavedWorld world;
    std::vector<accounts::Batch> commits;
    std::vector<accounts::Report> filed;
    int passwords_checked = 0;
    bool disk_full = false;
    /// While this is set, it is the answer to every check of a password.
    std::optional<accounts::Failure> password_failure;

private:
    void write(const accounts::Batch& batch) {
        commits.push_back(batch);
        world.next_item_id = batch.next_item_id;
        world.game_minutes = batch.game_minutes;
        for (const auto& [npc, record] : batch.rankings) {
            world.rankings[npc] = record;
        }
        for (const auto& [key, value] : batch.variables) {
            world.variables[key] = value;
        }
        for (const auto& [name, record] : batch.characters) {
            characters[name].record = record;
        }
        for (const auto& [id, record] : batch.corpses) {
            if (record) {
                world.corpses[id] = *record;
            } else {
                world.corpses.erase(id);
            }
        }
    }

    std::deque<std::function<void()>> jobs_;
};

} // namespace ninefold::harness
