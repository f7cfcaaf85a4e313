#include "sections.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/content/room_number.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

std::string quoted_id(std::uint32_t symbol, const Workspace& work) {
    return quote(work.symbols.name(symbol));
}

/// By symbol: whether anything refers to an entry of these kinds, `extends` included.
std::vector<int> count_mentions(std::initializer_list<std::string_view> nouns, Workspace& work) {
    std::vector<int> counts;
    for (const auto& [noun, symbol] : work.reader.mentions) {
        if (std::ranges::find(nouns, noun) != nouns.end()) {
            counts.resize(std::max<std::size_t>(counts.size(), symbol + 1));
            ++counts[symbol];
        }
    }
    return counts;
}

int count_at(const std::vector<int>& counts, std::uint32_t symbol) {
    return symbol < counts.size() ? counts[symbol] : 0;
}

/// Marks every room that can be walked to from `start`.
void flood(Section<RoomPlan>& rooms, const RoomPlan& start, std::vector<bool>& reached) {
    std::vector<const RoomPlan*> frontier{&start};
    while (!frontier.empty()) {
        const RoomPlan* room = frontier.back();
        frontier.pop_back();
        auto seen = reached[static_cast<std::size_t>(room - rooms.entries.data())];
        if (seen) {
            continue;
        }
        seen = true;
        for (const Exit& exit : room->exits) {
            frontier.push_back(rooms.find(exit.to));
        }
    }
}

/// One warning serves a whole group of rooms, as one missing exit is the likely cause.
void warn_of_unreachable_rooms(Sections& sections, Workspace& work) {
    Section<RoomPlan>& rooms = sections.rooms;
    std::vector<bool> reached(rooms.entries.size());
    flood(rooms, *rooms.find(sections.game.start_room), reached);
    for_each_action<Move>(work,
                          [&](const Move& move) { flood(rooms, *rooms.find(move.room), reached); });
    for (const ItemKind& item : sections.items.entries) {
        if (item.portal && !item.fixed) {
            flood(rooms, *rooms.find(item.portal->to), reached);
        }
    }
    std::vector<bool> is_base(rooms.entries.size());
    for (std::size_t index = 0; index < rooms.entries.size(); ++index) {
        if (const auto base = rooms.drafts[index].base) {
            is_base[*base] = true;
        }
    }
    for (std::size_t index = 0; index < rooms.entries.size(); ++index) {
        const RoomPlan& room = rooms.entries[index];
        const bool has_exits = !room.exits.empty();
        if (!reached[index] && (has_exits || !is_base[index])) {
            work.report.warning(
                rooms.place_of(room),
                fmt::format("room {} is unreachable from the start room{}",
                            quoted_id(room.id.symbol, work),
                            has_exits ? "; join it, or a room beyond it, to the world" : ""));
            flood(rooms, room, reached);
        }
    }
}

void warn_of_one_way_exits(Section<RoomPlan>& rooms, Workspace& work) {
    for (const RoomPlan& room : rooms.entries) {
        for (const Exit& exit : room.exits) {
            const Exits& exits_there = rooms.find(exit.to)->exits;
            if (!exit.one_way && std::ranges::count(exits_there, room.id, &Exit::to) == 0) {
                work.report.warning(
                    rooms.place_of(room, {"exits", exit.way.name()}),
                    fmt::format("this exit is one-way: give {} an exit {} to {}, or write "
                                "{{\"to\": ..., \"one_way\": true}}",
                                quoted_id(exit.to.symbol, work),
                                exit.way.direction() ? exit.comes_from().name() : "back",
                                quoted_id(room.id.symbol, work)));
            }
        }
    }
}

void warn_of_unplaced_npcs(const Section<NpcKind>& npcs, Workspace& work) {
    const auto mentions = count_mentions({words_for<NpcKind>.noun}, work);
    for (const NpcKind& npc : npcs.entries) {
        if (count_at(mentions, npc.id.symbol) == 0) {
            work.report.warning(npcs.place_of(npc),
                                fmt::format("nothing places NPC {}; add it to a room's \"npcs\"",
                                            quoted_id(npc.id.symbol, work)));
        }
    }
}

void warn_of_unplaced_items(Sections& sections, Workspace& work) {
    const auto mentions = count_mentions({words_for<ItemKind>.noun, words_for<Ware>.noun,
                                          words_for<GearLine>.noun, words_for<Kit>.noun},
                                         work);
    const auto warn = [&](Place place, std::string_view noun, std::uint32_t symbol) {
        work.report.warning(
            place, fmt::format("nothing places {} {}; put it in a room, in loot or on sale", noun,
                               quoted_id(symbol, work)));
    };
    std::unordered_set<std::uint32_t> lines_in_use;
    for (const ItemKind& item : sections.items.entries) {
        // Being listed in a set puts an item in no one's hands.
        const ItemSet* set = sections.sets.find(item.set);
        const int listed = set && !sections.sets.draft_of(*set).generated ? 1 : 0;
        if (count_at(mentions, item.id.symbol) > listed) {
            lines_in_use.insert(item.line);
        } else if (item.line == 0) {
            warn(sections.items.place_of(item), words_for<ItemKind>.noun, item.id.symbol);
        }
    }
    const auto warn_of_plans = [&]<class Plan>(const Section<Plan>& plans) {
        for (const Plan& plan : plans.entries) {
            if (count_at(mentions, plan.id.symbol) == 0 && !lines_in_use.contains(plan.id.symbol)) {
                warn(plans.place_of(plan), words_for<Plan>.noun, plan.id.symbol);
            }
        }
    };
    warn_of_plans(sections.lines);
    warn_of_plans(sections.kits);
}

/// Players choose these by name, so one of two with the same name could never be chosen.
template <class Kind>
void warn_of_shared_names(const Section<Kind>& section, Workspace& work) {
    std::unordered_map<std::string, const Kind*> by_name;
    for (const Kind& entry : section.entries) {
        if (section.draft_of(entry).unused) {
            continue;
        }
        const auto [first, is_new] = by_name.emplace(text::lowered(entry.name), &entry);
        if (!is_new) {
            work.report.warning(
                section.place_of(entry),
                fmt::format("the {} at {} is also named {}; give this one a \"name\" of its own",
                            words_for<Kind>.noun, section.place_of(*first->second).text(),
                            quote(entry.name)));
        }
    }
}

void warn_of_shared_room_numbers(Section<RoomPlan>& rooms, Workspace& work) {
    std::unordered_map<std::int32_t, std::uint32_t> by_number;
    for (const RoomPlan& room : rooms.entries) {
        const std::uint32_t symbol = room.id.symbol;
        const auto [first, is_new] =
            by_number.emplace(room_number(work.symbols.name(symbol)), symbol);
        if (!is_new) {
            work.report.warning(rooms.place_of(room),
                                fmt::format("rooms {} and {} get the same number in clients' maps; "
                                            "give the newer one another id",
                                            quoted_id(first->second, work),
                                            quoted_id(symbol, work)));
        }
    }
}

void warn_of_exits_named_as_commands(Sections& sections, Workspace& work) {
    const std::vector<std::string_view> commands = command_names_in_code();
    for (const RoomPlan& room : sections.rooms.entries) {
        for (const Exit& exit : room.exits) {
            const std::string_view name = exit.way.name();
            if (!exit.way.direction() && sections.game.offers(name) &&
                std::ranges::count(commands, name) > 0) {
                work.report.warning(
                    sections.rooms.place_of(room, {"exits", name}),
                    fmt::format(
                        "{} is a command, so players must type \"enter {}\" to take this exit",
                        quote(name), name));
            }
        }
    }
}

} // namespace

void warn_of_slips(Sections& sections, Workspace& work) {
    warn_of_unreachable_rooms(sections, work);
    warn_of_one_way_exits(sections.rooms, work);
    warn_of_exits_named_as_commands(sections, work);
    warn_of_shared_room_numbers(sections.rooms, work);
    warn_of_unplaced_npcs(sections.npcs, work);
    warn_of_unplaced_items(sections, work);
    warn_of_shared_names(sections.classes, work);
    warn_of_shared_names(sections.races, work);
    warn_of_shared_names(sections.styles, work);
    warn_of_shared_names(sections.talents, work);
}

} // namespace ninefold::content
