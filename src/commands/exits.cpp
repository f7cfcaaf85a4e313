#include "exits.hpp"

#include "arguments.hpp"

#include "ninefold/play/ways.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::commands {

std::optional<content::Direction> direction_in(std::string_view word) {
    for (const content::Direction direction : values_of<content::Direction>) {
        if (text::same_word(word, content::short_names[direction])) {
            return direction;
        }
    }
    const auto index = choice_in(word, names_of<content::Direction>);
    return index ? std::optional{values_of<content::Direction>[*index]} : std::nullopt;
}

const content::Exit* exit_typed(const Context& context, std::string_view word) {
    const content::RoomPlan& plan = context.world.plan_of(context.actor);
    const auto found = std::ranges::find_if(plan.exits, [&](const content::Exit& exit) {
        const bool is_a_command = exit.way.direction() &&
                                  exit.way != content::Direction::Southeast &&
                                  exit.way != content::Direction::Southwest;
        return !is_a_command && text::same_word(word, exit.way.short_name()) &&
               play::is_apparent(context.world, context.actor, plan, exit);
    });
    return found == plan.exits.end() ? nullptr : &*found;
}

text::Keywords keywords_of(const content::Exit& exit) {
    text::Keywords keywords = text::keywords_from(exit.keywords);
    keywords.insert(keywords.end(), {exit.way.name(), exit.way.short_name()});
    return keywords;
}

std::vector<const content::Exit*> named_exits_here(const Context& context) {
    const content::RoomPlan& plan = context.world.plan_of(context.actor);
    std::vector<const content::Exit*> exits;
    for (const content::Exit& exit : plan.exits) {
        if (!exit.way.direction() && play::is_apparent(context.world, context.actor, plan, exit)) {
            exits.push_back(&exit);
        }
    }
    return exits;
}

} // namespace ninefold::commands
