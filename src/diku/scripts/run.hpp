#pragma once

#include "translation.hpp"

#include <set>

namespace ninefold::diku {

// A script is translated by running it. What can be known beforehand, such as a table of sayings
// or the number of the NPC that bears it, is simply worked out. Where a line needs what only the
// game will know, the run forks, and the forks become an `if` or a `one_of`.

/// Ends the translation of a script.
struct Untranslatable {
    std::string why;
    std::string detail;
};

/// A condition that the game must judge, or else a roll with so many sides.
struct Fork {
    Json when;
    int sides = 2;
};

/// Commands that NPCs, items and rooms all have, as `%echo%`, or as `mecho`, `oecho` and `wecho`.
inline constexpr auto shared_commands =
    spelled("send", "echo", "echoaround", "asound", "zoneecho", "load", "purge", "teleport",
            "force", "damage", "door", "at");

/// Stands in a script's text for something that is not known yet.
struct Unknown {
    /// Such as "level", or "variable" with its name as the detail.
    std::string kind;
    std::string detail;
    /// What has been added to it.
    int offset = 0;

    static constexpr char opens = '\1';
    static constexpr char closes = '\2';

    [[nodiscard]] std::string text() const;
    /// Nothing unless `text` is one of these and no more.
    static std::optional<Unknown> from(std::string_view text);
};

/// A particular of an event, such as the words typed. Each value that a script compares it with
/// gets a trigger of its own, and so does "anything else".
struct Particular {
    /// Empty for anything else.
    std::optional<std::string> value;
    std::set<std::string> mentioned;
};

/// What a script uses, and where it differs from its source.
struct Findings {
    std::set<std::string> differences;
    std::set<std::string> variables_read;
    std::set<std::string> variables_set;
};

/// One script, on one bearer, for one event.
struct Setting {
    const Conversion& conversion;
    const Script& script;
    const Thing& bearer;
    /// Every variable that any script keeps, by its id here.
    const std::map<std::string, ScriptVariable>& variables;
    Findings& findings;
    /// tbaMUD's word for it.
    std::string event;
    /// The line that is being run, for the report.
    int& line;
    bool by_npc = false;
    /// "verb", "words", "direction", "item" and "npc", where the event has them.
    std::map<std::string, Particular> particulars;
    /// The lines of its script that are not blank, each with its number.
    std::vector<std::pair<int, std::string>> lines;

    int steps = 0;

    [[nodiscard]] bool is_npc() const { return script.bearer == Script::Bearer::Npc; }
    [[nodiscard]] bool has_target() const {
        return event != "random" && event != "load" && event != "time";
    }
};

/// The ids that a script's variables have here.
[[nodiscard]] std::string player_variable(std::string_view name);
[[nodiscard]] std::string own_variable(std::string_view name);

/// One way through a script.
class Run {
public:
    explicit Run(Setting& setting) : setting_(&setting) {}

    /// The actions from here to the end.
    [[nodiscard]] Json rest();

private:
    // Lines and branches: run.cpp.
    void step(Json& actions);
    [[nodiscard]] Json forked(const Fork& fork) const;
    [[nodiscard]] std::size_t next_of(std::initializer_list<std::string_view> words,
                                      std::string_view opener, std::string_view closer) const;
    void take_if(std::string_view condition);
    void take_switch(std::string_view expression);
    void give_verdict(Json& actions);
    void wait(std::string_view time, Json& actions);

    // Values: expressions.cpp.
    int answer(Fork fork);
    bool ask(Json when) { return answer({std::move(when)}) == 0; }
    bool holds(std::string_view expression) { return is_true(evaluate(expression)); }
    bool is_true(const std::string& value);
    std::string evaluate(std::string_view expression);
    std::string apply(std::string_view sign, const std::string& left, const std::string& right);
    bool compare(const Unknown& unknown, std::string_view sign, const std::string& known);
    bool compare_figure(const Unknown& unknown, std::string_view sign, int known);

    // What stands between % signs: variables.cpp.
    std::string substitute(std::string_view text);
    std::string look_up(std::string_view path);
    std::string value_of(const std::string& name);
    std::string field_of(const std::string& value, const std::string& field,
                         const std::string& argument);
    std::string field_of_target(const std::string& field, const std::string& argument);
    std::string field_of_thing(const Thing& thing, const std::string& field);
    [[nodiscard]] std::string particular(const std::string& name) const;
    [[nodiscard]] std::string variable_id(const std::string& name) const;
    [[nodiscard]] std::string item_id(std::string_view number) const;
    void keep_variable(const std::string& id, const std::string& value, Json& actions);

    // What a script does: commands.cpp and npc_commands.cpp.
    void command(const std::string& word, std::string_view rest, Json& actions);
    bool tell(const std::string& word, std::string_view rest, Json& actions);
    void npc_command(const std::string& word, std::string_view rest, Json& actions);
    void load(std::string_view rest, Json& actions);
    void purge(std::string_view rest, Json& actions);
    void teleport(std::string_view rest, Json& actions);
    void force(std::string_view rest, Json& actions);
    void damage(std::string_view rest, Json& actions);
    void door(std::string_view rest, Json& actions);
    void cast(std::string_view rest, Json& actions);
    void pay(const Unknown& payment, Json& actions);
    void part_with(const std::string& word, std::string_view rest, Json& actions);
    void keep_what_was_loaded(Json& actions);
    [[nodiscard]] std::string message(std::string_view text, bool target_reads) const;
    [[nodiscard]] std::string room_id(std::string_view number) const;
    void in_room(std::string_view number, Json inner, Json& actions) const;
    /// Throws unless `word` is whoever set the script off.
    void need_target(std::string_view word) const;
    void differs(std::string what) const { setting_->findings.differences.insert(std::move(what)); }

    Setting* setting_;
    std::size_t next_ = 0;
    std::map<std::string, std::string> locals_;
    /// To the forks of the present line, in order.
    std::vector<int> answers_;
    std::size_t answered_ = 0;
    std::size_t depth_ = 0;
    /// What `return` gave. It counts only until the first `wait`.
    bool returned_true_ = true;
    bool verdict_given_ = false;
    /// Whether something has been done that a later condition might see.
    bool changed_ = false;
    /// What an NPC has loaded and not yet parted with.
    std::vector<const Item*> held_;
    const Item* parted_with_ = nullptr;
    /// Where the target was sent, and whether it has yet to be told to look.
    std::string sent_to_;
    bool owed_look_ = false;
    /// What a condition has shown the target to have.
    int least_coins_ = 0;
};

/// `{"do": kind}`, with these further keys.
[[nodiscard]] Json action(std::string_view kind, const Json& keys = Json::object());
/// As tbaMUD reads a number: what digits there are, or 0.
[[nodiscard]] int leading_number(std::string_view text);
[[nodiscard]] bool is_whole_number(std::string_view text);

// One list of actions from those of a fork: branches.cpp.
[[nodiscard]] Json join_branches(const Json& when, Json then, Json otherwise);
[[nodiscard]] Json join_outcomes(std::vector<Json> outcomes);
[[nodiscard]] bool may_refuse(const Json& actions);
[[nodiscard]] Json negation_of(const Json& when);

} // namespace ninefold::diku
