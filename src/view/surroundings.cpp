#include "ninefold/view/surroundings.hpp"

#include "armour_zones.hpp"
#include "mechanics.hpp"

#include "ninefold/combat/conditions.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/view/describe.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ninefold::view {
namespace {

using content::Exit;
using text::Colour;
using world::Character;

std::string sentence(const Page& page, MessageKey key, const text::Values& values) {
    std::string words = page.phrase(key, values);
    text::capitalise(words);
    return words;
}

/// Mappers match this line, so it has no colour and is never wrapped.
void write_exits_line(const Page& page, const content::RoomPlan& plan) {
    bool any = false;
    page.out.write("Exits: ");
    for (const Exit& exit : plan.exits) {
        if (play::is_apparent(page.world, page.reader, plan, exit)) {
            page.out.write(std::exchange(any, true) ? ", " : "").write(exit.way.name());
        }
    }
    page.out.write(any ? "" : "none").end_unwrapped_line();
}

void list_shut_doors(const Page& page, const content::RoomPlan& plan) {
    for (const Exit& exit : plan.exits) {
        if (is_shut(page, plan, exit)) {
            page.say("door.shut_exit"_msg, {.name = exit.door->name, .direction = exit.going});
        }
    }
}

std::string description_of(const Page& page, const content::RoomPlan& plan) {
    std::string own = plan.description;
    std::string more;
    bool replaced = false;
    for (const content::Variation& variation : plan.variations) {
        if (!combat::holds_for(page.world, variation.when, page.reader, plan.id)) {
            continue;
        }
        if (!variation.instead) {
            more += " " + variation.text;
        } else if (!std::exchange(replaced, true)) {
            own = variation.text;
        }
    }
    return own.empty() ? std::string(text::trimmed(more)) : own + more;
}

void list_contents(const Page& page, const world::Item& container) {
    const text::Values values{.item = page.world.kind_of(container).name};
    if (container.latch != content::Latch::Open) {
        page.say("container.shut"_msg, values);
    } else {
        page.say(container.contents.empty() ? "container.empty"_msg : "container.holds"_msg,
                 values);
        list_items(page, container.contents);
    }
}

bool is_own(const Page& page, const world::Corpse& corpse) {
    return corpse.of_player && corpse.of == page.reader.name;
}

void list_ground(const Page& page, const world::Room& room) {
    Phrases lines;
    for (const world::Corpse* corpse : corpses_in_sight(page)) {
        lines.push_back(sentence(page,
                                 is_own(page, *corpse) ? "look.own_corpse"_msg : "look.corpse"_msg,
                                 {.name = corpse->of}));
    }
    for (const world::Item& item : room.items) {
        const content::ItemKind& kind = page.world.kind_of(item);
        lines.push_back(kind.presence.empty() || item.doused
                            ? sentence(page, "look.item"_msg, {.item = kind.name})
                            : kind.presence);
    }
    list_counted(page, lines, "", Colour::green);
}

std::string doing_here(const Page& page, const Character& character) {
    static constexpr EnumMap<world::Posture, MessageKey> postures{
        {"look.standing"_msg, "look.sitting"_msg, "look.resting"_msg, "look.sleeping"_msg}};
    const Character* foe = page.world.characters.find(character.fight.target);
    if (foe && character.fight.engaged) {
        Names names;
        names.number(page.world, &character, Names::Twin::InTheRoom);
        names.number(page.world, foe, Names::Twin::InTheRoom);
        return sentence(page, "look.fighting"_msg, page.calling(names).about(character, foe));
    }
    if (const Character* mount = page.world.characters.find(character.mount)) {
        return sentence(page, "look.mounted"_msg, page.about(character, mount));
    }
    const content::NpcKind* kind = page.world.kind_of(character);
    if (kind && !kind->presence.empty() && !character.npc.owner) {
        return kind->presence;
    }
    const bool ready = character.stance.ready && character.posture == world::Posture::Standing;
    return sentence(page, ready ? "look.ready"_msg : postures[character.posture],
                    page.about(character));
}

std::string presence_of(const Page& page, const Character& character) {
    Phrases marks;
    if (const Character* owner = page.world.characters.find(character.npc.owner)) {
        marks.push_back(page.phrase(
            "look.owned"_msg, {.actor = page.person(*owner), .name = name_of(character.npc.bond)}));
    }
    const content::NpcKind* kind = page.world.kind_of(character);
    const std::initializer_list<std::pair<bool, MessageKey>> signs{
        {character.player && page.is_spoken(), "spoken.player"_msg},
        {kind && kind->merchant, "look.merchant"_msg},
        {play::has_business_with(page.world, page.reader, character), "look.quest"_msg},
        {character.dressed, "look.dressed"_msg},
        {character.is(content::State::Hidden), "look.hidden"_msg},
        {character.fight.wind_up.has_value(), "look.winding_up"_msg},
        {character.player && character.player->link_dead, "look.link_dead"_msg}};
    for (const auto& [shows, key] : signs) {
        if (shows) {
            marks.push_back(page.phrase(key));
        }
    }
    std::string line = doing_here(page, character);
    if (!marks.empty()) {
        line += " (" + joined(marks) + ")";
    }
    return line;
}

void list_occupants(const Page& page, const world::Room& room) {
    const auto for_each_seen = [&](bool players, const auto& show) {
        for (const world::CharacterHandle handle : room.occupants) {
            const Character& other = page.world.characters[handle];
            if (other.is_player() == players && &other != &page.reader &&
                world::can_see(page.world, page.reader, other)) {
                show(other);
            }
        }
    };
    Phrases npcs;
    for_each_seen(false, [&](const Character& npc) { npcs.push_back(presence_of(page, npc)); });
    list_counted(page, npcs, "", Colour::yellow);

    int room_left = page.content.server.longest_who;
    for_each_seen(true, [&](const Character& player) {
        if (room_left-- > 0) {
            page.out.write(presence_of(page, player), Colour::blue).end_line(2);
        }
    });
    if (room_left < 0) {
        page.say("look.more_players"_msg, {.amount = -room_left});
    }
}

} // namespace

void show_room(const Page& page, bool described) {
    if (page.reader.posture == world::Posture::Sleeping) {
        page.say("look.asleep"_msg);
        return;
    }
    const content::RoomPlan& plan = page.world.plan_of(page.reader);
    const world::Room& room = page.world.room_of(page.reader);
    if (is_too_dark_for(page)) {
        write_exits_line(page, plan);
        return;
    }
    page.out.write(plan.name, Colour::cyan).end_unwrapped_line();
    if (described && plan.variations.empty()) {
        page.paragraph(plan.description);
    } else if (described) {
        page.paragraph(description_of(page, plan));
    }
    write_exits_line(page, plan);
    list_shut_doors(page, plan);
    list_ground(page, room);
    list_occupants(page, room);
}

bool is_too_dark_for(const Page& page) {
    const bool dark = world::is_in_the_dark(page.world, page.reader);
    if (dark) {
        page.say("look.too_dark"_msg);
    }
    return dark;
}

void show_exit(const Page& page, const Exit& exit) {
    const content::RoomPlan& plan = page.world.plan_of(page.reader);
    if (!play::is_apparent(page.world, page.reader, plan, exit)) {
        page.say("command.leads_nowhere"_msg);
        return;
    }
    page.paragraph(exit.description);
    if (is_shut(page, plan, exit)) {
        page.say("door.shut_exit"_msg, {.name = exit.door->name, .direction = exit.going});
    } else {
        page.say("command.leads_to"_msg,
                 {.name = room_name(page, exit.to), .direction = exit.going});
    }
}

std::vector<const world::Corpse*> corpses_in_sight(const Page& page) {
    std::vector<const world::Corpse*> corpses;
    for (const world::Corpse& corpse :
         std::views::reverse(page.world.room_of(page.reader).corpses)) {
        corpses.push_back(&corpse);
    }
    std::ranges::stable_partition(
        corpses, [&](const world::Corpse* corpse) { return is_own(page, *corpse); });
    return corpses;
}

void show_exits(const Page& page) {
    const content::RoomPlan& plan = page.world.plan_of(page.reader);
    write_exits_line(page, plan);
    for (const Exit& exit : plan.exits) {
        if (play::is_clear(page.world, page.reader, plan, exit)) {
            page.row(exit.way.name(), room_name(page, exit.to), 9);
        }
    }
    list_shut_doors(page, plan);
}

void show_character(const Page& page, const Character& character) {
    text::Values values = page.about(character);
    const content::NpcKind* kind = page.world.kind_of(character);
    if (kind) {
        page.paragraph(kind->description);
    } else if (character.player) {
        const std::string what = race_and_class(page, *character.player);
        page.say("look.player"_msg,
                 {.actor = values.actor, .name = what, .amount = character.level});
        show_description(page, character);
    }
    const std::string condition =
        page.phrase(condition_of(gauges_of(page.world, character).health));
    values.text = condition;
    page.say("look.condition"_msg, values);

    Phrases effects;
    for (const world::ActiveEffect& active : character.effects) {
        if (const content::Effect* effect = page.content.effects.find(active.kind)) {
            effects.push_back(effect->name + stacks_mark(page, active.stacks));
        }
    }
    page.row("Affected by", joined(effects));
    page.row("Armour", joined(armour_zones(page, character)));
    list_equipment(page, character);
    if (kind && kind->merchant) {
        page.say("look.trades"_msg, values);
    }
}

void show_item(const Page& page, const world::Item& item) {
    const content::ItemKind& kind = page.world.kind_of(item);
    describe(page, kind);
    if (kind.slot) {
        page.row("Condition", percent(std::ceil(item.condition)));
    }
    if (kind.use && (kind.use->charges > 1 || kind.use->refillable)) {
        page.row("Uses left",
                 fmt::format("{} of {}", world::charges_left(page.world, item), kind.use->charges));
    }
    if (item.edge > 0) {
        page.row("Edge", page.phrase("look.edge"_msg, {.amount = item.edge}));
    }
    if (item.spiked) {
        page.row("Spikes", page.phrase("look.spikes"_msg));
    }
    for (const auto rune : item.runes) {
        page.row("Rune", name_in(page.content.runes, rune));
    }
    if (!kind.writing.empty()) {
        page.say("look.has_writing"_msg);
    }
    if (kind.container) {
        list_contents(page, item);
    }
}

void show_corpse(const Page& page, const world::Corpse& corpse) {
    const bool empty = corpse.coins == 0 && corpse.items.empty();
    page.say(empty ? "look.corpse_empty"_msg : "look.corpse_holds"_msg, {.name = corpse.of});
    if (corpse.coins > 0) {
        page.out.write("  ").line(page.phrase("look.coins"_msg, {.amount = corpse.coins}));
    }
    list_items(page, corpse.items);
    if (corpse.owned_until > page.world.now) {
        page.say("look.corpse_owned"_msg,
                 {.name = corpse.of, .other = clock_time(corpse.owned_until - page.world.now)});
    }
}

} // namespace ninefold::view
