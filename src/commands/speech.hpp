#pragma once

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::commands {

/// Says whether the player may put words of its own before others, and tells it if it is muted.
[[nodiscard]] bool check_unmuted(const Context& context);

/// Says whether the player may add to what everyone reads now, and counts it if so.
[[nodiscard]] bool claim_chat(const Context& context);

/// The channel that a word names or abbreviates, or null.
[[nodiscard]] const content::ChatChannel* find_channel(const Context& context,
                                                       std::string_view typed);
void speak_on(const Context& context, const content::ChatChannel& channel, std::string_view words);

/// The social that a word names or abbreviates, or null.
[[nodiscard]] const content::Social* find_social(const Context& context, std::string_view typed);
void perform_social(const Context& context, const content::Social& social, std::string_view words);

} // namespace ninefold::commands
