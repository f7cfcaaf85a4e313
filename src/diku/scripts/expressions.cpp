#include "run.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ninefold::diku {

namespace {

/// From the loosest to the tightest, as tbaMUD has them. It splits at the first that it finds.
constexpr auto signs =
    spelled("||", "&&", "==", "!=", "<=", ">=", "<", ">", "/=", "-", "+", "/", "*", "!");
constexpr int largest_number = 1'000'000'000;
/// Those above it were the staff.
constexpr int highest_mortal = 30;

/// Just past the bracket, the quotation or the unknown that begins at `at`, or else `at + 1`.
std::size_t past(std::string_view text, std::size_t at) {
    if (text[at] == '"' || text[at] == Unknown::opens) {
        return std::min(text.find(text[at] == '"' ? '"' : Unknown::closes, at + 1),
                        text.size() - 1) +
               1;
    }
    int depth = 0;
    do {
        depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    } while (++at < text.size() && depth > 0);
    return at;
}

bool is_ordered(std::string_view sign, std::strong_ordering order) {
    return sign == "=="   ? order == 0
           : sign == "!=" ? order != 0
           : sign == "<"  ? order < 0
           : sign == ">"  ? order > 0
           : sign == "<=" ? order <= 0
                          : order >= 0;
}

std::string as_text(bool truth) {
    return truth ? "1" : "0";
}

std::string apply_to_known(std::string_view sign, const std::string& left,
                           const std::string& right) {
    const std::int64_t one = leading_number(left);
    const std::int64_t other = leading_number(right);
    if (sign == "/=") {
        return as_text(!right.empty() &&
                       text::lowered(left).find(text::lowered(right)) != std::string::npos);
    }
    if (sign.find_first_of("=<>") != std::string_view::npos) {
        return as_text(is_ordered(sign, is_whole_number(left) && is_whole_number(right)
                                            ? one <=> other
                                            : text::lowered(left) <=> text::lowered(right)));
    }
    return std::to_string(sign == "+"   ? one + other
                          : sign == "-" ? one - other
                          : sign == "*" ? one * other
                          : other == 0  ? 0
                                        : one / other);
}

} // namespace

int leading_number(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::clamp(number, -largest_number, largest_number);
}

bool is_whole_number(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string Unknown::text() const {
    return fmt::format("{}{},{},{}{}", opens, kind, offset, detail, closes);
}

std::optional<Unknown> Unknown::from(std::string_view text) {
    if (!text.starts_with(opens) || text.find(closes) != text.size() - 1) {
        return std::nullopt;
    }
    const std::size_t first = text.find(',');
    const std::size_t second = text.find(',', first + 1);
    return Unknown{std::string(text.substr(1, first - 1)),
                   std::string(text.substr(second + 1, text.size() - second - 2)),
                   leading_number(text.substr(first + 1))};
}

int Run::answer(Fork fork) {
    if (answered_ == answers_.size()) {
        throw std::move(fork);
    }
    return answers_[answered_++];
}

bool Run::is_true(const std::string& value) {
    const std::optional<Unknown> unknown = Unknown::from(value);
    if (unknown && (unknown->kind == "variable" || unknown->kind == "coins")) {
        return compare_figure(*unknown, "!=", 0);
    }
    return !value.empty() && value[0] != '0';
}

std::string Run::evaluate(std::string_view expression) {
    expression = text::trimmed(expression);
    for (const std::string_view sign : signs) {
        for (std::size_t at = 0; at < expression.size(); at = past(expression, at)) {
            if (!expression.substr(at).starts_with(sign)) {
                continue;
            }
            const std::string_view left = expression.substr(0, at);
            const std::string_view right = expression.substr(at + sign.size());
            if (sign == "||" || sign == "&&") {
                return as_text(sign == "||" ? holds(left) || holds(right)
                                            : holds(left) && holds(right));
            }
            if (sign == "!") {
                return as_text(!holds(right));
            }
            const std::string first = evaluate(left);
            return apply(sign, first, evaluate(right));
        }
    }
    if (expression.starts_with('(')) {
        const std::size_t end = past(expression, 0);
        return evaluate(expression.substr(1, end - (expression[end - 1] == ')' ? 2 : 1)));
    }
    return substitute(expression);
}

std::string Run::apply(std::string_view sign, const std::string& left, const std::string& right) {
    const auto is_known = [](const std::string& value) {
        return value.find(Unknown::opens) == std::string::npos;
    };
    if (is_known(left) && is_known(right)) {
        return apply_to_known(sign, left, right);
    }
    std::optional<Unknown> unknown = Unknown::from(is_known(right) ? left : right);
    const std::string& known = is_known(right) ? right : left;
    if (unknown && is_known(known) && sign.find_first_of("=<>") != std::string_view::npos) {
        std::string facing(sign);
        if (is_known(left) && (sign[0] == '<' || sign[0] == '>')) {
            facing[0] = sign[0] == '<' ? '>' : '<';
        }
        return as_text(compare(*unknown, facing, known));
    }
    if (unknown && is_whole_number(known) && (sign == "+" || (sign == "-" && is_known(right)))) {
        unknown->offset =
            std::clamp(unknown->offset + (sign == "+" ? 1 : -1) * leading_number(known),
                       -largest_number, largest_number);
        return unknown->text();
    }
    throw Untranslatable{"sums or comparisons on what only the game knows"};
}

bool Run::compare(const Unknown& unknown, std::string_view sign, const std::string& known) {
    const bool is_equality = sign == "==" || sign == "!=" || sign == "/=";
    const bool equal_is_true = sign != "!=";
    if (const auto particular = setting_->particulars.find(unknown.kind);
        particular != setting_->particulars.end() && is_equality) {
        if (!known.empty()) {
            particular->second.mentioned.insert(text::lowered(known));
        }
        return !equal_is_true;
    }
    if (unknown.kind == "class" && is_equality) {
        const Json& mapped = setting_->conversion.mapped("classes", text::lowered(known));
        const content::Catalogue& game = setting_->conversion.game;
        const bool exists =
            !mapped.is_null() && game.classes.find({game.symbols->find(mapped.get<std::string>())});
        return (exists && ask(keyed("target_class", list_of(mapped)))) == equal_is_true;
    }
    if (is_whole_number(known) && sign != "/=") {
        return compare_figure(
            unknown, sign,
            std::clamp(leading_number(known) - unknown.offset, -largest_number, largest_number));
    }
    throw Untranslatable{"a test of what the game can't judge", unknown.kind};
}

bool Run::compare_figure(const Unknown& unknown, std::string_view sign, int known) {
    // Each comparison is "at least" or "exactly", or the opposite.
    const bool is_exact = sign == "==" || sign == "!=";
    const bool is_opposite = sign == "!=" || sign == "<" || sign == "<=";
    const int least = known + (sign == ">" || sign == "<=" ? 1 : 0);
    const auto bounds = [&](int figure) {
        return is_exact ? Json(figure) : keyed("at_least", figure);
    };
    if (unknown.kind == "level" && least > highest_mortal) {
        differs("no player's level makes them one of the staff");
        return is_opposite;
    }
    if (unknown.kind == "level") {
        return ask(keyed("target_level",
                         bounds(least < 1 ? 0 : setting_->conversion.level(least)))) != is_opposite;
    }
    if (unknown.kind == "coins" && (!is_exact || known == 0)) {
        return ask(keyed("target_coins", keyed("at_least", is_exact ? 1 : std::max(0, least)))) !=
               (is_opposite != is_exact);
    }
    if (unknown.kind == "hour" && least >= 0 && least < 24) {
        return ((least == 0 && !is_exact) ||
                ask(keyed("hour", {least, is_exact ? (least + 1) % 24 : 0}))) != is_opposite;
    }
    if (unknown.kind == "variable") {
        setting_->findings.variables_read.insert(unknown.detail);
        return ask(keyed("variables", keyed(variable_id(unknown.detail), bounds(least)))) !=
               is_opposite;
    }
    throw Untranslatable{"a test of what the game can't judge", unknown.kind};
}

} // namespace ninefold::diku
