#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/core/message_key.hpp"
#include "ninefold/text/output.hpp"
#include "ninefold/text/template.hpp"

#include <string>
#include <string_view>

namespace ninefold::view {

/// Writes the data's messages to an output. It needs no character, so it serves the login too.
class Writer {
public:
    static constexpr std::size_t usual_column = 16;

    Writer(const content::Catalogue& catalogue, text::Output& output)
        : content(catalogue), out(output) {}

    /// As a line of its own.
    void say(MessageKey key, const text::Values& values = {}) const;
    /// As part of the current line.
    void write(MessageKey key, const text::Values& values = {},
               text::Colour base = text::Colour::plain) const;
    /// As plain words, to go inside another message.
    [[nodiscard]] std::string phrase(MessageKey key, const text::Values& values = {}) const;

    /// A label that names a stat, a vital or the currency, in the game's own words.
    [[nodiscard]] std::string worded(std::string_view label) const {
        return content.words.applied_to(label);
    }

    /// For a screen reader only: puts in brackets what others are told by colour.
    void mention(bool applies, MessageKey key) const;
    [[nodiscard]] bool is_spoken() const { return out.terminal.screen_reader; }

    void heading(std::string_view title) const;
    /// Wrapped; nothing at all when `prose` is empty.
    void paragraph(std::string_view prose) const;
    /// An indented label, with a value that starts at `column` and wraps under itself.
    /// Nothing at all when `value` is empty.
    void row(std::string_view label, std::string_view value,
             std::size_t column = usual_column) const;

    const content::Catalogue& content;
    text::Output& out;
};

} // namespace ninefold::view
