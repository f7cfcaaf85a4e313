#include "sections.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/core/address.hpp"

#include <algorithm>

namespace ninefold::content {
namespace {

/// Calls `visit` with each member of a list that may be absent.
void for_each_under(const Value* object, std::string_view key, const auto& visit) {
    if (const Value* list = object ? object->find(key) : nullptr) {
        std::ranges::for_each(list->children, visit);
    }
}

} // namespace

void warn_of_settings(const Sections& sections, Workspace& work) {
    for (const std::string_view key : {"trusted_addresses", "proxies"}) {
        for_each_under(sections.server_value, key, [&](const Value& entry) {
            if (!AddressRange::parse(entry.text)) {
                work.report.warning(
                    entry.place,
                    quote(entry.text) +
                        " is no IP address or range, such as 10.0.0.0/8, and is ignored");
            }
        });
    }
    const std::vector<std::string_view> known = staff_commands_in_code();
    for_each_under(sections.server_value, "roles", [&](const Value& role) {
        for_each_under(&role, "commands", [&](const Value& command) {
            if (std::ranges::count(known, command.text) == 0) {
                work.report.warning(command.place,
                                    "no staff command is called " + quote(command.text),
                                    work.report.suggest(command.text, known));
            }
        });
    });
    const std::vector<std::string_view> commands = command_names_in_code();
    for_each_under(sections.game_value, "channels", [&](const Value& channel) {
        const Value* name = channel.find("name");
        if (name && name->text != "gossip" && std::ranges::count(commands, name->text) > 0) {
            work.report.warning(name->place,
                                "no one can speak on this channel, as a command has its name");
        }
    });
}

} // namespace ninefold::content
