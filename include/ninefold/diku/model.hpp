#pragma once

#include "ninefold/content/direction.hpp"
#include "ninefold/content/lock.hpp"
#include "ninefold/diku/report.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ninefold::diku {

// A Diku world, whichever family wrote it. Flags, types and spells are words here, since each
// family numbers them in its own way. Text is as it was written, colour codes and all.

enum class Family { Circle, Merc, Rom };

constexpr auto enum_names(Family /*tag*/) {
    return spelled("circle", "merc", "rom");
}

/// The number by which a Diku world knows a room, an NPC, an item or a script.
using Vnum = int;
inline constexpr Vnum no_vnum = -1;

struct Flags {
    std::vector<std::string> words;

    [[nodiscard]] bool has(std::string_view word) const {
        return std::ranges::count(words, word) > 0;
    }
    /// Says whether it was there. A writer takes what it can use, and reports the rest.
    bool take(std::string_view word) { return std::erase(words, word) > 0; }
};

struct Record {
    Vnum vnum = no_vnum;
    Place place;
    /// An index into `World::areas`.
    std::size_t area = 0;
};

struct Detail {
    std::string keywords;
    std::string text;
};

/// What rooms, NPCs and items have in common.
struct Thing : Record {
    std::string name;
    std::string keywords;
    /// Its line in a room.
    std::string presence;
    std::string description;
    Flags flags;
    std::vector<Detail> details;
    std::vector<Vnum> scripts;
};

struct Exit {
    Place place;
    Vnum to = no_vnum;
    std::string description;
    std::string keywords;
    bool door = false;
    bool pickproof = false;
    bool hidden = false;
    Vnum key = no_vnum;
};

struct Room : Thing {
    std::string sector;
    std::map<content::Direction, Exit> exits;
};

struct Npc : Thing {
    int level = 1;
    /// Its hit points, as a multiple of what is usual at its level in its family.
    double hardiness = 1;
    int alignment = 0;
    std::string sex;
    std::string attack;
    std::string special;
    Flags immunities;
    Flags resistances;
    Flags weaknesses;
};

struct Item : Thing {
    std::string type;
    Flags worn_on;
    /// 0 where the family or the builder gives none.
    int level = 0;
    int cost = 0;
    int weight = 0;
    /// What it adds to its wearer, such as "strength".
    std::vector<std::pair<std::string, int>> applies;

    std::vector<std::string> spells;
    int spell_level = 0;
    /// A wand's charges, a drink's draughts, a light's hours, a container's pounds, or coins.
    int amount = 0;
    bool poisoned = false;
    std::string attack;
    /// ROM's, such as "sword".
    std::string weapon_kind;
    double mean_damage = 0;
    int armour = 0;
    Vnum key = no_vnum;
    Vnum leads_to = no_vnum;
};

/// One step in filling an area.
struct Reset {
    enum class Kind { Npc, Item, Give, Equip, Put, Door };

    Kind kind = Kind::Npc;
    Place place;
    /// The NPC or the item.
    Vnum what = no_vnum;
    /// The room, or for `Put` the container.
    Vnum where = no_vnum;
    /// The most copies in the world, and in the room. 0 is no limit.
    int limit = 0;
    int room_limit = 0;
    int count = 1;
    content::Direction direction = content::Direction::North;
    content::Latch latch = content::Latch::Open;
};

struct Shop {
    Place place;
    Vnum keeper = no_vnum;
    /// Without any, it is open wherever its keeper is.
    std::vector<Vnum> rooms;
    /// What never runs out. Merc and ROM have no list: all that a keeper is given lasts.
    std::optional<std::vector<Vnum>> wares;
    /// Item types.
    std::vector<std::string> buys;
    int asks_percent = 100;
    int pays_percent = 100;
    /// The first and the last hour of each time that it is open.
    std::vector<std::pair<int, int>> hours;
};

/// A tbaMUD trigger.
struct Script : Record {
    enum class Bearer { Npc, Item, Room };

    Bearer bearer = Bearer::Npc;
    Flags events;
    /// Each event reads these two in its own way.
    int number = 0;
    std::string argument;
    std::string body;
    int first_line = 0;
};

struct Quest : Record {
    std::string name;

    std::string offer;
    std::string thanks;
    /// Such as "kill_mob".
    std::string type;
    Vnum giver = no_vnum;
    Vnum target = no_vnum;
    Vnum after = no_vnum;
    Vnum reward = no_vnum;
    int level = 1;
    int count = 1;
};

struct Area {
    Place place;
    /// What its id is made from.
    std::string label;
    std::string name;
    std::string credits;
    std::optional<int> reset_minutes;
};

struct World {
    Family family = Family::Merc;
    std::vector<Area> areas;
    std::map<Vnum, Room> rooms;
    std::map<Vnum, Npc> npcs;
    std::map<Vnum, Item> items;
    std::map<Vnum, Script> scripts;
    std::map<Vnum, Quest> quests;
    std::vector<Shop> shops;
    /// In the order that a server would run them.
    std::vector<Reset> resets;
};

/// Null for a number that the world does not have.
template <class Kind>
[[nodiscard]] const Kind* find(const std::map<Vnum, Kind>& records, Vnum vnum) {
    const auto found = records.find(vnum);
    return found == records.end() ? nullptr : &found->second;
}

} // namespace ninefold::diku
