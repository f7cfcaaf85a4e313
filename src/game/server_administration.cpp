#include "ninefold/game/server_administration.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::game {

using accounts::Answer;
using accounts::Failure;
using view::Writer;

namespace {

constexpr int reports_per_player = 20;

std::string as_name(std::string_view typed) {
    return text::capitalised(text::lowered(typed));
}

void show_reports(const Writer& writer, const std::vector<accounts::Report>& reports) {
    constexpr std::size_t most_shown = 20;
    const std::size_t shown = std::min(reports.size(), most_shown);
    for (const accounts::Report& report : std::span(reports).first(shown)) {
        writer.heading(fmt::format("{}. {} from {} in {}, {} UTC", report.number, report.kind,
                                   report.name, report.room, report.filed));
        writer.paragraph(text::PlayerText(report.words).view());
    }
    writer.say(reports.empty() ? "report.none"_msg : "report.shown"_msg,
               {.amount = shown, .total = reports.size()});
}

} // namespace

template <class T, class Next>
accounts::Reply<T> ServerAdministration::answering(const world::Character& asker, Next next) {
    return [this, handle = asker.handle, next = std::move(next)](const Answer<T>& answer) {
        const world::Character* player = world_.characters.find(handle);
        text::Output unread;
        const Writer writer(world_.content(),
                            player ? services_.screens.page(*player).out : unread);
        if (const auto* failure = std::get_if<Failure>(&answer)) {
            services_.log.error(fmt::format("cannot use the database: {}", failure->reason));
            writer.say("login.storage_failed"_msg);
        } else {
            next(writer, std::get<T>(answer));
        }
    };
}

void ServerAdministration::refresh_rights() {
    services_.storage.admins([this](const Answer<std::vector<std::string>>& answer) {
        if (const auto* failure = std::get_if<Failure>(&answer)) {
            services_.log.error(fmt::format("cannot read the admins: {}", failure->reason));
            return;
        }
        for (world::Character* player : world_.edit(services_.online.all())) {
            const bool admin = std::ranges::count(std::get<0>(answer), player->name) > 0;
            if (std::exchange(player->player->admin, admin) != admin) {
                services_.log.info(
                    fmt::format("{} is {} an admin", player->name, admin ? "now" : "no longer"));
                world_.tell(*player, admin ? "admin.granted"_msg : "admin.revoked"_msg);
            }
        }
    });
}

void ServerAdministration::record(const world::Character& admin, std::string_view line) {
    services_.log.info(
        fmt::format("admin {} in {}: {}", admin.name, world_.content().spelling(admin.room), line));
}

commands::ServerStatus ServerAdministration::status() const {
    return {.connections = services_.sessions.count(),
            .saves_failing = saver_.is_failing(),
            .loaded = reloader_.loaded(),
            .reload_refused = reloader_.last_was_refused()};
}

void ServerAdministration::expel(const std::string& name, MessageKey farewell,
                                 std::string_view reason) {
    if (world::Character* player = services_.online.find(name)) {
        services_.sessions.expel(*player, farewell, {.name = name, .text = reason});
    }
}

void ServerAdministration::kick(world::Character& player, std::string_view reason) {
    expel(std::string(player.name), "session.kicked"_msg, reason);
}

void ServerAdministration::ban(const world::Character& admin, std::string_view name,
                               std::string_view reason) {
    const auto banned = [this, who = as_name(name), why = std::string(reason)](const Writer& writer,
                                                                               bool known) {
        writer.say(known ? "admin.banned"_msg : "admin.no_such_character"_msg, {.text = who});
        expel(who, "login.banned"_msg, why);
    };
    services_.storage.ban(as_name(name), std::string(reason), answering<bool>(admin, banned));
}

void ServerAdministration::unban(const world::Character& admin, std::string_view name) {
    const auto lifted = [who = as_name(name)](const Writer& writer, bool was_banned) {
        writer.say(was_banned ? "admin.unbanned"_msg : "admin.not_banned"_msg, {.text = who});
    };
    services_.storage.unban(as_name(name), answering<bool>(admin, lifted));
}

void ServerAdministration::list_bans(const world::Character& admin) {
    const auto show = [](const Writer& writer, const accounts::Bans& bans) {
        writer.say("admin.bans"_msg, {.amount = bans.size()});
        for (const auto& [name, reason] : bans) {
            writer.row(name, reason.empty() ? "-" : text::PlayerText(reason).view());
        }
    };
    services_.storage.bans(answering<accounts::Bans>(admin, show));
}

// Whoever is playing the character may be the reason for the reset, so they are put out.
void ServerAdministration::reset_password(const world::Character& admin, std::string_view name) {
    const auto reset = [this, who = as_name(name)](const Writer& writer,
                                                   const std::string& password) {
        writer.say(password.empty() ? "admin.no_such_character"_msg : "admin.password_reset"_msg,
                   {.text = who, .other = password});
        expel(who, "session.password_reset"_msg);
    };
    services_.storage.reset_password(as_name(name), answering<std::string>(admin, reset));
}

void ServerAdministration::change_password(const world::Character& player) {
    services_.sessions.change_password(player);
}

void ServerAdministration::file_report(const world::Character& player, std::string_view kind,
                                       std::string_view words) {
    const auto filed = [](const Writer& writer, bool kept) {
        writer.say(kept ? "report.filed"_msg : "report.too_many"_msg,
                   {.amount = reports_per_player});
    };
    services_.storage.add_report({.kind = std::string(kind),
                                  .name = player.name,
                                  .room = std::string(world_.content().spelling(player.room)),
                                  .words = std::string(words)},
                                 reports_per_player, answering<bool>(player, filed));
}

void ServerAdministration::list_reports(const world::Character& admin) {
    services_.storage.reports(answering<std::vector<accounts::Report>>(admin, &show_reports));
}

void ServerAdministration::clear_reports(const world::Character& admin,
                                         std::optional<std::int64_t> number) {
    const auto cleared = [](const Writer& writer, int count) {
        writer.say("report.cleared"_msg, {.amount = count});
    };
    services_.storage.clear_reports(number, answering<int>(admin, cleared));
}

} // namespace ninefold::game
