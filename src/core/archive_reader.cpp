#include "ninefold/core/archive_reader.hpp"

#include <algorithm>

namespace ninefold {
namespace {

void require(bool holds) {
    if (!holds) {
        throw UnreadableArchive("it is cut short or damaged");
    }
}

std::vector<std::string_view> split_names(std::string_view names) {
    std::vector<std::string_view> each;
    while (!names.empty()) {
        each.push_back(names.substr(0, names.find(", ")));
        names.remove_prefix(std::min(each.back().size() + 2, names.size()));
    }
    return each;
}

} // namespace

std::uint8_t ArchiveReader::read_byte() {
    require(!rest_.empty());
    const auto byte = static_cast<std::uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    return byte;
}

std::uint64_t ArchiveReader::read_count() {
    std::uint64_t count = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(shift < 64);
        const std::uint8_t byte = read_byte();
        count |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return count;
        }
    }
}

std::uint64_t ArchiveReader::read_number() {
    const std::uint8_t first = read_byte();
    require(first <= archive::number);
    return first == archive::number ? read_count() : first;
}

std::string_view ArchiveReader::read_text() {
    require(read_byte() == archive::text);
    const std::uint64_t length = read_count();
    require(length <= rest_.size());
    return std::exchange(rest_, rest_.substr(length)).substr(0, length);
}

std::size_t ArchiveReader::begin_list() {
    require(read_byte() == archive::list);
    return read_count();
}

void ArchiveReader::begin_list_of(std::size_t count) {
    require(begin_list() == count);
}

// A value that has been skipped may be read afterwards, so its names can come a second time.
ArchiveReader::NameSet& ArchiveReader::read_names() {
    const std::uint8_t tag = read_byte();
    require(tag == archive::named || tag == archive::newly_named);
    const std::uint64_t number = read_count();
    if (tag == archive::newly_named) {
        const std::string_view names = read_text();
        if (number == name_sets_.size()) {
            name_sets_.push_back({std::string(names)});
        }
    }
    require(number < name_sets_.size());
    return name_sets_[number];
}

bool ArchiveReader::matches(NameSet& stored, std::string_view names) {
    if (stored.same_as != names.data() && stored.text == names) {
        stored.same_as = names.data();
    }
    return stored.same_as == names.data();
}

void ArchiveReader::read_fields(std::string_view names, std::initializer_list<Field> fields) {
    NameSet& stored = read_names();
    const std::uint64_t count = read_count();
    if (matches(stored, names)) {
        for (const Field& field : fields) {
            field.read(*this, field.place);
        }
        return;
    }

    const std::vector<std::string_view> theirs = split_names(stored.text);
    const std::vector<std::string_view> ours = split_names(names);
    require(theirs.size() == count);
    std::vector<std::string_view> starts;
    while (starts.size() < count) {
        starts.push_back(rest_);
        skip();
    }
    const std::string_view after = rest_;
    for (auto name = ours.begin(); const Field& field : fields) {
        if (const auto found = std::ranges::find(theirs, *name++); found != theirs.end()) {
            rest_ = starts[static_cast<std::size_t>(found - theirs.begin())];
            field.read(*this, field.place);
        }
    }
    rest_ = after;
}

std::size_t ArchiveReader::read_enum(std::string_view names) {
    NameSet& stored = read_names();
    read_count();
    return place_of(stored, read_number(), names);
}

std::uint64_t ArchiveReader::read_enum_set(std::string_view names) {
    NameSet& stored = read_names();
    read_count();
    std::uint64_t ours = 0;
    for (std::uint64_t theirs = read_number(); theirs != 0; theirs &= theirs - 1) {
        const auto place = static_cast<std::size_t>(std::countr_zero(theirs));
        ours |= std::uint64_t{1} << place_of(stored, place, names);
    }
    return ours;
}

std::size_t ArchiveReader::place_of(NameSet& stored, std::size_t place, std::string_view names) {
    if (matches(stored, names)) {
        return place;
    }
    const std::vector<std::string_view> theirs = split_names(stored.text);
    const std::vector<std::string_view> ours = split_names(names);
    require(place < theirs.size());
    const auto found = std::ranges::find(ours, theirs[place]);
    if (found == ours.end()) {
        throw UnreadableArchive("this program does not know \"" + std::string(theirs[place]) + '"');
    }
    return static_cast<std::size_t>(found - ours.begin());
}

void ArchiveReader::skip() {
    for (std::uint64_t left = 1; left > 0; --left) {
        require(!rest_.empty());
        const auto tag = static_cast<std::uint8_t>(rest_.front());
        if (tag <= archive::number) {
            read_number();
        } else if (tag == archive::text) {
            read_text();
        } else if (tag == archive::list) {
            left += begin_list();
        } else {
            read_names();
            left += read_count();
        }
    }
}

} // namespace ninefold
