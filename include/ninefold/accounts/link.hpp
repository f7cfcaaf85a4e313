#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/text/output.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::accounts {

struct TypedLine {
    /// Exactly as sent, since every byte of a password counts.
    std::string bytes;
    /// It passed the limit on a line's length, and none of it was kept.
    bool too_long = false;
    Instant arrived;
    /// A message from the client itself, which no one typed.
    bool is_gmcp = false;

    NINEFOLD_FIELDS(bytes, too_long, arrived, is_gmcp)
};

/// The address of whoever is using `ninefold admin`.
inline constexpr std::string_view console_address = "console";

/// The last byte of an answer to it says whether its command was done or refused.
inline constexpr char console_success = '\x06';
inline constexpr char console_refusal = '\x15';

/// The way to and from one player. No call here calls back into the game.
class Link {
public:
    virtual ~Link() = default;

    [[nodiscard]] virtual const std::string& address() const = 0;
    /// As far as the client has said, which may change at any time.
    [[nodiscard]] virtual text::Terminal terminal() const = 0;
    [[nodiscard]] virtual bool speaks_gmcp() const = 0;
    /// Lines wait here until they are asked for, so nothing typed ahead is lost.
    virtual std::optional<TypedLine> take_line() = 0;

    virtual void send(std::string_view text) = 0;
    virtual void prompt(std::string_view text) = 0;
    virtual void hide_input(bool hidden) = 0;
    virtual void send_gmcp(std::string_view message) = 0;
    /// Hangs up once what was sent has been delivered.
    virtual void close() = 0;
};

} // namespace ninefold::accounts
