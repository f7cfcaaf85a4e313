#include "speedwalk.hpp"

#include "arguments.hpp"
#include "handlers.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/text/words.hpp"

#include <vector>

namespace ninefold::commands {

namespace {

constexpr std::string_view route_digits = "0123456789";
/// In the order of `Direction`.
constexpr std::string_view route_letters = "neswud";

} // namespace

bool is_route(std::string_view line) {
    return line.find_first_not_of("0123456789neswudNESWUD") == std::string_view::npos &&
           line.find_first_of(route_digits) != std::string_view::npos &&
           route_digits.find(line.back()) == std::string_view::npos;
}

void do_speedwalk(const Context& context, std::string_view route) {
    std::vector<content::Direction> steps;
    while (!route.empty()) {
        const std::size_t letter = route.find_first_not_of(route_digits);
        const auto count = letter == 0 ? 1 : positive_number(route.substr(0, letter));
        if (!count || std::ssize(steps) + *count > play::longest_route) {
            context.say("move.bad_route"_msg, {.amount = play::longest_route});
            return;
        }
        const std::size_t way = route_letters.find(text::lowered(route[letter]));
        steps.insert(steps.end(), static_cast<std::size_t>(*count),
                     values_of<content::Direction>[way]);
        route.remove_prefix(letter + 1);
    }
    play::speedwalk(context.world, context.actor, steps);
}

void do_run(const Context& context, std::string_view words) {
    // After `run` a route needs no digit, since it can't be taken for another command.
    if (const auto direction = value_named<content::Direction>(text::lowered(words))) {
        play::speedwalk(context.world, context.actor, std::vector{*direction});
    } else if (is_route("1" + std::string(words))) {
        do_speedwalk(context, words);
    } else {
        context.say("command.run_where"_msg);
    }
}

} // namespace ninefold::commands
