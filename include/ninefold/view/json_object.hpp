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

/// Goes straight to text, since every fighter with GMCP is sent dozens of these in a round.
class JsonObject {
public:
    JsonObject();

    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& number(std::string_view key, std::integral auto value) {
        const fmt::format_int digits(value);
        return json(key, {digits.data(), digits.size()});
    }
    JsonObject& flag(std::string_view key, bool value) {
        return json(key, value ? "true" : "false");
    }
    /// The value is JSON already. No key is escaped.
    JsonObject& json(std::string_view key, std::string_view value);

    /// It is empty afterwards.
    [[nodiscard]] std::string finish() { return std::move(text_ += '}'); }

private:
    std::string text_;
};

} // namespace ninefold::view
