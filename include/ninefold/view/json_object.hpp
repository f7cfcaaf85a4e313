#pragma once

#include <fmt/format.h>

#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace ninefold::view {

[[nodiscard]] std::string json_text(std::string_view text);
/// Of members that are JSON already.
[[nodiscard]] std::string json_list(std::span<const std::string> members);

[[nodiscard]] std::string json_texts(std::span<const std::string_view> texts);

/// JSON that goes straight to text, since the game's thread writes thousands of messages and
/// records in a round.
class JsonText {
public:
    /// Adds each part, which is a character or a string, as it is.
    void put(const auto&... parts) {
        const std::size_t start = bytes_.size();
        bytes_.resize((start + ... + viewed(parts).size()));
        char* end = bytes_.data() + start;
        ((end += viewed(parts).copy(end, std::string_view::npos)), ...);
    }

    /// Adds the comma that any member but the first needs.
    void separate() {
        if (!is_first()) {
            put(',');
        }
    }

    /// Starts a member of an object, with any of its value that is JSON already. No key is escaped.
    void key(std::string_view name, const auto&... value) {
        is_first() ? put('"', name, '"', ':', value...) : put(',', '"', name, '"', ':', value...);
    }

    void quote(std::string_view text);
    /// Of members that are JSON already.
    void list(std::span<const std::string> members);

    /// Where fmt can add a number.
    [[nodiscard]] fmt::appender end() { return fmt::appender(bytes_); }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), bytes_.size()}; }

private:
    [[nodiscard]] bool is_first() const { return view().ends_with('{') || view().ends_with('['); }

    static std::string_view viewed(const char& letter) { return {&letter, 1}; }
    static std::string_view viewed(std::string_view text) { return text; }

    /// Most fit without the heap.
    fmt::basic_memory_buffer<char, 4000> bytes_;
};

class JsonObject {
public:
    JsonObject() { text_.put('{'); }

    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& number(std::string_view key, std::integral auto value) {
        const fmt::format_int digits(value);
        return json(key, {digits.data(), digits.size()});
    }
    JsonObject& flag(std::string_view key, bool value) {
        return json(key, value ? std::string_view{"true"} : std::string_view{"false"});
    }
    /// The value is JSON already, as are the members of a list.
    JsonObject& json(std::string_view key, std::string_view value);
    JsonObject& list(std::string_view key, std::span<const std::string> members);

    /// All but the closing brace.
    [[nodiscard]] std::string_view so_far() const { return text_.view(); }
    [[nodiscard]] std::string finish();

private:
    JsonText text_;
};

} // namespace ninefold::view
