#include "app/state_audit.hpp"

#include "support/harness.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <nlohmann/json.hpp>

namespace ninefold::testing {

StateAudit::StateAudit(const std::filesystem::path& state) {
    const ScratchFolder copy;
    for (const auto& file : std::filesystem::directory_iterator(state)) {
        if (file.is_regular_file()) {
            std::filesystem::copy(file, copy.path());
        }
    }
    SQLite::Database sql((copy.path() / "ninefold.db").string(), SQLite::OPEN_READWRITE);
    integrity = sql.execAndGet("PRAGMA integrity_check").getString();
    next_id_ = sql.execAndGet("SELECT value FROM counters WHERE name = 'next_item_id'").getInt64();

    for (SQLite::Statement row(sql, "SELECT name, record FROM characters"); row.executeStep();) {
        const auto record = nlohmann::json::parse(row.getColumn(1).getString());
        titles[row.getColumn(0).getString()] = record.value("title", "");
        count_holder(record);
    }
    for (SQLite::Statement row(sql,
                               "SELECT record FROM floors UNION ALL SELECT record FROM mailboxes");
         row.executeStep();) {
        count_holder(nlohmann::json::parse(row.getColumn(0).getString()));
    }
    for (SQLite::Statement row(sql, "SELECT id, record FROM corpses"); row.executeStep();) {
        count_id(row.getColumn(0).getInt64());
        count_holder(nlohmann::json::parse(row.getColumn(1).getString()));
    }
}

void StateAudit::count_holder(const nlohmann::json& record) {
    wealth += record.value("banked_coins", std::int64_t{0});
    for (const auto& letter : record.value("letters", nlohmann::json::array())) {
        count_holder(letter);
    }
    for (const auto& litter : record.value("litter", nlohmann::json::array())) {
        count_item(litter.at("item"));
    }
    wealth += record.value("coins", std::int64_t{0});
    for (const char* place : {"inventory", "equipment", "items", "contents", "vault"}) {
        for (const auto& item : record.value(place, nlohmann::json::array())) {
            count_item(item);
        }
    }
}

void StateAudit::count_item(const nlohmann::json& item) {
    constexpr int pedlars_price = 10;
    const auto kind = item.at("kind").get<std::string>();
    if (kind == "fair:trinket" || kind == "fair:satchel") {
        wealth += pedlars_price;
    }
    count_id(item.at("uid").get<std::int64_t>());
    count_holder(item);
}

void StateAudit::count_id(std::int64_t id) {
    if (!ids_.insert(id).second || id >= next_id_) {
        doubled.push_back(id);
    }
}

} // namespace ninefold::testing
