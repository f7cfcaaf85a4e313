#include "cursor.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ninefold::diku {

namespace {

constexpr std::string_view white_space = " \t\n\f\v";
constexpr std::size_t longest_string = std::size_t{256} << 10U;

std::optional<std::int64_t> sum_of(std::string_view field) {
    std::int64_t sum = 0;
    do {
        field.remove_prefix(field.starts_with('+') || field.starts_with('|') ? 1 : 0);
        std::int64_t part = 0;
        const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), part);
        if (error != std::errc{}) {
            return std::nullopt;
        }
        sum |= part;
        field.remove_prefix(static_cast<std::size_t>(end - field.data()));
    } while (field.starts_with('|'));
    return field.empty() ? std::optional{sum} : std::nullopt;
}

} // namespace

bool is_number(std::string_view field) {
    return sum_of(field).has_value();
}

int to_number(std::string_view field) {
    constexpr std::int64_t most = 1'000'000'000;
    if (const std::optional<std::int64_t> sum = sum_of(field)) {
        return static_cast<int>(std::clamp(*sum, -most, most));
    }
    throw Broken{content::quote(field) + " stands where a number should"};
}

double mean_of_dice(std::string_view field) {
    const std::size_t d = field.find_first_of("dD");
    if (d == std::string_view::npos) {
        throw Broken{content::quote(field) + " stands where dice such as 2d6+3 should"};
    }
    const std::size_t sign = std::min(field.find_first_of("+-", d), field.size());
    const double sides = to_number(field.substr(d + 1, sign - d - 1));
    return to_number(field.substr(0, d)) * (sides + 1) / 2 +
           (sign < field.size() ? to_number(field.substr(sign)) : 0);
}

std::string word_at(std::string_view words, int index) {
    for (int passed = 0; passed < index && !words.empty(); ++passed) {
        words = text::first_word(words).rest;
    }
    return index < 0 || words.empty() ? fmt::format("number {}", index)
                                      : std::string(text::first_word(words).word);
}

std::string_view Cursor::spaces() const {
    return rest_.substr(0, rest_.find_first_not_of(white_space));
}

std::string_view Cursor::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    at_line_start_ = taken.empty() ? at_line_start_ : taken.back() == '\n';
    return taken;
}

char Cursor::peek() const {
    const std::size_t next = spaces().size();
    return next < rest_.size() ? rest_[next] : '\0';
}

std::string_view Cursor::peek_line() const {
    const std::string_view ahead = rest_.substr(spaces().size());
    return text::trimmed(ahead.substr(0, ahead.find('\n')));
}

Place Cursor::place() const {
    return {file_->name, line_ + static_cast<int>(std::ranges::count(spaces(), '\n'))};
}

char Cursor::letter() {
    take(spaces().size());
    if (rest_.empty()) {
        throw Broken{"the file ends"};
    }
    return take(1).front();
}

std::string_view Cursor::word() {
    take(spaces().size());
    return take(rest_.find_first_of(white_space));
}

std::string_view Cursor::line() {
    take(spaces().size());
    if (rest_.empty()) {
        throw Broken{"the file ends"};
    }
    const std::string_view taken = take(rest_.find('\n'));
    take(1);
    return text::trimmed(taken);
}

Fields Cursor::fields(std::size_t least) {
    Fields all;
    while (all.size() < least) {
        if (peek() == '#') {
            throw Broken{"it ends too soon"};
        }
        std::string_view rest = line();
        while (!rest.empty() && !rest.starts_with('*')) {
            const bool quoted = rest.starts_with('\'') || rest.starts_with('"');
            const std::size_t end = std::min(
                quoted ? rest.find(rest.front(), 1) : rest.find_first_of(white_space), rest.size());
            all.push_back(quoted ? rest.substr(1, end - 1) : rest.substr(0, end));
            rest = text::trimmed(rest.substr(std::min(end + 1, rest.size())));
        }
    }
    return all;
}

std::string Cursor::text() {
    if (const std::size_t end = spaces().find('\n');
        !at_line_start_ && end != std::string_view::npos) {
        take(end + 1);
    }
    const std::string_view ahead = rest_.substr(0, longest_string);
    for (std::size_t end = ahead.find('~'); end != std::string_view::npos;
         end = ahead.find('~', end + 1)) {
        const std::size_t next = ahead.find_first_not_of(" \t", end + 1);
        if (!is_circle_ || next == std::string_view::npos || ahead[next] == '\n') {
            std::string found(take(end));
            take(1);
            return found;
        }
    }
    throw Broken{"a string has no ~ to end it"};
}

void Cursor::add_flags(Flags& flags, std::string_view field, std::string_view names) const {
    constexpr unsigned letters = 26;
    const std::optional<std::int64_t> sum = sum_of(field);
    std::uint64_t bits = static_cast<std::uint32_t>(sum.value_or(0));
    for (const char one : sum ? std::string_view{} : field) {
        const char lower = text::lowered(one);
        if (lower >= 'a' && lower <= 'z') {
            const bool is_high = (one == lower) != is_circle_;
            bits |= std::uint64_t{1}
                    << (static_cast<unsigned>(lower - 'a') + (is_high ? letters : 0));
        } else if (one != '|' && one != '0') {
            throw Broken{content::quote(field) + " stands where flags should"};
        }
    }
    for (int bit = 0; bits != 0; ++bit, bits >>= 1U) {
        if (std::string name = (bits & 1U) != 0 ? word_at(names, bit) : "-"; name != "-") {
            flags.words.push_back(std::move(name));
        }
    }
}

Refusal Cursor::cut_off() const {
    return Refusal(fmt::format("{}:{}: the file is cut off, before the {} that should end it",
                               file_->name, std::ranges::count(file_->text, '\n') + 1,
                               is_circle_ ? "$" : "#$"));
}

} // namespace ninefold::diku
