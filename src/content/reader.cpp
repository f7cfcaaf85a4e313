#include "ninefold/content/reader.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ninefold::content {
namespace {

std::optional<double> number_in(std::string_view text) {
    double number = 0;
    const auto result = std::from_chars(text.begin(), text.end(), number);
    const bool whole_text = result.ec == std::errc{} && result.ptr == text.end();
    return whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string subject_of(const Value& value) {
    return value.key.empty() ? "this" : quote(value.key);
}

std::string as_found(const Value& value) {
    switch (value.kind) {
    case Value::Kind::null: return "null";
    case Value::Kind::boolean: return value.truth ? "true" : "false";
    case Value::Kind::number: return fmt::format("{}", value.number);
    case Value::Kind::text: return quote(value.text);
    case Value::Kind::list: return "a list";
    default: return "an object";
    }
}

bool is_control(char letter) {
    return (static_cast<unsigned char>(letter) < ' ' && letter != '\n') || letter == '\x7F';
}

/// Where a byte of some text was written, given that an escape is longer than what it stands for.
Place place_within(const Value& value, std::size_t offset) {
    const std::string_view source = value.place.source->text();
    std::size_t at = source.find('"', value.place.offset) + 1;
    if (at != value.place.offset + 1) {
        return value.place;
    }
    for (std::size_t read = 0; read < offset && at + 1 < source.size(); ++read) {
        if (source.substr(at, 2) == "\\u") {
            return value.place;
        }
        at += source[at] == '\\' ? 2 : 1;
    }
    return {value.place.source, at};
}

} // namespace

std::string Range::text() const {
    if (most < vast) {
        return least > -vast ? fmt::format("from {} to {}", least, most)
                             : fmt::format("at most {}", most);
    }
    return least > -vast ? fmt::format("at least {}", least) : "";
}

Value key_of(const Value& member) {
    return {.kind = Value::Kind::text, .text = member.key, .place = member.key_place()};
}

std::string with_article(std::string_view noun) {
    const bool vowel = noun.find_first_of("aeiou") == 0 || noun.starts_with("NPC");
    return fmt::format("{} {}", vowel ? "an" : "a", noun);
}

void Reader::error(Place place, std::string message, std::string suggestion) {
    ++faults_;
    report_.error(place, std::move(message), std::move(suggestion));
}

void Reader::refuse(const Value& value, std::string_view wanted) {
    error(value.place,
          fmt::format("{} must be {}, not {}", subject_of(value), wanted, as_found(value)));
}

bool Reader::expect(const Value& value, Value::Kind kind, std::string_view wanted) {
    if (value.is(kind)) {
        return true;
    }
    const bool quoted_number = kind == Value::Kind::number && number_in(text::trimmed(value.text));
    const bool quoted_truth =
        kind == Value::Kind::boolean && (value.text == "true" || value.text == "false");
    if (quoted_number || quoted_truth) {
        error(value.place,
              fmt::format("{} is {} in quotes; write {} without them", subject_of(value),
                          quoted_number ? "a number" : value.text, text::trimmed(value.text)));
    } else {
        refuse(value, wanted);
    }
    return false;
}

std::optional<double> Reader::number(const Value& value, Range range) {
    if (!expect(value, Value::Kind::number, "a number")) {
        return std::nullopt;
    }
    if (value.number >= range.least && value.number <= range.most) {
        return value.number;
    }
    // An end that is only there to prevent overflow is mentioned only when it is the one broken.
    const double end = value.number < range.least ? range.least : range.most;
    refuse(value, std::abs(end) < Range::vast
                      ? range.text()
                      : fmt::format("at {} {}", end < 0 ? "least" : "most", end));
    return std::nullopt;
}

std::optional<double> Reader::whole(const Value& value, Range range) {
    if (!expect(value, Value::Kind::number, "a whole number")) {
        return std::nullopt;
    }
    if (value.number != std::floor(value.number)) {
        refuse(value, "a whole number");
        return std::nullopt;
    }
    return number(value, range);
}

std::optional<double> Reader::numeral(const Value& member) {
    const auto number = number_in(member.key);
    if (!number || std::abs(*number) > Range::vast) {
        error(member.key_place(),
              fmt::format("this key must be a number, such as \"10\", not {}", quote(member.key)));
        return std::nullopt;
    }
    spend(member, numbered_row_bytes);
    return number;
}

const std::string* Reader::text(const Value& value) {
    if (!expect(value, Value::Kind::text, "text in quotes")) {
        return nullptr;
    }
    if (std::ranges::any_of(value.text, is_control)) {
        error(value.place,
              subject_of(value) + " holds a control character; only \\n can be shown to players");
        return nullptr;
    }
    spend(value, value.text.size());
    return &value.text;
}

std::optional<text::Template> Reader::markup(const Value& value, bool with_variables) {
    if (!expect(value, Value::Kind::text, "text in quotes")) {
        return std::nullopt;
    }
    spend(value, text::Template::size_when_parsed(value.text));
    std::vector<text::MarkupFault> found;
    auto parsed = text::Template::parse(value.text, found);
    for (text::MarkupFault& fault : found) {
        const Place place = place_within(value, fault.offset);
        if (fault.message.starts_with("unknown placeholder")) {
            report_.warning(place, std::move(fault.message), std::move(fault.suggestion));
        } else {
            error(place, std::move(fault.message), std::move(fault.suggestion));
        }
    }
    parsed.bind_variables([&](const std::string& id, std::size_t offset) -> std::uint32_t {
        const Place place = place_within(value, offset);
        if (!with_variables) {
            report_.warning(
                place, "only the text of a trigger, an ability or an action can print a variable");
            return 0;
        }
        return reference({.kind = Value::Kind::text, .text = id, .place = place},
                         words_for<Variable>.noun);
    });
    return parsed;
}

std::optional<std::size_t> Reader::choice(const Value& value,
                                          std::span<const std::string_view> words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (value.is(Value::Kind::text) && text::same_word(value.text, words[i])) {
            return i;
        }
    }
    std::string near = report_.suggest(value.text, words);
    if (near.empty()) {
        refuse(value, text::listed(words, "or"));
    } else {
        error(value.place, fmt::format("{} is not one of the choices here", quote(value.text)),
              std::move(near));
    }
    return std::nullopt;
}

std::uint32_t Reader::reference(const Value& value, std::string_view noun) {
    if (!value.is(Value::Kind::text)) {
        refuse(value, "the id of " + with_article(noun));
        return 0;
    }
    const std::string id = folded_id(value.text);
    if (const std::uint32_t symbol = names_.find(noun, area, id)) {
        mentions.push_back({noun, symbol});
        return symbol;
    }
    if (names_.in_doubt(id)) {
        ++faults_;
        return 0;
    }
    std::string message = fmt::format("there is no {} {}", noun, quote(value.text));
    if (const std::string_view other = names_.kind_of(area, id); !other.empty()) {
        message += fmt::format(" (that is {})", with_article(other));
    }
    error(value.place, std::move(message), names_.suggest(noun, area, id, report_));
    return 0;
}

} // namespace ninefold::content
