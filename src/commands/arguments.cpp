#include "arguments.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>
#include <charconv>

namespace ninefold::commands {

bool is_number(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) {
        word.remove_prefix(1);
    }
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::int64_t> positive_number(std::string_view word) {
    std::int64_t number = 0;
    const bool whole = std::from_chars(word.begin(), word.end(), number).ptr == word.end();
    return whole && number >= 1 && number <= largest_amount ? std::optional{number} : std::nullopt;
}

std::optional<std::int64_t> read_amount(const Context& context, std::string_view word) {
    const std::optional<std::int64_t> amount = positive_number(word);
    if (!amount) {
        context.say("command.bad_amount"_msg, {.amount = largest_amount});
    }
    return amount;
}

bool has_words(const Context& context, std::string_view words, MessageKey question) {
    if (words.empty()) {
        context.miss(question);
    }
    return !words.empty();
}

TwoParts split_at(std::string_view words, std::string_view joint) {
    const std::vector<std::string_view> each = text::split_words(words);
    if (each.size() < 2) {
        return {words, {}};
    }
    const auto found = std::find_if(each.begin() + 1, each.end() - 1, [&](std::string_view word) {
        return text::same_word(word, joint);
    });
    const auto at = static_cast<std::size_t>(found->data() - words.data());
    const std::size_t skipped = found == each.end() - 1 ? 0 : joint.size();
    return {text::trimmed(words.substr(0, at)), text::trimmed(words.substr(at + skipped))};
}

bool abbreviates_later_word(std::string_view typed, std::string_view name) {
    constexpr std::size_t shortest = 3;
    std::string_view rest = text::first_word(name).rest;
    while (!rest.empty() && !text::abbreviates(typed, rest)) {
        rest = text::first_word(rest).rest;
    }
    return typed.size() >= shortest && !rest.empty();
}

std::optional<std::size_t> choice_in(std::string_view typed,
                                     std::span<const std::string_view> choices) {
    std::string hyphenated{typed};
    std::ranges::replace(hyphenated, ' ', '-');
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const bool fits =
            text::abbreviates(typed, choices[i]) || text::abbreviates(hyphenated, choices[i]);
        if (fits && (!best || choices[i].size() < choices[*best].size())) {
            best = i;
        }
    }
    for (std::size_t i = 0; !best && i < choices.size(); ++i) {
        if (abbreviates_later_word(typed, choices[i])) {
            best = i;
        }
    }
    return best;
}

std::optional<std::size_t> read_choice(const Context& context, std::string_view typed,
                                       std::span<const std::string_view> choices,
                                       MessageKey complaint) {
    const std::optional<std::size_t> index = choice_in(typed, choices);
    if (!index) {
        context.miss(complaint, {.list = text::listed(choices, "or")});
    }
    return index;
}

std::optional<std::size_t> read_place(const Context& context, std::string_view word,
                                      std::size_t length) {
    const auto place = static_cast<std::size_t>(positive_number(word).value_or(0));
    if (place == 0 || place > length) {
        context.miss("command.no_such_number"_msg, {.text = word});
        return std::nullopt;
    }
    return place;
}

bool is_within(const Context& context, std::string_view words, std::size_t longest) {
    if (words.size() > longest) {
        context.miss("command.too_long"_msg, {.amount = longest});
    }
    return words.size() <= longest;
}

std::optional<Duration> duration_in(std::string_view words, Duration bare) {
    using namespace std::chrono;
    constexpr std::array<std::pair<std::string_view, Duration>, 5> units{{{"seconds", seconds{1}},
                                                                          {"minutes", minutes{1}},
                                                                          {"hours", hours{1}},
                                                                          {"days", days{1}},
                                                                          {"weeks", weeks{1}}}};
    const std::size_t digits = std::min(words.find_first_not_of("0123456789"), words.size());
    const std::optional<std::int64_t> count = positive_number(words.substr(0, digits));
    const std::string_view typed = text::trimmed(words.substr(digits));
    Duration unit = typed.empty() ? bare : Duration{};
    for (const auto& [name, length] : units) {
        unit = text::abbreviates(typed, name) ? length : unit;
    }
    return count && unit > Duration{} ? std::optional{std::min<Duration>(*count * unit, years{100})}
                                      : std::nullopt;
}

} // namespace ninefold::commands
