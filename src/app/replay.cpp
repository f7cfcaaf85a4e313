#include "subcommands.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace ninefold::app {

int replay(const std::filesystem::path& file, record::ReplayOptions options,
           const std::filesystem::path& data) {
    options.data = content::load(data).source;
    const record::Replayed result =
        record::replay(file, options, [last = '\0'](std::string_view text) mutable {
            // A connection ends every line with both characters.
            for (const char byte : text) {
                if (std::exchange(last, byte) != '\r' && byte == '\n') {
                    std::putchar('\r');
                }
                std::putchar(byte);
            }
        });
    std::fflush(stdout);
    for (const std::string& doubt : result.doubts) {
        fmt::print(stderr, "ninefold: warning: {}\n", doubt);
    }
    for (const std::string& fault : result.faults) {
        fmt::print(stderr, "logged at {}\n", fault);
    }

    const std::string summary = fmt::format(
        "from {} to {} UTC, with {} playing", to_the_millisecond(result.first),
        to_the_millisecond(result.last),
        result.names.empty() ? "no one"
                             : text::listed(std::vector(result.names.begin(), result.names.end())));
    if (options.name.empty()) {
        fmt::print("Replayed {}.\n", summary);
    } else if (!result.names.contains(text::as_name(options.name))) {
        throw std::runtime_error(
            fmt::format("{} is not in the recording, which runs {}", options.name, summary));
    }
    return success;
}

} // namespace ninefold::app
