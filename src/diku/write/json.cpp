#include "json.hpp"

namespace ninefold::diku {

namespace {

constexpr std::size_t columns = 100;

void write_text(std::string& out, const std::string& text) {
    const bool is_plain = std::ranges::all_of(
        text, [](char one) { return one >= ' ' && one <= '~' && one != '"' && one != '\\'; });
    if (is_plain) {
        out.append(1, '"').append(text) += '"';
    } else {
        out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

/// Gives up, and says so, once `out` is longer than `most`.
bool write_flat(std::string& out, const Json& value, std::size_t most) {
    if (value.is_string()) {
        write_text(out, value.get_ref<const std::string&>());
    } else if (!value.is_structured()) {
        out += value.dump();
    } else {
        out += value.is_object() ? '{' : '[';
        for (auto member = value.begin(); member != value.end(); ++member) {
            out += member == value.begin() ? "" : ", ";
            if (value.is_object()) {
                write_text(out, member.key());
                out += ": ";
            }
            if (!write_flat(out, *member, most)) {
                return false;
            }
        }
        out += value.is_object() ? '}' : ']';
    }
    return out.size() <= most;
}

void write_laid_out(std::string& out, const Json& value, std::size_t indent,
                    std::size_t line_start) {
    const std::size_t start = out.size();
    if (write_flat(out, value, line_start + columns - 1) || !value.is_structured()) {
        return;
    }
    out.resize(start);
    out += value.is_object() ? '{' : '[';
    for (auto member = value.begin(); member != value.end(); ++member) {
        out += member == value.begin() ? "\n" : ",\n";
        line_start = out.size();
        out.append(indent + 2, ' ');
        if (value.is_object()) {
            write_text(out, member.key());
            out += ": ";
        }
        write_laid_out(out, *member, indent + 2, line_start);
    }
    out.append("\n").append(indent, ' ') += value.is_object() ? '}' : ']';
}

} // namespace

std::string tidy(const Json& document) {
    std::string out;
    write_laid_out(out, document, 0, 0);
    return out + '\n';
}

void put(Json& object, std::string_view key, Json value) {
    if (value.is_string() ? !value.get_ref<const std::string&>().empty() : !value.empty()) {
        object[std::string(key)] = std::move(value);
    }
}

void add_to(Json& object, std::string_view key, Json value) {
    object[std::string(key)].push_back(std::move(value));
}

Json list_of(Json only) {
    Json list;
    list.push_back(std::move(only));
    return list;
}

Json keyed(std::string_view key, Json value) {
    Json object;
    object[std::string(key)] = std::move(value);
    return object;
}

} // namespace ninefold::diku
