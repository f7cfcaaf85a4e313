#include "ninefold/view/json_object.hpp"

#include "ninefold/content/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ninefold::view {
namespace {

/// By byte: whether it stands for itself inside quotes.
constexpr auto plain_bytes = [] {
    std::array<bool, 256> plain{};
    for (std::size_t byte = ' '; byte <= '~'; ++byte) {
        plain[byte] = byte != '"' && byte != '\\';
    }
    return plain;
}();

std::string_view plain_start_of(std::string_view text) {
    // NOLINTNEXTLINE(*-use-ranges): this one takes four bytes at a time.
    return {text.begin(), std::find_if_not(text.begin(), text.end(),
                                           [](unsigned char byte) { return plain_bytes[byte]; })};
}

void add_digits(auto& bytes, auto number) {
    constexpr std::size_t longest = 24;
    bytes.reserve(bytes.size() + longest);
    const char* end = std::to_chars(bytes.end(), bytes.end() + longest, number).ptr;
    bytes.resize(static_cast<std::size_t>(end - bytes.data()));
}

} // namespace

// Ids, names and speech, which are nearly all of it, need no more escapes than these.
void JsonText::quote(std::string_view text) {
    const std::size_t start = bytes_.size();
    bytes_.push_back('"');
    for (std::string_view rest = text;; rest.remove_prefix(1)) {
        const std::string_view plain = plain_start_of(rest);
        rest.remove_prefix(plain.size());
        if (rest.empty()) {
            return put(plain, '"');
        }
        if (rest.front() == '\x1b') {
            put(plain, "\\u001b");
        } else if (rest.front() == '"' || rest.front() == '\\') {
            put(plain, '\\', rest.substr(0, 1));
        } else {
            bytes_.resize(start);
            return put(content::as_json(text));
        }
    }
}

void JsonText::number(std::int64_t value) {
    add_digits(bytes_, value);
}

void JsonText::number(std::uint64_t value) {
    add_digits(bytes_, value);
}

void JsonText::number(double value) {
    add_digits(bytes_, value);
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    text_.key(key);
    text_.quote(value);
    return *this;
}

JsonObject& JsonObject::json(std::string_view key, std::string_view value) {
    text_.key(key, value);
    return *this;
}

JsonObject& JsonObject::whole_number(std::string_view key, std::int64_t value) {
    text_.key(key);
    text_.number(value);
    return *this;
}

JsonObject& JsonObject::list(std::string_view key, const JsonList& members) {
    text_.key(key, members.so_far(), ']');
    return *this;
}

std::string JsonObject::finish() {
    text_.put('}');
    return std::string(so_far());
}

void JsonList::add(const JsonObject& member) {
    text_.separate();
    text_.put(member.so_far(), '}');
    ++size_;
}

void JsonList::add(std::string_view text) {
    text_.separate();
    text_.quote(text);
    ++size_;
}

std::string JsonList::finish() {
    text_.put(']');
    return std::string(so_far());
}

JsonList json_texts(std::span<const std::string_view> texts) {
    JsonList list;
    for (const std::string_view text : texts) {
        list.add(text);
    }
    return list;
}

} // namespace ninefold::view
