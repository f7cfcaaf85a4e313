#include "server_platform.hpp"

namespace ninefold::app {

net::Limits limits_from(const content::ServerSettings& settings) {
    return {.output_bytes = static_cast<std::size_t>(settings.output_buffer_bytes),
            .queued_lines = static_cast<std::size_t>(settings.queued_commands),
            .lines_per_second = settings.commands_per_second,
            .line_burst = settings.command_burst};
}

void ServerPlatform::in_background(Job work, Job then) {
    background_.add([this, work = std::move(work), then = std::move(then)] {
        work();
        server_.post(then);
    });
}

// Whatever goes wrong in reading, the game that is running must not end.
content::Loaded ServerPlatform::read_data(std::shared_ptr<Symbols> symbols) {
    try {
        return content::load(data_, {}, std::move(symbols));
    } catch (const std::exception& error) {
        return {.diagnostics = {.listed = {{.file = data_.string(), .message = error.what()}},
                                .errors = 1}};
    }
}

void ServerPlatform::apply(const content::ServerSettings& settings) {
    server_.set_limits(limits_from(settings));
}

} // namespace ninefold::app
