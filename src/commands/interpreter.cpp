#include "ninefold/commands/interpreter.hpp"

#include "abilities.hpp"
#include "admin/admin_table.hpp"
#include "aliases.hpp"
#include "exits.hpp"
#include "handlers.hpp"
#include "speech.hpp"
#include "speedwalk.hpp"
#include "table.hpp"
#include "targets.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/text/suggest.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/triggers/triggers.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::commands {

namespace {

/// These commands work while asleep, since they are how a player wakes.
bool changes_posture(const Command& command) {
    return command.run == do_stand || command.run == do_sit || command.run == do_rest ||
           command.run == do_sleep;
}

std::optional<MessageKey> hindrance(const world::Character& actor, const Command& command) {
    if (command.gate >= Gate::Awake && actor.posture == world::Posture::Sleeping &&
        !changes_posture(command)) {
        return "command.asleep"_msg;
    }
    if (command.gate >= Gate::Able && (actor.is_helpless() || actor.is_fallen())) {
        return "command.helpless"_msg;
    }
    if (command.gate == Gate::Free && actor.busy) {
        return "chore.busy"_msg;
    }
    return std::nullopt;
}

void run(const Context& context, const Command& command, std::string_view words) {
    if (const std::optional<MessageKey> key = hindrance(context.actor, command)) {
        context.world.tell(context.actor, *key);
        return;
    }
    if (command.gate == Gate::Free && context.actor.is(content::State::Hidden)) {
        end_state(context.world, context.edit_actor(), content::State::Hidden);
    }
    command.run(context, words);
}

constexpr Command use_ability{"cast", do_cast, Gate::Awake};

void explain_unknown_command(const Context& context, std::string_view word) {
    for (const Command& command : command_table()) {
        if (text::abbreviates(word, command.name) &&
            context.world.content().game.offers(command.name)) {
            context.say(command.shortest == command.name.size() ? "command.in_full"_msg
                                                                : "command.too_short"_msg,
                        {.name = command.name, .other = command.name.substr(0, command.shortest)});
            return;
        }
    }
    std::vector<std::string_view> known = command_names(context.world.content().game);
    const std::vector<std::string_view> abilities = ability_names(context);
    known.insert(known.end(), abilities.begin(), abilities.end());
    if (const auto nearest = text::suggest(word, known)) {
        context.say("command.did_you_mean"_msg, {.name = text::lowered(*nearest)});
    } else {
        context.say("command.unknown"_msg);
    }
}

/// An ability's later words come last, so that they take no abbreviation away from anything else.
void try_other_meanings(const Context& context, std::string_view line) {
    const auto [word, rest] = text::first_word(line);
    if (is_route(context, line)) {
        run(context, {"speedwalk", do_speedwalk, Gate::Awake}, line);
    } else if (const content::Social* social = find_social(context, word)) {
        perform_social(context, *social, rest);
    } else if (match_ability_by_later_word(context, line)) {
        run(context, use_ability, line);
    } else if (const content::ChatChannel* channel = find_channel(context, word)) {
        speak_on(context, *channel, rest);
    } else {
        explain_unknown_command(context, word);
    }
}

/// An ability typed in whole words beats an abbreviated command. It beats a whole command only
/// when the next word is the ability's too, and `use` reaches it whatever it is called.
bool means_ability(std::string_view word, const AbilityMatch& ability, const Command* command) {
    constexpr std::size_t shortest_ability = 3;
    if (!command) {
        return ability.first_word_whole || word.size() >= shortest_ability;
    }
    if (text::same_word(word, command->name)) {
        return ability.whole && ability.words > 1;
    }
    return ability.first_word_whole;
}

/// Whether a command that gives way does so for this line. Typed in full, it keeps a line that goes
/// on with more than the name of someone here, as in `shout for help`.
bool has_another_meaning(const Context& context, const Command& command, std::string_view line,
                         const std::optional<AbilityMatch>& ability) {
    const auto [word, rest] = text::first_word(line);
    const std::optional<AbilityMatch> match = ability && means_ability(word, *ability, nullptr)
                                                  ? ability
                                                  : match_ability_by_later_word(context, line);
    if (!match && !find_social(context, word)) {
        return false;
    }
    const std::string_view object = match ? match->target : rest;
    return word.size() < command.name.size() || object.empty() || names_self(object) ||
           !matching(context, Selector{object}, characters_in_sight(context)).empty();
}

enum class Heard { No, Answered, Taken };

/// Puts a line to the `command` triggers. It is taken if one of them refuses, or if the word is
/// their verb and at most an abbreviation of anything else.
Heard put_to_triggers(const Context& context, text::FirstWord typed, const Command* command,
                      const AbilityMatch* ability) {
    if (!triggers::is_heard(context.world, context.actor, content::Cue::Command) ||
        (command && std::ranges::count(content::reserved_verbs, command->name) > 0)) {
        return Heard::No;
    }
    std::vector<std::string_view> verbs{typed.word};
    for (const Command& same : command_table()) {
        if (command && same.run == command->run) {
            verbs.push_back(same.name);
        }
    }
    const content::Social* social = command || ability ? nullptr : find_social(context, typed.word);
    if (ability || social) {
        verbs.push_back(ability ? text::first_word(ability->ability->name).word : social->name);
    }
    const bool is_whole =
        std::ranges::any_of(std::span(verbs).subspan(1), [&](std::string_view name) {
            return text::same_word(name, typed.word);
        });
    if (hindrance(context.actor, command ? *command : Command{.gate = Gate::Able})) {
        return Heard::No;
    }
    const world::Verdict verdict = context.world.attempt(
        context.actor, {.cue = content::Cue::Command, .words = typed.rest, .verbs = verbs});
    const bool is_theirs = verdict.verb_known && !is_whole;
    if (is_theirs && !verdict.answered && !verdict.refused) {
        context.say("trigger.nothing_happens"_msg);
    }
    if (verdict.refused || is_theirs) {
        return Heard::Taken;
    }
    return verdict.answered ? Heard::Answered : Heard::No;
}

/// Whether it is the player's alone to decide on, so that no trigger can make them type it. An
/// alias would let a trigger choose what a member of the staff runs next.
bool is_personal(const Context& context, const Command& command) {
    constexpr std::array<Handler*, 9> personal{do_mail,  do_parcel,   do_board,
                                               do_trade, do_withdraw, do_duel,
                                               do_pvp,   do_describe, do_friend};
    return std::ranges::count(personal, command.run) > 0 ||
           (command.run == do_alias && context.actor.player->is_staff());
}

/// Whether an admin command gives way to an ability of the same name. `kick rat` is the ability,
/// but `kick Bob` is the admin's command.
bool gives_way(const Context& context, const std::optional<AbilityMatch>& ability,
               std::string_view words) {
    return ability && ability->whole &&
           !world::player_named(context.world, text::first_word(words).word);
}

} // namespace

void interpret(const Context& context, std::string_view typed) {
    if (text::trimmed(typed).empty()) {
        context.screens.turn_page(context.actor);
        return;
    }
    context.screens.drop_overflow(context.actor.handle);
    const std::string meant = expand_line(context, text::trimmed(typed));
    run_line(context, meant);
}

void run_line(const Context& given, std::string_view meant) {
    const std::string_view line = text::trimmed(meant);
    Context context = given;
    context.line = line;
    if (line.empty()) {
        return;
    }
    const auto [typed, rest] = line.front() == '\''
                                   ? text::FirstWord{"say", text::trimmed(line.substr(1))}
                                   : text::first_word(line);
    const content::Exit* exit = rest.empty() ? exit_typed(context, typed) : nullptr;
    const std::string_view word = exit ? exit->way.name() : typed;
    const std::optional<AbilityMatch> ability = exit ? std::nullopt : match_ability(context, line);
    const Command* command = find_command(context, word);
    if (command &&
        (exit ? command->name != word
              : command->gives_way && has_another_meaning(context, *command, line, ability))) {
        command = nullptr;
    }

    if (command && context.forced && is_personal(context, *command)) {
        return;
    }
    const AdminCommand* privileged = find_admin_command(context, word);
    if (privileged && !gives_way(context, ability, rest)) {
        run_admin_command(context, *privileged, rest);
        return;
    }
    const bool is_ability =
        ability && means_ability(word, *ability, command) && !(command && command->gives_way);
    const Heard heard = context.absent
                            ? Heard::No
                            : put_to_triggers(context, {word, rest}, is_ability ? nullptr : command,
                                              is_ability ? &*ability : nullptr);
    if (heard == Heard::Taken) {
        return;
    }
    if (is_ability) {
        run(context, use_ability, line);
    } else if (command) {
        context.answered = heard == Heard::Answered && command->gives_way;
        run(context, *command, rest);
    } else if (exit) {
        play::walk(context.world, context.edit_actor(), *exit);
    } else {
        try_other_meanings(context, line);
    }
}

} // namespace ninefold::commands
