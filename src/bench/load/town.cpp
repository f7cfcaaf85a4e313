#include "town.hpp"

#include "ninefold/store/database.hpp"
#include "ninefold/store/password.hpp"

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

std::string player_name(Role role, int player) {
    std::string name{'Z', static_cast<char>('q' + static_cast<int>(role))};
    for (int letter = 0; letter < 4; ++letter, player /= 26) {
        name += static_cast<char>('a' + player % 26);
    }
    return name;
}

// The opponent hits back and cannot be hurt, so a fight lasts as long as the run does.
void write_rooms(const std::filesystem::path& file, int rooms) {
    std::ofstream out(file);
    out << R"({"area": {"id": "bench", "name": "The Ring Road"},
        "npcs": [{"id": "golem", "name": "the golem", "flags": ["indestructible"]}], "rooms": [
        {"id": "pit", "name": "The Pit", "npcs": ["golem"], "description": "Sand, and a wall.",
         "exits": {"up": "room0"}})";
    for (int room = 0; room < rooms; ++room) {
        out << fmt::format(R"(,
            {{"id": "room{0}", "name": "Ring Road {0}", "npcs": ["golem"],
            "description": "Tall houses lean over the cobbles, and washing hangs between their gables. A gutter runs down the middle of the road, which curves away to both sides.",
            "exits": {{"east": "room{1}", "west": "room{2}"}}}})",
                           room, (room + 1) % rooms, (room + rooms - 1) % rooms);
    }
    out << "]}\n";
}

std::string town_record(std::string_view room, std::uint64_t first_item) {
    return fmt::format(R"({{"version": 1, "race": "human", "class": "warrior", "level": 50,
        "experience": 0, "stat_points": 0, "coins": 500, "posture": "standing",
        "stats": {{"strength": 20, "agility": 20, "constitution": 20, "luck": 10, "speed": 10,
                   "intelligence": 10, "wisdom": 10}},
        "vitals": {{"health": 380, "sp": 10, "ep": 150}},
        "room": "bench:{0}", "sanctuary": "bench:{0}",
        "inventory": [{{"uid": {1}, "kind": "bandage", "condition": 100}}],
        "equipment": {{"main_hand": {{"uid": {2}, "kind": "longsword-45", "condition": 100}}}},
        "style": "normal", "masteries": [], "weapon_skill": 50, "dodging": 25,
        "effects": [], "cooldowns": [], "proc_cooldowns": [],
        "preferences": {{"numbers": false, "colour": true, "bell": false, "gossip": true}}}})",
                       room, first_item, first_item + 1);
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

int rooms_for(int citizens) {
    return (citizens + players_per_room - 1) / players_per_room;
}

std::string room_of(Role role, int player, int citizens) {
    const int room = role == Role::citizen ? player / players_per_room : player;
    return role == Role::brawler ? "pit" : fmt::format("room{}", room % rooms_for(citizens));
}

void write_players(const std::filesystem::path& state, int citizens) {
    std::filesystem::create_directory(state);
    accounts::Batch batch;
    for (const Role role : {Role::citizen, Role::brawler, Role::latecomer, Role::client}) {
        for (int player = 0; player < (role == Role::citizen ? citizens : headcount(role));
             ++player) {
            batch.characters[player_name(role, player)] =
                town_record(room_of(role, player, citizens), batch.next_item_id);
            batch.next_item_id += 2;
        }
    }
    store::Database(state, store::Database::IfMissing::create).commit(batch);

    SQLite::Database sql((state / "ninefold.db").string(), SQLite::OPEN_READWRITE);
    SQLite::Statement passwords(
        sql, "INSERT INTO passwords SELECT name, iif(name LIKE ?, ?, ?) FROM characters");
    passwords.bind(1, player_name(Role::latecomer, 0).substr(0, 2) + '%');
    passwords.bind(2, store::hash_password(town_password));
    passwords.bind(3, cheapest_hash());
    passwords.exec();
}

} // namespace

std::string login_of(Role role, int number) {
    return fmt::format("{}\n{}", player_name(role, number), town_password);
}

void build_town(const std::filesystem::path& folder, const std::filesystem::path& shipped_data,
                int citizens) {
    std::filesystem::copy(shipped_data, folder / "data", std::filesystem::copy_options::recursive);
    write_rooms(folder / "data/bench.json", rooms_for(citizens));
    write_players(folder / "state", citizens);
}

} // namespace ninefold::bench
