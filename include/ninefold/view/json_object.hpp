#pragma once

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace ninefold::view {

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

    /// Within a list or an object, adds the comma that any member but the first needs.
    void separate() {
        if (const char last = bytes_.end()[-1]; last != '{' && last != '[') {
            bytes_.push_back(',');
        }
    }

    /// Starts a member of an object, with any of its value that is JSON already. No key is escaped.
    void key(std::string_view name, const auto&... value) {
        separate();
        put('"', name, '"', ':', value...);
    }

    void quote(std::string_view text);
    void number(std::int64_t value);
    void number(std::uint64_t value);
    /// With as few digits as will read back the same.
    void number(double value);

    [[nodiscard]] std::string_view view() const { return {bytes_.data(), bytes_.size()}; }

private:
    static std::string_view viewed(const char& letter) { return {&letter, 1}; }
    static std::string_view viewed(std::string_view text) { return text; }

    /// Most fit without the heap.
    fmt::basic_memory_buffer<char, 4000> bytes_;
};

class JsonList;

class JsonObject {
public:
    JsonObject() { text_.put('{'); }

    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& number(std::string_view key, std::integral auto value) {
        return whole_number(key, static_cast<std::int64_t>(value));
    }
    JsonObject& flag(std::string_view key, bool value) {
        return json(key, value ? std::string_view{"true"} : std::string_view{"false"});
    }
    /// The value is JSON already.
    JsonObject& json(std::string_view key, std::string_view value);
    JsonObject& list(std::string_view key, const JsonList& members);

    /// All but the closing brace.
    [[nodiscard]] std::string_view so_far() const { return text_.view(); }
    [[nodiscard]] std::string finish();

private:
    JsonObject& whole_number(std::string_view key, std::int64_t value);

    JsonText text_;
};

class JsonList {
public:
    JsonList() { text_.put('['); }

    /// One that has not been finished.
    void add(const JsonObject& member);
    /// It is quoted.
    void add(std::string_view text);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// All but the closing bracket.
    [[nodiscard]] std::string_view so_far() const { return text_.view(); }
    [[nodiscard]] std::string finish();

private:
    JsonText text_;
    std::size_t size_ = 0;
};

[[nodiscard]] JsonList json_texts(std::span<const std::string_view> texts);

} // namespace ninefold::view
