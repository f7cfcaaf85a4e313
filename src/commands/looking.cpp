#include "arguments.hpp"
#include "exits.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/core/overloaded.hpp"
#include "ninefold/play/consider.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/navigation.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/view/surroundings.hpp"

#include <variant>

namespace ninefold::commands {

using world::Character;

namespace {

using Sight = std::variant<const Character*, const world::Item*, const world::Corpse*,
                           const content::Detail*, const content::Exit*>;

std::vector<Sight> sights_here(const Context& context, const Selector& selector) {
    std::vector<Sight> sights;
    const auto add = [&](const auto& things) {
        sights.insert(sights.end(), things.begin(), things.end());
    };
    add(matching(context, selector, characters_in_sight(context)));
    add(items_at_hand(context));
    add(corpses_here(context));
    for (const content::Detail& detail : context.world.plan_of(context.actor).details) {
        sights.emplace_back(&detail);
    }
    for (const world::Item* item : items_at_hand(context)) {
        for (const content::Detail& detail : context.world.kind_of(*item).details) {
            sights.emplace_back(&detail);
        }
    }
    add(named_exits_here(context));
    return sights;
}

Keywords keywords_of_sight(const world::World& world, const Sight& sight) {
    return std::visit(
        Overloaded{[](const world::Corpse* corpse) { return keywords_of(*corpse); },
                   [](const content::Detail* detail) { return keywords_from(detail->keywords); },
                   [](const content::Exit* exit) { return keywords_of(*exit); },
                   [&](const auto* thing) { return keywords_of(world, *thing); }},
        sight);
}

void show_sight(const view::Page& page, const Sight& sight) {
    std::visit(
        Overloaded{[&](const Character* character) { view::show_character(page, *character); },
                   [&](const world::Item* item) { view::show_item(page, *item); },
                   [&](const world::Corpse* corpse) { view::show_corpse(page, *corpse); },
                   [&](const content::Exit* exit) { view::show_exit(page, *exit); },
                   [&](const content::Detail* detail) { page.paragraph(detail->description); }},
        sight);
}

/// To read is to look, but at the writing of a thing that has some.
void look_at(const Context& context, std::string_view words, bool reading = false) {
    if (!names_self(words) && view::is_too_dark_for(context.page())) {
        return;
    }
    const Selector selector{words};
    const std::vector<Sight> sights =
        selector.select(sights_here(context, selector), [&](const Sight& sight) {
            return keywords_of_sight(context.world, sight);
        });
    const auto direction = direction_in(words);
    const bool is_short_form =
        direction && text::same_word(words, content::short_names[*direction]);
    const content::Exit& exit =
        context.world.plan_of(context.actor).exits[direction.value_or(content::Direction::North)];
    if (names_self(words)) {
        view::show_character(context.page(), context.actor);
    } else if (direction && (sights.empty() || words.size() == 1 || (is_short_form && exit.to))) {
        view::show_exit(context.page(), exit);
    } else if (sights.empty()) {
        context.say("command.not_seen"_msg);
    } else {
        for (const Sight& sight : sights) {
            const auto* item = std::get_if<const world::Item*>(&sight);
            if (reading && item && !context.world.kind_of(**item).writing.empty()) {
                context.page().paragraph(context.world.kind_of(**item).writing);
            } else {
                show_sight(context.page(), sight);
            }
        }
    }
}

/// Shows the corpse or container that `get from` would mean, and says whether there was one.
bool look_inside(const Context& context, const Selector& selector) {
    const std::vector<world::Corpse*> corpses = select_corpses(context, selector);
    const Items containers = corpses.empty() ? select_containers(context, selector) : Items{};
    for (const world::Corpse* corpse : corpses) {
        view::show_corpse(context.page(), *corpse);
    }
    for (const world::Item* container : containers) {
        view::show_item(context.page(), *container);
    }
    return !corpses.empty() || !containers.empty();
}

} // namespace

void do_look(const Context& context, std::string_view words) {
    const auto [first, rest] = text::first_word(words);
    const bool inside = !rest.empty() && text::same_word(first, "in");
    const bool at = !rest.empty() && text::same_word(first, "at");
    if (words.empty()) {
        view::show_room(context.page());
    } else if (!inside || !look_inside(context, Selector{rest})) {
        look_at(context, inside || at ? rest : words);
    }
}

void do_read(const Context& context, std::string_view words) {
    if (has_words(context, words, "command.read_what"_msg)) {
        look_at(context, words, true);
    }
}

void do_exits(const Context& context, std::string_view /*words*/) {
    view::show_exits(context.page());
}

void do_who(const Context& context, std::string_view words) {
    if (claim_survey(context)) {
        view::show_who(context.page(), players_in(context.world), words);
    }
}

void do_consider(const Context& context, std::string_view words) {
    if (!has_words(context, words, "command.consider_whom"_msg)) {
        return;
    }
    if (const Character* other = find_character(context, words)) {
        play::consider(context.world, context.actor, *other);
    }
}

void do_scan(const Context& context, std::string_view /*words*/) {
    view::show_scan(context.page());
}

void do_where(const Context& context, std::string_view words) {
    if (claim_survey(context)) {
        view::show_whereabouts(context.page(), words);
    }
}

void do_areas(const Context& context, std::string_view words) {
    view::show_areas(context.page(), words);
}

void do_map(const Context& context, std::string_view /*words*/) {
    view::show_map(context.page());
}

void do_time(const Context& context, std::string_view /*words*/) {
    view::show_time(context.page());
}

void do_credits(const Context& context, std::string_view words) {
    const std::size_t start = context.page().out.size();
    view::show_credits(context.page(), words);
    context.screens.hold_overflow(context.actor, start);
}

} // namespace ninefold::commands
