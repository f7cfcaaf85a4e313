// `Database`'s queries for the staff: roles, the audit log, bans and reports.

#include "queries.hpp"

#include "ninefold/content/server_settings.hpp"
#include "ninefold/store/database.hpp"
#include "ninefold/store/migrations.hpp"
#include "ninefold/view/json_object.hpp"

#include <algorithm>

namespace ninefold::store {
namespace {

/// The first format to have roles and the audit log.
constexpr int format_with_roles = 5;

} // namespace

std::optional<std::string> Database::set_role(const std::string& name, const std::string& role) {
    auto spelling = look_up(file_->sql(), "SELECT name FROM characters WHERE name = ?", name);
    if (role.empty()) {
        write_rows(*file_, "DELETE FROM admins WHERE name = ?", name);
    } else if (spelling && role == content::admin_role) {
        write_rows(*file_, "REPLACE INTO admins (name) VALUES (?)", *spelling);
    } else if (format_of(file_->sql()) < format_with_roles) {
        throw std::runtime_error(
            "these saves are from before there were roles; start the server once, to upgrade them");
    } else if (spelling) {
        write_rows(*file_, "REPLACE INTO admins VALUES (?, ?)", *spelling, role);
    }
    return spelling;
}

accounts::Roles Database::roles() const {
    accounts::Roles all;
    for_each_row(file_->sql(),
                 "SELECT characters.name, role FROM admins JOIN characters USING (name)",
                 [&](const auto& column) { all[column(0)] = column(1); });
    return all;
}

void Database::audit(const accounts::AuditEntry& entry) {
    if (format_of(file_->sql()) >= format_with_roles) {
        write_rows(*file_,
                   "INSERT INTO audit (date, name, role, room, line) VALUES (?, ?, ?, ?, ?)",
                   entry.date, entry.name, entry.role, entry.room, entry.line);
    }
}

std::vector<accounts::AuditEntry> Database::search_audit(const std::vector<std::string>& words,
                                                         int most) const {
    SQLite::Statement query(
        file_->sql(), "SELECT date, name, role, room, line FROM audit WHERE NOT EXISTS (SELECT 1 "
                      "FROM json_each(?) WHERE NOT instr("
                      "lower(datetime(date / 1000, 'unixepoch') || ' ' || name || ' ' || role || ' "
                      "' || room || ' ' || line), lower(value))) ORDER BY audit.id DESC LIMIT ?");
    view::JsonList wanted;
    for (const std::string_view word : words) {
        wanted.add(word);
    }
    SQLite::bind(query, wanted.finish(), most);
    std::vector<accounts::AuditEntry> found;
    while (query.executeStep()) {
        found.push_back({query.getColumn(0).getInt64(), query.getColumn(1), query.getColumn(2),
                         query.getColumn(3), query.getColumn(4)});
    }
    std::ranges::reverse(found);
    return found;
}

bool Database::ban(const world::Exclusion& ban) {
    return write_rows(*file_, "REPLACE INTO bans SELECT name, ?, ? FROM characters WHERE name = ?",
                      ban.reason, ban.until, ban.name) > 0;
}

bool Database::unban(const std::string& name) {
    return write_rows(*file_, "DELETE FROM bans WHERE name = ?", name) > 0;
}

accounts::Bans Database::bans() const {
    accounts::Bans all;
    for_each_row(
        file_->sql(), "SELECT name, reason, CAST(until AS INTEGER) FROM bans",
        [&](const auto& column) { all.push_back({column(0), column(1), std::stoll(column(2))}); });
    return all;
}

bool Database::add_report(const accounts::Report& report, int limit) {
    return write_rows(*file_,
                      "INSERT INTO reports (kind, name, room, text) SELECT ?1, ?2, ?3, ?4 "
                      "WHERE (SELECT count(*) FROM reports WHERE name = ?2) < ?5",
                      report.kind, report.name, report.room, report.words, limit) > 0;
}

std::vector<accounts::Report> Database::reports() const {
    std::vector<accounts::Report> all;
    for_each_row(file_->sql(), "SELECT id, kind, name, room, filed, text FROM reports ORDER BY id",
                 [&](const auto& column) {
                     all.push_back({std::stoll(column(0)), column(1), column(2), column(3),
                                    column(4), column(5)});
                 });
    return all;
}

int Database::clear_reports(std::optional<std::int64_t> number) {
    return number ? write_rows(*file_, "DELETE FROM reports WHERE id = ?", *number)
                  : write_rows(*file_, "DELETE FROM reports");
}

} // namespace ninefold::store
