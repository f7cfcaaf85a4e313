#include "town.hpp"

#include "ninefold/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <fstream>
#include <stdexcept>

namespace ninefold::bench {
namespace {

constexpr int players_per_room = 4;
constexpr std::string_view town_password = "open sesame";

std::string player_name(int player) {
    std::string name = "Zq";
    for (int letter = 0; letter < 4; ++letter, player /= 26) {
        name += static_cast<char>('a' + player % 26);
    }
    return name;
}

// The opponent hits back and cannot be hurt, so a fight lasts as long as the run does.
void write_rooms(const std::filesystem::path& file, int rooms) {
    std::ofstream out(file);
    out << R"({"area": {"id": "bench", "name": "The Ring Road"},
        "npcs": [{"id": "golem", "name": "the golem", "flags": ["indestructible"]}], "rooms": [)";
    for (int room = 0; room < rooms; ++room) {
        out << fmt::format(R"({0}{{"id": "room{1}", "name": "Ring Road {1}", "npcs": ["golem"],
            "description": "Tall houses lean over the cobbles, and washing hangs between their gables. A gutter runs down the middle of the road, which curves away to both sides.",
            "exits": {{"east": "room{2}", "west": "room{3}"}}}})",
                           room == 0 ? "" : ",\n", room, (room + 1) % rooms,
                           (room + rooms - 1) % rooms);
    }
    out << "]}\n";
}

std::string town_record(int player) {
    return fmt::format(R"({{"version": 1, "race": "human", "class": "warrior", "level": 50,
        "experience": 0, "stat_points": 0, "coins": 500, "posture": "standing",
        "stats": {{"strength": 20, "agility": 20, "constitution": 20, "luck": 10, "speed": 10,
                   "intelligence": 10, "wisdom": 10}},
        "vitals": {{"health": 380, "sp": 10, "ep": 150}},
        "room": "bench:room{0}", "sanctuary": "bench:room{0}",
        "inventory": [{{"uid": {1}, "kind": "bandage", "condition": 100}}],
        "equipment": {{"main_hand": {{"uid": {2}, "kind": "longsword-45", "condition": 100}}}},
        "style": "normal", "masteries": [], "weapon_skill": 50, "dodging": 25,
        "effects": [], "cooldowns": [], "proc_cooldowns": [],
        "preferences": {{"numbers": false, "colour": true, "bell": false, "gossip": true}}}})",
                       player / players_per_room, 2 * player + 1, 2 * player + 2);
}

/// At the server's own cost, ten thousand logins would take minutes.
std::string cheapest_hash() {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (sodium_init() < 0 ||
        crypto_pwhash_str(hash.data(), town_password.data(), town_password.size(),
                          crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN) != 0) {
        throw std::runtime_error("cannot hash the password");
    }
    return hash.data();
}

void write_players(const std::filesystem::path& state, int players) {
    std::filesystem::create_directory(state);
    accounts::Batch batch;
    batch.next_item_id = 2 * static_cast<std::uint64_t>(players) + 1;
    for (int player = 0; player < players; ++player) {
        batch.characters[player_name(player)] = town_record(player);
    }
    store::Database(state, store::Database::IfMissing::create).commit(batch);

    SQLite::Database sql((state / "ninefold.db").string(), SQLite::OPEN_READWRITE);
    SQLite::Statement passwords(sql, "INSERT INTO passwords SELECT name, ? FROM characters");
    passwords.bind(1, cheapest_hash());
    passwords.exec();
}

} // namespace

std::string login_of(int player) {
    return fmt::format("{}\n{}", player_name(player), town_password);
}

void build_town(const std::filesystem::path& folder, const std::filesystem::path& shipped_data,
                int players) {
    std::filesystem::copy(shipped_data, folder / "data", std::filesystem::copy_options::recursive);
    write_rooms(folder / "data/bench.json", (players + players_per_room - 1) / players_per_room);
    write_players(folder / "state", players);
}

} // namespace ninefold::bench
