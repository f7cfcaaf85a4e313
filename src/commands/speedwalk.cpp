#include "speedwalk.hpp"

#include "arguments.hpp"
#include "handlers.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::commands {
namespace {

constexpr std::string_view route_digits = "0123456789";

/// So many steps one way. The count is 0 where it is too large to read.
struct Leg {
    std::int64_t count = 1;
    content::Way way;
};
using Legs = std::vector<Leg>;

/// Takes the number, if there is one, from the start of `text`.
std::int64_t take_count(std::string_view& text) {
    const std::size_t digits = std::min(text.find_first_not_of(route_digits), text.size());
    const std::int64_t count =
        digits == 0 ? 1 : positive_number(text.substr(0, digits)).value_or(0);
    text.remove_prefix(digits);
    return count;
}

/// It is empty for a word that is neither a direction nor the name of any exit.
content::Way way_called(const Context& context, std::string_view typed) {
    const std::string word = text::lowered(typed);
    for (const content::Direction direction : values_of<content::Direction>) {
        if (word == content::short_names[direction] || word == name_of(direction)) {
            return direction;
        }
    }
    const std::set<content::Way>& named = context.world.content().named_ways;
    const auto found = named.find(content::Way{word});
    return found == named.end() ? content::Way{} : *found;
}

/// Adds a step for each letter, and says whether all were directions.
bool read_letters(const Context& context, std::string_view text, Legs& legs) {
    while (!text.empty()) {
        const std::int64_t count = take_count(text);
        const content::Way way = way_called(context, text.substr(0, 1));
        if (!way.direction()) {
            return false;
        }
        legs.push_back({count, way});
        text.remove_prefix(1);
    }
    return true;
}

/// Between commas, a part that names one way is that way. Anywhere else each letter is a step.
std::optional<Legs> read_route(const Context& context, std::string_view line) {
    Legs legs;
    const bool has_commas = line.find(',') != std::string_view::npos;
    while (!line.empty()) {
        const std::string_view part = text::trimmed(line.substr(0, line.find(',')));
        line.remove_prefix(std::min(line.find(','), line.size() - 1) + 1);
        std::string_view name = part;
        const std::int64_t count = take_count(name);
        if (const content::Way way = has_commas ? way_called(context, name) : content::Way{}) {
            legs.push_back({count, way});
        } else if (!read_letters(context, part, legs)) {
            return std::nullopt;
        }
    }
    return legs.empty() ? std::nullopt : std::optional{legs};
}

void follow_route(const Context& context, const Legs& legs) {
    std::vector<content::Way> steps;
    for (const auto& [count, way] : legs) {
        if (count == 0 || std::ssize(steps) + count > play::longest_route) {
            context.say("move.bad_route"_msg, {.amount = play::longest_route});
            return;
        }
        steps.insert(steps.end(), static_cast<std::size_t>(count), way);
    }
    play::speedwalk(context.world, context.edit_actor(), steps);
}

} // namespace

bool is_route(const Context& context, std::string_view line) {
    return line.find_first_of("0123456789,") != std::string_view::npos && read_route(context, line);
}

void do_speedwalk(const Context& context, std::string_view route) {
    follow_route(context, read_route(context, route).value_or(Legs{}));
}

void do_run(const Context& context, std::string_view words) {
    // After `run` a route needs no digit, since it can't be taken for another command.
    if (const content::Way way = way_called(context, words);
        way && text::same_word(words, way.name())) {
        follow_route(context, {{1, way}});
    } else if (const std::optional<Legs> legs = read_route(context, words)) {
        follow_route(context, *legs);
    } else {
        context.say("command.run_where"_msg);
    }
}

} // namespace ninefold::commands
