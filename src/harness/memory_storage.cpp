#include "ninefold/harness/memory_storage.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ninefold::harness {

void MemoryStorage::set_password(std::string name, std::string password, Reply<bool> reply) {
    jobs_.emplace_back([=, this] {
        passwords.at(name) = password;
        reply(true);
    });
}

void MemoryStorage::reset_password(std::string name, Reply<std::string> reply) {
    jobs_.emplace_back([=, this] {
        reply(passwords.contains(name) ? passwords[name] = "temporary" : std::string{});
    });
}

void MemoryStorage::admins(Reply<std::vector<std::string>> reply) {
    jobs_.emplace_back([=, this] {
        std::vector<std::string> names;
        for (const auto& [name, account] : characters) {
            if (account.admin) {
                names.push_back(name);
            }
        }
        reply(names);
    });
}

void MemoryStorage::races_and_classes(Reply<std::vector<accounts::RaceAndClass>> reply) {
    jobs_.emplace_back([=, this] {
        std::vector<accounts::RaceAndClass> all;
        for (const auto& [name, account] : characters) {
            const auto record = nlohmann::json::parse(account.record);
            all.push_back({name, record.at("race").get<std::string>(),
                           record.at("class").get<std::string>()});
        }
        reply(all);
    });
}

void MemoryStorage::ban(std::string name, std::string reason, Reply<bool> reply) {
    jobs_.emplace_back([=, this] {
        if (characters.contains(name)) {
            characters[name].ban = reason;
        }
        reply(characters.contains(name));
    });
}

void MemoryStorage::unban(std::string name, Reply<bool> reply) {
    jobs_.emplace_back([=, this] {
        reply(characters.contains(name) &&
              std::exchange(characters[name].ban, std::nullopt).has_value());
    });
}

void MemoryStorage::bans(Reply<accounts::Bans> reply) {
    jobs_.emplace_back([=, this] {
        accounts::Bans all;
        for (const auto& [name, account] : characters) {
            if (account.ban) {
                all[name] = *account.ban;
            }
        }
        reply(all);
    });
}

void MemoryStorage::add_report(accounts::Report report, int limit, Reply<bool> reply) {
    jobs_.emplace_back([=, this] {
        const bool kept = std::ranges::count(filed, report.name, &accounts::Report::name) < limit;
        if (kept) {
            const std::int64_t number = filed.empty() ? 1 : filed.back().number + 1;
            filed.emplace_back(report).number = number;
        }
        reply(kept);
    });
}

void MemoryStorage::reports(Reply<std::vector<accounts::Report>> reply) {
    jobs_.emplace_back([=, this] { reply(filed); });
}

void MemoryStorage::clear_reports(std::optional<std::int64_t> number, Reply<int> reply) {
    jobs_.emplace_back([=, this] {
        reply(static_cast<int>(std::erase_if(filed, [&](const accounts::Report& report) {
            return !number || report.number == *number;
        })));
    });
}

} // namespace ninefold::harness
