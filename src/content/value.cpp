#include "ninefold/content/value.hpp"

#include "excerpt.hpp"
#include "syntax.hpp"

#include "ninefold/core/random.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <deque>
#include <unordered_map>

namespace ninefold::content {
namespace {

using nlohmann::ordered_json;

/// Builds values from the parser's events. The parser gives no positions, so this steps through
/// the text beside it, one token for each event.
class TreeBuilder {
public:
    TreeBuilder(const Source& source, std::string_view text, const MemoryBudget& memory)
        : source_(source), text_(text), memory_(memory) {}

    bool null() { return add(Value::Kind::null) != nullptr; }
    bool boolean(bool truth) {
        add(Value::Kind::boolean)->truth = truth;
        return true;
    }
    bool number_integer(std::int64_t number) { return add_number(static_cast<double>(number)); }
    bool number_unsigned(std::uint64_t number) {
        add_number(static_cast<double>(number));
        if (number >> 53U != 0) {
            pending_.back().text = std::to_string(number);
        }
        return true;
    }
    bool number_float(double number, const std::string&) { return add_number(number); }
    bool string(const std::string& text) {
        add(Value::Kind::text)->text = text;
        return true;
    }
    static bool binary(const ordered_json::binary_t&) { return false; }
    bool key(const std::string& name) {
        key_ = name;
        key_offset_ = step();
        return true;
    }
    bool start_object(std::size_t) { return open(Value::Kind::object); }
    bool start_array(std::size_t) { return open(Value::Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t, const std::string&, const ordered_json::exception&) {
        SyntaxState state{.last_token_end = cursor_, .after_key = key_offset_ != 0};
        if (!open_.empty()) {
            state.container = pending_[open_.back()].place;
            state.has_items = pending_.size() > open_.back() + 1;
        }
        slip_ = explain_syntax(text_, state);
        return false;
    }

    Value take_root() { return std::move(pending_.front()); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] const SyntaxFault& slip() const { return slip_; }

private:
    /// Moves past the token that was just read, and gives its offset.
    std::size_t step() {
        std::size_t start = skip_blanks(text_, cursor_);
        if (text_[start] == ',' || text_[start] == ':') {
            start = skip_blanks(text_, start + 1);
        }
        cursor_ = token_end(text_, start);
        return start;
    }

    Value* add(Value::Kind kind) {
        Value& value = pending_.emplace_back();
        value.kind = kind;
        value.place = {&source_, step()};
        value.key = std::exchange(key_, {});
        value.key_offset = std::exchange(key_offset_, 0);
        bytes_ += sizeof(Value);
        memory_.require(value.place, bytes_);
        return &value;
    }

    bool add_number(double number) {
        add(Value::Kind::number)->number = number;
        return true;
    }

    bool open(Value::Kind kind) {
        const std::size_t offset = add(kind)->place.offset;
        if (open_.size() == deepest_nesting) {
            slip_ = {offset, fmt::format("this is nested deeper than {} levels", deepest_nesting)};
            return false;
        }
        open_.push_back(pending_.size() - 1);
        return true;
    }

    bool close() {
        step();
        const auto parent = pending_.begin() + static_cast<std::ptrdiff_t>(open_.back());
        parent->children.assign(std::move_iterator(parent + 1), std::move_iterator(pending_.end()));
        pending_.erase(parent + 1, pending_.end());
        open_.pop_back();
        return true;
    }

    const Source& source_;
    std::string_view text_;
    const MemoryBudget& memory_;
    std::size_t bytes_ = 0;
    std::size_t cursor_ = 0;
    /// Each open list or object, followed by the children that it has so far.
    std::deque<Value> pending_;
    std::vector<std::size_t> open_;
    std::string key_;
    std::size_t key_offset_ = 0;
    SyntaxFault slip_;
};

/// For each member of an object, the earlier one that it repeats; empty when none does.
std::vector<std::pair<std::size_t, Place>> repeats_in(const Value& object) {
    constexpr std::size_t few = 16;
    std::vector<std::pair<std::size_t, Place>> repeats;
    std::unordered_map<std::string_view, const Value*> seen;
    for (std::size_t i = 0; i < object.children.size(); ++i) {
        const Value& member = object.children[i];
        const Value* first = object.children.size() <= few
                                 ? object.find(member.key)
                                 : seen.emplace(member.key, &member).first->second;
        if (first != &member) {
            repeats.emplace_back(i, first->key_place());
        }
    }
    return repeats;
}

void drop_repeated_keys(Value& value, Report& report) {
    if (value.is(Value::Kind::object)) {
        const auto repeats = repeats_in(value);
        for (const auto& [index, first] : repeats) {
            Value& member = value.children[index];
            report.error(member.key_place(), fmt::format("duplicate key {}; the first is at {}",
                                                         quote(member.key), first.text()));
            member.place = {};
        }
        if (!repeats.empty()) {
            std::erase_if(value.children, [](const Value& member) { return !member.place; });
        }
    }
    for (Value& child : value.children) {
        drop_repeated_keys(child, report);
    }
}

bool is_readable_text(const Source& source, Report& report) {
    const std::string_view text = source.text();
    if (const std::size_t bad = first_bad_byte(text); bad != std::string_view::npos) {
        const bool wide = text.substr(0, 4).find('\0') != std::string_view::npos;
        report.error({&source, bad}, wide ? "the file is UTF-16, not UTF-8; save it as UTF-8"
                                          : "this text is not UTF-8; save the file as UTF-8");
        return false;
    }
    if (skip_blanks(text, 0) == text.size()) {
        report.error({&source}, "the file is empty; it must hold at least {}");
        return false;
    }
    return true;
}

} // namespace

const Value* Value::find(std::string_view name) const {
    if (!is(Kind::object)) {
        return nullptr;
    }
    for (const Value& member : children) {
        if (member.key == name) {
            return &member;
        }
    }
    return nullptr;
}

std::uint64_t digest_of(const Value& value, std::uint64_t seed) {
    const auto mix = [&](std::uint64_t part) { seed = Random(seed ^ part).next(); };
    const std::hash<std::string_view> hash;
    mix(static_cast<std::uint64_t>(value.kind) * 2 + (value.truth ? 1 : 0));
    mix(value.is(Value::Kind::text) ? hash(value.text)
                                    : std::bit_cast<std::uint64_t>(value.number));
    std::uint64_t members = 0;
    for (const Value& child : value.children) {
        if (value.is(Value::Kind::list)) {
            seed = digest_of(child, seed);
        } else {
            members += digest_of(child, hash(child.key));
        }
    }
    mix(members);
    return seed;
}

std::optional<Value> parse_json(const Source& source, Report& report) {
    if (!is_readable_text(source, report)) {
        return std::nullopt;
    }
    // Each slip is mended in a copy, which is read again, so the rereading has a limit.
    std::size_t attempts = std::clamp<std::size_t>(largest_file / source.text().size(), 1, 100);
    std::string mended;
    for (std::string_view text = source.text(); attempts > 0; --attempts, text = mended) {
        TreeBuilder builder(source, text, report.memory());
        if (ordered_json::sax_parse(text, &builder, ordered_json::input_format_t::json,
                                    /*strict=*/true, /*ignore_comments=*/true)) {
            Value root = builder.take_root();
            report.memory().spend(root.place, builder.bytes());
            drop_repeated_keys(root, report);
            return root;
        }
        const SyntaxFault& slip = builder.slip();
        report.error({&source, slip.offset}, slip.message);
        if (slip.mend.empty()) {
            break;
        }
        mended = std::string(text).replace(slip.offset, slip.mend.size(), slip.mend);
    }
    return std::nullopt;
}

std::string as_json(std::string_view text) {
    return ordered_json(text).dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

} // namespace ninefold::content
