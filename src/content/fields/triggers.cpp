#include "../ids.hpp"
#include "field_lists.hpp"

#include <fmt/core.h>

#include <functional>

namespace ninefold::content {
namespace {

void filter_fields(Fields& f, Filters& filters, EnumSet<Cue> on) {
    const auto filter = [&](std::string_view key, auto&& value, EnumSet<Cue> cues,
                            std::string_view description, Range range = {}) {
        f.optional(key, value, description, range);
        if (f.given(key) && !on.has_any(cues)) {
            f.check(false, key,
                    fmt::format("{} does nothing for the events in \"on\"", quote(key)));
        }
    };
    using enum Cue;
    EnumSet<Cue> acts = refusable_cues;
    acts.add({Enter, QuestStep});
    filter("by", filters.by, acts, "Whose acts set it off.");
    filter("words", Keywords{filters.words}, {Say, Command},
           "For `say` and `command`: any of these words or phrases, whole and in any case.");
    filter("verbs", Keywords{filters.verbs}, {Command}, "For `command`: the first word typed.");
    filter("direction", filters.direction, {Enter, Leave, Open},
           "The exit that someone leaves by or comes in by, or the door that they open.");
    filter("item", filters.item, {Give, Get, Drop, Wear, Remove, Use, Open}, "Only for this item.");
    filter("coins", filters.coins, {Give},
           "For `give`: a gift of at least this many coins, in place of an item.",
           {1, Range::vast});
    filter("npc", filters.npc,
           {Enter, Leave, Say, Spawn, Kill, Death, TelegraphLanded, TelegraphMissed, Staggered},
           "Only when it is this NPC that acts, appears or is killed.");
    filter("effect", filters.effect, {EffectStart, EffectEnd},
           "Only for this effect. An effect's own trigger is by default for itself.");
    filter("social", filters.social, {Social}, "Only for this social.");
    filter("quest", filters.quest, {QuestStep}, "Only for this quest.");
    filter("step", filters.step, {QuestStep}, "Only for this step, from 1.", {1, 1000});
    filter("below", filters.below, {Health}, "For `health`: the percent that it falls under.",
           percent);
    filter("otherwise", filters.otherwise, acts,
           "Only when no trigger before it in this list was for these words, this direction or "
           "this item.");

    if (filters.npc && !f.given("by")) {
        filters.by = Doers::Npcs;
    }
    std::ranges::transform(filters.words, filters.words.begin(), spaced_words);
    f.check(std::ranges::count(filters.words, " ") == 0, "words", "each needs a letter or a digit");
    f.check(std::ranges::all_of(filters.verbs, is_id_part), "verbs",
            R"(a verb is one word; put the rest in "words")");
    f.check(!on.has(Command) || !filters.verbs.empty(), "on", R"("command" needs "verbs")");
    f.check(!on.has(Health) || f.given("below"), "on", R"("health" needs "below")");
}

void outcome_fields(Fields& f, Trigger& trigger) {
    ActionList only;
    action_list_fields(f, only, "Its line, for the room.");
    f.optional("one_of", trigger.one_of,
               "In place of `message` and `actions`: one is picked evenly.");
    const bool has_own = f.given("message") || f.given("actions");
    f.check(!has_own || !f.given("one_of"), "one_of",
            R"(with "one_of", the message and actions go inside each outcome)");
    if (has_own) {
        trigger.one_of = {std::move(only)};
    }
    f.check(!trigger.one_of.empty(), "one_of",
            R"(a trigger needs "actions", a "message", or outcomes in "one_of")");
    trigger.may_swing = std::ranges::any_of(
        trigger.one_of, holds_any<ExtraSwing, Flurry, Riposte, RunRoutine>, &ActionList::actions);
}

} // namespace

void describe(Fields& f, Trigger& trigger) {
    f.type(
        "trigger",
        "Something that happens by itself. A proc is a trigger whose event is a swing or a cast.");
    f.required("on", trigger.on, "What sets it off.");
    filter_fields(f, trigger.filters, trigger.on);
    f.optional("seconds", trigger.period, "For `timer`: how often.", some_time);
    f.optional("always", trigger.always,
               "For `timer` and `hour`: it runs even with no player near.");
    f.optional("when", trigger.when, "When it runs; by default, always.");
    f.optional("chance", trigger.chance, "Its chance, in percent.", percent);
    f.optional("from_level", trigger.from_level, "The least level at which it works.", any_level);
    f.optional("cooldowns", trigger.cooldowns,
               "It needs all of these ready, and starts them all: the actor's, or with none the "
               "target's.");
    f.optional("all_foes", trigger.all_foes,
               "Whether it falls on each of the actor's foes in the room.");
    outcome_fields(f, trigger);
    f.check(!trigger.on.empty(), "on", "a trigger needs at least one thing that sets it off");
    const bool is_hourly = trigger.on.has(Cue::Hour);
    const bool is_timer = trigger.on.has(Cue::Timer);
    f.check(!is_timer || f.given("seconds"), "on", R"("timer" needs "seconds")");
    f.check(!is_timer || !is_hourly, "on",
            R"("timer" and "hour" each need a trigger of their own)");
    f.check(is_timer || !f.given("seconds"), "seconds", R"(this is only for a "timer")");
    f.check(is_timer || is_hourly || !f.given("always"), "always",
            R"(this is only for a "timer" or an "hour")");
    if (is_hourly) {
        trigger.on.remove(Cue::Hour);
        trigger.on.add(Cue::Timer);
    }

    if (Reader* reader = f.reader()) {
        trigger.origin = {std::string(reader->file), f.object()->place.line()};
        trigger.key = digest_of(*f.object(), std::hash<std::string_view>{}(reader->area));
        reader->triggers.emplace(std::tuple{reader->file, trigger.origin.line, trigger.key},
                                 f.object());
    }
}

} // namespace ninefold::content
