#include "town.hpp"

#include "ninefold/harness/process.hpp"
#include "ninefold/store/password.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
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

/// A ring of rooms. Under the real load, every third has triggers and every tenth a roamer.
void write_ring(const std::filesystem::path& data, const std::string& area, int rooms,
                std::string_view npcs, Load load) {
    constexpr std::string_view triggers = R"(
    {"on": ["enter"], "when": {"chance": 10}, "message": "A shutter bangs overhead."},
    {"on": ["say"], "words": ["open sesame"], "message": "Nothing opens."})";
    std::ofstream out(data / (area + ".json"));
    out << fmt::format(R"({{"area": {{"id": "{}", "name": "The Ring Road"}}, "rooms": [)", area);
    for (int room = 0; room < rooms; ++room) {
        const bool roams = load == Load::real && room % 10 == 0;
        out << fmt::format(
            R"({0}
            {{"id": "room{1}", "name": "Ring Road {1}", "npcs": [{4}{5}]{6},
            "description": "Tall houses lean over the cobbles, and washing hangs between their gables. A gutter runs down the middle of the road, which curves away to both sides.",
            "exits": {{"east": "room{2}", "west": "room{3}"}}}})",
            room > 0 ? "," : "", room, (room + 1) % rooms, (room + rooms - 1) % rooms,
            roams ? (npcs.empty() ? R"("stray")" : R"("stray", )") : "", npcs,
            load == Load::real && room % 3 == 0 ? fmt::format(R"(, "triggers": [{}])", triggers)
                                                : "");
    }
    out << "]}\n";
}

void write_world(const std::filesystem::path& data, int ring, Load load) {
    constexpr int all_rooms = 30'000;
    constexpr int area_rooms = 250;
    // The opponent hits back and cannot be hurt, so a fight lasts as long as the run does.
    std::ofstream(data / "bench-golem.json")
        << R"({"npcs": [{"id": "golem", "name": "the golem", "flags": ["indestructible"]}]})";
    std::ofstream(data / "bench-pit.json")
        << R"({"area": {"id": "pit"}, "rooms": [{"id": "pit", "name": "The Pit", "npcs": ["golem"], "description": "Sand, and a wall.", "exits": {"up": "bench:room0"}}]})";
    write_ring(data, "bench", ring, R"("golem")", load);
    if (load == Load::plain) {
        return;
    }
    std::ofstream(data / "bench-stray.json")
        << R"({"npcs": [{"id": "stray", "name": "the stray", "flags": ["roams"]}]})";
    for (int first = ring; first < all_rooms; first += area_rooms) {
        write_ring(data, fmt::format("bench{}", first), area_rooms, "", load);
    }
    write_certificate(data);
    auto settings = nlohmann::json::parse(std::ifstream(data / "server.json"), nullptr, true, true);
    settings["server"]["tls"] = {{"port", 0}, {"certificate", "cert.pem"}, {"key", "key.pem"}};
    settings["server"]["web"]["port"] = 0;
    std::ofstream(data / "server.json") << settings;
}

std::string town_record(std::string_view room, std::uint64_t first_item) {
    return fmt::format(R"({{"version": 1, "race": "human", "class": "warrior", "level": 50,
        "experience": 0, "stat_points": 0, "coins": 500, "posture": "standing",
        "stats": {{"strength": 20, "agility": 20, "constitution": 20, "luck": 10, "speed": 10,
                   "intelligence": 10, "wisdom": 10}},
        "vitals": {{"health": 380, "sp": 10, "ep": 150}},
        "room": "{0}", "sanctuary": "{0}",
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
    return role == Role::brawler ? "pit:pit"
                                 : fmt::format("bench:room{}", room % rooms_for(citizens));
}

void write_players(const std::filesystem::path& state, int citizens) {
    SQLite::Database sql((state / "ninefold.db").string(), SQLite::OPEN_READWRITE);
    SQLite::Transaction whole(sql);
    SQLite::Statement insert(sql, "INSERT INTO characters (name, record) VALUES (?, ?)");
    std::uint64_t next_item = 1;
    for (const Role role : {Role::citizen, Role::brawler, Role::latecomer, Role::client}) {
        for (int player = 0; player < (role == Role::citizen ? citizens : headcount(role));
             ++player, next_item += 2) {
            insert.bind(1, player_name(role, player));
            insert.bind(2, town_record(room_of(role, player, citizens), next_item));
            insert.exec();
            insert.reset();
        }
    }
    sql.exec(fmt::format("REPLACE INTO counters VALUES ('next_item_id', {})", next_item));
    SQLite::Statement passwords(
        sql, "INSERT INTO passwords SELECT name, iif(name LIKE ?, ?, ?) FROM characters");
    passwords.bind(1, player_name(Role::latecomer, 0).substr(0, 2) + '%');
    passwords.bind(2, store::hash_password(town_password));
    passwords.bind(3, cheapest_hash());
    passwords.exec();
    whole.commit();
}

} // namespace

std::string login_of(Role role, int number) {
    return fmt::format("{}\n{}", player_name(role, number), town_password);
}

void write_certificate(const std::filesystem::path& folder) {
    harness::Program({"req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=localhost",
                      "-keyout", folder / "key.pem", "-out", folder / "cert.pem"},
                     {"openssl"})
        .until_closed();
}

void rename_the_ring(const std::filesystem::path& data) {
    auto ring = nlohmann::json::parse(std::ifstream(data / "bench.json"));
    for (nlohmann::json& room : ring["rooms"]) {
        room["name"] = "New " + room["name"].get<std::string>();
    }
    std::ofstream(data / "bench.json") << ring;
}

void add_an_item(const std::filesystem::path& data) {
    std::ofstream(data / "bench-item.json")
        << R"({"items": [{"id": "cobble", "name": "a cobble"}]})";
}

void build_town(const std::filesystem::path& folder, const std::string& program,
                const std::filesystem::path& shipped_data, int citizens, Load load) {
    std::filesystem::copy(shipped_data, folder / "data", std::filesystem::copy_options::recursive);
    harness::Program(
        {"serve", "--port", "0", "--data", folder / "data", "--state", folder / "state"}, {program})
        .port();
    write_players(folder / "state", citizens);
    write_world(folder / "data", rooms_for(citizens), load);
}

} // namespace ninefold::bench
