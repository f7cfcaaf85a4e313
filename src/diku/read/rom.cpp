#include "records.hpp"

#include "ninefold/text/words.hpp"

#include <cmath>

namespace ninefold::diku {

// The NPCs and items of ROM 2.4. Its descendants add fields to a line, so each is read whole.

namespace {

constexpr std::string_view rom_npc_flags =
    "- sentinel scavenger - - aggressive stay_area wimpy pet trainer practice - - - undead - "
    "cleric mage thief warrior "
    "- - outdoors - indoors - healer gain - changer";
constexpr std::string_view rom_affects =
    "blind invisible detect_evil detect_invisible detect_magic detect_hidden detect_good sanctuary "
    "faerie_fire infravision "
    "curse - poison protect_evil protect_good sneak hide sleep charm flying pass_door haste calm "
    "plague weaken "
    "infravision berserk swim regeneration slow";
constexpr std::string_view rom_offences =
    "area_attack backstab bash berserk disarm dodge fade fast kick kick_dirt parry rescue tail "
    "trip crush "
    "helper assist_alignment assist_race assist_players assist_guards assist_own_kind";
constexpr std::string_view rom_harms = "summon charm magic weapon blunt pierce slash fire cold "
                                       "lightning acid poison shadow holy arcane mental disease "
                                       "drowning light sonic - - - wood silver iron";
constexpr std::string_view rom_item_flags =
    "glow hum dark - evil invisible magic no_drop bless anti_good anti_evil anti_neutral no_remove "
    "inventory - "
    "rot_death visible_at_death no_sacrifice non_metal no_locate melt_drop - sell_extract - "
    "burn_proof no_uncurse";

/// Close to the hit points that ROM's builders are advised to give.
double usual_hit_points(int level) {
    const double at = std::max(1, level);
    return 8 + 11 * at + std::pow(at, 4) / 1450;
}

} // namespace

Npc read_rom_npc(Reading& reading, Npc npc) {
    Cursor& in = reading.in;
    in.text();
    const Fields head = in.fields(4);
    in.add_flags(npc.flags, head[0], rom_npc_flags);
    in.add_flags(npc.flags, head[1], rom_affects);
    npc.alignment = to_number(head[head.size() - 2]);
    const Fields figures = in.fields(6);
    npc.level = to_number(figures[0]);
    npc.hardiness = mean_of_dice(figures[2]) / usual_hit_points(npc.level);
    npc.attack = text::lowered(figures[5]);
    in.fields(4);
    const Fields defences = in.fields(4);
    in.add_flags(npc.flags, defences[0], rom_offences);
    in.add_flags(npc.immunities, defences[1], rom_harms);
    in.add_flags(npc.resistances, defences[2], rom_harms);
    in.add_flags(npc.weaknesses, defences[3], rom_harms);
    npc.sex = text::lowered(in.fields(4)[2]);
    in.fields(4);
    while (in.peek() == 'F' || in.peek() == 'M') {
        reading.report.left_out(in.peek() == 'M' ? "a MOBprogram"
                                                 : "a change to the traits of an NPC's race",
                                in.place());
        in.line();
    }
    return npc;
}

Item read_rom_item(Reading& reading, Item item) {
    constexpr int tenths = 10;
    Cursor& in = reading.in;
    // This string is the material.
    item.description.clear();
    const Fields head = in.fields(3);
    item.type = text::lowered(head[0]);
    in.add_flags(item.flags, head[1], rom_item_flags);
    read_wear_flags(in, item, head.back());
    Fields values = in.fields(5);
    values.resize(5);
    read_values(in, item, values, Family::Rom);
    const Fields figures = in.fields(4);
    item.level = to_number(figures[0]);
    item.weight = to_number(figures[1]) / tenths;
    item.cost = to_number(figures[2]);
    read_item_extras(reading, item);
    return item;
}

} // namespace ninefold::diku
