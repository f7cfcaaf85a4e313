#include "input.hpp"

#include "ninefold/text/output.hpp"
#include "ninefold/text/template.hpp"

namespace ninefold::fuzz {

/// Uses the input twice: as a message's markup, and as the player's words that fill its blanks.
void try_input(std::string_view input) {
    std::vector<text::MarkupFault> faults;
    const text::Template line = text::Template::parse(input, faults);
    const text::PlayerText said{input};
    for (const bool is_reader : {false, true}) {
        text::Output out;
        out.terminal = {.width = 1 + input.size() % 40, .screen_reader = is_reader};
        line.write(out, {.actor = {.name = "Ann", .is_reader = is_reader},
                         .target = {.name = "the ogre"},
                         .name = said,
                         .text = said,
                         .amount = input.size()});
        out.end_line(2);
    }
}

} // namespace ninefold::fuzz
