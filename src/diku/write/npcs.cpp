#include "conversion.hpp"
#include "prose.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

/// The last of the mapping's tiers that it is hardy enough for.
std::string tier_of(const Conversion& conversion, double hardiness) {
    std::string tier;
    for (const auto& [name, least] : conversion.mapping["tiers"].items()) {
        tier = tier.empty() || hardiness >= least.get<double>() ? name : tier;
    }
    return tier;
}

void add_behaviour(const Conversion& conversion, Json& entry, const Npc& npc, Flags& flags,
                   bool keeps_shop) {
    const bool cannot_be_hurt = npc.immunities.has("weapon") && npc.immunities.has("magic");
    const bool wimpy = flags.take("wimpy");
    const bool stays_in_area = flags.take("stay_area");
    // A Diku coward attacks only those who sleep.
    const bool aggressive = flags.take("aggressive") && !wimpy;
    if (flags.take("no_kill") || keeps_shop || cannot_be_hurt) {
        add_to(entry, "flags", "protected");
    } else if (aggressive) {
        add_to(entry, "flags", "aggressive");
    }
    if (!flags.take("sentinel") && !keeps_shop) {
        add_to(entry, "flags", "roams");
        if (!stays_in_area) {
            conversion.report.approximated(
                "an NPC that roamed the world, and now keeps to its area", npc.place);
        }
    }
    for (const auto& [old, flag] : conversion.mapping["npc_flags"].items()) {
        if (flags.take(old) && std::ranges::count(entry.value("flags", Json::array()), flag) == 0) {
            add_to(entry, "flags", flag);
        }
    }
    if (wimpy) {
        add_to(entry, "tactics", conversion.mapping["wimpy"]);
    }
}

void add_special(const Conversion& conversion, Json& entry, const Npc& npc) {
    const Json& special = conversion.mapped("specials", npc.special);
    if (special.is_null()) {
        conversion.report.left_out("a special", npc.place, npc.special);
        return;
    }
    conversion.report.approximated("a special, as tactics or habits", npc.place, npc.special);
    for (const auto& [key, list] : special.items()) {
        for (const Json& one : list) {
            if (std::ranges::count(entry.value(key, Json::array()), one) == 0) {
                add_to(entry, key, one);
            }
        }
    }
}

Json resists_of(const Conversion& conversion, const Npc& npc) {
    Json resists;
    Flags unknown;
    for (const auto& [harms, how] : {std::pair{&npc.weaknesses, "weak"},
                                     {&npc.resistances, "resistant"},
                                     {&npc.immunities, "immune"}}) {
        for (const std::string& harm : harms->words) {
            if (const Json& percents = conversion.mapped("resists", harm); !percents.is_null()) {
                resists[harm] = percents[how];
            } else {
                unknown.words.push_back(fmt::format("{} to {}", how, harm));
            }
        }
    }
    conversion.report_flags("an NPC's defence", unknown, npc.place);
    return resists;
}

Json nature_of(const Conversion& conversion, const Npc& npc, bool keeps_shop) {
    const Family family = conversion.world.family;
    Flags flags = npc.flags;
    Json entry = conversion.named(npc);
    put(entry, "presence", one_line(npc.presence, family));
    put(entry, "description", prose(npc.description, family));
    if (npc.sex == "male" || npc.sex == "female" || npc.sex == "either") {
        entry["pronouns"] = npc.sex == "male" ? "he" : npc.sex == "female" ? "she" : "they";
    }
    if (const int level = conversion.level(npc.level); level != 1) {
        entry["level"] = level;
    }
    // Sanctuary halves every blow.
    const std::string tier = tier_of(conversion, npc.hardiness * (flags.take("sanctuary") ? 2 : 1));
    if (tier != conversion.game.spelling(conversion.game.game.default_tier)) {
        entry["tier"] = tier;
    }
    add_behaviour(conversion, entry, npc, flags, keeps_shop);
    if (!npc.special.empty()) {
        add_special(conversion, entry, npc);
    }
    if (const Json& attack = conversion.mapped("attacks", npc.attack); !attack.is_null()) {
        entry["attack"] = {{"verb", attack["verb"]}, {"damage_type", attack["type"]}};
    }
    put(entry, "resists", resists_of(conversion, npc));
    if (npc.alignment != 0) {
        conversion.report.left_out("an NPC's alignment", npc.place);
    }
    conversion.report_flags("an NPC's", flags, npc.place);
    return entry;
}

/// What it has no place to wear, it carries.
Json belongings_of(const Conversion& conversion, const Npc& npc, const Loadout& loadout) {
    std::vector<Vnum> wears;
    std::vector<Vnum> loot = loadout.shop ? std::vector<Vnum>{} : loadout.carries;
    std::map<std::string, int> filled;
    for (const Vnum vnum : loadout.wears) {
        const Json slot = slot_of(conversion, conversion.world.items.at(vnum));
        const bool fits =
            !slot.is_null() && ++filled[slot] <= (slot == "finger" || slot == "wrist" ? 2 : 1);
        (fits ? wears : loot).push_back(vnum);
    }
    return {{"wears", conversion.item_ids(wears, npc.area)},
            {"loot", conversion.item_ids(loot, npc.area)}};
}

} // namespace

Json write_npc(Conversion& conversion, const Npc& npc, const Json& triggers) {
    const std::vector<Loadout>* placed = find(conversion.placements.loadouts, npc.vnum);
    const std::vector<Loadout> loadouts = placed ? *placed : std::vector<Loadout>(1);
    std::set<const Shop*> shops;
    Json entries;
    for (const Loadout& loadout : loadouts) {
        const std::string id = conversion.id_of(npc, npc.area, entries.size());
        const Json belongings = belongings_of(conversion, npc, loadout);
        // One merchant's keys would be merged with another's, so each is written in full.
        if (!entries.empty() && !loadout.shop) {
            Json variant{{"id", id}, {"extends", std::to_string(npc.vnum)}};
            for (const auto& [key, items] : belongings.items()) {
                if (items != entries[0].value(key, Json::array())) {
                    variant[key] = items;
                }
            }
            entries.push_back(std::move(variant));
            continue;
        }
        Json entry = nature_of(conversion, npc, loadout.shop != nullptr);
        entry["id"] = id;
        put(entry, "wears", belongings["wears"]);
        put(entry, "loot", belongings["loot"]);
        if (loadout.shop) {
            entry["merchant"] = write_merchant(conversion, npc, loadout);
            shops.insert(loadout.shop);
        }
        for (const Json& trigger : triggers) {
            add_to(entry, "triggers", trigger);
        }
        entries.push_back(std::move(entry));
    }
    ++conversion.counts.npcs;
    conversion.counts.shops += shops.size();
    return entries;
}

} // namespace ninefold::diku
