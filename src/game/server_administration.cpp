// Reports, the audit log and the server itself. What concerns characters is in
// character_administration.cpp.

#include "ninefold/game/server_administration.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ninefold::game {

namespace request = accounts::request;
using world::Character;

namespace {

constexpr int reports_per_player = 20;
constexpr std::size_t most_shown = 20;

void show_reports(const Answering& to, const std::vector<accounts::Report>& reports) {
    const std::size_t shown = std::min(reports.size(), most_shown);
    for (const accounts::Report& report : std::span(reports).first(shown)) {
        to.heading(fmt::format("{}. {} from {} in {}, {} UTC", report.number, report.kind,
                               report.name, report.room, report.filed));
        std::istringstream lines(report.words);
        for (std::string line; std::getline(lines, line);) {
            to.paragraph(text::PlayerText(line).view());
        }
    }
    to.say(reports.empty() ? "report.none"_msg : "report.shown"_msg,
           {.amount = shown, .total = reports.size()});
}

void show_audit(const Answering& to, const std::vector<accounts::AuditEntry>& entries) {
    to.say("admin.audit"_msg, {.amount = entries.size()});
    for (const accounts::AuditEntry& entry : entries) {
        const std::string line = fmt::format("{} {} ({}) in {}: {}", to_the_minute(entry.date),
                                             entry.name, entry.role, entry.room, entry.line);
        to.out.write(text::PlayerText(line).view()).end_line(2);
    }
}

} // namespace

void ServerAdministration::record(const Character& admin, std::string_view line) {
    const std::string room(world_.content().spelling(admin.room));
    services_.log.info(fmt::format("{} {} in {}: {}", admin.player->role, admin.name, room, line));
    services_.errands.ask(
        request::Audit{{world_.date(), admin.name, admin.player->role, room, std::string(line)}},
        [this](const auto& answer) {
            if (const auto* failure = std::get_if<accounts::Failure>(&answer)) {
                services_.log.error("cannot write to the audit log: " + failure->reason);
            }
        });
}

void ServerAdministration::submit_for(const Character& asker, accounts::Storage::Asked asked,
                                      AnyNext next) {
    services_.sessions.suspend(asker);
    services_.errands.submit(
        std::move(asked),
        [this, handle = asker.handle, next = std::move(next)](const accounts::AnyAnswer& answer) {
            const Character* player = std::as_const(world_).characters.find(handle);
            text::Output unread;
            const Answering to{
                {world_.content(), player ? services_.screens.page(*player).out : unread},
                services_.screens.find(handle)};
            if (const auto* failure = std::get_if<accounts::Failure>(&answer)) {
                services_.log.error("cannot use the database: " + failure->reason);
                to.refuse("login.storage_failed"_msg);
            } else {
                next(to, answer);
            }
            services_.sessions.resume(handle);
        });
}

void ServerAdministration::search_audit(const Character& admin, std::string_view words) {
    const std::vector<std::string_view> each = text::split_words(words);
    ask_for(admin, request::SearchAudit{{each.begin(), each.end()}, 2 * most_shown}, &show_audit);
}

void ServerAdministration::file_report(const Character& player, std::string_view kind,
                                       std::string_view words) {
    const accounts::Report report{.kind = std::string(kind),
                                  .name = player.name,
                                  .room = std::string(world_.content().spelling(player.room)),
                                  .words = std::string(words)};
    ask_for(player, request::AddReport{report, reports_per_player},
            [this, report](const Answering& to, bool kept) {
                to.say(kept ? "report.filed"_msg : "report.too_many"_msg,
                       {.amount = reports_per_player});
                for (const Character* member : staff_in(world_)) {
                    if (kept && report.kind == "complaint" && may_use(world_, *member, "reports")) {
                        services_.screens.page(*member).say("report.complained"_msg,
                                                            {.name = report.name});
                    }
                }
            });
}

void ServerAdministration::list_reports(const Character& admin) {
    ask_for(admin, request::ListReports{}, &show_reports);
}

void ServerAdministration::clear_reports(const Character& admin,
                                         std::optional<std::int64_t> number) {
    ask_for(admin, request::ClearReports{number}, [](const Answering& to, int count) {
        to.say("report.cleared"_msg, {.amount = count});
    });
}

commands::ServerStatus ServerAdministration::status() const {
    return {.connections = services_.sessions.count() - world_.community.consoles.size(),
            .saves_failing = services_.saver.is_failing(),
            .loaded = reloader_.loaded(),
            .reload_refused = reloader_.last_was_refused()};
}

void ServerAdministration::reload(const Character& admin) {
    reloader_.request(admin);
}

void ServerAdministration::count_down(const Character& admin, commands::Ending to, Duration delay) {
    countdown_.start(admin, to, delay);
}

bool ServerAdministration::cancel_countdown() {
    return countdown_.cancel();
}

} // namespace ninefold::game
