#include "excerpt.hpp"
#include "ids.hpp"
#include "sections.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

void add_keyword(std::vector<std::string>& keywords, std::string word) {
    static constexpr auto fillers =
        spelled("", "s", "a", "an", "the", "some", "of", "and", "with", "in", "on");
    if (std::ranges::find(fillers, word) == fillers.end() &&
        std::ranges::find(keywords, word) == keywords.end()) {
        keywords.push_back(std::move(word));
    }
}

/// "the miller's half-starved dog" answers to miller, half-starved, half, starved and dog.
void add_words_of(std::string_view name, std::vector<std::string>& keywords) {
    // Each word is compared with all those before it, so an absurdly long name is cut short.
    constexpr std::size_t most_bytes = 256;
    const std::string folded = folded_id(name.substr(0, character_start(name, most_bytes)));
    for (auto at = folded.begin(); at != folded.end();) {
        const auto start = std::find_if(at, folded.end(), is_id_letter);
        at = std::find_if_not(start, folded.end(), is_id_letter);
        add_keyword(keywords, {start, at});
        for (auto part = start; part != at;) {
            const auto dash = std::find(part, at, '-');
            add_keyword(keywords, {part, dash});
            part = dash == at ? at : dash + 1;
        }
    }
}

void complete_items(Sections& sections) {
    for (ItemKind& item : sections.items.entries) {
        add_words_of(item.name, item.keywords);
        if (!item.slot && (item.weapon || item.shield)) {
            item.slot = item.shield ? Slot::OffHand : Slot::MainHand;
        }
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
        npc.tier = npc.tier ? npc.tier : sections.game.default_tier;
        if (npc.merchant) {
            stock(*npc.merchant, lines, *sections.npcs.draft_of(npc).value, work.reader);
        }
    }
}

void hang_doors(Section<RoomPlan>& rooms) {
    for (RoomPlan& room : rooms.entries) {
        for (const Direction direction : values_of<Direction>) {
            Exit& exit = room.exits[direction];
            if (!exit.door || exit.door->is_inside) {
                continue;
            }
            Door door = *exit.door;
            add_words_of(door.name, door.keywords);
            add_keyword(door.keywords, "door");
            exit.door = std::make_shared<Door>(door);
            RoomPlan* beyond = rooms.find(exit.to);
            Exit* back = beyond ? &beyond->exits[opposite(direction)] : nullptr;
            if (back && back->to == room.id && !back->door) {
                door.secret = false;
                door.is_inside = true;
                back->door = std::make_shared<Door>(std::move(door));
            }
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
        for (const Exit& exit : room.exits.values) {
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
    }
    for (Variable& variable : sections.variables.entries) {
        variable.area = {work.symbols.find(area_part(work.symbols.name(variable.id.symbol)))};
    }
}

} // namespace

void complete_entries(Sections& sections, Workspace& work) {
    sections.for_each([&](auto& section) {
        for (auto& entry : section.entries) {
            if (entry.name.empty()) {
                entry.name = name_from(work.symbols.name(entry.id.symbol));
            }
        }
    });
    complete_items(sections);
    link_sets(sections, work);
    complete_npcs(sections, work);
    complete_areas(sections, work);
    hang_doors(sections.rooms);
    find_longest_effects(sections, work);
    mark_keys(sections);
}

} // namespace ninefold::content
