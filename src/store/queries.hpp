#pragma once

#include "connection.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <optional>
#include <string>

namespace ninefold::store {

/// Runs a statement that is used again and again, and gives the number of rows changed.
template <class... Values>
int rerun(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    SQLite::bind(statement, values...);
    return statement.exec();
}

template <class... Values>
int run(SQLite::Database& sql, const char* text, const Values&... values) {
    SQLite::Statement statement(sql, text);
    return rerun(statement, values...);
}

inline std::optional<std::string> look_up(SQLite::Database& sql, const char* text,
                                          const std::string& name) {
    SQLite::Statement query(sql, text);
    query.bind(1, name);
    return query.executeStep() ? std::optional{query.getColumn(0).getString()} : std::nullopt;
}

/// Calls `take` with each row, as a function from a column's number to its text.
void for_each_row(SQLite::Database& sql, const char* text, const auto& take) {
    SQLite::Statement query(sql, text);
    while (query.executeStep()) {
        take([&](int column) { return query.getColumn(column).getString(); });
    }
}

/// Runs one statement as a transaction, and gives the number of rows changed.
template <class... Values>
int write_rows(Connection& file, const char* text, const Values&... values) {
    file.require_files_in_place();
    int rows = 0;
    file.write([&] { rows = run(file.sql(), text, values...); });
    return rows;
}

} // namespace ninefold::store
