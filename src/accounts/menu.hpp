#pragma once

#include "send_text.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/view/describe.hpp"

#include <fmt/core.h>

#include <vector>

namespace ninefold::accounts {

/// A numbered choice among the races or the classes.
template <class Kind>
class Menu {
public:
    Menu(const content::Table<Kind>& entries, const content::Catalogue& catalogue, Link& link,
         const text::Terminal& terminal)
        : entries_(entries), catalogue_(catalogue), link_(link), terminal_(terminal) {}

    void show(MessageKey heading) const {
        send_written(link_, catalogue_, terminal_, [&](const view::Writer& writer) {
            writer.out.line();
            writer.say(heading, {.name = entries_.begin()->name});
            std::size_t count = 0;
            for (const Kind& entry : entries_) {
                const std::string label = fmt::format("{}. {}", ++count, entry.name);
                if (entry.description.empty()) {
                    writer.out.write("  ").write(label, text::Colour::cyan).line();
                } else {
                    writer.row(label, first_sentence(entry.description));
                }
            }
        });
    }

    /// Null when nothing was chosen, and then the player has been given help or told why.
    [[nodiscard]] const Kind* choose(std::string_view typed) const {
        const auto [word, rest] = text::first_word(typed);
        if (!text::same_word(word, "help")) {
            return typed.empty() ? nullptr : find(typed);
        }
        send_written(link_, catalogue_, terminal_, [&](const view::Writer& writer) {
            if (rest.empty()) {
                for (const Kind& entry : entries_) {
                    writer.row(entry.name, entry.description);
                }
            } else if (const Kind* entry = find(rest)) {
                view::describe(writer, *entry);
            }
        });
        return nullptr;
    }

private:
    [[nodiscard]] static std::string_view first_sentence(std::string_view description) {
        const std::size_t stop = description.find(". ");
        return stop == std::string_view::npos ? description : description.substr(0, stop + 1);
    }

    [[nodiscard]] const Kind* find(std::string_view typed) const {
        std::vector<std::string_view> all;
        std::vector<std::string_view> begun;
        const Kind* found = nullptr;
        for (const Kind& entry : entries_) {
            all.push_back(entry.name);
            if (text::same_word(typed, entry.name) || typed == std::to_string(all.size())) {
                return &entry;
            }
            if (text::abbreviates(typed, entry.name)) {
                begun.push_back(entry.name);
                found = &entry;
            }
        }
        if (begun.size() == 1) {
            return found;
        }
        send_line(link_, catalogue_,
                  begun.empty() ? "login.no_such_choice"_msg : "login.which_choice"_msg,
                  {.list = text::listed(begun.empty() ? all : begun, "or")});
        return nullptr;
    }

    const content::Table<Kind>& entries_;
    const content::Catalogue& catalogue_;
    Link& link_;
    text::Terminal terminal_;
};

} // namespace ninefold::accounts
