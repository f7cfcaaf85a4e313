#include "scenario_checks.hpp"

#include "npc_script.hpp"

#include "ninefold/commands/interpreter.hpp"
#include "ninefold/sim/kit.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::sim {
namespace {

using content::Value;

class FighterCheck {
public:
    FighterCheck(const Fighter& fighter, const Value& written, const content::Catalogue& catalogue,
                 content::Reader& reader)
        : fighter_(fighter), written_(written), catalogue_(catalogue), reader_(reader) {}

    void check_limits(const content::Rules& rule_set) {
        const rules::WorldRules& figures = catalogue_.game.figures;
        at_most(&written_, "level", figures.progress.max_level);
        at_most(&written_, "rank", figures.progress.ranks);
        at_most(written_.find("main"), "class", rule_set.figures.damage.classes);
        at_most(written_.find("off"), "class", rule_set.figures.damage.classes);
        each_at_most(written_.find("stats"), figures.stats.cap);
        each_at_most(written_.find("skills"), figures.progress.max_skill);
    }

    void check_talents() {
        const content::Class* own_class = catalogue_.classes.find(fighter_.character_class);
        if (!own_class || !fighter_.level ||
            std::ranges::count(fighter_.talents, Id<content::Talent>{}) > 0) {
            return;
        }
        const auto is_made = [&](const content::TalentChoice& choice) {
            return choice.level <= *fighter_.level &&
                   std::ranges::find_first_of(choice.one_of, fighter_.talents) !=
                       choice.one_of.end();
        };
        if (std::ranges::count_if(own_class->talents, is_made) != std::ssize(fighter_.talents)) {
            fault("talents",
                  "each talent must be from a different choice that this class has by this level");
        }
    }

    void check_kind() {
        const content::NpcKind* npc = catalogue_.npcs.find(fighter_.npc);
        if (npc && npc->flags.has(content::NpcFlag::Protected)) {
            fault("npc", "this NPC is protected, so no one can fight it");
        }
    }

    /// A class that may wear no armour is fully equipped without any.
    void check_armour() {
        const content::Class* own_class = catalogue_.classes.find(fighter_.character_class);
        const int level = fighter_.level.value_or(0);
        if (!own_class || own_class->armour.empty() || level <= 0 ||
            best_armour(catalogue_, *own_class, level)) {
            return;
        }
        const std::string lack =
            "the data has no armour kit that this class can wear at this level";
        if (fighter_.armour && std::holds_alternative<content::BestKit>(*fighter_.armour)) {
            fault("armour", lack);
        } else if (!fighter_.armour && fighter_.gear) {
            reader_.report().warning(written_.find("gear")->place, lack + ", so it wears none");
        }
    }

    void check_hands() {
        const std::optional<Grip> main = grip_of(fighter_.main);
        const std::optional<Grip> off = grip_of(fighter_.off);
        if (main == Grip::Shield || main == Grip::NotHeld) {
            fault("main", "the main hand holds a weapon");
        }
        if (off == Grip::TwoHanded || off == Grip::NotHeld) {
            fault("off", "the off hand holds a shield or a one-handed weapon");
        } else if (off && main == Grip::TwoHanded) {
            fault("off", "the main weapon takes both hands");
        }
    }

    void check_lines(std::string_view key) {
        const Value* lines = written_.find(key);
        if (!lines) {
            return;
        }
        for (const Value& line : lines->children) {
            if (!line.is(Value::Kind::text)) {
                continue;
            }
            if (written_.find("class")) {
                check_command(line);
            } else if (!is_npc_manoeuvre(line.text)) {
                reader_.error(line.place, "an NPC can only aim, guard, charge or step, with a "
                                          "direction, zone or spot written in full");
            }
        }
    }

private:
    enum class Grip { OneHanded, TwoHanded, Shield, NotHeld };

    [[nodiscard]] std::optional<Grip> grip_of(const std::optional<Held>& held) const {
        if (!held) {
            return std::nullopt;
        }
        const auto* plain = std::get_if<PlainItem>(&*held);
        if (plain) {
            const int hands = plain->kind ? hands_for(catalogue_, *plain) : 0;
            // What could not be read is left looking like a shield.
            const bool misread = hands == 0 && reader_.faults() > 0;
            return misread ? std::nullopt : std::optional{grip_with(hands)};
        }
        const content::ItemKind* item = catalogue_.items.find(std::get<0>(*held));
        if (!item) {
            return std::nullopt;
        }
        if (item->weapon) {
            return grip_with(item->weapon->hands);
        }
        return item->shield ? Grip::Shield : Grip::NotHeld;
    }

    static Grip grip_with(int weapon_hands) {
        constexpr std::array grips{Grip::Shield, Grip::OneHanded, Grip::TwoHanded};
        return grips.at(static_cast<std::size_t>(weapon_hands));
    }

    void check_command(const Value& line) {
        const text::FirstWord typed = text::first_word(line.text);
        const std::string_view word = typed.word;
        std::vector<std::string_view> known = commands::command_names(catalogue_.game);
        for (const content::Ability& ability : catalogue_.abilities) {
            known.push_back(ability.name);
            known.push_back(catalogue_.spelling(ability.id));
        }
        if (std::ranges::none_of(known, [&](auto name) { return text::abbreviates(word, name); })) {
            reader_.error(line.place, "there is no command or ability " + content::quote(word),
                          reader_.report().suggest(word, known));
        } else if (text::same_word(word, "aim") || text::same_word(word, "charge")) {
            check_argument<rules::Aim>(line, typed.rest, "random");
        } else if (text::same_word(word, "guard")) {
            check_argument<rules::Zone>(line, typed.rest, "off");
        } else if (text::same_word(word, "step")) {
            check_argument<rules::Spot>(line, typed.rest, {});
        }
    }

    /// No one reads the game's answer to a slip, so the results would be wrong without a sign.
    /// It is only a warning, since the commands also take some other spellings.
    template <class Choice>
    void check_argument(const Value& line, std::string_view argument, std::string_view also) {
        const auto is_meant = [&](auto name) { return text::abbreviates(argument, name); };
        if (!argument.empty() && !is_meant(also) &&
            std::ranges::none_of(names_of<Choice>, is_meant)) {
            reader_.report().warning(line.place,
                                     fmt::format("{} is not {}", content::quote(argument),
                                                 text::listed(names_of<Choice>, "or")));
        }
    }

    void at_most(const Value* object, std::string_view key, double most) {
        if (const Value* value = object ? object->find(key) : nullptr) {
            at_most(*value, most);
        }
    }

    void each_at_most(const Value* object, double most) {
        if (object) {
            for (const Value& member : object->children) {
                at_most(member, most);
            }
        }
    }

    void at_most(const Value& value, double most) {
        // Past `vast` it has been reported already.
        if (value.number > most && value.number <= content::Range::vast) {
            reader_.refuse(value, fmt::format("at most {}", most));
        }
    }

    void fault(std::string_view key, std::string message) {
        reader_.error(written_.find(key)->place, std::move(message));
    }

    const Fighter& fighter_;
    const Value& written_;
    const content::Catalogue& catalogue_;
    content::Reader& reader_;
};

} // namespace

void check_fighters(const Scenario& scenario, const Value& root,
                    const content::Catalogue& catalogue, content::Reader& reader) {
    Id<content::Rules> rules = scenario.rules ? scenario.rules : catalogue.game.default_rules;
    if (const content::RoomPlan* room = catalogue.rooms.find(scenario.room)) {
        rules = catalogue.areas[room->area].rules;
        if (room->is_peaceful()) {
            reader.error(root.find("room")->place, "this room forbids violence");
        }
    }
    const content::Rules& rule_set = catalogue.rule_sets[rules];
    for (std::size_t side = 0; side < scenario.sides.size(); ++side) {
        for (std::size_t index = 0; index < scenario.sides[side].size(); ++index) {
            const Value& written = root.find("sides")->children[side].children[index];
            FighterCheck check{scenario.sides[side][index], written, catalogue, reader};
            check.check_limits(rule_set);
            check.check_kind();
            check.check_talents();
            check.check_armour();
            check.check_hands();
            check.check_lines("opening");
            check.check_lines("every_round");
        }
    }
}

} // namespace ninefold::sim
