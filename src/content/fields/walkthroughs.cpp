#include "field_lists.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::content {
namespace {

/// One piece of text, or a list of them.
struct Sayings {
    std::vector<std::string>& all;
};

} // namespace

template <>
struct Codec<Sayings> {
    static void read(Reader& reader, const Value& value, Sayings& into, Range /*range*/) {
        for (const Value& saying :
             value.is(Value::Kind::list) ? std::span(value.children) : std::span(&value, 1)) {
            Label label{into.all.emplace_back()};
            read_value(reader, saying, label);
        }
    }
    static Shape shape(TypeShapes& /*shapes*/, Sayings& /*fallback*/, Range /*range*/) {
        return {.kind = Shape::Kind::either, .parts = {Shape{}, list_of({})}};
    }
};

void describe(Fields& f, WalkthroughPlayer& player) {
    f.type("walkthrough player", "A player as in a scenario, with a room and belongings.");
    player.fighter.name = "Ann";
    player.fighter.level = 1;
    fighter_fields(f, player.fighter);
    f.optional("room", player.room, "Where it starts; by default, the start room.");
    f.optional("carries", player.carries, "What is in its pack.");
    f.optional("coins", player.coins, "Its coins.", not_negative);
    f.optional("guided", player.guided, "Whether it begins on the game's `first_quest`.");
    f.check(bool(player.fighter.character_class), "", R"(a player needs a "class")");
    f.check(text::split_words(player.fighter.name).size() == 1, "name",
            "a player's name is one word");
}

void describe(Fields& f, WalkthroughStep& step) {
    constexpr Range up_to_a_day{0, 86'400};
    f.type("walkthrough step", "One line typed, or one wait.");
    f.optional("type", step.type, "The line.");
    f.optional("wait", step.wait, "How long to wait.", up_to_a_day);
    f.optional("as", step.as, "Whose step it is; by default, the first player's.");
    f.optional("reader", step.reader, "Whose screen is checked, if it is someone else's.");
    f.optional("see", Sayings{step.see}, "Text that is read during the step.");
    f.optional("not_see", Sayings{step.not_see}, "Text that is not.");
    f.check(step.type.has_value() != step.wait.has_value(), "",
            R"(a step needs exactly one of "type" and "wait")");
    if (f.object()) {
        step.file = f.reader()->file;
        step.offset = f.object()->place.offset;
    }
}

namespace {

void check_names(const Fields& f, const Walkthrough& walkthrough) {
    Reader& reader = *f.reader();
    std::vector<std::string_view> names;
    std::set<std::string> known;
    for (const WalkthroughPlayer& player : walkthrough.players) {
        names.emplace_back(player.fighter.name);
        if (!known.insert(text::lowered(names.back())).second && f.given("players")) {
            reader.error(f.object()->find("players")->place,
                         "two players are called " + quote(names.back()));
        }
    }
    const Value* steps = f.object()->find("steps");
    for (const Value& step :
         steps && !names.empty() ? std::span(steps->children) : std::span<const Value>()) {
        for (const Value* name : {step.find("as"), step.find("reader")}) {
            if (name && name->is(Value::Kind::text) && !known.contains(text::lowered(name->text))) {
                reader.error(name->place, "this walkthrough has no player " + quote(name->text),
                             reader.report().suggest(name->text, names));
            }
        }
    }
}

} // namespace

void describe(Fields& f, Walkthrough& walkthrough) {
    constexpr std::size_t most_players = 50;
    entry_fields(f, walkthrough, "A test of the world, which `ninefold test` plays.");
    f.optional("seed", walkthrough.seed, "Fixes the dice.");
    f.optional("hour", walkthrough.hour,
               "The hour at which it begins; by default, the game's first.", any_hour);
    f.required("players", walkthrough.players, "Who plays it.");
    f.required("steps", walkthrough.steps, "What they do, in order.");
    f.check(!walkthrough.players.empty() && walkthrough.players.size() <= most_players, "players",
            "a walkthrough needs from 1 to " + std::to_string(most_players) + " players");
    f.check(!walkthrough.steps.empty(), "steps", "a walkthrough needs at least one step");
    if (f.object()) {
        check_names(f, walkthrough);
    }
}

} // namespace ninefold::content
