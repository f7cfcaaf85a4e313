#include "ninefold/view/navigation.hpp"

#include "wording.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/placement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <unordered_set>

namespace ninefold::view {
namespace {

using content::Area;

using content::RoomPlan;
using content::Way;

Phrases seen_in(const Page& page, Id<RoomPlan> room) {
    if (world::is_too_dark(page.world, page.reader, room)) {
        return {page.phrase("look.darkness"_msg)};
    }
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

/// "3n2e", or with commas where a step is longer than a letter: "2n,3ne,ladder". Several steps with
/// no digit or comma among them would be read as a word, so north and then east is "1ne".
std::string as_speedwalk(std::span<const Way> route) {
    const bool needs_commas = std::ranges::any_of(
        route, [](Way way) { return !way.direction() || way.short_name().size() > 1; });
    Phrases runs;
    for (auto at = route.begin(); at != route.end();) {
        const auto turn = std::find_if(at, route.end(), [&](Way way) { return way != *at; });
        runs.push_back((turn - at > 1 ? std::to_string(turn - at) : "").append(at->short_name()));
        at = turn;
    }
    if (needs_commas) {
        return joined(runs, ",") + (runs.size() == 1 && route.size() > 1 ? "," : "");
    }
    const std::string steps = joined(runs, "");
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
void show_route(const Page& page, const Area& area, std::span<const Way> route) {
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
    const auto route = play::find_route(page.world, page.reader,
                                        [&](const RoomPlan& room) { return room.area == area.id; });
    if (!route || route->empty()) {
        page.say(route ? "areas.already_there"_msg : "areas.no_way"_msg, {.name = area.name});
    } else {
        show_route(page, area, *route);
    }
}

} // namespace

void show_scan(const Page& page) {
    constexpr int furthest = 3;
    if (is_too_dark_for(page)) {
        return;
    }
    const std::size_t before = page.out.size();
    page.row("here", joined(seen_in(page, page.reader.room)), 11);
    for (const content::Exit& exit : page.world.plan_of(page.reader).exits) {
        const RoomPlan* room = &page.world.plan_of(page.reader);
        for (int away = 1; away <= furthest &&
                           play::is_clear(page.world, page.reader, *room, room->exits[exit.way]);
             ++away) {
            room = &page.content.rooms[room->exits[exit.way].to];
            // A ladder that is called the same at both ends would lead straight back.
            if (room->id == page.reader.room && !exit.way.direction()) {
                break;
            }
            page.row(fmt::format("{} {}", away, exit.way.name()), joined(seen_in(page, room->id)),
                     11);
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
    for (const Id<RoomPlan> id : area.rooms) {
        if (more) {
            break;
        }
        const RoomPlan& room = page.content.rooms[id];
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

void show_time(const Page& page) {
    const rules::ClockRules& clock = page.world.figures().clock;
    const bool night = world::is_night(page.world);
    const MessageKey key = night ? "time.night"_msg : "time.day"_msg;
    page.say(clock.dawn == clock.dusk ? "time.plain"_msg : key,
             {.text = world::time_of_day(world::minutes_passed(page.world)),
              .amount = 1 + (world::hours_passed(page.world) / content::hours_in_a_day),
              .total = clock_time(clock.hour),
              .other = night ? clock.dawn : clock.dusk});
}

void show_credits(const Page& page, std::string_view word) {
    const Area& here = page.world.area_of(page.reader.room);
    const std::size_t before = page.out.size();
    for (const Area& area : page.content.areas) {
        const bool is_meant =
            word.empty()
                ? &area == &here
                : text::same_word(word, "all") ||
                      text::lowered(area.name).find(text::lowered(word)) != std::string::npos;
        if (is_meant && !area.credits.empty()) {
            page.out.write(area.name, text::Colour::cyan)
                .write(": ")
                .write(area.credits)
                .end_line(2);
        }
    }
    page.say(page.out.size() == before ? "credits.none"_msg : "credits.more"_msg);
}

} // namespace ninefold::view
