#include "run.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::diku {

namespace {

/// A line's first word. `if(%actor%)` is no `if`: tbaMUD wants the space.
std::string keyword_of(std::string_view line) {
    return text::lowered(text::first_word(line).word);
}

} // namespace

Json Run::rest() {
    constexpr int most_steps = 5000;
    Json actions = Json::array();
    while (next_ < setting_->lines.size()) {
        if (++setting_->steps > most_steps) {
            throw Untranslatable{"too many ways through it"};
        }
        const std::size_t line = next_;
        try {
            answered_ = 0;
            step(actions);
            answers_.clear();
        } catch (const Fork& fork) {
            // Every line asks all that it needs before it changes anything.
            next_ = line;
            std::ranges::move(forked(fork), std::back_inserter(actions));
            return actions;
        }
    }
    keep_what_was_loaded(actions);
    give_verdict(actions);
    return actions;
}

Json Run::forked(const Fork& fork) const {
    constexpr std::size_t most_forks = 20;
    if (depth_ == most_forks) {
        throw Untranslatable{"too many ways through it"};
    }
    std::vector<Json> lists;
    for (int side = 0; side < fork.sides; ++side) {
        Run branch = *this;
        ++branch.depth_;
        branch.answers_.push_back(side);
        if (fork.when.contains("target_coins") && side == 0) {
            branch.least_coins_ = fork.when["target_coins"].value("at_least", 0);
        }
        lists.push_back(branch.rest());
    }
    if (fork.when.is_null()) {
        return join_outcomes(std::move(lists));
    }
    // The game judges a refusal before it does anything.
    if (changed_ && may_refuse(lists[0]) != may_refuse(lists[1])) {
        throw Untranslatable{"a refusal that depends on what the script has just done"};
    }
    return join_branches(fork.when, std::move(lists[0]), std::move(lists[1]));
}

void Run::step(Json& actions) {
    const auto& [number, line] = setting_->lines[next_++];
    setting_->line = number;
    const std::string keyword = keyword_of(line);
    const std::string_view rest = text::first_word(line).rest;
    if (keyword == "if") {
        take_if(rest);
    } else if (keyword == "else" || keyword == "elseif") {
        next_ = next_of({}, "if", "end") + 1;
    } else if (keyword == "switch") {
        take_switch(rest);
    } else if (keyword == "break") {
        next_ = next_of({}, "switch", "done") + 1;
    } else if (keyword == "while") {
        throw Untranslatable{"a loop"};
    } else if (keyword == "halt") {
        next_ = setting_->lines.size();
    } else if (keyword != "end" && keyword != "done" && keyword != "case" && keyword != "default") {
        const std::string whole = substitute(line);
        const std::string word = keyword_of(whole);
        const std::string_view after = text::first_word(whole).rest;
        if (word == "set" || word == "eval") {
            const auto [name, value] = text::first_word(after);
            std::string result = word == "set" ? std::string(value) : evaluate(value);
            locals_[text::lowered(name)] = std::move(result);
        } else if (word == "return") {
            returned_true_ = leading_number(after) != 0;
        } else if (word == "wait") {
            wait(after, actions);
        } else {
            command(word, after, actions);
        }
    }
}

/// The next line at this depth that begins with one of `words`, or closes the block.
std::size_t Run::next_of(std::initializer_list<std::string_view> words, std::string_view opener,
                         std::string_view closer) const {
    int depth = 0;
    std::size_t at = next_;
    for (; at < setting_->lines.size(); ++at) {
        const std::string keyword = keyword_of(setting_->lines[at].second);
        if (depth == 0 && (keyword == closer || std::ranges::count(words, keyword) > 0)) {
            break;
        }
        depth += keyword == opener || (keyword == "while" && closer == "done") ? 1
                 : keyword == closer                                           ? -1
                                                                               : 0;
    }
    return at;
}

void Run::take_if(std::string_view condition) {
    while (!holds(condition)) {
        next_ = next_of({"else", "elseif"}, "if", "end") + 1;
        if (next_ > setting_->lines.size() ||
            keyword_of(setting_->lines[next_ - 1].second) != "elseif") {
            return;
        }
        setting_->line = setting_->lines[next_ - 1].first;
        condition = text::first_word(setting_->lines[next_ - 1].second).rest;
    }
}

void Run::take_switch(std::string_view expression) {
    const std::string value = evaluate(expression);
    for (;;) {
        next_ = next_of({"case", "default"}, "switch", "done") + 1;
        if (next_ > setting_->lines.size() ||
            keyword_of(setting_->lines[next_ - 1].second) != "case" ||
            is_true(apply("==", value,
                          std::string(text::first_word(setting_->lines[next_ - 1].second).rest)))) {
            return;
        }
    }
}

void Run::give_verdict(Json& actions) {
    const std::string& event = setting_->event;
    if (std::exchange(verdict_given_, true) || returned_true_ != (event == "command")) {
        return;
    }
    if (event == "enter" || event == "greet") {
        throw Untranslatable{"turning back someone who has come in"};
    }
    if (std::ranges::count(spelled("command", "leave", "receive", "get", "drop", "give", "wear",
                                   "remove", "consume"),
                           event) > 0) {
        actions.push_back(action("refuse"));
    }
}

void Run::wait(std::string_view time, Json& actions) {
    constexpr double pulses_in_second = 10;
    const std::size_t unit_at = time.find_first_not_of("0123456789 ");
    const char unit = unit_at == std::string_view::npos ? ' ' : time[unit_at];
    const int count = std::min(leading_number(time), 100'000);
    if (unit_at == 0 || unit == 't') {
        throw Untranslatable{"a wait by the game's clock"};
    }
    give_verdict(actions);

    const bool is_whole = unit == 's' || count % 10 == 0;
    actions.push_back(
        action("wait", keyed("seconds", is_whole ? Json(unit == 's' ? count : count / 10)
                                                 : Json(count / pulses_in_second))));
}

} // namespace ninefold::diku
