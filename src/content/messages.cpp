#include "messages.hpp"

#include "ids.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace ninefold::content {
namespace {

using MessageVisitor = std::function<void(const std::string& key, const Value& message)>;

/// `{"combat.hit": ...}` and `{"combat": {"hit": ...}}` are the same.
void visit_messages(const Value& family, const std::string& prefix, const MessageVisitor& visit) {
    for (const Value& member : family.children) {
        const std::string key = prefix + text::lowered(member.key);
        // Every member repeats its family's name, so one that is absurdly long is not entered.
        if (member.is(Value::Kind::object) && key.size() <= longest_id) {
            visit_messages(member, key + '.', visit);
        } else {
            visit(key, member);
        }
    }
}

std::map<std::string, text::Template> built_in_texts() {
    std::map<std::string, text::Template> texts;
    std::vector<text::MarkupFault> ignored;
    for (const Document& document : built_in_documents()) {
        if (const Value* messages = document.root.find("messages")) {
            visit_messages(*messages, "", [&](const std::string& key, const Value& message) {
                texts[key] = text::Template::parse(message.text, ignored);
            });
        }
    }
    return texts;
}

} // namespace

std::vector<std::string> built_in_message_keys() {
    std::vector<std::string> keys;
    for (const auto& [key, text] : built_in_texts()) {
        keys.push_back(key);
    }
    return keys;
}

decltype(Catalogue::messages) read_messages(const std::vector<Document>& documents,
                                            Reader& reader) {
    const auto built_in = built_in_texts();
    decltype(Catalogue::messages) messages;
    std::vector<std::string_view> known = message_keys_in_code();
    for (const auto& [key, text] : built_in) {
        messages[MessageKey{key}.hash()] = text;
        known.emplace_back(key);
    }
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());

    std::map<std::pair<Layer, std::string>, Place> written;
    for (const Document& document : documents) {
        const Value* section = document.root.find("messages");
        if (!section || !reader.expect(*section, Value::Kind::object, "an object in { }")) {
            continue;
        }
        visit_messages(*section, "", [&](const std::string& key, const Value& message) {
            const Place place = message.key_place();
            if (!std::ranges::binary_search(known, std::string_view(key))) {
                reader.error(place, "unknown message " + quote(key),
                             reader.report().suggest(key, known));
            } else if (const auto [first, is_new] =
                           written.emplace(std::pair(document.layer, key), place);
                       !is_new) {
                reader.error(place, fmt::format("duplicate message {}; the first is at {}",
                                                quote(key), first->second.text()));
            }
            if (auto text = reader.markup(message)) {
                messages[MessageKey{key}.hash()] = std::move(*text);
            }
        });
    }
    return messages;
}

} // namespace ninefold::content
