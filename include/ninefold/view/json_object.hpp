#pragma once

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
    JsonObject& text(std::string_view key, std::string_view value) {
        return json(key, json_text(value));
    }
    JsonObject& number(std::string_view key, std::integral auto value) {
        return json(key, std::to_string(value));
    }
    JsonObject& flag(std::string_view key, bool value) {
        return json(key, value ? "true" : "false");
    }
    /// The value is JSON already. No key is escaped.
    JsonObject& json(std::string_view key, std::string_view value);

    [[nodiscard]] std::string finish() const { return text_ + '}'; }

private:
    std::string text_ = "{";
};

} // namespace ninefold::view
