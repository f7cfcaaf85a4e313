#include "ninefold/view/writer.hpp"

namespace ninefold::view {

void Writer::say(MessageKey key, const text::Values& values) const {
    const text::Template* message = content.message(key);
    // An admin silences a line by emptying it.
    if (!message || !message->empty()) {
        write(key, values);
        out.end_line();
    }
}

void Writer::write(MessageKey key, const text::Values& values, text::Colour base) const {
    if (const text::Template* message = content.message(key)) {
        message->write(out, values, base);
    } else {
        out.write(key.name(), base);
    }
}

std::string Writer::phrase(MessageKey key, const text::Values& values) const {
    const text::Template* message = content.message(key);
    return message ? message->phrase(values) : std::string{key.name()};
}

void Writer::mention(bool applies, MessageKey key) const {
    if (applies && is_spoken()) {
        out.write(" (").write(phrase(key)).write(")");
    }
}

void Writer::heading(std::string_view title) const {
    out.line(title, text::Colour::bold);
}

void Writer::paragraph(std::string_view prose) const {
    if (!prose.empty()) {
        out.line(prose);
    }
}

void Writer::row(std::string_view label, std::string_view value, std::size_t column) const {
    if (!value.empty()) {
        out.write("  ").write(label, text::Colour::cyan).tab_to(column, ": ").write(value);
        out.end_line(column);
    }
}

} // namespace ninefold::view
