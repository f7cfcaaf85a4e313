#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace ninefold::view {

[[nodiscard]] std::string json_text(std::string_view text);
/// Of members that are JSON already.
[[nodiscard]] std::string json_list(std::span<const std::string> members);

[[nodiscard]] std::string json_texts(std::span<const std::string_view> texts);

/// Goes straight to text, since every fighter with GMCP is sent dozens of these in a round.
class JsonObject {
public:
    JsonObject() { text_.push_back('{'); }

    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& number(std::string_view key, std::integral auto value) {
        const fmt::format_int digits(value);
        return json(key, {digits.data(), digits.size()});
    }
    JsonObject& flag(std::string_view key, bool value) {
        return json(key, value ? std::string_view{"true"} : std::string_view{"false"});
    }
    /// The value is JSON already. No key is escaped.
    JsonObject& json(std::string_view key, std::string_view value) {
        const std::size_t start = text_.size();
        const std::string_view opening = start > 1 ? ",\"" : "\"";
        text_.resize(start + opening.size() + key.size() + 2 + value.size());
        char* end = text_.data() + start;
        for (const std::string_view part : {opening, key, std::string_view{"\":"}, value}) {
            end = std::ranges::copy(part, end).out;
        }
        return *this;
    }

    /// All but the closing brace.
    [[nodiscard]] std::string_view so_far() const { return {text_.data(), text_.size()}; }
    [[nodiscard]] std::string finish() {
        text_.push_back('}');
        return std::string(so_far());
    }

private:
    fmt::memory_buffer text_;
};

} // namespace ninefold::view
