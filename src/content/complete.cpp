#include "ids.hpp"
#include "keywords.hpp"
#include "sections.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

ItemSort plain_sort_of(const ItemKind& item) {
    constexpr EnumMap<UseCommand, ItemSort> by_use{{ItemSort::Potion, ItemSort::Potion,
                                                    ItemSort::Food, ItemSort::Drink, ItemSort::Wand,
                                                    ItemSort::Scroll}};
    const std::initializer_list<std::pair<bool, ItemSort>> signs{
        {item.weapon.has_value(), ItemSort::Weapon},
        {item.light, ItemSort::Light},
        {item.boat, ItemSort::Boat},
        {item.container.has_value(), ItemSort::Container},
        {item.slot.has_value(), ItemSort::Armour},
        {item.is_key, ItemSort::Key}};
    const auto* sign = std::ranges::find(signs, true, &std::pair<bool, ItemSort>::first);
    if (item.use && !item.weapon) {
        return by_use[item.use->command];
    }
    return sign == signs.end() ? ItemSort::Other : sign->second;
}

void complete_items(Sections& sections) {
    for (ItemKind& item : sections.items.entries) {
        add_words_of(item.name, item.keywords);
        if (!item.slot && (item.weapon || item.shield)) {
            item.slot = item.shield ? Slot::OffHand : Slot::MainHand;
        }
        if (!item.slot && item.light) {
            item.slot = Slot::Light;
        }
        item.sort = item.sort.value_or(plain_sort_of(item));
        // What extends one grade of a line is not itself in the line.
        if (!sections.items.draft_of(item).generated) {
            item.line = 0;
        }
    }
}

void link_sets(Sections& sections, Workspace& work) {
    for (ItemSet& set : sections.sets.entries) {
        if (!sections.sets.draft_of(set).generated) {
            set.kit_category = {};
        }
        for (const Id<ItemKind> id : set.pieces) {
            ItemKind* piece = sections.items.find(id);
            if (!piece || !set.id) {
                continue;
            }
            if (piece->set) {
                work.reader.error(sections.sets.place_of(set, {"pieces"}),
                                  fmt::format("{} is already in the set {}",
                                              quote(work.symbols.name(id.symbol)),
                                              quote(work.symbols.name(piece->set.symbol))));
            }
            piece->set = set.id;
        }
    }
}

using ItemsByLine = std::unordered_map<std::uint32_t, std::vector<const ItemKind*>>;

/// Replaces each line or kit that a merchant sells with its grades within the merchant's levels.
void stock(Merchant& merchant, const ItemsByLine& lines, const Value& written, Reader& reader) {
    for (const Id<ItemKind> ware : std::exchange(merchant.sells, {})) {
        const auto line = lines.find(ware.symbol);
        if (line == lines.end()) {
            merchant.sells.push_back(ware);
            continue;
        }
        reader.spend(written, line->second.size() * sizeof ware);
        for (const ItemKind* item : line->second) {
            if (item->level >= merchant.lowest_level && item->level <= merchant.highest_level) {
                merchant.sells.push_back(item->id);
            }
        }
    }
    const auto offer = [&](const auto& rows) {
        for (const auto& [ware, figure_for_it] : rows) {
            if (std::ranges::count(merchant.sells, ware) == 0) {
                merchant.sells.push_back(ware);
            }
        }
    };
    offer(merchant.stock);
    offer(merchant.prices);
}

/// An NPC that says nothing of how it swings does so as the first weapon that it wears would.
void lend_weapon(NpcKind& npc, Sections& sections) {
    for (const Drop& worn : npc.wears) {
        const ItemKind* item = sections.items.find(worn.item);
        const WeaponKind* kind =
            item && item->weapon ? sections.weapon_kinds.find(item->weapon->kind) : nullptr;
        if (kind && npc.attack.verb.you == NpcAttack{}.verb.you && !npc.attack.damage_type) {
            npc.attack = {kind->verb, kind->damage_type, npc.attack.ranged};
        }
    }
}

void complete_npcs(Sections& sections, Workspace& work) {
    ItemsByLine lines;
    for (const ItemKind& item : sections.items.entries) {
        if (item.line != 0) {
            lines[item.line].push_back(&item);
        }
    }
    for (NpcKind& npc : sections.npcs.entries) {
        add_words_of(npc.name, npc.keywords);
        lend_weapon(npc, sections);
        npc.tier = npc.tier ? npc.tier : sections.game.default_tier;
        if (npc.merchant) {
            stock(*npc.merchant, lines, *sections.npcs.draft_of(npc).value, work.reader);
        }
    }
}

void list_quests_by_giver(Sections& sections) {
    for (const Quest& quest : sections.quests.entries) {
        if (NpcKind* giver = sections.npcs.find(quest.giver)) {
            giver->quests.push_back(quest.id);
        }
    }
}

void find_longest_effects(Sections& sections, const Workspace& work) {
    for (Effect& effect : sections.effects.entries) {
        // How long an NPC is Open is one of the rules' figures.
        if (effect.duration && effect.id != sections.game.effects.open) {
            effect.longest = *effect.duration;
        }
    }
    for_each_action<Apply>(work, [&](const Apply& apply) {
        if (Effect* effect = sections.effects.find(apply.effect)) {
            effect->longest = std::max(effect->longest, apply.duration.value_or(Duration{}));
        }
    });
}

void mark_keys(Sections& sections) {
    const auto mark = [&](const Lock& lock) {
        if (ItemKind* key = sections.items.find(lock.key)) {
            key->is_key = true;
        }
    };
    for (const RoomPlan& room : sections.rooms.entries) {
        for (const Exit& exit : room.exits) {
            if (exit.door) {
                mark(exit.door->lock);
            }
        }
    }
    for (const ItemKind& item : sections.items.entries) {
        if (item.container) {
            mark(item.container->lock);
        }
    }
}

void complete_areas(Sections& sections, Workspace& work) {
    for (Area& area : sections.areas.entries) {
        area.rules = area.rules ? area.rules : sections.game.default_rules;
    }
    for (RoomPlan& room : sections.rooms.entries) {
        room.area = {work.symbols.find(sections.rooms.draft_of(room).document->area)};
        if (Area* area = sections.areas.find(room.area)) {
            area->rooms.push_back(room.id);
            if (!room.terrain && !room.flags.has(RoomFlag::Indoors)) {
                room.terrain = area->terrain;
            }
        }
    }
    for (Variable& variable : sections.variables.entries) {
        variable.area = {work.symbols.find(area_part(work.symbols.name(variable.id.symbol)))};
    }
}

} // namespace

void complete_entries(Sections& sections, Workspace& work) {
    for (AnySection* section : sections.all()) {
        for (std::size_t index = 0; index < section->drafts.size(); ++index) {
            if (std::string& name = section->entry(index).name; name.empty()) {
                name = name_from(work.symbols.name(section->drafts[index].symbol));
            }
        }
    }
    mark_keys(sections);
    complete_items(sections);
    link_sets(sections, work);
    complete_npcs(sections, work);
    list_quests_by_giver(sections);
    complete_areas(sections, work);
    complete_exits(sections, work);
    find_longest_effects(sections, work);
}

} // namespace ninefold::content
