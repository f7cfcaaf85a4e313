// The admin commands that show what triggers are doing, and what they have stored.

#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/world/variables.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ninefold::commands {
namespace {

/// Whose values are meant, and what to call them.
struct Owner {
    world::Roles roles;
    std::string_view name;
};

/// With no words, the admin's own and the room's. It says why when there is no one of that name.
std::optional<Owner> find_owner(const Context& context, std::string_view typed) {
    const world::Character& admin = context.actor;
    if (typed.empty()) {
        return Owner{
            {.room = admin.room, .actor = admin.handle, .self = {.place = admin.room.symbol}}};
    }
    const std::vector<world::Character*> here = occupants_called(context, typed);
    const world::Character* player =
        names_self(typed) ? &admin : world::player_named(context.world, typed);
    if (const world::Character* one = player || here.empty() ? player : here.front()) {
        return Owner{{.room = one->room, .actor = one->handle, .self = {.character = one->handle}},
                     one->name};
    }
    if (const Items items = select_items(context, Selector{typed}, items_at_hand(context));
        !items.empty()) {
        return Owner{{.room = admin.room, .self = {.item = items.front()->uid}},
                     context.world.kind_of(*items.front()).name};
    }
    context.miss("admin.no_such_thing"_msg, {.text = typed});
    return std::nullopt;
}

void show_variable(const Context& context, const content::Variable& variable, const Owner& owner) {
    const bool is_shared =
        variable.of == content::Scope::Area || variable.of == content::Scope::Game;
    const std::string_view own = variable.of == content::Scope::Player
                                     ? context.actor.name
                                     : context.world.plan_of(context.actor).name;
    const std::string_view whose = owner.name.empty() ? own : owner.name;
    context.say(is_shared ? "admin.variable_shared"_msg : "admin.variable"_msg,
                {.name = is_shared ? name_of(variable.of) : whose,
                 .text = context.world.content().spelling(variable.id),
                 .amount = world::value_of(context.world, variable.id, owner.roles)});
}

/// Those of the admin's area, and any other that is not 0.
void list_variables(const Context& context, const Owner& owner) {
    bool any = false;
    for (const content::Variable& variable : context.world.content().variables) {
        if (variable.area == context.world.plan_of(context.actor).area ||
            world::value_of(context.world, variable.id, owner.roles) != 0) {
            show_variable(context, variable, owner);
            any = true;
        }
    }
    if (!any) {
        context.say("admin.no_variables"_msg);
    }
}

} // namespace

void do_trace(const Context& context, std::string_view words) {
    bool& tracing = context.edit_actor().player->tracing;
    tracing = words.empty() ? !tracing : !text::same_word(words, "off");
    context.world.triggers.traced = true;
    context.say(tracing ? "admin.tracing"_msg : "admin.not_tracing"_msg);
}

void do_variable(const Context& context, std::string_view words) {
    const auto [id, rest] = text::first_word(words);
    const content::Variable* variable = entry_by_id(context, context.world.content().variables, id);
    const auto [figure, after_figure] = text::first_word(rest);
    const bool sets = variable && is_number(figure);
    const std::string_view after_id = sets ? after_figure : rest;
    const std::optional<Owner> owner = find_owner(context, variable ? after_id : words);
    if (!owner) {
        return;
    }
    if (!variable) {
        list_variables(context, *owner);
        return;
    }
    if (const world::Character* holder = context.world.characters.find(owner->roles.actor);
        sets && holder && holder->player && !may_act_on(context, holder->name)) {
        return;
    }
    int value = 0;
    constexpr int most = content::Variable::most;
    if (sets && (std::from_chars(figure.begin(), figure.end(), value).ec != std::errc{} ||
                 value < -most || value > most)) {
        context.miss("admin.set_range"_msg, {.name = id, .amount = -most, .total = most});
    } else if (sets && !world::set_variable(context.world, variable->id, owner->roles, value)) {
        context.miss("admin.variable_of_players"_msg, {.text = id});
    } else {
        show_variable(context, *variable, *owner);
    }
}

} // namespace ninefold::commands
