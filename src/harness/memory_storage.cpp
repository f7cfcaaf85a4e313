#include "ninefold/harness/memory_storage.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ninefold::harness {

using accounts::AnyAnswer;
namespace request = accounts::request;

struct MemoryStorage::Worker {
    MemoryStorage& kept;

    [[nodiscard]] accounts::Account* find(const std::string& name) const {
        return kept.characters.contains(name) ? &kept.characters.at(name) : nullptr;
    }

    bool operator()(const request::Exists& of) const { return kept.passwords.contains(of.name); }

    AnyAnswer operator()(const request::CheckPassword& of) const {
        ++kept.passwords_checked;
        if (kept.password_failure) {
            return *kept.password_failure;
        }
        return kept.passwords.contains(of.name) && kept.passwords.at(of.name) == of.password;
    }

    bool operator()(const request::Create& of) const {
        kept.passwords.try_emplace(of.name, of.password);
        return kept.characters.try_emplace(of.name, accounts::Account{of.record}).second;
    }

    bool operator()(const request::SetPassword& of) const {
        kept.passwords.at(of.name) = of.password;
        return true;
    }

    std::string operator()(const request::ResetPassword& of) const {
        return find(of.name) ? kept.passwords[of.name] = "temporary" : "";
    }

    AnyAnswer operator()(const request::Load& of) const {
        return find(of.name) ? AnyAnswer{*find(of.name)} : accounts::Failure{"no record"};
    }

    AnyAnswer operator()(const request::Commit& of) const {
        if (kept.disk_full) {
            return accounts::Failure{"disk full"};
        }
        const accounts::Batch& batch = kept.commits.emplace_back(*of.batch);
        accounts::SavedWorld& world = kept.world;
        world.next_item_id = batch.next_item_id;
        world.game_minutes = batch.game_minutes;
        overwrite(world.rankings, batch.rankings);
        overwrite(world.variables, batch.variables);
        overwrite(world.records, batch.records);
        std::erase_if(world.records, [](const auto& row) { return row.second.empty(); });
        for (const auto& [name, record] : batch.characters) {
            kept.characters[name].record = record;
        }
        for (const auto& [id, record] : batch.corpses) {
            if (record) {
                world.corpses[id] = *record;
            } else {
                world.corpses.erase(id);
            }
        }
        for (const auto& [from, to] : batch.renamed) {
            rekey(kept.characters, from, to);
            rekey(kept.passwords, from, to);
        }
        return accounts::Committed{};
    }

    static void overwrite(auto& rows, const auto& newer) {
        for (const auto& [key, value] : newer) {
            rows[key] = value;
        }
    }

    static void rekey(auto& rows, const std::string& from, const std::string& to) {
        if (auto row = rows.extract(from); row && !to.empty()) {
            rows[to] = row.mapped();
        }
    }

    accounts::Roles operator()(const request::ListRoles& /*all*/) const {
        return kept.load_world().roles;
    }

    bool operator()(const request::SetRole& of) const {
        if (accounts::Account* account = find(of.name)) {
            account->role = of.role;
        }
        return find(of.name) != nullptr;
    }

    std::vector<accounts::RaceAndClass>
    operator()(const request::ListRacesAndClasses& /*all*/) const {
        std::vector<accounts::RaceAndClass> all;
        for (const auto& [name, account] : kept.characters) {
            const auto record = nlohmann::json::parse(account.record);
            all.push_back({name, record.at("race").get<std::string>(),
                           record.at("class").get<std::string>()});
        }
        return all;
    }

    bool operator()(const request::Ban& of) const {
        if (accounts::Account* account = find(of.ban.name)) {
            account->ban = of.ban.reason;
            account->ban_until = of.ban.until;
        }
        return find(of.ban.name) != nullptr;
    }

    bool operator()(const request::Unban& of) const {
        return find(of.name) && std::exchange(find(of.name)->ban, std::nullopt);
    }

    accounts::Bans operator()(const request::ListBans& /*all*/) const {
        accounts::Bans all;
        for (const auto& [name, account] : kept.characters) {
            if (account.ban) {
                all.push_back({name, *account.ban, account.ban_until});
            }
        }
        return all;
    }

    bool operator()(const request::AddReport& of) const {
        std::vector<accounts::Report>& filed = kept.filed;
        const bool has_room =
            std::ranges::count(filed, of.report.name, &accounts::Report::name) < of.limit;
        if (has_room) {
            const std::int64_t number = filed.empty() ? 1 : filed.back().number + 1;
            filed.emplace_back(of.report).number = number;
        }
        return has_room;
    }

    std::vector<accounts::Report> operator()(const request::ListReports& /*all*/) const {
        return kept.filed;
    }

    int operator()(const request::ClearReports& of) const {
        return static_cast<int>(std::erase_if(kept.filed, [&](const accounts::Report& report) {
            return !of.number || report.number == *of.number;
        }));
    }

    accounts::Committed operator()(const request::Audit& of) const {
        kept.audited.push_back(of.entry);
        return {};
    }

    std::vector<accounts::AuditEntry> operator()(const request::SearchAudit& of) const {
        std::vector<accounts::AuditEntry> found = kept.audited;
        std::erase_if(found, [&](const accounts::AuditEntry& entry) {
            return std::ranges::any_of(of.words, [&](const std::string& word) {
                return (entry.name + " " + entry.line).find(word) == std::string::npos;
            });
        });
        return found;
    }
};

void MemoryStorage::submit(Asked asked, AnyReply reply) {
    jobs_.emplace_back([this, asked = std::move(asked), reply = std::move(reply)] {
        reply(std::visit<AnyAnswer>(Worker{*this}, *asked));
    });
}

accounts::SavedWorld MemoryStorage::load_world() const {
    accounts::SavedWorld saved = world;
    for (const auto& [name, account] : characters) {
        saved.names.push_back(name);
        if (!account.role.empty()) {
            saved.roles[name] = account.role;
        }
    }
    return saved;
}

} // namespace ninefold::harness
