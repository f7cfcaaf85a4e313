#include "action_fields.hpp"

#include <functional>

namespace ninefold::content {
namespace {

constexpr auto action_words = [] {
    std::array<std::string_view, action_kinds.size()> words;
    std::ranges::transform(action_kinds, words.begin(), &ActionKind::word);
    return words;
}();

void action_fields(Fields& f, ActionHeading heading, ShowMessage& message) {
    heading("message action", "Shows a line.");
    f.required("text", WithVariables{message.text}, "The line.");
    f.optional("to", message.to,
               "Who reads it. `others` is the room less the target, and `nearby` the rooms that "
               "its exits lead to. With no target, the room does.");
}

void action_fields(Fields& f, ActionHeading heading, Say& say) {
    heading("say action", "The actor speaks aloud.");
    f.required("text", WithVariables{say.text}, "Its words.");
}

void action_fields(Fields& f, ActionHeading heading, Emote& emote) {
    heading("emote action", "The actor emotes.");
    f.required("text", WithVariables{emote.text}, "What follows its name.");
}

void action_fields(Fields& f, ActionHeading heading, SetVariable& set) {
    heading("set action", "Changes a variable, which stays within a thousand million of 0.");
    f.required("variable", set.variable, "The variable.");
    f.optional("to", set.to, "Its new value.");
    f.optional("add", set.add, "What to add to it, which may be negative.");
    f.check(set.to.has_value() != f.given("add"), "",
            R"(this needs exactly one of "to" and "add")");
}

void action_fields(Fields& f, ActionHeading heading, Wait& wait) {
    heading("wait action", "Holds back the actions that follow it.");
    f.required("seconds", wait.duration, "For how long.", a_while);
}

void action_fields(Fields& /*f*/, ActionHeading heading, Refuse& /*refuse*/) {
    heading("refuse action", "Stops the act that set the trigger off.");
}

void action_fields(Fields& f, ActionHeading heading, If& branch) {
    heading("if action", "Does one list of actions or another.");
    f.required("when", branch.when, "The condition.");
    f.optional("then", branch.then, "What to do if it holds.");
    f.optional("else", branch.otherwise, "What to do if not.");
    f.check(f.given("then") || f.given("else"), "", R"(this needs "then" or "else")");
}

void action_fields(Fields& f, ActionHeading heading, OneOf& choice) {
    heading("one of action", "Does one of several things, picked evenly.");
    f.required("outcomes", choice.outcomes, "What it picks from.");
    f.check(!choice.outcomes.empty(), "outcomes", "there must be at least one outcome");
}

void action_fields(Fields& f, ActionHeading heading, RunRoutine& run) {
    heading("run action", "Does a routine's actions, as if they stood here.");
    f.required("routine", run.routine, "The routine.");
}

void action_fields(Fields& f, ActionHeading heading, InRoom& elsewhere) {
    heading("in action", "Does actions in another room. The actor and the target stay the same.");
    f.required("room", elsewhere.room, "Where.");
    f.required("actions", elsewhere.actions, "What to do there.");
}

void action_fields(Fields& f, ActionHeading heading, ForEach& each) {
    heading("each action", "Does actions once for each of those in the room, as the target. A "
                           "`wait` inside holds back only the rest of that one's list.");
    f.required("of", each.of, "Whom: `foes` are the actor's, and the `party` is the target's.");
    f.optional("npc", each.npc, "Only the NPCs of this kind.");
    f.required("actions", each.actions, "What to do for each.");
}

void action_fields(Fields& f, ActionHeading heading, AsNpc& npc) {
    heading("as action", "Does actions with an NPC in the room as the actor, if it is there.");
    f.required("npc", npc.npc, "The NPC.");
    f.required("actions", npc.actions, "What it does.");
}

void any_action_fields(Fields& f, Action& action) {
    std::visit([&](auto& what) { action_fields(f, {f, action.what.index()}, what); }, action.what);
    if (action.kind().is(ActionKind::falls_on_someone)) {
        f.optional("on", action.on, "Whom it falls on.");
    }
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

void ActionHeading::operator()(std::string_view name, std::string_view description) const {
    f.type(name, description);
    const Shape word{.kind = Shape::Kind::choice,
                     .words = std::span(action_words).subspan(kind, 1)};
    f.required("do", ReadElsewhere{word}, "The kind of action.");
}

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

template <>
void Codec<Actions>::read(Reader& reader, const Value& value, Actions& into, Range) {
    // The same words name other things in another area.
    into = {digest_of(value, std::hash<std::string_view>{}(reader.area)),
            std::make_shared<std::vector<Action>>(read_afresh<std::vector<Action>>(reader, value))};
    reader.action_lists.push_back(into);
    reader.list_values[into.list.get()] = &value;
}

template <>
Shape Codec<Actions>::shape(TypeShapes& shapes, Actions&, Range) {
    return shape_of<std::vector<Action>>(shapes);
}

void action_list_fields(Fields& f, ActionList& action_list, std::string_view message_description) {
    f.optional("message", WithVariables{action_list.message}, message_description);
    f.optional("actions", action_list.actions, "What it does, in order.");
}

void describe(Fields& f, ActionList& action_list) {
    f.type("outcome", "One of the things that may be picked.");
    action_list_fields(f, action_list, "Its line. The bearer is {actor}.");
}

void describe(Fields& f, Routine& routine) {
    entry_fields(f, routine, "A list of actions that others share, by `run`.");
    f.required("actions", routine.actions, "What it does, in order.");
}

void describe(Fields& f, Cooldown& cooldown) {
    entry_fields(f, cooldown, "A timer that procs and triggers share (S3).");
    f.required("seconds", cooldown.duration, "How long it runs.", some_time);
}

void describe(Fields& f, DamageType& type) {
    entry_fields(f, type, "A type of damage, which gear and effects can resist.");
}

} // namespace ninefold::content
