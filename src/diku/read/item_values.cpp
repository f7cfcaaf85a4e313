#include "records.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::diku {

namespace {

// Spells by number. The families agree on the first 44, counting from 0.
constexpr std::string_view old_spells =
    "- armor teleport bless blindness burning_hands call_lightning charm_person chill_touch clone "
    "colour_spray control_weather create_food create_water cure_blindness cure_critical cure_light "
    "curse detect_evil detect_invis detect_magic detect_poison dispel_evil earthquake "
    "enchant_weapon energy_drain fireball harm heal invisibility lightning_bolt locate_object "
    "magic_missile poison protection_evil remove_curse sanctuary shocking_grasp sleep "
    "giant_strength summon ventriloquate word_of_recall cure_poison ";
constexpr std::string_view circle_spells =
    "sense_life animate_dead dispel_good group_armor group_heal group_recall infravision waterwalk "
    "identify fly darkness";
constexpr std::string_view merc_spells =
    "detect_hidden - - - - - - - - identify - - fly continual_light know_alignment dispel_magic - "
    "cure_serious cause_light cause_critical cause_serious flamestrike stone_skin shield weaken "
    "mass_invis acid_blast - faerie_fire faerie_fog pass_door - - infravision - - create_spring "
    "refresh change_sex gate";
constexpr std::string_view breaths =
    "acid_breath fire_breath frost_breath gas_breath lightning_breath";
constexpr int first_breath = 200;

constexpr std::string_view apply_names =
    "- strength dexterity intelligence wisdom constitution charisma_or_sex class level age weight "
    "height "
    "mana hit_points movement gold experience armour hitroll damroll saving_throw saving_throw "
    "saving_throw saving_throw saving_throw";

void add_spell(Item& item, std::string_view field, Family family) {
    std::string name = text::lowered(field);
    if (is_number(field)) {
        const int number = std::max(0, to_number(field));
        const std::string all =
            std::string(old_spells).append(family == Family::Circle ? circle_spells : merc_spells);
        const bool is_breath =
            family != Family::Circle && number >= first_breath && number < first_breath + 5;
        name = is_breath ? word_at(breaths, number - first_breath) : word_at(all, number);
    }
    if (!name.empty() && name != "-") {
        item.spells.push_back(text::spaced(name));
    }
}

void read_weapon(const Cursor& in, Item& item, const Fields& values, Family family) {
    item.mean_damage = to_number(values[1]) * (to_number(values[2]) + 1.0) / 2;
    item.attack =
        is_number(values[3]) ? attack_word(to_number(values[3]), family) : text::lowered(values[3]);
    if (family == Family::Rom) {
        item.weapon_kind = text::lowered(values[0]);
        in.add_flags(item.flags, values.back(),
                     "flaming frost vampiric sharp vorpal two_handed shocking poisoned");
    }
}

} // namespace

std::string item_type(int number, Family family) {
    if (family == Family::Circle) {
        return word_at("other light scroll wand staff weapon furniture other treasure armor potion "
                       "clothing other trash "
                       "other container note drink key food money pen boat fountain portal",
                       number);
    }
    return word_at("other light scroll wand staff weapon other other treasure armor potion "
                   "clothing furniture trash "
                   "other container note drink key food money pen boat corpse corpse fountain pill "
                   "other map portal "
                   "warp_stone key gem jewelry jukebox",
                   number);
}

std::string attack_word(int number, Family family) {
    return word_at(
        family == Family::Circle
            ? "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch "
              "stab impale"
            : "hit slice stab slash whip claw blast pound crush grep bite pierce suction",
        number);
}

void read_values(const Cursor& in, Item& item, const Fields& values, Family family) {
    const std::string& type = item.type;
    const auto value = [&](std::size_t index) { return to_number(values[index]); };
    if (type == "scroll" || type == "potion" || type == "pill") {
        item.spell_level = value(0);
        for (std::size_t index = 1; index < values.size(); ++index) {
            add_spell(item, values[index], family);
        }
    } else if (type == "wand" || type == "staff") {
        item.spell_level = value(0);
        item.amount = value(2);
        add_spell(item, values[3], family);
    } else if (type == "weapon") {
        read_weapon(in, item, values, family);
    } else if (type == "armor") {
        item.armour = value(0);
    } else if (type == "light") {
        // In ROM, a light with no hours never burns out.
        item.amount = family == Family::Rom && value(2) == 0 ? -1 : value(2);
    } else if (type == "container") {
        item.amount = value(0);
        in.add_flags(item.flags, values[1], "closable pickproof closed locked -");
        item.key = value(2);
    } else if (type == "drink" || type == "fountain" || type == "food") {
        item.amount = value(0);
        item.poisoned = values[3] != "0";
    } else if (type == "money") {
        // ROM counts in silver, and a gold coin is worth a hundred.
        item.amount =
            value(0) + (family == Family::Rom ? 100 * std::clamp(value(1), 0, 1'000'000) : 0);
    } else if (type == "portal") {
        item.leads_to = value(family == Family::Circle ? 0 : 3);
    }
}

void read_wear_flags(const Cursor& in, Item& item, std::string_view field) {
    in.add_flags(item.worn_on, field,
                 "take finger neck body head legs feet hands arms shield about waist wrist wield "
                 "hold - float");
}

void read_item_extras(Reading& reading, Item& item) {
    Cursor& in = reading.in;
    for (char letter = in.peek(); letter == 'E' || letter == 'A' || letter == 'F';
         letter = in.peek()) {
        const Place place = in.place();
        in.letter();
        if (letter == 'E') {
            item.details.push_back(read_detail(in));
            continue;
        }
        const Fields fields = in.fields(letter == 'A' ? 2 : 4);
        const std::size_t first = letter == 'A' ? 0 : 1;
        if (std::string name = word_at(apply_names, to_number(fields[first])); name != "-") {
            item.applies.emplace_back(std::move(name), to_number(fields[first + 1]));
        }
        if (letter == 'F') {
            reading.report.left_out("a spell or an immunity that an item gives its wearer", place);
        }
    }
}

} // namespace ninefold::diku
