#include "conversion.hpp"
#include "prose.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::diku {

namespace {

/// The level that it states, or else one that suits its power.
int old_level_of(const Conversion& conversion, const Item& item) {
    constexpr double highest = 30;
    if (item.level > 0) {
        return item.level;
    }
    const bool grows = std::ranges::any_of(item.spells, [&](const std::string& spell) {
        const Json& ability = conversion.ability_for(spell);
        return !ability.is_null() && ability["actions"][0].contains("amount");
    });
    const double power = std::max({2.5 * (item.mean_damage - 5), 3.0 * (item.armour - 3),
                                   grows ? item.spell_level / 3.0 : 0});
    return static_cast<int>(std::min(power, highest));
}

Json weapon_of(const Conversion& conversion, const Item& item, int level, Flags& flags) {
    const Json& attack = conversion.mapped("attacks", item.attack);
    const Json& own_kind = conversion.mapped("weapon_kinds", item.weapon_kind);
    Json weapon = keyed("kind", !own_kind.is_null() ? own_kind
                                : attack.is_null()  ? Json("mace")
                                                    : attack["weapon"]);
    if (flags.take("two_handed")) {
        weapon["hands"] = 2;
    }
    for (const auto& [flag, type] : conversion.mapping["weapon_flags"].items()) {
        if (flags.take(flag)) {
            weapon["damage_type"] = type;
        }
    }
    const content::Catalogue& game = conversion.game;
    const int classes = game.rule_sets[game.game.default_rules].figures.damage.classes;
    if (const int weapon_class =
            std::min(classes, 1 + (level + 5) * classes / game.game.figures.progress.max_level);
        weapon_class > 1) {
        weapon["class"] = weapon_class;
    }
    return weapon;
}

/// A whole suit of ordinary pieces stops about as much of an equal's blow as a kit does.
double rating_of(const Conversion& conversion, const Item& item, const Json& slot, int level) {
    const content::Catalogue& game = conversion.game;
    const double percent = conversion.mapping["armour_percent"].value(slot.get<std::string>(), 1.0);
    const double quality = std::clamp(item.armour / 4.0, 0.5, 1.25);
    const double points =
        game.rule_sets[game.game.default_rules].figures.armour.worn_per_percent.at(level);
    return std::round(10 * percent * quality * points) / 10;
}

Json modifiers_of(const Conversion& conversion, const Item& item, bool is_worn) {
    Json modifiers;
    Flags unknown;
    for (const auto& [name, amount] : item.applies) {
        const Json& apply = conversion.mapped("applies", name);
        if (apply.is_null() || !is_worn) {
            unknown.words.push_back(name);
            continue;
        }
        const std::string modifier = apply["modifier"];
        const double most = apply["most"];
        const double sum = (modifiers.contains(modifier) ? modifiers[modifier].get<double>() : 0) +
                           amount * apply["times"].get<double>();
        if (std::abs(sum) > most) {
            conversion.report.approximated("an item's bonus, cut down to the most allowed",
                                           item.place, name);
        }
        modifiers[modifier] = std::lround(std::clamp(sum, -most, most));
    }
    conversion.report_flags("an item's bonus", unknown, item.place);
    return modifiers;
}

/// A scroll with several spells, or a staff, needs an ability of its own.
void add_spells(const Conversion& conversion, Json& use, const Item& item, Json& abilities) {
    const bool is_swallowed = item.type == "potion" || item.type == "pill";
    Json actions;
    std::vector<const Json*> known;
    for (const std::string& spell : item.spells) {
        const Json& ability = conversion.ability_for(spell);
        if (ability.is_null()) {
            conversion.report.left_out("a spell on an item", item.place, spell);
        } else if (!known.empty() && !is_swallowed &&
                   ability.value("target", "enemy") != known[0]->value("target", "enemy")) {
            conversion.report.left_out("a scroll's spell that is for another target than its first",
                                       item.place, spell);
        } else {
            known.push_back(&ability);
            std::ranges::copy(ability["actions"], std::back_inserter(actions));
        }
    }
    if (known.empty() || is_swallowed) {
        put(use, "actions", std::move(actions));
    } else if (known.size() == 1 && item.type != "staff") {
        use["ability"] = (*known[0])["id"];
    } else {
        Json own{{"id", std::to_string(item.vnum)},
                 {"extends", (*known[0])["id"]},
                 {"actions", std::move(actions)}};
        if (const std::string target = known[0]->value("target", "enemy");
            item.type == "staff" && (target == "enemy" || target == "ally")) {
            own["target"] = target == "enemy" ? "enemies" : "allies";
        }
        use["ability"] = own["id"];
        abilities.push_back(std::move(own));
    }
}

Json use_of(const Conversion& conversion, const Item& item, const std::string& name,
            Json& abilities) {
    Json use = conversion.mapped("uses", item.type);
    if (use.is_null()) {
        return use;
    }
    use["message"] = fmt::format("{} {}.", use["message"].get<std::string>(), as_markup(name));
    add_spells(conversion, use, item, abilities);
    const int charges = item.type == "drink"                          ? (item.amount + 3) / 4
                        : item.type == "wand" || item.type == "staff" ? item.amount
                                                                      : 1;
    if (charges > 1) {
        use["charges"] = std::min(charges, 1000);
    }
    if (item.poisoned) {
        add_to(use, "actions", {{"do", "apply"}, {"effect", "poison"}});
    }

    return use;
}

Json container_of(const Conversion& conversion, const Item& item, Flags& flags) {
    using content::Latch;
    constexpr int pounds_for_each = 5;
    constexpr int most = 200;
    int holds = std::clamp(item.amount / pounds_for_each, 2, 50);
    if (const auto* fillings = find(conversion.placements.contents, item.vnum)) {
        for (const std::vector<Vnum>& contents : *fillings) {
            holds = std::clamp(static_cast<int>(contents.size()), holds, most);
        }
    }
    Json container = holds == 10 ? Json::object() : keyed("holds", holds);
    const bool closed = flags.take("closed");
    const Latch latch = flags.take("locked") ? Latch::Locked : closed ? Latch::Closed : Latch::Open;
    const bool closable = flags.take("closable") || latch != Latch::Open;
    conversion.add_lock(container, latch, Latch::Open, closable ? item.key : no_vnum,
                        flags.take("pickproof"), item.area, item.place);
    if (latch == Latch::Locked && !container.contains("key") && !container.contains("pick_level")) {
        conversion.report.approximated(
            "a container that nothing could unlock, which can now be picked", item.place);
        container["pick_level"] = conversion.levels_of(item.area).second;
    }
    return container;
}

/// In Diku, an item's own description is the detail that answers to its name.
void add_prose(const Conversion& conversion, Json& entry, const Item& item) {
    const Family family = conversion.world.family;
    put(entry, "presence", one_line(item.presence, family));
    std::vector<Detail> details = item.details;
    const std::vector<std::string> names = words_in(item.keywords);
    const auto own = std::ranges::find_if(details, [&](const Detail& detail) {
        const std::vector<std::string> words = words_in(detail.keywords);
        return std::ranges::find_first_of(words, names) != words.end();
    });
    if (own != details.end()) {
        put(entry, "description", prose(own->text, family));
        if (std::ranges::all_of(words_in(own->keywords), [&](const auto& word) {
                return std::ranges::count(names, word) > 0;
            })) {
            details.erase(own);
        }
    }
    put(entry, "details", conversion.details(details, item.place));
    if (item.type == "note") {
        put(entry, "writing", prose(item.description, family));
    } else if (!one_line(item.description, family).empty()) {
        conversion.report.left_out("an item's own line for when it is used", item.place);
    }
}

void add_gear(const Conversion& conversion, Json& entry, const Item& item, int level,
              Flags& flags) {
    const Json slot = slot_of(conversion, item);
    if (item.type == "weapon") {
        entry["weapon"] = weapon_of(conversion, item, level, flags);
    } else if (slot == "off_hand" && item.worn_on.has("shield")) {
        entry["shield"] = true;
    } else {
        put(entry, "slot", slot);
    }
    if (item.armour > 0 && !slot.is_null()) {
        entry["rating"] = rating_of(conversion, item, slot, level);
    }
    put(entry, "modifiers", modifiers_of(conversion, item, !slot.is_null()));
}

void add_purpose(const Conversion& conversion, Json& entry, const Item& item, Flags& flags) {
    if (item.type == "container") {
        entry["container"] = container_of(conversion, item, flags);
    } else if (item.type == "light" && item.amount != 0) {
        entry["light"] = true;
        if (item.amount > 0) {
            conversion.report.approximated("a light, which no longer burns out", item.place);
        }
    } else if (item.type == "boat") {
        entry["boat"] = true;
    } else if (item.type == "money" && item.amount > 0) {
        entry["coins"] = item.amount;
    } else if (item.type == "portal") {
        put(entry, "leads_to", conversion.room_id(item.leads_to, item.area));
        if (!entry.contains("leads_to")) {
            conversion.report.left_out("where a portal leads, which was not imported", item.place);
        }
    } else if (item.type == "furniture" || item.type == "jukebox" || item.type == "pen" ||
               item.type.starts_with("number")) {
        conversion.report.left_out("what a kind of item does", item.place, item.type);
    }
}

} // namespace

Json slot_of(const Conversion& conversion, const Item& item) {
    if (item.type == "weapon" || item.type == "light") {
        return item.type == "light" ? "light" : "main_hand";
    }
    const auto slots = conversion.mapping["slots"].items();
    for (const auto& [place, slot] : slots) {
        if (item.worn_on.has(place)) {
            return slot;
        }
    }
    return nullptr;
}

Json write_item(const Conversion& conversion, const Item& item, const Json& triggers,
                Json& abilities) {
    Flags flags = item.flags;
    Json entry = conversion.named(item);
    add_prose(conversion, entry, item);
    const int level = conversion.level(old_level_of(conversion, item));
    if (level > 1) {
        entry["level"] = level;
    }
    if (item.cost > 0) {
        entry["value"] = item.cost;
    }
    add_gear(conversion, entry, item, level, flags);
    add_purpose(conversion, entry, item, flags);
    put(entry, "use", use_of(conversion, item, entry["name"], abilities));
    if (!item.worn_on.has("take")) {
        entry["fixed"] = true;
    }
    for (const auto& [old, key] : {std::pair{"no_drop", "no_drop"}, {"no_sell", "no_trade"}}) {
        if (flags.take(old)) {
            entry[key] = true;
        }
    }
    // Only where the game would not take it for that by itself.
    const Json& mapped_sort = conversion.mapped("sorts", item.type);
    const Json sort = mapped_sort.is_null() ? Json("other") : mapped_sort;
    if (sort == "key" || sort == "treasure" || item.type == "pill" ||
        (sort == "other" && entry.contains("slot"))) {
        entry["sort"] = sort;
    }
    put(entry, "triggers", triggers);
    if (item.weight > 0) {
        conversion.report.left_out("an item's weight", item.place);
    }
    conversion.report_flags("an item's", flags, item.place);

    Json entries = list_of(std::move(entry));
    const auto* fillings =
        item.type == "container" ? find(conversion.placements.contents, item.vnum) : nullptr;
    for (std::size_t variant = 0; fillings && variant < fillings->size(); ++variant) {
        Json contents = conversion.item_ids((*fillings)[variant], item.area);
        if (variant == 0) {
            put(entries[0]["container"], "contents", std::move(contents));
        } else {
            entries.push_back({{"id", conversion.id_of(item, item.area, variant)},
                               {"extends", std::to_string(item.vnum)},
                               {"container", keyed("contents", std::move(contents))}});
        }
    }
    return entries;
}

} // namespace ninefold::diku
