#include "translation.hpp"

#include "triggers.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ninefold::diku {

namespace {

using Lines = std::vector<std::pair<int, std::string>>;

Lines statements_of(const Script& script) {
    Lines lines;
    std::istringstream body(script.body);
    int number = script.first_line;
    for (std::string line; std::getline(body, line); ++number) {
        std::erase_if(line,
                      [](char one) { return one == Unknown::opens || one == Unknown::closes; });
        if (const std::string_view statement = text::trimmed(line);
            !statement.empty() && statement[0] != '*') {
            lines.emplace_back(number, statement);
        }
    }
    return lines;
}

class Translator {
public:
    explicit Translator(Conversion& conversion)
        : conversion_(conversion), world_(conversion.world), report_(conversion.report) {}

    Translations run() && {
        find_bearers(world_.rooms, Script::Bearer::Room);
        find_bearers(world_.npcs, Script::Bearer::Npc);
        find_bearers(world_.items, Script::Bearer::Item);
        for (const auto& [vnum, script] : world_.scripts) {
            find_variables(script);
        }
        for (const auto& [vnum, script] : world_.scripts) {
            if (bearers_.contains(vnum)) {
                translate(script);
            } else {
                report_.left_out("a script that is attached to nothing", script.place);
            }
        }
        for (const auto& [name, place] : first_read_) {
            if (!set_.contains(name)) {
                report_.approximated(
                    "a script that reads a variable which no translated script sets", place, name);
            }
        }
        conversion_.counts.scripts_found = world_.scripts.size();
        conversion_.counts.scripts_attached = bearers_.size();
        std::erase_if(done_.variables, [&](const auto& row) {
            return !set_.contains(row.first) && !first_read_.contains(row.first);
        });
        return std::move(done_);
    }

private:
    void find_bearers(const auto& things, Script::Bearer kind) {
        for (const auto& [vnum, thing] : things) {
            for (const Vnum attached : thing.scripts) {
                const Script* script = find(world_.scripts, attached);
                if (script && script->bearer == kind) {
                    bearers_[attached].push_back(&thing);
                } else {
                    report_.left_out(
                        "the attaching of a script that is missing, or for another kind of thing",
                        thing.place, fmt::format("#{}", attached));
                }
            }
        }
    }

    void find_variables(const Script& script) {
        for (const auto& [number, line] : statements_of(script)) {
            const auto [word, rest] = text::first_word(line);
            const std::string_view name = text::first_word(rest).word;
            if (word == "remote" || word == "rdelete") {
                done_.variables.try_emplace(player_variable(name), script.area, "player");
            } else if (word == "global") {
                done_.variables.try_emplace(own_variable(name), script.area, "self");
            }
        }
    }

    void translate(const Script& script) {
        Findings findings;
        std::map<const Thing*, Json> triggers;
        int line = script.place.line;
        try {
            for (const Thing* bearer : bearers_.at(script.vnum)) {
                for (const std::string& event : events_of(script)) {
                    Setting setting{conversion_, script, *bearer, done_.variables,
                                    findings,    event,  line};
                    setting.lines = statements_of(script);
                    refuse_if_vast(setting.lines);
                    std::ranges::move(triggers_for(setting), std::back_inserter(triggers[bearer]));
                }
            }
            if (std::ranges::all_of(triggers, [](const auto& row) { return row.second.empty(); })) {
                throw Untranslatable{"nothing, since it could never run"};
            }
        } catch (const Untranslatable& fault) {
            report_.left_out("a script that needs " + fault.why, {script.place.file, line},
                             fmt::format("#{} {}", script.vnum,
                                         fault.detail.empty() ? "" : content::quote(fault.detail)));
            return;
        }
        for (auto& [bearer, own] : triggers) {
            std::ranges::move(own, std::back_inserter(done_.triggers[bearer]));
        }
        for (const std::string& difference : findings.differences) {
            report_.approximated("a script in which " + difference, script.place,
                                 fmt::format("#{}", script.vnum));
        }
        for (const std::string& name : findings.variables_read) {
            first_read_.try_emplace(name, script.place);
        }
        set_.merge(findings.variables_set);
        ++conversion_.counts.scripts_translated;
    }

    /// "global" only lets a script run with no player near, when no one would read it.
    static std::vector<std::string> events_of(const Script& script) {
        Flags events = script.events;
        events.take("global");
        if (events.take("greet_all") && !events.has("greet")) {
            events.words.emplace_back("greet");
        }
        return events.words;
    }

    /// An expression is worked out by recursion.
    static void refuse_if_vast(const Lines& lines) {
        constexpr std::size_t most_lines = 1000;
        constexpr std::size_t longest_line = 1000;
        if (lines.size() > most_lines || std::ranges::any_of(lines, [](const auto& one) {
                return one.second.size() > longest_line;
            })) {
            throw Untranslatable{"over 1,000 lines, or a line of over 1,000 bytes"};
        }
    }

    Conversion& conversion_;
    const World& world_;
    Report& report_;
    std::map<Vnum, std::vector<const Thing*>> bearers_;
    std::map<std::string, Place> first_read_;
    std::set<std::string> set_;
    Translations done_;
};

} // namespace

Translations translate_scripts(Conversion& conversion) {
    return Translator(conversion).run();
}

} // namespace ninefold::diku
