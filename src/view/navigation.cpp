#include "ninefold/view/navigation.hpp"

#include "wording.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/doors.hpp"
#include "ninefold/world/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <unordered_set>

namespace ninefold::view {
namespace {

using content::Area;
using content::Direction;
using content::RoomPlan;

Phrases seen_in(const Page& page, Id<RoomPlan> room) {
    std::vector<std::pair<std::string_view, int>> counts;
    for (const world::CharacterHandle handle : page.world.room(room).occupants) {
        const world::Character& other = page.world.characters[handle];
        if (&other == &page.reader || !world::can_see(page.world, page.reader, other)) {
            continue;
        }
        const auto known = std::ranges::find_if(
            counts, [&](const auto& count) { return count.first == other.name; });
        ++(known == counts.end() ? counts.emplace_back(other.name, 0) : *known).second;
    }
    Phrases names;
    for (const auto& [name, count] : counts) {
        names.push_back(count > 1 ? fmt::format("{} ({})", name, count) : std::string(name));
    }
    return names;
}

/// With no words, `where` lists the players.
bool answers_to(const Page& page, const world::Character& character, std::string_view words,
                const text::Selector& selector) {
    if (!character.player) {
        return selector.fits(page.world.kind_of(character)->keywords);
    }
    return words.empty() || world::answers_to(page.world, character, selector);
}

/// "3n2e". Several steps with no digit among them would be read as a word, so "ne" is "1ne".
std::string as_speedwalk(std::span<const Direction> route) {
    std::string steps;
    for (auto at = route.begin(); at != route.end();) {
        const auto turn = std::find_if(at, route.end(), [&](Direction way) { return way != *at; });
        steps += (turn - at > 1 ? std::to_string(turn - at) : "") + name_of(*at).front();
        at = turn;
    }
    const bool is_a_word =
        steps.size() > 1 && steps.find_first_of("0123456789") == std::string::npos;
    return is_a_word ? "1" + steps : steps;
}

/// The lowest area that the reader has not outgrown, among those that reward a kill.
const Area* area_to_suit(const Page& page, const std::vector<const Area*>& areas) {
    const auto pays = [&](Id<content::NpcKind> id) {
        const content::NpcKind& npc = page.content.npcs[id];
        return npc.level >= page.reader.level &&
               !npc.flags.has_any({content::NpcFlag::NoReward, content::NpcFlag::Protected}) &&
               npc.tier == page.content.game.default_tier;
    };
    std::unordered_set<std::uint32_t> paying;
    for (const RoomPlan& room : page.content.rooms) {
        if (std::ranges::any_of(room.npcs, pays)) {
            paying.insert(room.area.symbol);
        }
    }
    const auto found = std::ranges::find_if(
        areas, [&](const Area* area) { return paying.contains(area->id.symbol); });
    return found == areas.end() ? nullptr : *found;
}

/// In legs that are each short enough to be typed as a speedwalk.
void show_route(const Page& page, const Area& area, std::span<const Direction> route) {
    constexpr int most_legs = 5;
    for (int leg = 0; leg < most_legs && !route.empty(); ++leg) {
        const auto steps =
            static_cast<std::size_t>(std::min(std::ssize(route), play::longest_route));
        page.say(leg == 0 ? "areas.way"_msg : "areas.then"_msg,
                 {.name = area.name, .text = as_speedwalk(route.first(steps))});
        route = route.subspan(steps);
    }
    if (!route.empty()) {
        page.say("areas.further"_msg, {.amount = route.size()});
    }
}

void show_way_to(const Page& page, const Area& area) {
    const auto route = world::find_route(
        page.world, page.reader.room, [&](const RoomPlan& room) { return room.area == area.id; });
    if (!route || route->empty()) {
        page.say(route ? "areas.already_there"_msg : "areas.no_way"_msg, {.name = area.name});
    } else {
        show_route(page, area, *route);
    }
}

} // namespace

void show_scan(const Page& page) {
    constexpr int furthest = 3;
    const std::size_t before = page.out.size();
    page.row("here", joined(seen_in(page, page.reader.room)), 11);
    for (const Direction direction : values_of<Direction>) {
        const RoomPlan* room = &page.world.plan_of(page.reader);
        for (int away = 1; away <= furthest && world::is_passable(page.world, *room, direction);
             ++away) {
            room = &page.content.rooms[room->exits[direction].to];
            page.row(fmt::format("{} {}", away, name_of(direction)),
                     joined(seen_in(page, room->id)), 11);
        }
    }
    if (page.out.size() == before) {
        page.say("scan.no_one"_msg);
    }
}

void show_whereabouts(const Page& page, std::string_view word) {
    const Area& area = page.content.areas[page.world.plan_of(page.reader).area];
    page.say("where.area"_msg,
             {.name = area.name, .amount = area.lowest_level, .total = area.highest_level});
    const text::Selector selector{word};
    Phrases lines;
    bool more = false;
    for (const RoomPlan& room : page.content.rooms) {
        if (room.area != area.id || more) {
            continue;
        }
        for (const world::CharacterHandle handle : page.world.room(room.id).occupants) {
            const world::Character& other = page.world.characters[handle];
            if (!answers_to(page, other, word, selector) ||
                !world::can_see(page.world, page.reader, other)) {
                continue;
            }
            more = std::ssize(lines) == page.content.server.longest_who;
            if (!more) {
                lines.push_back(text::capitalised(
                    page.phrase("where.at"_msg, {.name = other.name, .text = room.name})));
            }
        }
    }
    list_counted(page, lines);
    if (more) {
        page.say("where.more"_msg);
    }
    if (lines.empty()) {
        page.say("where.no_one"_msg);
    }
}

void show_areas(const Page& page, std::string_view word) {
    std::vector<const Area*> areas;
    for (const Area& area : page.content.areas) {
        areas.push_back(&area);
    }
    std::ranges::sort(areas, {}, [](const Area* area) {
        return std::tie(area->lowest_level, area->highest_level, area->name);
    });
    if (!word.empty()) {
        const auto named = std::ranges::find_if(areas, [&](const Area* area) {
            return text::lowered(area->name).find(text::lowered(word)) != std::string::npos;
        });
        if (named == areas.end()) {
            page.say("areas.unknown"_msg);
            return;
        }
        page.paragraph((*named)->description);
        show_way_to(page, **named);
        return;
    }
    for (const Area* area : areas) {
        page.row(fmt::format("{}-{}", area->lowest_level, area->highest_level), area->name, 11);
    }
    if (const Area* best = area_to_suit(page, areas)) {
        page.say("areas.suits"_msg, {.name = best->name});
        show_way_to(page, *best);
    }
    page.say("areas.more"_msg);
}

} // namespace ninefold::view
