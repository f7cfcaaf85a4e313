#pragma once

#include <string>
#include <string_view>

namespace ninefold::text {

/// What a player typed, made safe to show to another: valid UTF-8 with no control characters and
/// no terminal escape sequences. It can fill a placeholder, but never become a `Template`.
class PlayerText {
public:
    PlayerText() = default;
    /// A tab becomes a space, and a byte that is not UTF-8 becomes U+FFFD.
    explicit PlayerText(std::string_view typed);

    [[nodiscard]] std::string_view view() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    bool operator==(const PlayerText&) const = default;

private:
    std::string text_;
};

} // namespace ninefold::text
