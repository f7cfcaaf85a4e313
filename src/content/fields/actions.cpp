#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, SpecialCritical& special) {
    f.type("special critical", "An ability's own critical, rolled apart from the usual one (C8).");
    f.required("chance", special.chance, "Its chance, in percent.", percent);
    f.optional("multiplier", special.multiplier, "What it multiplies the damage by.", multiplier);
    f.optional("effect", special.effect, "An effect that it puts on the target.");
    f.optional("message", special.message, "The line that announces it.");
}

namespace {

using ActionKinds = decltype(Action::what);

constexpr auto action_words = spelled("damage", "heal", "restore", "apply", "cure", "swing",
                                      "flurry", "riposte", "refund", "summon", "taunt", "tame");
static_assert(action_words.size() == std::variant_size_v<ActionKinds>);

constexpr Range swings{1, 20};

/// Starts the field list of one kind of action.
struct ActionHeading {
    Fields& f;
    std::size_t kind;

    void operator()(std::string_view name, std::string_view description) const {
        f.type(name, description);
        const Shape word{.kind = Shape::Kind::choice,
                         .words = std::span(action_words).subspan(kind, 1)};
        f.required("do", ReadElsewhere{word}, "The kind of action.");
    }
};

void action_fields(Fields& f, ActionHeading heading, Damage& damage) {
    heading("damage action", "A hit that is not a swing: armour, block and avoidance miss it.");
    f.required("amount", damage.amount, "The damage, which is rolled as in C4.", figure);
    f.optional("up_to", damage.up_to, "Makes `amount` the bottom of a range with this top.",
               figure);
    f.optional("type", damage.type, "The type of damage, for resistances.");
    f.optional("stat", damage.stat, "The stat that raises it.");
    f.optional("drain", damage.drain, "The percent of the damage that heals its dealer.",
               {0, 1000});
    f.optional("special", damage.special, "A critical of its own.");
}

void action_fields(Fields& f, ActionHeading heading, Heal& heal) {
    heading("heal action", "Restores health, and can crit (C6).");
    f.required("amount", heal.amount, "The health restored.", figure);
    f.optional("stat", heal.stat, "The stat that raises it.");
}

void action_fields(Fields& f, ActionHeading heading, Restore& restore) {
    heading("restore action", "Gives an exact figure of any vital.");
    f.optional("vital", restore.vital, "What it restores.");
    f.required("amount", restore.amount,
               "How much. A negative figure takes away, but never health.", signed_figure);
}

void action_fields(Fields& f, ActionHeading heading, Apply& apply) {
    heading("apply action", "Puts an effect on someone.");
    f.required("effect", apply.effect, "The effect.");
    f.optional("seconds", apply.duration, "How long it lasts, in place of its usual time.",
               some_time);
}

void action_fields(Fields& f, ActionHeading heading, Cure& cure) {
    heading("cure action", "Ends effects.");
    f.required("effects", cure.effects, "The effects that it ends.");
}

void action_fields(Fields& f, ActionHeading heading, ExtraSwing& swing) {
    heading("swing action", "Real main-hand swings, made at once.");
    f.optional("count", swing.count, "How many.", swings);
    f.optional("bonus", swing.bonus, "Percent more damage.", {-100, 10000});
}

void action_fields(Fields& f, ActionHeading heading, Flurry& flurry) {
    heading("flurry action", "Extra real swings, sized by a roll on the critical chance (C9).");
    f.optional("of", flurry.of, "Its size: one swing fewer than this, or all on a critical.",
               swings);
    f.optional("up_to", flurry.up_to,
               "Makes it a range from `of`, which gives one more than this on a critical.", swings);
    f.check(flurry.up_to.value_or(flurry.of) >= flurry.of, "up_to",
            "\"up_to\" cannot be less than \"of\"");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Riposte& /*riposte*/) {
    heading("riposte action", "Earns a swing in the coming phase 3.");
}

void action_fields(Fields& f, ActionHeading heading, Refund& refund) {
    heading("refund action", "Gives back part of the SP just paid for a spell.");
    f.optional("percent", refund.percent, "A percent of what was paid.", percent);
    f.optional("amount", refund.amount, "A flat figure.", figure);
    f.optional("most", refund.most,
               "The most that it gives, in percent of what was paid less any earlier refund.",
               percent);
}

void action_fields(Fields& f, ActionHeading heading, Summon& summon) {
    heading("summon action", "Calls a minion, at its summoner's level.");
    f.required("npc", summon.npc, "The minion.");
    f.required("seconds", summon.duration, "How long it stays.", some_time);
}

void action_fields(Fields& /*f*/, ActionHeading heading, Taunt& /*taunt*/) {
    heading("taunt action", "Turns an NPC on the user.");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Tame& /*tame*/) {
    heading("tame action", "Tries to make a tameable NPC the user's pet.");
}

void any_action_fields(Fields& f, Action& action) {
    std::visit([&](auto& what) { action_fields(f, {f, action.what.index()}, what); }, action.what);
    f.optional("on", action.on, "Whom it falls on.");
    f.optional("chance", action.chance, "Its chance, in percent.", percent);
}

template <std::size_t... Kinds>
Action blank_action(std::size_t kind, std::index_sequence<Kinds...> /*all*/) {
    Action action;
    ((kind == Kinds ? void(action.what.emplace<Kinds>()) : void()), ...);
    return action;
}

Action blank_action(std::size_t kind) {
    return blank_action(kind, std::make_index_sequence<action_words.size()>());
}

} // namespace

template <>
void Codec<Action>::read(Reader& reader, const Value& value, Action& into, Range) {
    if (!reader.expect(value, Value::Kind::object, R"(an action, such as {"do": "taunt"})")) {
        return;
    }
    const Value* word = value.find("do");
    if (!word) {
        reader.error(value.place, "missing key \"do\" in this action");
    } else if (const auto kind = reader.choice(*word, action_words)) {
        into = blank_action(*kind);
        Fields fields(reader, value);
        any_action_fields(fields, into);
        fields.finish();
    }
}

template <>
Shape Codec<Action>::shape(TypeShapes& shapes, Action&, Range) {
    Shape any{.kind = Shape::Kind::tagged, .name = "action"};
    for (std::size_t kind = 0; kind < action_words.size(); ++kind) {
        Action action = blank_action(kind);
        Fields fields(shapes);
        any_action_fields(fields, action);
        any.parts.push_back(fields.shape());
    }
    return any;
}

void action_list_fields(Fields& f, ActionList& action_list, std::string_view message_description) {
    f.optional("message", action_list.message, message_description);
    f.optional("actions", action_list.actions, "What it does, in order.");
}

void describe(Fields& f, ActionList& action_list) {
    f.type("outcome", "One of the things that a proc may do.");
    action_list_fields(f, action_list, "Its line. The bearer is {actor}.");
}

void describe(Fields& f, Proc& proc) {
    f.type("proc", "Something that happens by itself. Its target is the other party to the swing.");
    f.required("on", proc.on, "What sets it off.");
    f.optional("chance", proc.chance, "Its chance, in percent.", percent);
    f.optional("from_level", proc.from_level, "The least level at which it works.", any_level);
    f.optional("cooldowns", proc.cooldowns, "It needs all of these ready, and starts them all.");
    f.optional("all_foes", proc.all_foes, "Whether it falls on every foe in the room.");
    ActionList only;
    action_list_fields(f, only, "Its line. The bearer is {actor}.");
    f.optional("one_of", proc.one_of, "In place of `message` and `actions`: one is picked evenly.");
    const bool has_own = f.given("message") || f.given("actions");
    f.check(!proc.on.empty(), "on", "a proc needs at least one thing that sets it off");
    f.check(!has_own || !f.given("one_of"), "one_of",
            "with \"one_of\", the message and actions go inside each outcome");
    if (has_own) {
        proc.one_of = {std::move(only)};
    }
    f.check(!proc.one_of.empty(), "one_of", "a proc needs \"actions\", or outcomes in \"one_of\"");
}

void describe(Fields& f, Cooldown& cooldown) {
    entry_fields(f, cooldown, "A timer that procs share (S3).");
    f.required("seconds", cooldown.duration, "How long it runs.", some_time);
}

void describe(Fields& f, DamageType& type) {
    entry_fields(f, type, "A type of damage, which gear and effects can resist.");
}

} // namespace ninefold::content
